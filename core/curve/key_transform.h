#pragma once

#include "core/curve/curve_builder.h"
#include "core/curve/key_edits.h"

/// Edits of one curve that can change the order of its keys.
namespace keyloom {

struct PlacedKeys {
    Curve curve;
    KeyMask selected;         ///< Where the keys that were edited are now.
    std::size_t replaced = 0; ///< How many keys were lost under others.
};

struct TransformOptions {
    bool roundsInputs = false; ///< To whole frames. Of keys that meet on one, the nearest stays.
    bool duplicates = false;   ///< Copies move, and the keys themselves stay.
};

/// Maps the input of the `shifted` keys, and the value of those among them that are also `selected`. Keys may pass
/// one another; one that lands on a key that stays replaces it. A negative scale of the input reverses them.
PlacedKeys transformKeys(const Curve& curve, const KeyMask& shifted, const KeyMask& selected, const KeyMap& map,
                         TransformOptions options = {});

/// Adds keys, which must be in order, in place of the `dropped` ones and of any that they land on.
PlacedKeys mergeKeys(const Curve& curve, const KeyMask& dropped, std::span<const Key> keys);

/// Stretches the keys from `first` to `last` by `growth`, which must leave them some length, and moves all later
/// keys along. With `first` equal to `last` it moves the keys from there on, and `growth` must not be negative.
Curve rippleKeys(const Curve& curve, double first, double last, double growth);

/// The stretches of consecutive flags that are `flag`, each as its first index and one past its last.
std::vector<std::pair<std::size_t, std::size_t>> runsOf(const KeyMask& mask, bool flag = true);

} // namespace keyloom
