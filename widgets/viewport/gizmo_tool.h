#pragma once

#include "core/render/gizmo_drag.h"
#include "widgets/viewport/select_tools.h"

namespace keyloom {

/// Drags a gizmo as one undo step: with axis locks, fine motion, snapping and typed amounts.
class GizmoTool : public SelectTool {
public:
    using SelectTool::SelectTool;

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool hover(const Pointer& pointer) override;
    bool key(const Pointer& pointer, const QKeyEvent& event) override;
    void paint(QPainter& painter, const View& view) const override;

protected:
    /// Starts at once, where press() waits to tell a drag from a click.
    bool begin(const Pointer& pointer, Grip grip);
    /// Makes a drag with this grip follow from the press.
    bool arm(const Pointer& pointer, Grip grip);
    /// The hint during a drag, or else `idle`.
    QString hintOr(const QString& idle) const;

    virtual QList<GripMotion> motions(const Scene& scene) const = 0;
    /// The nodes that it stands for; none hides it.
    virtual QList<NodeId> subjects() const = 0;
    virtual QString label(GripMotion motion) const = 0;
    /// Previews the tool's command.
    virtual void preview(const PoseChange& change, const Gizmo& gizmo) const = 0;
    /// Whether a hinge gets one ring, about its own axis.
    virtual bool turnsOnHinges() const { return true; }

    /// Of the subjects: between their origins, with the active one's axes.
    Gizmo gizmoOf(const Pose& pose, GripMotion motion, bool isLocal) const;

private:
    struct Drag {
        GizmoDrag motion;
        std::array<Mat3, 2> axes; ///< Those in use at the start, and the others.
        int axisPresses = 0;
        QString typed;
        QString readout;
        Vec2 pixel{0};
    };

    std::vector<GripShape> shapes(const View& view) const;
    void holdTo(int axis, bool isPlane);
    void apply(const Pointer& pointer);

    std::optional<Grip> m_lit;
    std::optional<Grip> m_armed;
    std::optional<Drag> m_drag;
};

} // namespace keyloom
