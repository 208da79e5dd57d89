#pragma once

#include "core/bake/linear_fit.h"

/// Turns any motion into Bezier curves that follow it closely, for key reduction to start from.
namespace keyloom {

/// A curve for each of `slacks`, with a key on every seed and more wherever a cubic would stray past the tolerance.
/// A jump becomes a step. A value's slack is what it may lose to a straight segment in place of a bent
/// one, and to a single key in place of a curve that hardly changes.
std::vector<Curve> traceCurves(const SampledMotion& motion, std::span<const double> seeds,
                               const FitSettings& settings, std::span<const double> slacks);

/// With no more decimals than `slack` calls for.
Curve roundedCurve(const Curve& curve, double slack);

} // namespace keyloom
