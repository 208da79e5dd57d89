#include "core/curve/passages.h"

#include "core/curve/evaluate.h"
#include "core/curve/key_edits.h"

#include <algorithm>
#include <cstring>

namespace keyloom {
namespace {

/// Far enough for each of two keys to have its own value, and too near for anything to be seen between them.
constexpr double hair = 4 * frameSnap;

/// With a key at each of the two inputs that lies among the keys.
Curve cutAt(Curve curve, double first, double last) {
    for (const double input : {first, last}) {
        if (input > curve.inputs().front() && input < curve.inputs().back())
            curve = insertKey(curve, input);
    }
    return curve;
}

/// Keeps the handles of a key whose neighbour changes from being computed anew by the next edit.
void freeze(Key& key) {
    for (Handle* handle : {&key.left, &key.right}) {
        if (isAutomatic(handle->type) && handle->at != key.at)
            handle->type = HandleType::Aligned;
    }
}

/// Gives a new key at the edge of a passage the outer side of the key that stood there.
void takeSide(Key& key, Key old, Side side) {
    old.moveTo(key.at);
    if (side == Side::Right)
        key.toNext = old.toNext;
    if (old.handle(side).at == old.at)
        return;
    key.handle(side) = {old.handle(side).at, HandleType::Free};
    key.handle(opposite(side)).type = HandleType::Free;
}

bool isFlatAfter(const Curve& curve, std::size_t index) {
    const double value = curve.values()[index];
    return curve.values()[index + 1] == value && (curve.interpolation(index) != Interpolation::Bezier ||
                                                  (curve.handle(index, Side::Right).value == value &&
                                                   curve.handle(index + 1, Side::Left).value == value));
}

/// Makes an end key's outer handle give this slope, in place of the chord to its neighbour.
void setEndSlope(std::vector<Key>& keys, Side end, double slope) {
    Key& key = end == Side::Left ? keys.front() : keys.back();
    Key& neighbour = end == Side::Left ? keys[1] : keys[keys.size() - 2];
    const Point third = (neighbour.at - key.at) * (1.0 / 3);
    if (end == Side::Left && key.toNext == Interpolation::Linear) {
        key.right = {key.at + third, HandleType::Free};
        neighbour.left = {neighbour.at - third, HandleType::Free};
    }
    key.toNext = Interpolation::Bezier;
    key.handle(end) = {key.at - Point{1, slope} * third.input, HandleType::Free};
}

} // namespace

std::vector<Key> linearKeys(std::span<const double> inputs, std::span<const double> values) {
    std::vector<Key> keys;
    keys.reserve(inputs.size());
    for (std::size_t index = 0; index < inputs.size(); ++index)
        keys.push_back({{inputs[index], values[index]}});
    return keys;
}

Curve spliced(const Curve& curve, std::span<const Key> keys) {
    if (curve.empty())
        return Curve(keys, curve.rules());
    const double first = keys.front().at.input;
    const double last = keys.back().at.input;
    const double margin = keyMergeDistance(curve.rules());
    const Curve cut = cutAt(curve, first, last);
    const std::size_t from = std::ranges::lower_bound(cut.inputs(), first - margin) - cut.inputs().begin();
    const std::size_t to = std::ranges::upper_bound(cut.inputs(), last + margin) - cut.inputs().begin();

    std::vector<Key> all;
    for (std::size_t index = 0; index < from; ++index)
        all.push_back(cut.key(index));
    all.insert(all.end(), keys.begin(), keys.end());
    if (from == cut.size())
        all[from - 1].toNext = Interpolation::Linear;
    else if (from > 0)
        takeSide(all[from], cut.key(from), Side::Left);
    if (to == 0)
        all.back().toNext = Interpolation::Linear;
    else if (to < cut.size())
        takeSide(all.back(), cut.key(to - 1), Side::Right);
    for (std::size_t index = to; index < cut.size(); ++index)
        all.push_back(cut.key(index));
    return Curve(all, curve.rules());
}

Curve cropped(const Curve& curve, double first, double last) {
    const double margin = keyMergeDistance(curve.rules());
    std::vector<Key> keys = cutAt(curve, first, last).keys();
    const std::size_t count = keys.size();
    std::erase_if(keys,
                  [&](const Key& key) { return key.at.input < first - margin || key.at.input > last + margin; });
    if (keys.empty()) {
        keys.push_back({{first, valueAt(curve, first)}});
        if (valueAt(curve, last) != keys.front().at.value)
            keys.push_back({{last, valueAt(curve, last)}});
    } else if (keys.size() < count) {
        freeze(keys.front());
        freeze(keys.back());
    }
    return Curve(keys, curve.rules());
}

Curve retimed(const Curve& curve, double factor, double shift) {
    Curve::Arrays arrays = curve.toArrays();
    for (double& input : arrays.inputs)
        input = input * factor + shift;
    for (Curve::Handles& pair : arrays.handles) {
        pair.left.input = pair.left.input * factor + shift;
        pair.right.input = pair.right.input * factor + shift;
    }
    CurveRules rules = curve.rules();
    rules.loopPeriod *= factor;
    return {std::move(arrays), rules};
}

Curve withoutIdleKeys(const Curve& curve, double first, double last) {
    const auto isInside = [&](std::size_t index) {
        return curve.inputs()[index] >= first && curve.inputs()[index] <= last;
    };
    if (curve.isConstant() && isInside(0) && isInside(curve.size() - 1))
        return Curve(std::vector{curve.key(0)}, curve.rules());
    std::vector<Key> keys;
    for (std::size_t index = 0; index < curve.size(); ++index) {
        const bool isInner = index > 0 && index + 1 < curve.size();
        const bool isHeld = isInner && keys.back().toNext == Interpolation::Constant &&
                            curve.interpolation(index) == Interpolation::Constant;
        const bool isIdle =
            isInner && isInside(index) && isFlatAfter(curve, index - 1) &&
            (isHeld || (isFlatAfter(curve, index) && keys.back().toNext == curve.interpolation(index)));
        if (!isIdle)
            keys.push_back(curve.key(index));
    }
    return Curve(keys, curve.rules());
}

bool repeatsAnInput(const Curve& curve) {
    return std::ranges::adjacent_find(curve.inputs()) != curve.inputs().end();
}

Curve withDistinctInputs(const Curve& curve) {
    if (!repeatsAnInput(curve))
        return curve;
    std::vector<Key> keys;
    for (std::size_t first = 0, end = 0; first < curve.size(); first = end) {
        end = std::ranges::upper_bound(curve.inputs(), curve.inputs()[first]) - curve.inputs().begin();
        Key before = curve.key(first);
        Key after = curve.key(end - 1);
        if (end - first > 1) {
            // The last key stays where it is, since a cycle's period runs to it.
            if (end < curve.size())
                after.moveTo(after.at + Point{std::min(hair, (curve.inputs()[end] - after.at.input) / 2), 0});
            else
                before.moveTo(
                    before.at -
                    Point{keys.empty() ? hair : std::min(hair, (before.at - keys.back().at).input / 2), 0});
            before.toNext = Interpolation::Constant;
            keys.push_back(before);
        }
        keys.push_back(after);
    }
    return Curve(keys, curve.rules());
}

bool stepsToNext(const Curve& curve) {
    return std::ranges::count(curve.styles(), Interpolation::ConstantNext, &Curve::Style::toNext) > 0;
}

Curve withPlainSteps(const Curve& curve) {
    std::vector<Key> keys;
    for (std::size_t index = 0; index < curve.size(); ++index) {
        keys.push_back(curve.key(index));
        if (keys.back().toNext != Interpolation::ConstantNext)
            continue;
        keys.back().toNext = Interpolation::Constant;
        if (const Point at = keys.back().at;
            index + 1 < curve.size() && curve.inputs()[index + 1] > at.input + hair)
            keys.push_back({{at.input + hair, curve.values()[index + 1]}, Interpolation::Constant});
    }
    return Curve(keys, curve.rules());
}

std::vector<KeyRun> unbrokenRuns(const Curve& curve, double first, double last) {
    const std::span<const double> inputs = curve.inputs();
    const auto stop = std::size_t(std::ranges::upper_bound(inputs, last) - inputs.begin());
    std::vector<KeyRun> runs;
    for (auto start = std::size_t(std::ranges::lower_bound(inputs, first) - inputs.begin()); start < stop;) {
        KeyRun run{start, start + 1};
        while (run.end < stop && !isStep(curve.interpolation(run.end - 1)) && inputs[run.end - 1] < inputs[run.end])
            ++run.end;
        start = run.end;
        if (run.end - run.first < 3)
            continue;
        run.keys.reserve(run.end - run.first);
        for (std::size_t key = run.first; key < run.end; ++key)
            run.keys.push_back(curve.key(key));
        runs.push_back(std::move(run));
    }
    return runs;
}

Curve withKeyRuns(const Curve& curve, std::span<const KeyRun> runs) {
    std::vector<Key> keys;
    std::size_t next = 0;
    for (const KeyRun& run : runs) {
        while (next < run.first)
            keys.push_back(curve.key(next++));
        keys.insert(keys.end(), run.keys.begin(), run.keys.end());
        next = run.end;
    }
    while (next < curve.size())
        keys.push_back(curve.key(next++));
    const Curve joined(keys, curve.rules());
    for (const Side end : {Side::Left, Side::Right}) {
        if (endSlope(joined, end) != endSlope(curve, end))
            setEndSlope(keys, end, endSlope(curve, end));
    }
    return Curve(keys, curve.rules());
}

} // namespace keyloom
