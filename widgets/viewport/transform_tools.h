#pragma once

#include "widgets/viewport/gizmo_tool.h"

namespace keyloom {

/// Moves, rotates or scales the selection. In 2D, the art itself is a handle too.
class TransformTool final : public GizmoTool {
public:
    TransformTool(Stage& stage, GripMotion motion) : GizmoTool(stage), m_motion(motion) {}

    /// Follows the pointer with no button down. False if it cannot.
    bool grab(const Pointer& pointer) { return begin(pointer, {m_motion}); }
    bool press(const Pointer& pointer) override;
    QString hint() const override;

protected:
    QList<GripMotion> motions(const Scene& /*scene*/) const override { return {m_motion}; }
    QList<NodeId> subjects() const override { return stage().state().nodes; }
    QString label(GripMotion motion) const override;
    void preview(const PoseChange& change, const Gizmo& gizmo) const override;

private:
    GripMotion m_motion;
};

/// Moves the active node's pivot, and in 3D turns its axes, leaving its art in place.
class PivotTool final : public GizmoTool {
public:
    using GizmoTool::GizmoTool;

    void click(const Pointer& pointer) override;
    void paint(QPainter& painter, const View& view) const override;
    QString hint() const override;

protected:
    QList<GripMotion> motions(const Scene& scene) const override;
    QList<NodeId> subjects() const override { return stage().state().nodes.mid(stage().state().nodes.size() - 1); }
    QString label(GripMotion motion) const override;
    void preview(const PoseChange& change, const Gizmo& gizmo) const override;
    bool turnsOnHinges() const override { return false; }
};

/// The joint that a 2D sprite with no motion of its own hangs on; any other node stands for itself.
NodeId posedNodeFor(const Scene& scene, NodeId node);

} // namespace keyloom
