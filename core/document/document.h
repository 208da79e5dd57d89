#pragma once

#include "core/document/backlog.h"
#include "core/document/checked_state.h"
#include "core/document/disposal.h"
#include "core/document/gesture_steps.h"
#include "core/edit/posing/pose_commands.h"
#include "core/io/files.h"
#include "core/pose/rig.h"

#include <QObject>
#include <QUndoStack>

namespace keyloom {

/// Where a document came from.
struct Origin {
    QString path;
    bool isProject = false;
    Diagnostics diagnostics;
    FilesRead files;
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
    /// Puts the file's new contents in the scene's place, as one undo step that leaves nothing to save.
    /// `swapSource` is called now, and again on each undo and redo of that step.
    void reload(const QString& label, const Scene& scene, const Origin& origin,
                const std::function<void()>& swapSource);
    /// Whether a reload has put edits aside that were never saved, and are now only in the history.
    bool hasDiscardedEdits() const { return m_hasDiscardedEdits; }
    const Origin& origin() const { return m_origin; }
    bool isModified() const { return !m_history.isClean(); }
    /// `saved` is what was written; if it has been edited since, the document stays modified.
    void markSaved(const Scene& saved, const QString& path);

    const EditState& state() const { return *m_state; }
    const Scene& scene() const { return m_state->scene; }
    /// Whether a look at every node and track can take a noticeable time.
    bool isLarge() const;
    const Rig& rig() const { return *sharedRig(); }
    /// For a worker to keep.
    const std::shared_ptr<const Rig>& sharedRig() const;
    /// At the playhead; or, from when a bound control is set until the frame is, as the bindings would move it.
    const Pose& pose() const;
    bool previewsBindings() const { return m_previewsBindings && !scene().bindings.isEmpty(); }
    /// What the edits so far have put out of step.
    Diagnostics editWarnings() const;

    /// One undo step, unless it leaves the scene and the unkeyed values as they are.
    void edit(const QString& label, const CheckedState& after);
    void edit(const QString& label, const EditState& after) { edit(label, checked(after)); }
    QUndoStack& history() { return m_history; }

    /// A gesture shows its edit live, and becomes one undo step when it is committed. Undo, redo, opening and any
    /// other edit end it, after which its further calls do nothing.
    void beginGesture(const QString& label);
    /// The state from which each preview should be computed; null if no gesture is under way.
    const EditState* gestureStart() const { return m_gesture ? &*m_gesture->start : nullptr; }
    /// Outside the inputs of `reach`, the active clip's curves must have the shape that they started with.
    void previewGesture(const EditState& state, Range reach = {-infinity, infinity});
    /// That of the last preview, so that a view need draw no more again.
    Range gestureReach() const { return m_gesture ? m_gesture->reach : Range{infinity, -infinity}; }
    /// For working out previews. Committing catches up with them, and any other end drops them.
    GestureSteps& gestureSteps() { return m_steps; }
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
        return m_isPlaying && m_state->activeClip().isTimed() ? std::floor(playhead()) : playhead();
    }
    void setPlaying(bool playing) { m_isPlaying = playing; }
    void setPlayhead(double input);
    void setFrame(double frame);
    void setControl(const QString& name, double value);

    /// Whether posing sets keys by itself.
    bool autoKeys() const { return m_autoKeys; }
    void setAutoKeys(bool enabled);

    /// As connecting to changed(), for a view that can show something old for a moment. In a large scene `refresh`
    /// comes in a turn of its own, with all that has changed since its last call, and finds the pose worked out.
    void followInTurn(QObject* view, const Backlog::Refresh& refresh);
    /// Whether every view has heard of every change, and no worker is preparing a pose or a gesture's step.
    bool isSettled() const;

    /// For what is no longer needed of a scene, or of what was worked out from it. See Disposal.
    template <typename T>
    void discard(T value) {
        if (m_hasBeenLarge)
            m_disposal.take(std::move(value));
    }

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
        CheckedState start;
        Range reach{infinity, -infinity};
    };

    std::optional<Gesture> endGesture();
    CheckedState checked(const EditState& state) const { return {state, m_state->keys}; }
    void apply(const CheckedState& next, Changes further = {});
    void forgetRig();
    void poseInWorker();
    void movedPlayhead();

    Pose boundPose() const;

    CheckedState m_state;
    Origin m_origin;
    Moment m_moment;
    bool m_isPlaying = false;
    bool m_autoKeys = false;
    bool m_previewsBindings = false;
    bool m_hasBeenLarge = false;
    bool m_hasDiscardedEdits = false;
    Disposal m_disposal; ///< It must outlive the history.
    QUndoStack m_history;
    std::optional<Gesture> m_gesture;
    GestureSteps m_steps;
    mutable std::shared_ptr<const Rig> m_rig;
    mutable std::optional<Rig> m_boundRig;
    mutable const Pose* m_pose = nullptr; ///< The one below; null when out of date.
    mutable Pose m_ownPose;
    mutable std::shared_ptr<const Rig> m_earlierRig;
    mutable Task m_posing; ///< Makes the rig and the pose of a large scene after an edit.
    Backlog m_backlog;
};

Posing posingOf(const Document& document, bool isAtRest = false);

} // namespace keyloom
