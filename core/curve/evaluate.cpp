#include "core/curve/evaluate.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// Brings an input outside the keys back among them, if a cycle covers it.
void unwindCycles(const Curve& curve, CurvePlace& place) {
    const double first = curve.inputs().front();
    const double last = curve.inputs().back();
    const double period = last - first;
    const bool isAfter = place.input > last;
    const Cycle cycle = isAfter ? curve.rules().after : curve.rules().before;
    if (cycle.mode == CycleMode::None || period <= 0 || (!isAfter && place.input >= first))
        return;

    const double distance = isAfter ? place.input - last : first - place.input;
    // A boundary belongs to the copy nearer the keys, so `into` lies in (0, period].
    double into = std::fmod(distance, period);
    if (into == 0)
        into = period;
    const double copy = std::round((distance - into) / period) + 1;
    const double rise = curve.values().back() - curve.values().front();
    if (cycle.count > 0 && copy > cycle.count) {
        if (cycle.mode == CycleMode::Offset && cycle.staysOffset) {
            const double copies = isAfter ? cycle.count : -cycle.count;
            place.input -= copies * period;
            place.valueOffset = copies * rise;
        }
        return;
    }

    const bool isBackwards = cycle.mode == CycleMode::Mirror && std::fmod(copy, 2) == 1;
    place.input = std::clamp(isAfter != isBackwards ? first + into : last - into, first, last);
    if (cycle.mode == CycleMode::Offset)
        place.valueOffset = (isAfter ? copy : -copy) * rise;
}

bool wraps(const Curve& curve) {
    return curve.size() > 1 && curve.rules().wrapLength > curve.inputs().back() - curve.inputs().front();
}

/// The key after `index`; after the last comes the first, one wrap later.
Point pointAfter(const Curve& curve, std::size_t index) {
    return index + 1 < curve.size() ? curve.point(index + 1) : curve.point(0) + Point{curve.rules().wrapLength, 0};
}

double slopeBetween(Point a, Point b) {
    return a.input == b.input ? 0 : (b.value - a.value) / (b.input - a.input);
}

double valueBeyond(const Curve& curve, const CurvePlace& place) {
    const Side end = place.kind == CurvePlace::Kind::Before ? Side::Left : Side::Right;
    const Point key = curve.point(place.key);
    if (curve.rules().input == InputKind::Control && curve.rules().extrapolation == Extrapolation::Extend &&
        curve.size() > 1) {
        const Point neighbour = curve.point(end == Side::Left ? 1 : place.key - 1);
        if (neighbour.input == key.input)
            return (neighbour.value + key.value) / 2;
    }
    return key.value + endSlope(curve, end) * (place.input - key.input);
}

double valueInSegment(const Curve& curve, const CurvePlace& place) {
    const Point start = curve.point(place.key);
    switch (curve.interpolation(place.key)) {
    case Interpolation::Constant: return start.value;
    case Interpolation::ConstantNext: return pointAfter(curve, place.key).value;
    case Interpolation::Linear:
        return start.value + slopeBetween(start, pointAfter(curve, place.key)) * (place.input - start.input);
    case Interpolation::Bezier: break;
    }
    return bezierSegment(curve, place.key).valueAt(place.input);
}

} // namespace

CurvePlace locate(const Curve& curve, double input) {
    using Kind = CurvePlace::Kind;
    const CurveRules& rules = curve.rules();
    CurvePlace place{.input = rules.loopPeriod != 0 ? std::fmod(input, rules.loopPeriod) : input};
    unwindCycles(curve, place);

    const std::span<const double> inputs = curve.inputs();
    const auto at = [&](Kind kind, std::size_t key) {
        return CurvePlace{kind, key, place.input, place.valueOffset};
    };
    if ((place.input < inputs.front() || place.input > inputs.back()) && rules.wrapLength != 0 && wraps(curve)) {
        place.input -= std::floor((place.input - inputs.front() + frameSnap) / rules.wrapLength) * rules.wrapLength;
        if (place.input > inputs.back() + frameSnap)
            return at(Kind::InWrap, inputs.size() - 1);
        place.input = std::clamp(place.input, inputs.front(), inputs.back());
    }
    const bool isLonePair = rules.input == InputKind::Control && inputs.size() == 2 && inputs[0] == inputs[1];
    if (place.input < inputs.front() || isLonePair)
        return at(Kind::Before, 0);
    if (!(place.input <= inputs.back()))
        return at(Kind::After, inputs.size() - 1);

    const double snap = rules.input == InputKind::Time ? frameSnap : 0;
    const std::size_t next = std::ranges::lower_bound(inputs, place.input) - inputs.begin();
    if (inputs[next] - place.input <= snap)
        return at(Kind::OnKey, next);
    return at(place.input - inputs[next - 1] <= snap ? Kind::OnKey : Kind::InSegment, next - 1);
}

double valueAt(const Curve& curve, const CurvePlace& place) {
    switch (place.kind) {
    case CurvePlace::Kind::OnKey: return curve.values()[place.key] + place.valueOffset;
    case CurvePlace::Kind::InWrap:
    case CurvePlace::Kind::InSegment: return valueInSegment(curve, place) + place.valueOffset;
    default: return valueBeyond(curve, place) + place.valueOffset;
    }
}

double valueAt(const Curve& curve, double input) {
    return curve.empty() ? 0 : valueAt(curve, locate(curve, input));
}

BezierSegment bezierSegment(const Curve& curve, std::size_t index) {
    if (index + 1 == curve.size())
        return {curve.point(index), curve.handle(index, Side::Right),
                curve.handle(0, Side::Left) + Point{curve.rules().wrapLength, 0}, pointAfter(curve, index)};
    return {curve.point(index), curve.handle(index, Side::Right), curve.handle(index + 1, Side::Left),
            curve.point(index + 1)};
}

double endSlope(const Curve& curve, Side end) {
    if (curve.rules().extrapolation == Extrapolation::Hold || curve.empty())
        return 0;
    const std::size_t key = end == Side::Left ? 0 : curve.size() - 1;
    switch (curve.interpolation(key)) {
    case Interpolation::Constant:
    case Interpolation::ConstantNext: return 0;
    case Interpolation::Linear:
        return curve.size() < 2 ? 0 : slopeBetween(curve.point(key), curve.point(end == Side::Left ? 1 : key - 1));
    case Interpolation::Bezier: break;
    }
    return slopeBetween(curve.point(key), curve.handle(key, end));
}

double keyMergeDistance(const CurveRules& rules) {
    return rules.input == InputKind::Time ? 0.01 : 1e-7;
}

std::optional<std::size_t> keyNear(const Curve& curve, double input) {
    const std::span<const double> inputs = curve.inputs();
    if (inputs.empty())
        return std::nullopt;
    std::size_t nearest = std::ranges::lower_bound(inputs, input) - inputs.begin();
    if (nearest == inputs.size() || (nearest > 0 && input - inputs[nearest - 1] < inputs[nearest] - input))
        --nearest;
    if (std::abs(inputs[nearest] - input) > keyMergeDistance(curve.rules()))
        return std::nullopt;
    return nearest;
}

std::pair<double, double> valueRange(const Curve& curve) {
    double low = curve.values().front();
    double high = low;
    // Not std::minmax, whose branches are guessed wrong on noisy capture.
    for (const double value : curve.values()) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    for (std::size_t index = 0; index + 1 < curve.size() && !curve.handles().empty(); ++index) {
        if (curve.interpolation(index) != Interpolation::Bezier)
            continue;
        // A segment lies between its keys and handles.
        const double leaving = curve.handle(index, Side::Right).value;
        const double arriving = curve.handle(index + 1, Side::Left).value;
        if (std::min(leaving, arriving) < low || std::max(leaving, arriving) > high) {
            const auto [segmentLow, segmentHigh] = bezierSegment(curve, index).valueRange();
            low = std::min(low, segmentLow);
            high = std::max(high, segmentHigh);
        }
    }
    return {low, high};
}

bool runsOn(const Curve& curve) {
    const CurveRules& rules = curve.rules();
    const bool repeats = rules.before.mode != CycleMode::None || rules.after.mode != CycleMode::None ||
                         rules.loopPeriod != 0 || wraps(curve);
    return (repeats && !curve.isConstant()) || endSlope(curve, Side::Left) != 0 ||
           endSlope(curve, Side::Right) != 0;
}

} // namespace keyloom
