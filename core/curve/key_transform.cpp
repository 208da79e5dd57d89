#include "core/curve/key_transform.h"

#include "core/curve/evaluate.h"
#include "core/curve/key_mask.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <ranges>

namespace keyloom {
namespace {

using Run = std::pair<std::size_t, std::size_t>;

/// Builds a curve from the keys that stay and from arrivals, which come in order of input.
class Interleaver {
public:
    Interleaver(const Curve& curve, std::vector<Run> stays)
        : m_curve(curve), m_builder(curve), m_stays(std::move(stays)), m_reach(keyMergeDistance(curve.rules())) {}

    void arrive(const Key& key, bool isSelected) {
        makeRoomAt(key.at.input);
        m_builder.add(key);
        m_selected.resize(m_builder.size(), isSelected);
    }

    void arrive(Run run, const KeyMap& map, bool isSelected) {
        const std::span<const double> inputs = m_curve.inputs();
        while (run.first < run.second) {
            makeRoomAt(map.inputOf(inputs[run.first]));
            const double limit = m_next < m_stays.size() ? inputs[m_stays[m_next].first] - m_reach
                                                         : std::numeric_limits<double>::max();
            const std::size_t end =
                firstNot({run.first + 1, run.second}, [&](double input) { return map.inputOf(input) < limit; });
            m_builder.copyMapped(std::exchange(run.first, end), end, map);
            m_selected.resize(m_builder.size(), isSelected);
        }
    }

    PlacedKeys finish() {
        makeRoomAt(std::numeric_limits<double>::infinity());
        return {m_builder.finish(), std::move(m_selected), m_replaced};
    }

private:
    template <typename Test>
    std::size_t firstNot(Run run, Test test) const {
        const auto begin = m_curve.inputs().begin();
        return std::partition_point(begin + std::ptrdiff_t(run.first), begin + std::ptrdiff_t(run.second), test) -
               begin;
    }

    /// Takes the keys that stay before `input`, and drops those at it.
    void makeRoomAt(double input) {
        for (; m_next < m_stays.size(); ++m_next) {
            Run& run = m_stays[m_next];
            const std::size_t kept = firstNot(run, [&](double each) { return each < input - m_reach; });
            m_builder.copy(run.first, kept);
            run.first = firstNot({kept, run.second}, [&](double each) { return each <= input + m_reach; });
            m_replaced += run.first - kept;
            if (run.first < run.second)
                break;
        }
        m_selected.resize(m_builder.size(), false);
    }

    const Curve& m_curve;
    CurveBuilder m_builder;
    std::vector<Run> m_stays;
    std::size_t m_next = 0;
    double m_reach;
    KeyMask m_selected;
    std::size_t m_replaced = 0;
};

std::vector<Run> gapsBetween(const std::vector<Run>& runs, std::size_t size) {
    std::vector<Run> gaps;
    std::size_t first = 0;
    for (const Run& run : runs) {
        if (first < run.first)
            gaps.emplace_back(first, run.first);
        first = run.second;
    }
    if (first < size)
        gaps.emplace_back(first, size);
    return gaps;
}

PlacedKeys liftKeys(const Curve& curve, const KeyMask& selected, const KeyMap& map) {
    CurveBuilder builder(curve);
    std::size_t next = 0;
    for (const auto& [first, end] : runsOf(selected)) {
        builder.copy(next, first);
        builder.copyMapped(first, next = end, map);
    }
    builder.copy(next, curve.size());
    return {builder.finish(), selected};
}

struct Arrival {
    Key key;
    bool isSelected = false;
    double origin = 0;
    double rounding = 0;
};

/// Keys that were in order, for an input that now runs the other way.
void reverse(std::vector<Arrival>& arrivals) {
    std::ranges::reverse(arrivals);
    const Interpolation onwards = arrivals.front().key.toNext;
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
        Key& key = arrivals[index].key;
        std::swap(key.left, key.right);
        key.toNext = index + 1 < arrivals.size() ? arrivals[index + 1].key.toNext : onwards;
    }
}

/// Returns how many it dropped. Keys that shared an input before are a step, and stay one.
std::size_t dropCollisions(std::vector<Arrival>& arrivals) {
    std::vector<Arrival> kept;
    kept.reserve(arrivals.size());
    for (const Arrival& arrival : arrivals) {
        if (kept.empty() || kept.back().key.at.input != arrival.key.at.input ||
            kept.back().origin == arrival.origin)
            kept.push_back(arrival);
        else if (arrival.rounding < kept.back().rounding)
            kept.back() = arrival;
    }
    const std::size_t dropped = arrivals.size() - kept.size();
    arrivals = std::move(kept);
    return dropped;
}

std::vector<Arrival> mappedKeys(const Curve& curve, const std::vector<Run>& runs, const KeyMask& selected,
                                const KeyMap& map, bool rounds) {
    std::vector<Arrival> arrivals;
    for (const auto& [first, end] : runs) {
        for (std::size_t index = first; index < end; ++index) {
            const KeyMap own = selected[index] ? map : map.withoutValue();
            Key key = curve.key(index);
            for (Point* point : {&key.at, &key.left.at, &key.right.at})
                *point = own(*point);
            const double exact = key.at.input;
            if (rounds)
                key.moveTo({std::round(exact), key.at.value});
            arrivals.push_back({key, selected[index], curve.inputs()[index], std::abs(key.at.input - exact)});
        }
    }
    if (map.scale.input < 0 && !arrivals.empty())
        reverse(arrivals);
    return arrivals;
}

} // namespace

std::vector<Run> runsOf(const KeyMask& mask, bool flag) {
    std::vector<Run> runs;
    for (std::size_t first = findFlag(mask, flag); first < mask.size();
         first = findFlag(mask, flag, runs.back().second))
        runs.emplace_back(first, findFlag(mask, !flag, first));
    return runs;
}

PlacedKeys transformKeys(const Curve& curve, const KeyMask& shifted, const KeyMask& selected, const KeyMap& map,
                         TransformOptions options) {
    if (!map.changesInput() && !options.roundsInputs)
        return liftKeys(curve, selected, map);
    const std::vector<Run> runs = runsOf(shifted);
    Interleaver out(curve, gapsBetween(options.duplicates ? std::vector<Run>() : runs, curve.size()));
    std::size_t collisions = 0;
    if (options.roundsInputs || map.scale.input <= 0) {
        std::vector<Arrival> arrivals = mappedKeys(curve, runs, selected, map, options.roundsInputs);
        collisions = dropCollisions(arrivals);
        for (const Arrival& arrival : arrivals)
            out.arrive(arrival.key, arrival.isSelected);
    } else {
        for (auto [first, end] : runs) {
            while (first < end) {
                const bool isSelected = selected[first];
                const std::size_t next = std::min(findFlag(selected, !isSelected, first), end);
                out.arrive({std::exchange(first, next), next}, isSelected ? map : map.withoutValue(), isSelected);
            }
        }
    }
    PlacedKeys placed = out.finish();
    placed.replaced += collisions;
    return placed;
}

PlacedKeys mergeKeys(const Curve& curve, const KeyMask& dropped, std::span<const Key> keys) {
    Interleaver out(curve, runsOf(dropped, false));
    for (const Key& key : keys)
        out.arrive(key, true);
    PlacedKeys placed = out.finish();
    placed.replaced += countFlags(dropped);
    return placed;
}

Curve rippleKeys(const Curve& curve, double first, double last, double growth) {
    const std::span<const double> inputs = curve.inputs();
    const std::size_t begin = std::ranges::lower_bound(inputs, first) - inputs.begin();
    const std::size_t end = first < last ? std::ranges::upper_bound(inputs, last) - inputs.begin() : begin;
    const KeyMap stretch{.scale = {first < last ? 1 + growth / (last - first) : 1, 1}, .pivot = {first, 0}};

    // A key on the span's edge has one handle outside it, and an aligned pair must stay in line.
    const auto edgeKey = [&](std::size_t index, Side inner) {
        Key key = curve.key(index);
        if (inner == Side::Left)
            key.moveTo({last + growth, key.at.value});
        Handle& handle = key.handle(inner);
        const Point reach = handle.at - key.at;
        const double factor = stretch.scale.input;
        handle.at =
            key.at + Point{reach.input * factor, reach.value * (handle.type == HandleType::Aligned ? factor : 1)};
        return key;
    };
    CurveBuilder builder(curve);
    builder.copy(0, begin);
    std::size_t from = begin;
    std::size_t to = end;
    for (; from < to && inputs[from] == first; ++from)
        builder.add(edgeKey(from, Side::Right));
    while (from < to && inputs[to - 1] == last)
        --to;
    builder.copyMapped(from, to, stretch);
    for (; to < end; ++to)
        builder.add(edgeKey(to, Side::Left));
    builder.copyMapped(end, curve.size(), {.offset = {growth, 0}});
    return builder.finish();
}

} // namespace keyloom
