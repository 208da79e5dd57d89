#pragma once

#include "core/curve/key_edits.h"

namespace keyloom {

/// Low-pass filters for evenly spaced samples. Neither delays the motion, and both keep the first and last sample
/// and any steady slope.
std::vector<double> gaussianSmoothed(std::span<const double> samples, double sigmaInSamples);
/// Second order, run forwards and backwards. A wave of `cyclesPerSample`, which must be below 0.5, comes out at
/// half its size.
std::vector<double> butterworthSmoothed(std::span<const double> samples, double cyclesPerSample);

/// Gives each key a new value, and carries its handles along.
Curve withValues(const Curve& curve, std::span<const double> values);

/// Moves each run of marked keys towards the value of the key before it (`amount` down to -1) or after it (up to
/// 1).
Curve blendedToNeighbours(const Curve& curve, const KeyMask& keys, double amount);

} // namespace keyloom
