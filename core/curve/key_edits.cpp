#include "core/curve/key_edits.h"

#include "core/curve/evaluate.h"
#include "core/curve/handles.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace keyloom {
namespace {

Curve finished(std::vector<Key>& keys, const CurveRules& rules) {
    // A curve with no Bezier key stores no handles.
    if (std::ranges::any_of(keys, [](const Key& key) { return key.toNext == Interpolation::Bezier; }))
        placeHandles(keys, rules);
    return Curve(keys, rules);
}

template <typename Change>
Curve changeKeys(const Curve& curve, const KeyMask& mask, Change change) {
    std::vector<Key> keys = curve.keys();
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (mask[index])
            change(keys[index]);
    }
    return finished(keys, curve.rules());
}

/// Stops a handle from being computed, so that it stays where it is put.
void makeManual(Key& key, Side side) {
    Handle& handle = key.handle(side);
    Handle& partner = key.handle(opposite(side));
    if (handle.type == HandleType::Vector) {
        handle.type = HandleType::Free;
    } else if (isAutomatic(handle.type)) {
        const bool isJoined = isAutomatic(partner.type) || partner.type == HandleType::Aligned;
        handle.type = isJoined ? HandleType::Aligned : HandleType::Free;
        if (isJoined)
            partner.type = HandleType::Aligned;
    }
}

std::size_t indexAfter(const Curve& curve, double input) {
    return std::ranges::upper_bound(curve.inputs(), input) - curve.inputs().begin();
}

/// A new key continues in the manner of the key before it, or of the first.
Interpolation interpolationAt(const Curve& curve, double input) {
    if (curve.empty())
        return Interpolation::Bezier;
    return curve.interpolation(std::max<std::size_t>(indexAfter(curve, input), 1) - 1);
}

} // namespace

MovedKeys moveKeys(const Curve& curve, const KeyMask& shifted, const KeyMask& lifted, Point offset) {
    std::vector<Key> moved = curve.keys();
    std::vector<double> arrivals;
    for (std::size_t index = 0; index < moved.size(); ++index) {
        if (shifted[index] || lifted[index])
            moved[index].moveTo(moved[index].at +
                                Point{shifted[index] ? offset.input : 0, lifted[index] ? offset.value : 0});
        if (shifted[index] && offset.input != 0)
            arrivals.push_back(moved[index].at.input);
    }

    const double reach = keyMergeDistance(curve.rules());
    std::vector<std::size_t> origins(moved.size());
    std::iota(origins.begin(), origins.end(), 0);
    std::erase_if(origins, [&](std::size_t index) {
        const auto arrival = std::ranges::lower_bound(arrivals, moved[index].at.input - reach);
        return !shifted[index] && arrival != arrivals.end() && *arrival <= moved[index].at.input + reach;
    });
    std::ranges::stable_sort(origins, {}, [&](std::size_t index) { return moved[index].at.input; });

    std::vector<Key> keys;
    keys.reserve(origins.size());
    for (const std::size_t origin : origins)
        keys.push_back(moved[origin]);
    return {finished(keys, curve.rules()), std::move(origins)};
}

Curve moveHandle(const Curve& curve, std::size_t index, Side side, Point target) {
    std::vector<Key> keys = curve.keys();
    Key& key = keys[index];
    makeManual(key, side);
    target.input = side == Side::Left ? std::min(target.input, key.at.input) : std::max(target.input, key.at.input);
    key.handle(side).at = target;
    if (key.handle(opposite(side)).type == HandleType::Aligned)
        alignOppositeHandle(key, side);
    return finished(keys, curve.rules());
}

Curve insertKey(const Curve& curve, double input) {
    if (keyNear(curve, input))
        return curve;
    const std::size_t next = indexAfter(curve, input);
    if (next == 0 || next == curve.size())
        return setKey(curve, {input, valueAt(curve, input)});

    // Other gaps would move the computed handles of the neighbours, and with them the segments beyond.
    std::vector<Key> keys = curve.keys();
    for (const std::size_t neighbour : {next - 1, next}) {
        for (const Side side : {Side::Left, Side::Right}) {
            if (curve.usesHandle(neighbour, side))
                makeManual(keys[neighbour], side);
        }
    }
    Key key{{input, valueAt(curve, CurvePlace{CurvePlace::Kind::InSegment, next - 1, input})},
            curve.interpolation(next - 1)};
    if (key.toNext == Interpolation::Bezier) {
        const BezierSegment segment = bezierSegment(curve, next - 1);
        const std::array<Point, 7> halves = segment.splitAt(segment.parameterAt(input));
        keys[next - 1].right.at = halves[1];
        key.left = {halves[2], HandleType::Aligned};
        key.right = {halves[4], HandleType::Aligned};
        keys[next].left.at = halves[5];
    }
    keys.insert(keys.begin() + std::ptrdiff_t(next), key);
    return finished(keys, curve.rules());
}

Curve setKey(const Curve& curve, Point at) {
    std::vector<Key> keys = curve.keys();
    if (const auto existing = keyNear(curve, at.input))
        keys[*existing].moveTo({keys[*existing].at.input, at.value});
    else
        keys.insert(keys.begin() + std::ptrdiff_t(indexAfter(curve, at.input)),
                    Key{at, interpolationAt(curve, at.input)});
    return finished(keys, curve.rules());
}

Curve deleteKeys(const Curve& curve, const KeyMask& keys) {
    std::vector<Key> kept;
    for (std::size_t index = 0; index < curve.size(); ++index) {
        if (!keys[index])
            kept.push_back(curve.key(index));
    }
    return finished(kept, curve.rules());
}

Curve setInterpolation(const Curve& curve, const KeyMask& keys, Interpolation interpolation) {
    return changeKeys(curve, keys, [&](Key& key) { key.toNext = interpolation; });
}

Curve setHandleType(const Curve& curve, const KeyMask& keys, HandleType type) {
    // A manual handle stays where it is, so one that was never computed needs a place first.
    std::vector<Key> placed = curve.keys();
    placeHandles(placed, curve.rules());
    return changeKeys(Curve(placed, curve.rules()), keys, [&](Key& key) {
        key.left.type = key.right.type = type;
        if (type == HandleType::Aligned)
            alignOppositeHandle(key, Side::Left);
    });
}

Curve setRules(const Curve& curve, const CurveRules& rules) {
    std::vector<Key> keys = curve.keys();
    return finished(keys, rules);
}

} // namespace keyloom
