#pragma once

#include "core/edit/edit_state.h"

namespace keyloom {

/// Lets another control drive the tracks that `from` has on a node. Fails on a name that cannot be a control's, or
/// if that control already drives one of the same channels.
Result<EditState> changeControl(EditState state, NodeId node, const QString& from, const QString& to);

} // namespace keyloom
