#pragma once

#include "core/document/edit_state.h"

/// Edits of nodes and clips, from state to state.
namespace keyloom {

EditState renameNode(EditState state, NodeId node, const QString& name);

/// Sets one channel of `values`, the node's channels at `input`. An animated channel gets a key there; any other
/// changes its value at rest.
EditState setChannel(EditState state, TrackId id, double value, Transform values, double input);

/// Sets what playback covers. No key changes.
EditState setClipRange(EditState state, Range range);

} // namespace keyloom
