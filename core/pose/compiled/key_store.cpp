#include "core/pose/compiled/key_store.h"

#include "core/curve/evaluate.h"
#include "core/pose/bulk_sampling.h"

#include <algorithm>
#include <cstring>

namespace keyloom::compiled {
namespace {

/// How many of a curve's keys decide its group.
constexpr std::size_t keysCompared = 256;

void moveTo(Timeline& timeline, double frame) {
    const Curve& curve = *timeline.curve;
    const std::span<const double> inputs = curve.inputs();
    const CurveRules& rules = curve.rules();
    const CurvePlace place = locate(curve, frame, timeline.key);
    using enum CurvePlace::Kind;
    const bool isOffset =
        place.input != frame && (rules.before.mode == CycleMode::Offset || rules.after.mode == CycleMode::Offset);
    timeline.isPlain = !isOffset && (place.kind == OnKey || place.kind == InSegment ||
                                     (place.kind != InWrap && rules.extrapolation == Extrapolation::Hold));
    const std::size_t key = timeline.key = place.key;
    timeline.fraction = place.kind == InSegment ? (place.input - inputs[key]) / (inputs[key + 1] - inputs[key]) : 0;
}

bool carriesOn(const Group& last, const Group& next) {
    const auto kindOf = [](const Group& group) {
        return std::tie(group.timeline, group.stride, group.isLinear, group.turnsSpherically, group.channels);
    };
    return next.isLinear && next.lane == last.lane + last.width && kindOf(last) == kindOf(next);
}

/// Whether `curve` can be sampled from this key up to the next as `leader` is.
bool fitsRow(const Curve& curve, const Curve& leader, std::size_t key, bool isLinear) {
    const Interpolation mode = curve.interpolation(key);
    const auto isAtSameTime = [&](std::size_t each) {
        return each >= curve.size() || curve.inputs()[each] == leader.inputs()[each];
    };
    return (isLinear ? mode == Interpolation::Linear : mode != Interpolation::ConstantNext) &&
           (key + 1 < keysCompared || (isAtSameTime(key - 1) && isAtSameTime(key) && isAtSameTime(key + 1)));
}

} // namespace

bool startsLinear(const Curve& curve) {
    return std::ranges::all_of(curve.styles().first(std::min(curve.size(), keysCompared)),
                               [](Curve::Style style) { return style.toNext == Interpolation::Linear; });
}

bool startOnSameTimes(const Curve& a, const Curve& b) {
    const std::size_t count = std::min(a.size(), keysCompared);
    return &a == &b || (a.rules() == b.rules() && a.size() == b.size() && a.inputs().back() == b.inputs().back() &&
                        std::memcmp(a.inputs().data(), b.inputs().data(), count * sizeof(double)) == 0);
}

std::uint32_t KeyStore::timelineFor(const Curve& curve) {
    const std::size_t hash = qHashMulti(0, curve.size(), curve.inputs()[curve.size() / 2], curve.inputs().back());
    for (auto [known, end] = m_timelinesByHash.equal_range(hash); known != end; ++known) {
        if (startOnSameTimes(*m_timelines[known->second].curve, curve))
            return known->second;
    }
    m_timelines.push_back({&curve});
    return m_timelinesByHash.emplace(hash, std::uint32_t(m_timelines.size() - 1))->second;
}

void KeyStore::add(Group group, std::span<const Track* const> tracks) {
    group.timeline = timelineFor(*tracks.front()->curve);
    m_timelines[group.timeline].lanes.set(group.lane);
    group.count = std::uint8_t(tracks.size() - (group.turnsSpherically ? 4 : 0));
    group.stride = std::uint8_t(tracks.size() * (group.isLinear ? 1 : 6));
    std::size_t& rowLength = m_timelines[group.timeline].rowLength;
    group.offset = std::exchange(rowLength, rowLength + group.stride);
    for (std::size_t index = 0; index < tracks.size(); ++index)
        group.channels[index] = std::uint8_t(tracks[index]->id.channel);
    if (!m_groups.empty() && carriesOn(m_groups.back(), group)) {
        ++m_groups.back().width;
    } else {
        m_timelines[group.timeline].groups.push_back(m_groups.size());
        m_groups.push_back(group);
        m_curves.emplace_back();
    }
    for (const Track* track : tracks)
        m_curves.back().push_back(track->curve.get());
}

void KeyStore::allocate() {
    std::size_t count = 0;
    for (Timeline& timeline : m_timelines) {
        // A linear group reads the row after each, so the last is there twice.
        timeline.isFilled.resize(timeline.curve->size() + 1);
        timeline.firstNumber = std::exchange(count, count + timeline.isFilled.size() * timeline.rowLength);
    }
    // A reader may copy a node's worth of numbers from any place.
    m_numbers = std::make_unique_for_overwrite<double[]>(count + transformChannelCount);
    m_timelinesByHash = {};
}

void KeyStore::fillRow(Timeline& timeline, std::size_t row) {
    timeline.isFilled[row] = true;
    for (const std::size_t index : timeline.groups) {
        const std::span curves = m_curves[index];
        const std::size_t each = curves.size() / m_groups[index].width;
        for (std::size_t node = 0; node < m_groups[index].width; ++node)
            fillNode(m_groups[index], curves.subspan(node * each, each), node, row);
    }
}

void KeyStore::fillNode(const Group& group, std::span<const Curve* const> curves, std::size_t node,
                        std::size_t row) {
    Timeline& timeline = m_timelines[group.timeline];
    const std::size_t key = std::min(row, timeline.curve->size() - 1);
    double* numbers = &m_numbers[timeline.firstNumber + row * timeline.rowLength + group.offset + node];
    for (std::size_t index = 0; index < curves.size(); ++index) {
        if (!fitsRow(*curves[index], *timeline.curve, key, group.isLinear))
            timeline.misfits[row].set(group.lane + node);
        if (group.isLinear) {
            numbers[index * group.width] = curves[index]->values()[key];
            continue;
        }
        const lanes::Cubic cubic = cubicAfter(*curves[index], key);
        for (std::size_t part = 0; part < cubic.size(); ++part)
            numbers[part * curves.size() + index] = cubic[part];
    }
    if (group.turnsSpherically) {
        const auto part = [&](std::size_t index) -> double& {
            return numbers[(group.count + index) * group.width];
        };
        const Vec4 given(part(0), part(1), part(2), part(3));
        const Vec4 unit = given == Vec4(0) ? Vec4(1, 0, 0, 0) : glm::normalize(given);
        for (int index = 0; index < 4; ++index)
            part(index) = unit[index];
    }
}

Lanes KeyStore::seek(double frame) {
    Lanes missed;
    for (Timeline& timeline : m_timelines) {
        moveTo(timeline, frame);
        for (const std::size_t row : {timeline.key, timeline.key + 1}) {
            if (!timeline.isFilled[row])
                fillRow(timeline, row);
        }
        timeline.row = &m_numbers[timeline.firstNumber + timeline.key * timeline.rowLength];
        if (!timeline.isPlain)
            missed |= timeline.lanes;
        else if (const auto misfit = timeline.misfits.find(timeline.key); misfit != timeline.misfits.end())
            missed |= misfit->second;
    }
    return missed;
}

} // namespace keyloom::compiled
