#pragma once

#include "core/curve/curve.h"

namespace keyloom {

/// Whether the segment that leaves this key ends on the value that it starts with, and keeps it all the way.
bool isHold(const Curve& curve, std::size_t index);

/// The stretches between keys, in order, in which none of these curves changes and one at least has a hold. Only
/// those that touch `first` to `last` are looked for.
std::vector<std::pair<double, double>> commonHolds(std::span<const Curve* const> curves, double first, double last);

} // namespace keyloom
