#pragma once

#include "core/curve/curve.h"
#include "core/pose/compiled/lanes.h"

namespace keyloom {

/// valueAt() for each input, to within rounding. It is quickest where the inputs rise.
std::vector<double> valuesAt(const Curve& curve, std::span<const double> inputs);

/// The segment that leaves a key, of whatever kind. After the last key the value holds.
lanes::Cubic cubicAfter(const Curve& curve, std::size_t key);

} // namespace keyloom
