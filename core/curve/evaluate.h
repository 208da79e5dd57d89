#pragma once

#include "core/curve/bezier.h"
#include "core/curve/curve.h"

#include <optional>

namespace keyloom {

/// The curve's value as Blender evaluates it (docs/curves.md). A curve with no keys gives 0.
double valueAt(const Curve& curve, double input);

/// Where an input falls once loops and cycles have been taken out of it.
struct CurvePlace {
    enum class Kind : std::uint8_t { OnKey, InSegment, Before, After, InWrap };
    Kind kind = Kind::OnKey;
    std::size_t key = 0; ///< The key itself, the one that starts the segment, or the nearer end.
    double input = 0;
    double valueOffset = 0; ///< What offset cycles have added.
};

/// The curve must have a key.
CurvePlace locate(const Curve& curve, double input);
/// The same, and quicker where the input lies in the segment that leaves the key `guess`.
inline CurvePlace locate(const Curve& curve, double input, std::size_t guess) {
    const std::span<const double> inputs = curve.inputs();
    const bool isRight = guess + 1 < inputs.size() && input > inputs[guess] + frameSnap &&
                         input < inputs[guess + 1] - frameSnap && curve.rules().loopPeriod == 0;
    return isRight ? CurvePlace{CurvePlace::Kind::InSegment, guess, input} : locate(curve, input);
}
double valueAt(const Curve& curve, const CurvePlace& place);

/// The segment that leaves key `index`, read as a Bezier. The last key's is the wrap, in a curve that has one.
BezierSegment bezierSegment(const Curve& curve, std::size_t index);

/// The slope at which the curve carries on beyond its first or last key, ignoring cycles.
double endSlope(const Curve& curve, Side end);

/// The key that an edit at `input` means: the nearest, if it is too close for another to stand beside it.
std::optional<std::size_t> keyNear(const Curve& curve, double input);
/// How close that is.
double keyMergeDistance(const CurveRules& rules);

/// The lowest and highest value from the first key to the last. The curve must have a key.
std::pair<double, double> valueRange(const Curve& curve);

/// Whether the value still changes beyond the keys.
bool runsOn(const Curve& curve);

} // namespace keyloom
