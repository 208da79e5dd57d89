#pragma once

#include "core/document/edit_state.h"
#include "core/document/task.h"
#include "core/pose/rig.h"

#include <QObject>
#include <QUndoStack>

namespace keyloom {

class Player;

enum class Change : std::uint16_t {
    File = 1 << 0,      ///< Another file was opened, so everything below changed too.
    Structure = 1 << 1, ///< Which nodes there are, or their parents.
    Nodes = 1 << 2,     ///< A node's own properties.
    Clips = 1 << 3,     ///< Which clips there are, their timing, or which is active.
    Tracks = 1 << 4,    ///< Which tracks the active clip has.
    Curves = 1 << 5,
    Selection = 1 << 6,
    SelectedKeys = 1 << 7,
    Playhead = 1 << 8, ///< The frame, a control's value, or the unkeyed values.
    Saved = 1 << 9,    ///< The path, or whether there are unsaved edits.
    Bindings = 1 << 10,
    Looks = 1 << 11,   ///< Parts, lights, cameras, materials, images, atlases or levels of detail.
    Project = 1 << 12, ///< The saved imports and exports.
    Modes = 1 << 13,   ///< Auto key.
};
Q_DECLARE_FLAGS(Changes, Change)

/// Where a document came from.
struct Origin {
    QString path;
    bool isProject = false;
    Diagnostics diagnostics;
};

/// The open scene with its undo history, selection and playhead. Every view hears of every change through
/// changed().
class Document final : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Replaces everything, and starts a new history.
    void open(const Scene& scene, const Origin& origin);
    const Origin& origin() const { return m_origin; }
    bool isModified() const { return !m_history.isClean(); }
    /// `saved` is what was written; if it has been edited since, the document stays modified.
    void markSaved(const Scene& saved, const QString& path);

    const EditState& state() const { return m_state; }
    const Scene& scene() const { return m_state.scene; }
    const Rig& rig() const;
    /// At the playhead; or, from when a bound control is set until the frame is, as the bindings would move it.
    const Pose& pose() const;
    bool previewsBindings() const { return m_previewsBindings && !scene().bindings.isEmpty(); }
    /// What the edits so far have put out of step.
    Diagnostics editWarnings() const;

    /// One undo step, unless it leaves the scene and the unkeyed values as they are.
    void edit(const QString& label, const EditState& after);
    QUndoStack& history() { return m_history; }

    /// A gesture shows its edit live, and becomes one undo step when it is committed. Undo, redo, opening and any
    /// other edit end it, after which its further calls do nothing.
    void beginGesture(const QString& label);
    /// The state from which each preview should be computed; null if no gesture is under way.
    const EditState* gestureStart() const { return m_gesture ? &m_gesture->start : nullptr; }
    /// Outside the inputs of `reach`, the active clip's curves must have the shape that they started with.
    void previewGesture(const EditState& state, Range reach = {-infinity, infinity});
    /// That of the last preview, so that a view need draw no more again.
    Range gestureReach() const { return m_gesture ? m_gesture->reach : Range{infinity, -infinity}; }
    void commitGesture();
    void cancelGesture();

    /// While a control is being edited, the one that moves the new active node takes its place.
    void selectNodes(const QList<NodeId>& nodes);
    void selectKeys(const KeySelection& keys);
    void activateClip(int clip);

    const Moment& moment() const { return m_moment; }
    /// The active clip's input: the frame, or its control's value.
    double playhead() const;
    /// Where a new key goes: the playhead, or its whole frame while time is playing.
    double keyingInput() const {
        return m_isPlaying && m_state.activeClip().isTimed() ? std::floor(playhead()) : playhead();
    }
    void setPlaying(bool playing) { m_isPlaying = playing; }
    void setPlayhead(double input);
    void setFrame(double frame);
    void setControl(const QString& name, double value);

    /// Whether posing sets keys by itself.
    bool autoKeys() const { return m_autoKeys; }
    void setAutoKeys(bool enabled);

Q_SIGNALS:
    void changed(keyloom::Changes changes);
    /// For the status bar, and anyone may emit them: what just happened or why nothing did, and what the mouse does
    /// now.
    void announced(const QString& message);
    void hinted(const QString& hint);

private:
    class Command;
    struct Gesture {
        QString label;
        EditState start;
        Range reach{infinity, -infinity};
    };

    void apply(const EditState& state);
    void movedPlayhead();
    void makePlayer();
    void dropPlayer();
    Pose boundPose() const;

    EditState m_state;
    Origin m_origin;
    Moment m_moment;
    bool m_isPlaying = false;
    bool m_autoKeys = false;
    bool m_previewsBindings = false;
    QUndoStack m_history;
    std::optional<Gesture> m_gesture;
    mutable std::shared_ptr<const Rig> m_rig;
    mutable std::optional<Rig> m_boundRig;
    mutable const Pose* m_pose = nullptr; ///< The player's, or the one below; null when out of date.
    mutable Pose m_ownPose;
    /// Of m_rig, from when the playhead moves until the scene or the clip changes. Until there is one, the rig
    /// poses.
    std::shared_ptr<Player> m_player;
    Task m_makingPlayer;
};

} // namespace keyloom

// Outside the namespace, where they would hide Qt's own operators for keys.
Q_DECLARE_OPERATORS_FOR_FLAGS(keyloom::Changes)
