#pragma once

#include "core/curve/curve.h"

/// Edits of a stretch of a curve that leave the rest of it as it was.
namespace keyloom {

std::vector<Key> linearKeys(std::span<const double> inputs, std::span<const double> values);

/// Puts `keys` in the place of everything from the first of them to the last.
Curve spliced(const Curve& curve, std::span<const Key> keys);

/// Only what lies from `first` to `last`, in the same shape. Cycles must have been baked.
Curve cropped(const Curve& curve, double first, double last);

/// With every input times `factor`, which must be above zero, plus `shift`.
Curve retimed(const Curve& curve, double factor, double shift);

/// Without the keys that repeat the value before them and so change nothing, among those from `first` to `last`.
Curve withoutIdleKeys(const Curve& curve, double first, double last);

/// Whether the value jumps anywhere: at a constant segment, or where two keys share an input.
bool hasSteps(const Curve& curve);

} // namespace keyloom
