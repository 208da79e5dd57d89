#include "core/play/bulk_sampling.h"

#include "core/curve/evaluate.h"

#include <algorithm>

namespace keyloom {
namespace {

lanes::Cubic straight(double from, double to) {
    return {1.0 / 3, 2.0 / 3, from, from + (to - from) / 3, to - (to - from) / 3, to};
}

} // namespace

lanes::Cubic cubicAfter(const Curve& curve, std::size_t key) {
    const Point start = curve.point(key);
    if (key + 1 == curve.size() || curve.interpolation(key) == Interpolation::Constant ||
        curve.inputs()[key + 1] == start.input)
        return straight(start.value, start.value);
    const Point end = curve.point(key + 1);
    if (curve.interpolation(key) == Interpolation::Linear)
        return straight(start.value, end.value);
    const auto through = [&, length = end.input - start.input](Point first, Point second) {
        return lanes::Cubic{(first.input - start.input) / length,
                            (second.input - start.input) / length,
                            start.value,
                            first.value,
                            second.value,
                            end.value};
    };
    // Handles that stay within the segment need no shortening.
    if (const std::vector<Curve::Handles>& handles = curve.arrays().handles; !handles.empty()) {
        const lanes::Cubic cubic = through(handles[key].right, handles[key + 1].left);
        if (std::min(cubic[0], cubic[1]) >= 0 && std::max(cubic[0], cubic[1]) <= 1)
            return cubic;
    }
    const BezierSegment segment = bezierSegment(curve, key);
    return through(segment.points()[1], segment.points()[2]);
}

std::vector<double> valuesAt(const Curve& curve, std::span<const double> inputs) {
    std::vector<double> padded(inputs.size() + lanes::padding);
    std::vector<double> values(padded.size());
    std::ranges::copy(inputs, padded.begin());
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
            end += input == keys[key] && keys[key - 1] != input ? 1 : 0;
            const double low = keys[key] + snap;
            const double high = keys[key + 1] - snap;
            while (end < inputs.size() && inputs[end] > low && inputs[end] < high)
                ++end;
        }
        if (end == first)
            values[end++] = valueAt(curve, input);
        else
            lanes::sampleCubic(cubicAfter(curve, key), keys[key], keys[key + 1] - keys[key], &padded[first],
                               &values[first], end - first);
        first = end;
    }
    values.resize(inputs.size());
    return values;
}

} // namespace keyloom
