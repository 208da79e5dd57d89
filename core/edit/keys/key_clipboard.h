#pragma once

#include "core/edit/keys/key_moves.h"

/// Copying keys between channels, clips and windows.
namespace keyloom {

inline constexpr const char* keysMimeType = "application/x-keyloom-keys";

enum class PasteMode : std::uint8_t {
    Merge,    ///< Keys that are there stay, unless a pasted one lands on them.
    Replace,  ///< The keys under the pasted span go.
    Insert,   ///< The keys from there on move later, to make room.
    Mirrored, ///< As Merge, onto each node's opposite, reflected in X.
};

/// The selected keys, as a scene of bare nodes with one clip.
QByteArray copyKeys(const EditState& state);

/// Pastes with the first key at `input`, and selects the new keys. They go to the `chosen` channels, if there are
/// any; otherwise to the same channels of the selected nodes or, from several nodes, of the nodes with their names.
/// Fails, saying why, where nothing fits.
Result<KeyChange> pasteKeys(const EditState& state, const QByteArray& copied, const QList<TrackId>& chosen,
                            double input, PasteMode mode);

} // namespace keyloom
