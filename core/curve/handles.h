#pragma once

#include "core/curve/curve_rules.h"
#include "core/curve/key.h"

#include <span>

namespace keyloom {

/// Puts every vector and automatic handle where Blender would (docs/curves.md). Free and aligned ones stay.
void placeHandles(std::span<Key> keys, const CurveRules& rules);

/// Turns the handle opposite `moved` to point the other way from it, keeping its length.
void alignOppositeHandle(Key& key, Side moved);

} // namespace keyloom
