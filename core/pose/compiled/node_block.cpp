#include "core/pose/compiled/node_block.h"

#include <cstring>

namespace keyloom::compiled {
namespace {

/// How many groups ahead the keys are fetched, which hides the wait for memory.
constexpr std::size_t lookAhead = 12;

bool turns(const Track* track) {
    return track->id.channel >= Channel::RotationX && track->id.channel <= Channel::RotationW;
}

bool turnsEvenly(const NodeBlock::Tracks& tracks) {
    const Curve& first = *(*std::ranges::find_if(tracks, turns))->curve;
    return std::ranges::all_of(tracks, [&](const Track* track) {
        return !turns(track) || (startsLinear(*track->curve) && startOnSameTimes(*track->curve, first));
    });
}

} // namespace

NodeBlock::NodeBlock(RotationForm form, std::span<const Tracks> nodes) : m_form(form), m_count(nodes.size()) {
    for (std::size_t lane = 0; lane < nodes.size(); ++lane) {
        for (const Track* track : nodes[lane])
            m_curves.emplace_back(lane, track->id.channel, track->curve);
        const bool isSpherical = form == RotationForm::Spherical;
        if (isSpherical && std::ranges::none_of(nodes[lane], turns))
            m_stillTurns.emplace(lane, Transform().rotation);
        if (isSpherical && !m_stillTurns.contains(lane) && !turnsEvenly(nodes[lane]))
            m_neverQuick.set(lane);
        else
            addGroups(std::uint8_t(lane), nodes[lane]);
    }
    m_keys.allocate();
}

bool NodeBlock::isMadeOf(RotationForm form, std::span<const Tracks> nodes) const {
    auto held = m_curves.begin();
    for (std::size_t lane = 0; lane < nodes.size(); ++lane) {
        for (const Track* track : nodes[lane]) {
            if (held == m_curves.end())
                return false;
            if (const auto& [ownLane, channel, curve] = *held++;
                ownLane != lane || channel != track->id.channel || curve.get() != track->curve.get())
                return false;
        }
    }
    return form == m_form && nodes.size() == m_count && held == m_curves.end();
}

void NodeBlock::addGroups(std::uint8_t lane, Tracks tracks) {
    std::ranges::stable_partition(tracks, std::not_fn(turns));
    while (!tracks.empty()) {
        const Curve& first = *tracks.back()->curve;
        const Group group{.lane = lane,
                          .isLinear = startsLinear(first),
                          .turnsSpherically = m_form == RotationForm::Spherical && turns(tracks.back())};
        const auto alike = std::ranges::stable_partition(tracks, [&](const Track* track) {
            return !startOnSameTimes(*track->curve, first) || startsLinear(*track->curve) != group.isLinear;
        });
        m_keys.add(group, {alike.begin(), alike.end()});
        tracks.erase(alike.begin(), alike.end());
    }
}

void NodeBlock::setRest(std::size_t lane, const Transform& rest) {
    if (m_stillTurns.contains(lane))
        m_stillTurns[lane] = rest.rotation;
    for (int channel = 0; channel < transformChannelCount; ++channel)
        m_cells[rowOf(channel) * blockSize + lane] = rest[Channel(channel)];
}

Transform NodeBlock::channels(std::size_t lane) const {
    Transform values;
    for (int channel = 0; channel < transformChannelCount; ++channel)
        values[Channel(channel)] = m_cells[rowOf(channel) * blockSize + lane];
    return values;
}

template <typename Pointer, std::size_t Count>
std::array<Pointer, Count> NodeBlock::rows(std::size_t first) {
    std::array<Pointer, Count> pointers{};
    for (std::size_t row = 0; row < Count; ++row)
        pointers[row] = &m_cells[(first + row) * blockSize];
    return pointers;
}

void NodeBlock::seek(double frame) {
    m_missed = m_neverQuick | m_keys.seek(frame);
    const std::vector<Group>& groups = m_keys.groups();
    for (std::size_t index = 0; index < std::min(lookAhead, groups.size()); ++index)
        prefetch(groups[index]);
}

Lanes NodeBlock::sample(Scratch& scratch) {
    const Lanes missed = sampleChannels(scratch);
    compose();
    return missed;
}

Lanes NodeBlock::sampleChannels(Scratch& scratch) {
    Lanes missed = m_missed;
    scratch.cubicCount = 0;
    const std::vector<Group>& groups = m_keys.groups();
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (index + lookAhead < groups.size())
            prefetch(groups[index + lookAhead]);
        const Group& group = groups[index];
        group.width > 1 ? sampleWide(group, scratch) : sampleOne(group, scratch);
    }
    const auto& cubics = scratch.cubics;
    lanes::solveCubics({cubics[0].data(), cubics[1].data(), cubics[2].data(), cubics[3].data(), cubics[4].data(),
                        cubics[5].data()},
                       scratch.places.data(), scratch.cubicCount);
    for (std::size_t cubic = 0; cubic < scratch.cubicCount; ++cubic)
        *scratch.targets[cubic] = scratch.places[cubic];
    for (std::size_t cell = 0; isEuler(m_form) && cell < 3 * blockSize; ++cell) {
        if (std::abs(m_cells[TurnRow * blockSize + cell]) > lanes::largestAngle)
            missed.set(cell % blockSize);
    }
    if (m_form == RotationForm::Spherical)
        mixTurns(scratch);
    return missed;
}

void NodeBlock::prefetch([[maybe_unused]] const Group& group) const {
#ifdef __GNUC__
    const Timeline& timeline = m_keys.timelineOf(group);
    const double* keys = timeline.row + group.offset;
    for (int offset = 0; offset < group.stride * group.width; offset += 8) {
        __builtin_prefetch(keys + offset);
        if (group.isLinear)
            __builtin_prefetch(keys + timeline.rowLength + offset);
    }
#endif
}

void NodeBlock::sampleOne(const Group& group, Scratch& scratch) {
    double* column = &m_cells[group.lane];
    const Timeline& timeline = m_keys.timelineOf(group);
    const double* keys = timeline.row + group.offset;
    const double fraction = timeline.fraction;
    const std::size_t count = group.count;
    if (!group.isLinear) {
        const std::size_t first = std::exchange(scratch.cubicCount, scratch.cubicCount + count);
        // A copy of a fixed length needs no loop. What it takes too many is overwritten, or never read.
        for (std::size_t part = 0; part < 6; ++part)
            std::memcpy(&scratch.cubics[part][first], keys + part * count, transformChannelCount * sizeof(double));
        std::fill_n(&scratch.places[first], transformChannelCount, fraction);
        for (std::size_t index = 0; index < count; ++index)
            scratch.targets[first + index] = column + rowOf(group.channels[index]) * blockSize;
        return;
    }
    const double* next = keys + timeline.rowLength;
    for (std::size_t index = 0; index < count; ++index)
        column[rowOf(group.channels[index]) * blockSize] = keys[index] + (next[index] - keys[index]) * fraction;
    if (!group.turnsSpherically)
        return;
    for (std::size_t part = 0; part < 4; ++part) {
        column[(TurnRow + part) * blockSize] = keys[count + part];
        scratch.nextTurns[part][group.lane] = next[count + part];
    }
    scratch.fractions[group.lane] = fraction;
}

void NodeBlock::sampleWide(const Group& group, Scratch& scratch) {
    double* column = &m_cells[group.lane];
    const Timeline& timeline = m_keys.timelineOf(group);
    const double* keys = timeline.row + group.offset;
    const double* next = keys + timeline.rowLength;
    const std::size_t width = group.width;
    std::array<double*, transformChannelCount> targets{};
    for (std::size_t index = 0; index < group.count; ++index)
        targets[index] = column + rowOf(group.channels[index]) * blockSize;
    lanes::mixRows(keys, next, timeline.fraction, std::span(targets).first(group.count), width);
    if (!group.turnsSpherically)
        return;
    for (std::size_t part = 0; part < 4; ++part) {
        std::copy_n(keys + (group.count + part) * width, width, column + (TurnRow + part) * blockSize);
        std::copy_n(next + (group.count + part) * width, width, &scratch.nextTurns[part][group.lane]);
    }
    std::fill_n(&scratch.fractions[group.lane], width, timeline.fraction);
}

void NodeBlock::mixTurns(Scratch& scratch) {
    const auto& next = scratch.nextTurns;
    const auto turned = rows<double*, 4>(TurnRow);
    lanes::mixSpherically(turned, {next[0].data(), next[1].data(), next[2].data(), next[3].data()},
                          scratch.fractions.data(), m_count);
    for (const auto& [lane, turn] : m_stillTurns) {
        for (int part = 0; part < 4; ++part)
            turned[part][lane] = turn[part];
    }
}

void NodeBlock::compose() {
    const auto rotations = rows<const double*, 4>(TurnRow);
    const auto scales = rows<const double*, 3>(ScaleRow);
    const lanes::Axes axes = rows<double*, 9>(AxesRow);
    if (isEuler(m_form))
        lanes::eulerToAxes(rotations, eulerAxes(m_form), scales, axes, m_count);
    else
        lanes::quaternionsToAxes(rotations, scales, axes, m_count);
}

} // namespace keyloom::compiled
