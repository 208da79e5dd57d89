#include "core/analysis/moments.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace keyloom {
namespace {

constexpr std::size_t mostSeeds = 8'000;

void sortUnique(std::vector<double>& numbers) {
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
}

void keepEvenly(std::vector<double>& numbers, std::size_t most) {
    if (numbers.size() <= most)
        return;
    for (std::size_t index = 0; index < most; ++index)
        numbers[index] = numbers[index * (numbers.size() - 1) / (most - 1)];
    numbers.resize(most);
}

constexpr std::size_t mostControlValues = 1'500;

/// The inputs, and uneven places between each two.
std::vector<double> withPlacesBetween(std::vector<double> inputs) {
    sortUnique(inputs);
    for (std::size_t index = 1, count = inputs.size(); index < count; ++index) {
        for (const double fraction : {0.21, 0.47, 0.79})
            inputs.push_back(std::lerp(inputs[index - 1], inputs[index], fraction));
    }
    return inputs;
}

std::vector<double> valuesToTry(const Clip& clip) {
    std::vector<double> values;
    if (const std::optional<FrameMap>& map = clip.frameMap) {
        // Just short of the end, where a loop would already be back at its start.
        const int frames = int(std::clamp(std::ceil(map->frames.length()), 8.0, double(mostControlValues) / 4));
        for (int frame = 0; frame <= frames; ++frame)
            values.push_back(std::lerp(map->from, map->to, frame == 0 ? 0 : (frame - 0.013) / frames));
        values = withPlacesBetween(values);
        std::ranges::sort(values, {}, [&](double value) { return std::abs(value - map->from); });
        return values;
    }
    for (const Track& track : clip.tracks) {
        const Range keys = keyRangeOf(*track.curve);
        values.insert(values.end(), track.curve->inputs().begin(), track.curve->inputs().end());
        values.insert(values.end(), {keys.first - keys.length() / 3, keys.last + keys.length() / 3});
        if (const double period = track.curve->rules().loopPeriod; period != 0)
            values.push_back(period * 1.3);
    }
    return withPlacesBetween(values);
}

} // namespace

std::vector<MomentPair> controlMoments(const Scene& scene) {
    QMap<QString, std::vector<double>> tries;
    for (const Clip& clip : scene.clips) {
        if (!clip.isTimed())
            std::ranges::copy(valuesToTry(clip), std::back_inserter(tries[clip.control]));
    }
    // Where clips of different lengths share a control, the shorter has no bound range beyond its own.
    for (const Clip& clip : scene.clips) {
        if (clip.frameMap && clip.frameMap->ends != Ends::Hold)
            std::erase_if(tries[clip.control], [&, first = tries[clip.control].front()](double value) {
                const double fraction = (value - clip.frameMap->from) / (clip.frameMap->to - clip.frameMap->from);
                return value != first && (fraction < 0 || fraction >= 1);
            });
    }
    for (const Node& node : scene.nodes) {
        for (const VisibilityRule& rule : node.visibility) {
            const double margin = std::max(1e-3, std::abs(rule.to) * 1e-5);
            if (!rule.control.isEmpty())
                std::ranges::copy(std::array{(rule.from + rule.to) / 2, rule.from - margin, rule.to + margin},
                                  std::back_inserter(tries[rule.control]));
        }
    }

    std::size_t count = 1;
    for (std::vector<double>& values : tries) {
        keepEvenly(values, mostControlValues);
        count = std::max(count, values.size());
    }
    // In step first, which starts every control at its first value; then shuffled, for other combinations.
    std::vector<MomentPair> moments(tries.size() > 1 ? 2 * count : count);
    std::mt19937 random(1);
    for (const auto& [control, values] : tries.asKeyValueRange()) {
        for (std::size_t index = 0; index < moments.size() && !values.empty(); ++index)
            moments[index].a.controls.insert(control, values[(index < count ? index : random()) % values.size()]);
    }
    for (MomentPair& moment : moments)
        moment.b = moment.a;
    return moments;
}

std::vector<MomentPair> clipMoments(const Scene& a, int clipOfA, const Scene& b, int clipOfB) {
    if (clipOfA < 0)
        return {{{}, {.clip = clipOfB}}};
    const Clip& clip = a.clips[clipOfA];
    const Range range = clip.fullRange();

    std::vector<double> seeds{range.first, range.last};
    const double step = std::max(1.0, std::ceil(range.length() / mostSeeds));
    for (std::size_t index = 0; index <= mostSeeds; ++index)
        seeds.push_back(std::min(std::ceil(range.first) + double(index) * step, range.last));
    for (const Track& track : clip.tracks)
        seeds.insert(seeds.end(), track.curve->inputs().begin(), track.curve->inputs().end());
    sortUnique(seeds);
    keepEvenly(seeds, mostSeeds);

    const double framesOfB = clipOfB < 0 ? 0 : b.clips[clipOfB].fps / clip.fps;
    std::vector<MomentPair> moments;
    const auto add = [&](double frame) { moments.push_back({{clipOfA, frame}, {clipOfB, frame * framesOfB}}); };
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        add(seeds[index]);
        // Uneven fractions, so as not to fall on the keys that a writer puts at halves and quarters.
        if (index + 1 < seeds.size()) {
            for (const double fraction : {0.21, 0.47, 0.79})
                add(std::lerp(seeds[index], seeds[index + 1], fraction));
        }
    }
    return moments;
}

} // namespace keyloom
