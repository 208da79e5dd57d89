#pragma once

#include "core/curve/key_transform.h"

namespace keyloom {

enum class Easing : std::uint8_t {
    Sine,
    Quadratic,
    Cubic,
    Quartic,
    Quintic,
    Exponential,
    Circular,
    Back,
    Bounce,
    Elastic
};
inline constexpr int easingCount = 10;
/// Where the family's character shows: at the start of a segment, at its end, or at both.
enum class EasingEnd : std::uint8_t { In, Out, Both };

/// Gives the segment that leaves each of these keys a ready-made shape, as ordinary Bezier keys. Bounce and Elastic
/// add keys, as does Back at both ends; the others only set two handles.
PlacedKeys easeKeys(const Curve& curve, const KeyMask& keys, Easing easing, EasingEnd end);

} // namespace keyloom
