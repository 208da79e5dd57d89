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

/// Whether two keys share an input.
bool repeatsAnInput(const Curve& curve);

/// With keys that share an input moved a hair apart and joined by a step, for formats whose times must rise.
Curve withDistinctInputs(const Curve& curve);

/// Whether a key is Interpolation::ConstantNext.
bool stepsToNext(const Curve& curve);
/// With each such key followed, a hair later, by a constant one that has the next value.
Curve withPlainSteps(const Curve& curve);

/// Some keys of a curve that follow one another, or what is to stand in their place.
struct KeyRun {
    std::size_t first = 0; ///< The index in the curve of the first of them.
    std::size_t end = 0;   ///< One past the last.
    std::vector<Key> keys;
};

/// The runs of three keys or more from `first` to `last` with no constant segment and no shared input, in order.
std::vector<KeyRun> unbrokenRuns(const Curve& curve, double first, double last);

/// With each run's keys in place of the curve's own. The runs must be in order, and share no key. The
/// slopes beyond the curve's ends stay.
Curve withKeyRuns(const Curve& curve, std::span<const KeyRun> runs);

} // namespace keyloom
