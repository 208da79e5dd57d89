#pragma once

#include "core/edit/edit_state.h"

#include <functional>

namespace keyloom {

/// Calls `edit` with each index into `tracks`, after a checkpoint(). It may add and remove tracks of that track's
/// node in the active clip, and must not look there for other nodes' tracks. If `tracks` is in order of node, the
/// time grows with their count and not with its square.
void sweepTracks(EditState& state, const QList<TrackId>& tracks, const std::function<void(qsizetype)>& edit);

} // namespace keyloom
