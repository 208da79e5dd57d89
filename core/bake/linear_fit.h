#pragma once

#include "core/scene/clip.h"

#include <array>
#include <functional>
#include <vector>

/// Turns any motion into few straight-line keys that stay within a distance of it.
namespace keyloom {

/// Numbers that are keyed together; a motion uses as many as it needs.
using Values = std::array<double, 9>;
/// How far apart, in the tolerance's unit, two sets of values put the thing that they move.
using ValueDistance = std::function<double(const Values&, const Values&)>;

struct PlainKey {
    double input = 0;
    Values values{};
    bool isStep = false; ///< Holds until the next key, instead of running straight to it.
    bool isSeed = false; ///< Stands on one of the inputs that sampling began from.
};

struct SampledMotion {
    /// `previous` is the result just before this input (null at the start), for unwrapping angles.
    std::function<Values(double input, const Values* previous)> valuesAt;
    ValueDistance distance;
};

struct FitSettings {
    double tolerance = 0.001;
    double smallestGap = 1.0 / 1024; ///< A jump that is sharper than this becomes a step.
    bool prefersSeeds = false;       ///< Spend a few more keys to have them on seeds, such as whole frames.
};

/// Every key of `curves` within the range, and both its ends; with `step`, every multiple of that too. In order.
std::vector<double> seedInputs(Range range, std::span<const Curve* const> curves, double step);

/// Samples from the first seed to the last, finely wherever the motion bends, then keeps the fewest keys it can.
std::vector<PlainKey> fitLinearKeys(const SampledMotion& motion, std::span<const double> seeds,
                                    const FitSettings& settings);

/// Of `keys`, few enough that straight lines between them stay within the tolerance of all. Ends and steps stay.
std::vector<PlainKey> thinKeys(std::span<const PlainKey> keys, const ValueDistance& distance,
                               const FitSettings& settings);

/// One of the values as a curve, without the keys that it does not need to stay within `slack`, and with no more
/// decimals than that calls for.
Curve curveOf(std::span<const PlainKey> keys, std::size_t valueIndex, double slack);

} // namespace keyloom
