#include "core/bake/closed_loop.h"

#include "core/curve/key_edits.h"

#include <algorithm>

namespace keyloom {
namespace {

Curve oneLap(const Curve& curve, Range lap) {
    const Range span = keyRangeOf(curve);
    const CurveRules& rules = curve.rules();
    if (curve.size() < 2 || span.length() >= lap.length() || rules.before.mode != CycleMode::None ||
        rules.after.mode != CycleMode::None)
        return curve;
    std::vector<Key> keys;
    const double firstCopy = std::floor((lap.first - span.first) / lap.length());
    for (int copy = 0; copy < 3; ++copy) {
        for (Key key : curve.keys()) {
            key.left.type = key.right.type = HandleType::Free;
            key.moveTo(key.at + Point{(firstCopy + copy) * lap.length(), 0});
            keys.push_back(key);
        }
    }
    keys = insertKey(insertKey(Curve(keys), lap.first), lap.last).keys();
    constexpr double near = 0.011; // insertKey() takes a key this close for the one asked for.
    std::erase_if(
        keys, [&](const Key& key) { return key.at.input < lap.first - near || key.at.input > lap.last + near; });
    return Curve(keys);
}

} // namespace

Clip closedLoop(const Clip& clip) {
    if (!clip.wraps)
        return clip;
    Clip plain = clip;
    plain.setTiming({clip.range.first, clip.range.last + 1}, false);
    for (Track& track : plain.tracks)
        track.curve = oneLap(*track.curve, plain.range);
    return plain;
}

} // namespace keyloom
