#include "core/curve/filters.h"

#include "core/curve/handles.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace keyloom {
namespace {

/// Filters the samples' departure from the line between their ends. Mirrored through each end, that departure
/// repeats without a kink, and any symmetric filter leaves it zero there.
template <typename Filter>
std::vector<double> filtered(std::span<const double> samples, double reach, Filter filter) {
    std::vector<double> result(samples.begin(), samples.end());
    const auto last = std::ptrdiff_t(samples.size()) - 1;
    if (last < 2)
        return result;
    const auto lineAt = [&](std::ptrdiff_t index) {
        return std::lerp(samples.front(), samples.back(), double(index) / double(last));
    };
    const auto margin = std::ptrdiff_t(std::ceil(std::min(reach, 1e5)));
    std::vector<double> padded;
    for (std::ptrdiff_t index = -margin; index <= last + margin; ++index) {
        const std::ptrdiff_t folded = (index % (2 * last) + 2 * last) % (2 * last);
        padded.push_back(folded <= last ? samples[folded] - lineAt(folded)
                                        : lineAt(2 * last - folded) - samples[2 * last - folded]);
    }
    filter(padded, margin);
    for (std::ptrdiff_t index = 1; index < last; ++index)
        result[index] = lineAt(index) + padded[index + margin];
    return result;
}

} // namespace

std::vector<double> gaussianSmoothed(std::span<const double> samples, double sigmaInSamples) {
    return filtered(samples, 4 * sigmaInSamples, [&](std::vector<double>& values, std::ptrdiff_t margin) {
        std::vector<double> weights;
        double total = 0;
        for (std::ptrdiff_t offset = -margin; offset <= margin; ++offset)
            total += weights.emplace_back(
                offset == 0 ? 1 : std::exp(-0.5 * std::pow(double(offset) / sigmaInSamples, 2)));
        const std::vector<double> before = values;
        for (std::size_t first = 0; first + weights.size() <= before.size(); ++first) {
            double sum = 0;
            for (std::size_t tap = 0; tap < weights.size(); ++tap)
                sum += weights[tap] * before[first + tap];
            values[first + std::size_t(margin)] = sum / total;
        }
    });
}

std::vector<double> butterworthSmoothed(std::span<const double> samples, double cyclesPerSample) {
    // The filter rings for longest where its cutoff is near either limit.
    const double reach = 4 / std::min(cyclesPerSample, 0.5 - cyclesPerSample);
    return filtered(samples, reach, [&](std::vector<double>& values, std::ptrdiff_t) {
        // The bilinear transform of 1 / (s^2 + sqrt(2) s + 1).
        const double warped = std::tan(std::numbers::pi * cyclesPerSample);
        const double scale = 1 / (1 + std::numbers::sqrt2 * warped + warped * warped);
        const double gain = warped * warped * scale;
        const double firstEcho = 2 * (warped * warped - 1) * scale;
        const double secondEcho = (1 - std::numbers::sqrt2 * warped + warped * warped) * scale;
        for (int pass = 0; pass < 2; ++pass) {
            double next = 0;
            double afterNext = 0;
            for (double& value : values) {
                const double in = gain * value;
                value = in + next;
                next = 2 * in - firstEcho * value + afterNext;
                afterNext = in - secondEcho * value;
            }
            std::ranges::reverse(values);
        }
    });
}

Curve withValues(const Curve& curve, std::span<const double> values) {
    if (std::ranges::equal(values, curve.values()))
        return curve;
    std::vector<Key> keys = curve.keys();
    for (std::size_t index = 0; index < keys.size(); ++index)
        keys[index].moveTo({keys[index].at.input, values[index]});
    if (std::ranges::any_of(keys, [](const Key& key) { return key.toNext == Interpolation::Bezier; }))
        placeHandles(keys, curve.rules());
    return Curve(keys, curve.rules());
}

Curve blendedToNeighbours(const Curve& curve, const KeyMask& keys, double amount) {
    std::vector<double> values(curve.values().begin(), curve.values().end());
    for (std::size_t first = 0; first < values.size(); ++first) {
        std::size_t end = first;
        while (end < values.size() && keys[end])
            ++end;
        const std::size_t neighbour =
            amount < 0 ? std::max<std::size_t>(first, 1) - 1 : std::min(end, values.size() - 1);
        for (; first < end; ++first)
            values[first] = std::lerp(values[first], curve.values()[neighbour], std::abs(amount));
    }
    return withValues(curve, values);
}

} // namespace keyloom
