#include "core/play/bulk_sampling.h"

#include "core/curve/evaluate.h"

#include <algorithm>

namespace keyloom {
namespace {

/// Small enough to stay in the first cache.
constexpr std::size_t blockSize = 256;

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
    const BezierSegment segment = bezierSegment(curve, key);
    const std::array<Point, 4>& points = segment.points();
    const double length = end.input - start.input;
    return {(points[1].input - start.input) / length,
            (points[2].input - start.input) / length,
            start.value,
            points[1].value,
            points[2].value,
            end.value};
}

std::vector<double> valuesAt(const Curve& curve, std::span<const double> inputs) {
    std::vector<double> values(inputs.size() + lanes::padding);
    const std::span<const double> keys = curve.inputs();
    const double snap = curve.rules().input == InputKind::Time ? frameSnap : 0;
    const bool isPlain = keys.size() > 1 && curve.rules().loopPeriod == 0;
    std::array<std::array<double, blockSize>, 6> block{};
    // The segment at hand. Inputs strictly between `low` and `high` are inside it.
    std::size_t key = 0;
    lanes::Cubic cubic{};
    double low = 0;
    double high = 0;
    double perInput = 0;
    const auto enter = [&](std::size_t next) {
        key = next;
        cubic = cubicAfter(curve, key);
        low = keys[key] + snap;
        high = keys[key + 1] - snap;
        perInput = 1 / (keys[key + 1] - keys[key]);
    };
    for (std::size_t first = 0; first < inputs.size(); first += blockSize) {
        const std::size_t count = std::min(blockSize, inputs.size() - first);
        for (std::size_t index = 0; index < count; ++index) {
            const double input = inputs[first + index];
            bool isInside = input > low && input < high;
            bool isOnKey = false;
            if (!isInside && isPlain && input > keys.front() && input < keys.back()) {
                const bool isNext = key + 2 < keys.size() && input >= keys[key + 1] && input < keys[key + 2];
                enter(isNext ? key + 1 : std::size_t(std::ranges::upper_bound(keys, input) - keys.begin()) - 1);
                isInside = input > low && input < high;
                isOnKey = input == keys[key] && keys[key - 1] != input;
            }
            values[first + index] = isInside ? (input - keys[key]) * perInput : 0;
            for (std::size_t part = 0; part < cubic.size(); ++part)
                block[part][index] = cubic[part];
            // At place 0 a cubic gives its first value, whatever the others are.
            if (!isInside && !isOnKey)
                block[2][index] = valueAt(curve, input);
        }
        lanes::solveCubics(
            {block[0].data(), block[1].data(), block[2].data(), block[3].data(), block[4].data(), block[5].data()},
            &values[first], count);
    }
    values.resize(inputs.size());
    return values;
}

} // namespace keyloom
