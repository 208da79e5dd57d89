#pragma once

#include "core/edit/edit_state.h"

/// Which tracks of the active clip an edit may touch, and which it must touch together.
namespace keyloom {

/// Whether the track is one of the four of a spherical rotation, which share their key times.
bool isSpherical(const EditState& state, TrackId id);
/// The track, and those that share its key times; some may not exist yet.
QList<TrackId> linkedTracks(const EditState& state, TrackId id);
/// Each once, in order of id.
QList<TrackId> withLinkedTracks(const EditState& state, const QList<TrackId>& tracks);
/// The selected keys, and those on linked tracks that must keep in step with them.
KeySelection withLinkedKeys(const EditState& state);

/// Whether the track, or one linked to it, is locked.
bool isLocked(const EditState& state, TrackId id);
QList<TrackId> withoutLocked(const EditState& state, QList<TrackId> tracks);
KeySelection withoutLocked(const EditState& state, KeySelection keys);
/// A sentence that names the locked ones among these tracks; empty if there are none.
QString lockNotice(const EditState& state, const QList<TrackId>& tracks);
/// The same for all tracks of these nodes.
QString lockNoticeOfNodes(const EditState& state, const QList<NodeId>& nodes);

EditState setLocked(EditState state, const QList<TrackId>& tracks, bool locked);
EditState setMuted(EditState state, const QList<TrackId>& tracks, bool muted);

/// For messages, such as "Location X of 'Ball'".
QString trackLabel(const Scene& scene, TrackId id);

} // namespace keyloom
