#pragma once

#include "core/document/edit_state.h"

/// Edits of the active clip's keys, from state to state. The four curves of a spherical rotation share their key
/// times, interpolation and rules, so whatever changes those for one changes them for all.
namespace keyloom {

/// `offset.value` is in the units that people read, so that all selected keys follow the pointer.
EditState moveSelectedKeys(EditState state, Point offset);
/// `target` is in the curve's own units.
EditState moveHandle(EditState state, KeyRef key, Side side, Point target);
EditState deleteSelectedKeys(EditState state);
EditState setSelectedInterpolation(EditState state, Interpolation interpolation);
EditState setSelectedHandleType(EditState state, HandleType type);

/// Adds a key on each of these curves without changing its shape, and selects the new keys.
EditState insertKeys(EditState state, const QList<TrackId>& tracks, double input);
/// Keys these channels of a node with the given values, adding tracks, and a first clip, where there are none.
EditState keyChannels(EditState state, NodeId node, const QList<Channel>& channels, const Transform& values,
                      double input);

EditState setExtrapolation(EditState state, const QList<TrackId>& tracks, Extrapolation extrapolation,
                           CycleMode cycles);
EditState setSmoothing(EditState state, const QList<TrackId>& tracks, Smoothing smoothing);

KeySelection allKeysOf(const EditState& state, const QList<TrackId>& tracks);
KeySelection withKey(const EditState& state, KeySelection keys, KeyRef key, bool selected);
bool isSelected(const KeySelection& keys, KeyRef key);
qsizetype countSelected(const KeySelection& keys);
std::optional<KeyRef> firstSelectedKey(const KeySelection& keys);

/// The nearest key before or after `input` on these tracks.
std::optional<double> neighbouringKey(const EditState& state, const QList<TrackId>& tracks, double input,
                                      Side side);
/// The selected nodes. Under a control, those that it moves among them and above them; with no selection, all that
/// it moves.
QList<NodeId> editedNodes(const EditState& state);
/// The active clip's tracks on the edited nodes.
QList<TrackId> tracksOfSelection(const EditState& state);

} // namespace keyloom
