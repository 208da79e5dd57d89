#pragma once

#include "core/document/playback.h"
#include "core/edit/posing/pose_commands.h"

namespace keyloom {

/// What the viewport's tools and commands work on, and the switches that they share.
struct Stage {
    Document& document;
    Playback& playback;
    bool isAtRest = false;
    bool usesLocalAxes = false;
    bool snaps = false;
    int chainLength = 2; ///< The most joints that IK turns.

    const EditState& state() const { return document.state(); }
    NodeId activeNode() const { return state().nodes.value(state().nodes.size() - 1); }

    /// Stops the playhead, since a pose belongs to one moment.
    Posing beginPosing() const;
    /// One undo step, or a word on why not.
    bool edit(const QString& label, const Result<EditState>& after) const;
    bool edit(const QString& label, const Result<CheckedState>& after) const;
    /// Shows a step of the gesture under way, or says why not.
    void preview(const Result<EditState>& state) const;
    /// Ends a gesture that posed these nodes, and says where the change went if that may surprise.
    void commitPose(const QList<NodeId>& nodes) const;
    void announce(const QString& message) const;
};

} // namespace keyloom
