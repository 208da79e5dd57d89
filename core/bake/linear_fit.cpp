#include "core/bake/linear_fit.h"

#include "core/base/number_text.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// The shares of the tolerance: for a straight line across four samples, and for thinning. Between two samples the
/// error is about a sixteenth of the first, which the second leaves room for.
constexpr double samplingShare = 0.25;
constexpr double thinningShare = 0.95;

Values mixAt(const PlainKey& from, const PlainKey& to, double input) {
    const double fraction = (input - from.input) / (to.input - from.input);
    Values mixed;
    for (std::size_t index = 0; index < mixed.size(); ++index)
        mixed[index] = from.values[index] + (to.values[index] - from.values[index]) * fraction;
    return mixed;
}

/// Extends `samples` up to `input`. The depth is bounded by the ratio of the gap to the smallest one.
void sampleUpTo(double input, const SampledMotion& motion, const FitSettings& settings,
                std::vector<PlainKey>& samples) {
    const PlainKey start = samples.back();
    const double gap = input - start.input;
    std::array<PlainKey, 4> quarters;
    for (std::size_t index = 0; index < 4; ++index) {
        const double at = index == 3 ? input : start.input + gap * double(index + 1) / 4;
        quarters[index] = {at, motion.valuesAt(at, index == 0 ? &start.values : &quarters[index - 1].values)};
    }
    const auto inner = std::span(quarters).first(3);
    double lineError = 0;
    for (const PlainKey& quarter : inner)
        lineError = std::max(lineError, motion.distance(quarter.values, mixAt(start, quarters[3], quarter.input)));

    if (lineError <= settings.tolerance * samplingShare) {
        samples.insert(samples.end(), quarters.begin(), quarters.end());
    } else if (gap > settings.smallestGap) {
        sampleUpTo(quarters[1].input, motion, settings, samples);
        sampleUpTo(input, motion, settings, samples);
    } else {
        const double jump = motion.distance(start.values, quarters[3].values);
        samples.back().isStep = lineError > jump / 3;
        samples.push_back(quarters[3]);
    }
}

/// The furthest key up to `limit` that a straight line from `from` can reach.
std::size_t furthestReach(std::span<const PlainKey> keys, std::size_t from, std::size_t limit,
                          const ValueDistance& distance, const FitSettings& settings) {
    const auto reaches = [&](std::size_t to) {
        return std::ranges::all_of(keys.subspan(from + 1, to - from - 1), [&](const PlainKey& key) {
            return distance(key.values, mixAt(keys[from], keys[to], key.input)) <= settings.tolerance;
        });
    };
    std::size_t good = from + 1;
    std::size_t bad = limit + 1;
    for (std::size_t stride = 1; good + 1 < bad; stride *= 2) {
        const std::size_t attempt = bad > limit ? std::min(good + stride, limit) : (good + bad) / 2;
        (reaches(attempt) ? good : bad) = attempt;
    }
    if (settings.prefersSeeds && good < limit) {
        std::size_t seed = good;
        while (seed > from && !keys[seed].isSeed)
            --seed;
        if (seed > from && reaches(seed))
            return seed;
    }
    return good;
}

} // namespace

std::vector<double> seedInputs(Range range, std::span<const Curve* const> curves, double step) {
    std::vector<double> seeds{range.first, range.last};
    if (step > 0) {
        const double first = std::ceil(range.first / step);
        for (qint64 index = 0; index <= qint64(range.length() / step); ++index)
            seeds.push_back(std::min((first + double(index)) * step, range.last));
    }
    const Curve* previous = nullptr;
    for (const Curve* curve : curves) {
        if (!previous || !std::ranges::equal(previous->inputs(), curve->inputs()))
            std::ranges::copy_if(curve->inputs(), std::back_inserter(seeds),
                                 [&](double input) { return input > range.first && input < range.last; });
        previous = curve;
    }
    std::ranges::sort(seeds);
    const double same = range.length() * 1e-12;
    seeds.erase(std::unique(seeds.begin(), seeds.end(), [&](double a, double b) { return b - a <= same; }),
                seeds.end());
    return seeds;
}

std::vector<PlainKey> fitLinearKeys(const SampledMotion& motion, std::span<const double> seeds,
                                    const FitSettings& settings) {
    std::vector<PlainKey> samples{
        {.input = seeds.front(), .values = motion.valuesAt(seeds.front(), nullptr), .isSeed = true}};
    for (const double seed : seeds.subspan(1)) {
        sampleUpTo(seed, motion, settings, samples);
        samples.back().isSeed = true;
    }
    FitSettings thinning = settings;
    thinning.tolerance *= thinningShare;
    return thinKeys(samples, motion.distance, thinning);
}

std::vector<PlainKey> thinKeys(std::span<const PlainKey> keys, const ValueDistance& distance,
                               const FitSettings& settings) {
    std::vector<PlainKey> kept{keys.front()};
    std::size_t nextStep = 0;
    for (std::size_t from = 0; from + 1 < keys.size();) {
        while (nextStep < from || (nextStep + 1 < keys.size() && !keys[nextStep].isStep))
            ++nextStep;
        from = keys[from].isStep ? from + 1 : furthestReach(keys, from, nextStep, distance, settings);
        kept.push_back(keys[from]);
    }
    return kept;
}

Curve curveOf(std::span<const PlainKey> keys, std::size_t valueIndex, double slack) {
    const int decimals = std::clamp(int(std::ceil(-std::log10(slack))), 0, 15);
    std::vector<PlainKey> own;
    for (const PlainKey& key : keys)
        own.push_back({key.input, {roundedTo(key.values[valueIndex], decimals)}, key.isStep});
    const auto gap = [](const Values& a, const Values& b) { return std::abs(a[0] - b[0]); };
    if (std::ranges::all_of(own, [&](const PlainKey& key) { return gap(key.values, own.front().values) <= slack; }))
        own.resize(1);
    // Another value's step is none of this one's.
    for (std::size_t index = 0; index < own.size(); ++index)
        own[index].isStep =
            own[index].isStep && index + 1 < own.size() && gap(own[index].values, own[index + 1].values) > slack;

    std::vector<Key> curveKeys;
    for (const PlainKey& key : thinKeys(own, gap, {.tolerance = slack})) {
        // A level stretch that ends in a step is one held key.
        if (key.isStep && !curveKeys.empty() && curveKeys.back().at.value == key.values[0])
            curveKeys.back().toNext = Interpolation::Constant;
        else
            curveKeys.push_back(
                {{key.input, key.values[0]}, key.isStep ? Interpolation::Constant : Interpolation::Linear});
    }
    return Curve(curveKeys);
}

} // namespace keyloom
