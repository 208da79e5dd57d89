#pragma once

#include <cstdint>

namespace keyloom {

// The numbers of these enumerators are stored in projects: add to the end only.

/// Time and controls differ beside a key. Time counts as on a key within `frameSnap` of it. A control is exact, and
/// where keys share an input it takes the first of them, or their mean if there is no segment to follow.
enum class InputKind : std::uint8_t { Time, Control };
enum class Extrapolation : std::uint8_t { Hold, Extend };
enum class CycleMode : std::uint8_t { None, Repeat, Offset, Mirror };
enum class Smoothing : std::uint8_t { None, ContinuousAcceleration };

/// Absorbs the rounding in seconds times frames per second.
inline constexpr double frameSnap = 1e-4;

/// Copies of the key range on one side of it.
struct Cycle {
    CycleMode mode = CycleMode::None;
    int count = 0;            ///< 0 repeats for ever; past the count, extrapolation applies.
    bool staysOffset = false; ///< Past the count, what the offsets have added stays, as in FBX.
    bool operator==(const Cycle&) const = default;
};

/// Everything about a curve that is not a key.
struct CurveRules {
    InputKind input = InputKind::Time;
    Extrapolation extrapolation = Extrapolation::Hold;
    Cycle before;
    Cycle after;
    /// Unless 0, the input is first replaced by its remainder after division by this; the sign is kept.
    double loopPeriod = 0;
    Smoothing smoothing = Smoothing::ContinuousAcceleration;
    /// Unless 0, a segment leads from the last key to the first one this much later, and the whole repeats. Keys
    /// that span more than this hold at their ends. A cycle on either side comes first. Its clip sets it: see
    /// Clip::wraps.
    double wrapLength = 0;

    bool operator==(const CurveRules&) const = default;
};

} // namespace keyloom
