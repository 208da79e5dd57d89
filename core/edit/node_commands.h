#pragma once

#include "core/edit/edit_state.h"

/// Edits of nodes and clips, from state to state.
namespace keyloom {

EditState renameNode(EditState state, NodeId node, const QString& name);

/// Sets what playback covers. No key changes.
EditState setClipRange(EditState state, Range range);

} // namespace keyloom
