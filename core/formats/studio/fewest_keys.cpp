#include "core/formats/studio/fewest_keys.h"

#include <algorithm>
#include <functional>

namespace keyloom::studio {
namespace {

/// Of the samples that the same number of keys can reach, the furthest this many are tried as the next start. It
/// keeps long straight stretches from costing the square of their length.
constexpr std::size_t mostStarts = 128;

std::vector<int> loopKeysFrom(std::span<const Sample> samples, int start) {
    std::vector<Sample> lap(samples.begin() + start, samples.end());
    lap.insert(lap.end(), samples.begin(), samples.begin() + start + 1);
    std::vector<int> keys = fewestKeys(lap);
    keys.pop_back();
    for (int& key : keys)
        key = (key + start) % int(samples.size());
    std::ranges::sort(keys);
    return keys;
}

} // namespace

std::vector<int> fewestKeys(std::span<const Sample> samples) {
    // A breadth-first search, in which each start keeps the range of slopes that has missed nothing so far.
    const int count = int(samples.size());
    std::vector<int> previous(count, -1);
    for (std::vector<int> starts{0}; starts.front() != count - 1;) {
        std::vector<int> reached;
        for (const int start : starts) {
            Vec4 lowest(-infinity);
            Vec4 highest(infinity);
            for (int end = start + 1; end < count && glm::all(glm::lessThanEqual(lowest, highest)); ++end) {
                const Vec4 slope = (samples[end].value - samples[start].value) / double(end - start);
                if (previous[end] < 0 && (end == start + 1 || glm::clamp(slope, lowest, highest) == slope)) {
                    previous[end] = start;
                    reached.push_back(end);
                }
                lowest = glm::max(lowest, slope - samples[end].slack / (end - start));
                highest = glm::min(highest, slope + samples[end].slack / (end - start));
            }
        }
        std::ranges::sort(reached, std::greater());
        reached.resize(std::min(reached.size(), mostStarts));
        starts = std::move(reached);
    }
    std::vector<int> keys;
    for (int key = count - 1; key >= 0; key = previous[key])
        keys.push_back(key);
    std::ranges::reverse(keys);
    return keys;
}

std::vector<int> fewestLoopKeys(std::span<const Sample> samples, int likelyKey) {
    const std::vector<int> fromStart = loopKeysFrom(samples, 0);
    const std::vector<int> fromKey = likelyKey == 0 ? fromStart : loopKeysFrom(samples, likelyKey);
    return fromKey.size() < fromStart.size() ? fromKey : fromStart;
}

} // namespace keyloom::studio
