#include "core/curve/key_edits.h"

#include "core/curve/evaluate.h"
#include "core/curve/handles.h"
#include "core/curve/key_transform.h"
#include "core/curve/loop_keys.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

template <typename Change>
Curve changeKeys(const Curve& curve, const KeyMask& mask, Change change) {
    CurveBuilder builder(curve);
    std::size_t next = 0;
    for (const auto& [first, end] : runsOf(mask)) {
        builder.copy(next, first);
        for (next = first; next < end; ++next) {
            Key key = curve.key(next);
            change(key);
            builder.add(key);
        }
    }
    builder.copy(next, curve.size());
    return builder.finish();
}

/// The curve with these keys in place of those from `first` up to `end`.
Curve spliced(const Curve& curve, std::size_t first, std::size_t end, std::initializer_list<Key> keys) {
    CurveBuilder builder(curve);
    builder.copy(0, first);
    for (const Key& key : keys)
        builder.add(key);
    builder.copy(end, curve.size());
    return builder.finish();
}

Curve withPlacedHandles(const Curve& curve, const CurveRules& rules) {
    std::vector<Key> keys = curve.keys();
    placeHandles(keys, rules);
    return Curve(keys, rules);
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
    if (input < curve.inputs().front() && hasReturnSegment(curve))
        return curve.interpolation(curve.size() - 1);
    return curve.interpolation(std::max<std::size_t>(indexAfter(curve, input), 1) - 1);
}

/// Adds a key on the return segment, before the first key or after the last.
Curve insertOnReturn(const Curve& curve, double input) {
    const double lap = curve.rules().wrapLength;
    if (std::abs(input - curve.inputs().front() - lap) <= keyMergeDistance(curve.rules()))
        return withClosingKey(curve);
    std::vector<Key> keys =
        withoutClosingKey(insertKey(withClosingKey(curve), input < curve.inputs().front() ? input + lap : input))
            .keys();
    if (keys.size() > curve.size() && input < curve.inputs().front()) {
        keys.back().moveTo({input, keys.back().at.value});
        std::ranges::rotate(keys, keys.end() - 1);
    }
    return Curve(keys, curve.rules());
}

} // namespace

Curve moveHandle(const Curve& curve, std::size_t index, Side side, Point target) {
    Key key = curve.key(index);
    makeManual(key, side);
    target.input = side == Side::Left ? std::min(target.input, key.at.input) : std::max(target.input, key.at.input);
    key.handle(side).at = target;
    if (key.handle(opposite(side)).type == HandleType::Aligned)
        alignOppositeHandle(key, side);
    return spliced(curve, index, index + 1, {key});
}

Curve insertKey(const Curve& curve, double input) {
    if (keyNear(curve, input))
        return curve;
    const std::size_t next = indexAfter(curve, input);
    if (next == 0 || next == curve.size()) {
        const double lap = curve.rules().wrapLength;
        const bool returns = hasReturnSegment(curve) && input > curve.inputs().back() - lap + frameSnap &&
                             input <= curve.inputs().front() + lap + frameSnap;
        return returns ? insertOnReturn(curve, input) : setKey(curve, {input, valueAt(curve, input)});
    }

    // Other gaps would move the computed handles of the neighbours, and with them the segments beyond.
    Key before = curve.key(next - 1);
    Key after = curve.key(next);
    for (const Side side : {Side::Left, Side::Right}) {
        if (curve.usesHandle(next - 1, side))
            makeManual(before, side);
        if (curve.usesHandle(next, side))
            makeManual(after, side);
    }
    Key key{{input, valueAt(curve, CurvePlace{CurvePlace::Kind::InSegment, next - 1, input})}, before.toNext};
    if (key.toNext == Interpolation::Bezier) {
        const BezierSegment segment = bezierSegment(curve, next - 1);
        const std::array<Point, 7> halves = segment.splitAt(segment.parameterAt(input));
        before.right.at = halves[1];
        key.left = {halves[2], HandleType::Aligned};
        key.right = {halves[4], HandleType::Aligned};
        after.left.at = halves[5];
    }
    if (!fitsLap(curve))
        return spliced(curve, next - 1, next + 1, {before, key, after});

    // Round a loop, placing any handle places them all, and a file's need not be where they would go.
    std::vector<Key> keys = curve.keys();
    keys[next - 1] = before;
    keys[next] = after;
    keys.insert(keys.begin() + std::ptrdiff_t(next), key);
    if (hasClosingKey(curve) && (next == 1 || next + 1 == curve.size())) {
        for (const Side side : {Side::Left, Side::Right}) {
            for (Key* end : {&keys.front(), &keys.back()}) {
                if (curve.usesHandle(end == &keys.front() ? 0 : curve.size() - 1, side))
                    makeManual(*end, side);
            }
        }
    }
    return Curve(keys, curve.rules());
}

Curve setKey(const Curve& curve, Point at) {
    if (const auto existing = keyNear(curve, at.input)) {
        Key key = curve.key(*existing);
        key.moveTo({key.at.input, at.value});
        return spliced(curve, *existing, *existing + 1, {key});
    }
    const std::size_t next = indexAfter(curve, at.input);
    return spliced(curve, next, next, {Key{at, interpolationAt(curve, at.input)}});
}

Curve deleteKeys(const Curve& curve, const KeyMask& keys) {
    CurveBuilder builder(curve);
    for (const auto& [first, end] : runsOf(keys, false))
        builder.copy(first, end);
    return builder.finish();
}

Curve setInterpolation(const Curve& curve, const KeyMask& keys, Interpolation interpolation) {
    return changeKeys(curve, keys, [&](Key& key) { key.toNext = interpolation; });
}

Curve setHandleType(const Curve& curve, const KeyMask& keys, HandleType type, std::optional<Side> only) {
    // A manual handle stays where it is, so one that was never computed needs a place first.
    const Curve placed = curve.handles().empty() ? withPlacedHandles(curve, curve.rules()) : curve;
    return changeKeys(placed, keys, [&](Key& key) {
        for (const Side side : {Side::Left, Side::Right}) {
            if (only.value_or(side) == side)
                key.handle(side).type = type;
        }
        if (type == HandleType::Aligned)
            alignOppositeHandle(key, opposite(only.value_or(Side::Right)));
    });
}

Curve setBreakdown(const Curve& curve, const KeyMask& keys, bool isBreakdown) {
    Curve::Arrays arrays = curve.toArrays();
    arrays.breakdowns.resize(curve.size());
    for (std::size_t index = 0; index < curve.size(); ++index) {
        if (keys[index])
            arrays.breakdowns[index] = isBreakdown;
    }
    while (!arrays.breakdowns.empty() && arrays.breakdowns.back() == 0)
        arrays.breakdowns.pop_back();
    return {std::move(arrays), curve.rules()};
}

Curve scaleValues(const Curve& curve, double factor, double shift) {
    Curve::Arrays arrays = curve.toArrays();
    for (double& value : arrays.values)
        value = value * factor + shift;
    for (Curve::Handles& handles : arrays.handles) {
        handles.left.value = handles.left.value * factor + shift;
        handles.right.value = handles.right.value * factor + shift;
    }
    return {std::move(arrays), curve.rules()};
}

Curve setRules(const Curve& curve, const CurveRules& rules) {
    const auto isBezier = [](Curve::Style style) { return style.toNext == Interpolation::Bezier; };
    const bool hasHandles = !curve.handles().empty() || std::ranges::any_of(curve.styles(), isBezier);
    return hasHandles ? withPlacedHandles(curve, rules) : curve.underRules(rules);
}

} // namespace keyloom
