#pragma once

#include "core/edit/edit_state.h"

/// Edits of what controls do, from state to state.
namespace keyloom {

/// Lets another control drive the tracks that `from` has on a node. Fails on a name that cannot be a control's, or
/// if that control already drives one of the same channels.
Result<EditState> changeControl(EditState state, NodeId node, const QString& from, const QString& to);

/// For the tracks that a control has on a node. A period of 0 ends the loop.
EditState setLoopPeriod(EditState state, NodeId node, const QString& control, double period);

EditState setVisibilityRules(EditState state, NodeId node, const QList<VisibilityRule>& rules);

/// Binds a time clip to a control that is not yet in use: all of it the first time, and then on the active node.
EditState addBinding(EditState state, int clip);

} // namespace keyloom
