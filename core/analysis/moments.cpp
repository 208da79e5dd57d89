#include "core/analysis/moments.h"

#include <algorithm>
#include <cmath>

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

} // namespace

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
