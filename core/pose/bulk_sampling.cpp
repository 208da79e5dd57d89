#include "core/pose/bulk_sampling.h"

#include "core/curve/evaluate.h"

#include <algorithm>

namespace keyloom {
namespace {

lanes::Cubic straight(double from, double to) {
    return {1, 0, from, to - from, 0, 0};
}

lanes::Cubic bezier(Point start, Point first, Point second, Point end) {
    const Point linear = (first - start) * 3;
    const Point square = (second - first) * 3 - linear;
    const double scale = 1 / (end.input - start.input);
    return {linear.input * scale, square.input * scale, start.value,
            linear.value,         square.value,         end.value - start.value - linear.value - square.value};
}

} // namespace

lanes::Cubic cubicAfter(const Curve& curve, std::size_t key) {
    const Point start = curve.point(key);
    if (key + 1 == curve.size() || curve.interpolation(key) == Interpolation::Constant ||
        curve.inputs()[key + 1] == start.input)
        return straight(start.value, start.value);
    const Point end = curve.point(key + 1);
    if (curve.interpolation(key) == Interpolation::ConstantNext)
        return straight(end.value, end.value);
    if (curve.interpolation(key) == Interpolation::Linear)
        return straight(start.value, end.value);
    // Handles that stay within the segment need no shortening.
    if (const auto handles =
            curve.handles().empty() ? std::span<const Curve::Handles>() : curve.handles().runFrom(key);
        handles.size() > 1) {
        const Point first = handles[0].right;
        const Point second = handles[1].left;
        if (std::min(first.input, second.input) >= start.input && std::max(first.input, second.input) <= end.input)
            return bezier(start, first, second, end);
    }
    const BezierSegment segment = bezierSegment(curve, key);
    return bezier(start, segment.points()[1], segment.points()[2], end);
}

std::vector<double> valuesAt(const Curve& curve, std::span<const double> inputs) {
    // Each holds its input's place in a segment until its run is solved.
    std::vector<double> values(inputs.size() + lanes::padding);
    std::array<lanes::Run, 256> runs;
    std::size_t runCount = 0;
    std::size_t solved = 0;
    const std::span<const double> keys = curve.inputs();
    const double snap = curve.rules().input == InputKind::Time ? frameSnap : 0;
    const bool isPlain = keys.size() > 1 && curve.rules().loopPeriod == 0;
    std::size_t key = 0;
    for (std::size_t first = 0; first < inputs.size();) {
        const double input = inputs[first];
        std::size_t end = first;
        if (isPlain && input > keys.front() && input < keys.back()) {
            const bool isNext = key + 2 < keys.size() && input >= keys[key + 1] && input < keys[key + 2];
            key = isNext ? key + 1 : std::size_t(std::ranges::upper_bound(keys, input) - keys.begin()) - 1;
            // A run of inputs inside one segment, which may start on its key.
            if (input == keys[key] && keys[key - 1] != input &&
                curve.interpolation(key) != Interpolation::ConstantNext)
                values[end++] = 0;
            const double start = keys[key];
            const double low = start + snap;
            const double high = keys[key + 1] - snap;
            const double scale = 1 / (keys[key + 1] - start);
            for (; end < inputs.size() && inputs[end] > low && inputs[end] < high; ++end)
                values[end] = (inputs[end] - start) * scale;
        }
        if (end == first) {
            const double value = valueAt(curve, input);
            values[end++] = 0;
            runs[runCount++] = {straight(value, value), 1};
        } else {
            // Built in place, since a copy would stall on the stores just made.
            new (&runs[runCount++]) lanes::Run{cubicAfter(curve, key), end - first};
        }
        first = end;
        if (runCount == runs.size() || end == inputs.size())
            lanes::solveRuns({runs.data(), std::exchange(runCount, 0)}, &values[std::exchange(solved, end)]);
    }
    values.resize(inputs.size());
    return values;
}

} // namespace keyloom
