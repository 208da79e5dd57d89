#include "core/play/player.h"

#include "core/play/key_store.h"
#include "core/play/lanes.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cstring>

namespace keyloom {
namespace {

using play::Group;
using play::isLinear;
using play::shareTimes;

/// Nodes are posed this many at a time, from their keys to their world matrices, so that what lies between stays in
/// the nearest cache however large the scene is.
constexpr std::size_t blockSize = lanes::padding;
/// How many groups ahead the keys are fetched, which hides the wait for memory.
constexpr std::size_t lookAhead = 12;

/// A number for each node of a block.
using Row = std::array<double, blockSize>;

/// A block's rows: the location and axes as lanes::Link has them, then the rotation and scale that the axes come
/// from.
enum RowIndex : std::uint8_t { AxesRow = 3, TurnRow = 12, ScaleRow = 16, RowCount = 19 };

constexpr std::size_t rowOf(std::size_t channel) {
    return channel < AxesRow ? channel : channel + TurnRow - AxesRow;
}

/// Nodes of one rotation form.
struct Block {
    alignas(64) std::array<double, RowCount * blockSize> cells{};
    std::array<int, blockSize> nodes{};
    RotationForm form = RotationForm::EulerXYZ;
    std::size_t count = 0;
    std::size_t endGroup = 0;
    std::size_t endLink = 0; ///< The nodes before this one are all in blocks up to here.

    template <typename Pointer, std::size_t Count>
    std::array<Pointer, Count> rows(std::size_t first) {
        std::array<Pointer, Count> pointers{};
        for (std::size_t row = 0; row < Count; ++row)
            pointers[row] = &cells[(first + row) * blockSize];
        return pointers;
    }
};

/// The nodes that controls alone move are posed again only when one of theirs changes.
struct Controlled {
    QString name;
    std::vector<int> nodes;
    std::optional<double> value;
};

bool isAffine(const Mat4& matrix) {
    return matrix[0][3] == 0 && matrix[1][3] == 0 && matrix[2][3] == 0 && matrix[3][3] == 1;
}

std::vector<const Track*> transformTracks(const Clip& clip, NodeId node) {
    std::vector<const Track*> tracks;
    for (const Track& track : clip.tracksOf(node)) {
        if (isTransform(track.id.channel) && !track.isMuted)
            tracks.push_back(&track);
    }
    return tracks;
}

bool turns(const Track* track) {
    return propertyOf(track->id.channel) == Property::Rotation;
}

/// A spherical rotation that lacks one of its curves is read as a plain quaternion.
RotationForm formPlayed(const Node& node, const std::vector<const Track*>& tracks) {
    const bool isPartial = node.rotationForm == RotationForm::Spherical && std::ranges::count_if(tracks, turns) < 4;
    return isPartial ? RotationForm::Quaternion : node.rotationForm;
}

bool hasQuickWay(const Node& node, const std::vector<const Track*>& tracks) {
    std::vector<const Curve*> curves;
    double largest = glm::length(node.rest.rotation);
    for (const Track* track : tracks) {
        if (!turns(track))
            continue;
        curves.push_back(track->curve.get());
        const auto [low, high] = std::ranges::minmax(track->curve->values());
        largest = std::max({largest, -low, high});
    }
    if (formPlayed(node, tracks) == RotationForm::Spherical)
        return std::ranges::all_of(
            curves, [&](const Curve* curve) { return isLinear(*curve) && shareTimes(*curve, *curves[0]); });
    return node.rotationForm != RotationForm::AxisAngle && largest < lanes::largestAngle / 2;
}

} // namespace

class Player::Layout {
public:
    Layout(const Rig& rig, const Clip& clip)
        : m_rig(rig), m_links(rig.scene().nodes.size()), m_columns(m_links.size()) {
        const Scene& scene = rig.scene();
        // First the nodes that stand still or that the rig poses, then the others by form.
        std::array<std::vector<int>, formCount + 1> runs;
        QHash<QString, std::size_t> controls;
        for (int index = 0; index < scene.nodes.size(); ++index) {
            const Node& node = scene.nodes.at(index);
            const std::vector<const Track*> tracks = transformTracks(clip, node.id);
            const bool isControlled = std::ranges::any_of(rig.clipsDriving(index),
                                                          [&](int other) { return !scene.clips[other].isTimed(); });
            const bool isQuick = !isControlled && !tracks.empty() && hasQuickWay(node, tracks);
            runs[isQuick ? 1 + std::size_t(formPlayed(node, tracks)) : 0].push_back(index);
            if (!isQuick && !tracks.empty())
                m_slowNodes.push_back(index);
            else if (isControlled)
                addControlled(index, controls);
        }
        std::size_t blockCount = 0;
        for (const std::vector<int>& run : runs)
            blockCount += (run.size() + blockSize - 1) / blockSize;
        m_blocks.reserve(blockCount); // Links point into them.
        for (std::size_t run = 0; run < runs.size(); ++run) {
            for (std::size_t first = 0; first < runs[run].size(); first += blockSize)
                addBlock(std::span(runs[run]).subspan(first, std::min(blockSize, runs[run].size() - first)),
                         run == 0 ? nullptr : &clip);
        }
        m_keys.fill();
    }

    void pose(const Moment& moment, std::vector<Mat4>& worlds) {
        m_keys.seek(moment.frame);
        for (const int node : m_slowNodes)
            place(node, m_rig.channels(node, moment));
        for (Controlled& control : m_controlled) {
            if (const double value = moment.controls.value(control.name);
                std::exchange(control.value, value) != value) {
                for (const int node : control.nodes)
                    place(node, m_rig.channels(node, moment));
            }
        }
        std::size_t group = 0;
        std::size_t link = 0;
        for (Block& block : m_blocks) {
            if (group < block.endGroup)
                poseBlock(block, std::exchange(group, block.endGroup), moment);
            lanes::chain(std::span(m_links).first(block.endLink), std::exchange(link, block.endLink),
                         glm::value_ptr(m_rig.scene().toWorld), glm::value_ptr(worlds.front()));
        }
    }

private:
    static constexpr std::size_t formCount = std::size_t(RotationForm::Spherical) + 1;
    /// For all curves of a block, and what copying a whole group's worth at once adds.
    static constexpr std::size_t cubicRoom = transformChannelCount * blockSize + lanes::padding;

    void place(int node, const Transform& values) {
        const Mat4 matrix = values.matrix(m_rig.scene().nodes.at(node).rotationForm);
        for (int element = 0; element < 12; ++element)
            m_columns[node][(element + AxesRow) % 12 * blockSize] = matrix[element / 3][element % 3];
    }

    /// `known` has each control's place in m_controlled.
    void addControlled(int node, QHash<QString, std::size_t>& known) {
        for (const int index : m_rig.clipsDriving(node)) {
            const Clip& clip = m_rig.scene().clips[index];
            if (clip.isTimed())
                continue;
            if (!known.contains(clip.control)) {
                known.insert(clip.control, m_controlled.size());
                m_controlled.push_back({clip.control});
            }
            m_controlled[known[clip.control]].nodes.push_back(node);
        }
    }

    /// With no clip, the nodes have no keys here.
    void addBlock(std::span<const int> nodes, const Clip* clip) {
        const NodeTree& tree = m_rig.scene().nodes;
        std::size_t endLink = m_blocks.empty() ? 0 : m_blocks.back().endLink;
        Block& block = m_blocks.emplace_back();
        for (const int index : nodes) {
            const Node& node = tree.at(index);
            const auto lane = std::uint8_t(block.count++);
            block.nodes[lane] = index;
            double* column = m_columns[index] = &block.cells[lane];
            m_links[index] = {tree.parentIndex(index), column,
                              node.offset == Mat4(1) ? nullptr : glm::value_ptr(node.offset)};
            for (int channel = 0; channel < transformChannelCount; ++channel)
                column[rowOf(channel) * blockSize] = node.rest[Channel(channel)];
            place(index, node.rest);
            if (!clip)
                continue;
            const std::vector<const Track*> tracks = transformTracks(*clip, node.id);
            block.form = formPlayed(node, tracks);
            addGroups({.lane = lane}, tracks, block.form);
        }
        while (endLink < m_links.size() && m_links[endLink].local)
            ++endLink;
        block.endLink = endLink;
        block.endGroup = m_keys.groups().size();
    }

    void addGroups(Group group, std::vector<const Track*> tracks, RotationForm form) {
        std::ranges::stable_partition(tracks, std::not_fn(turns));
        while (!tracks.empty()) {
            const Curve& first = *tracks.back()->curve;
            group.isLinear = isLinear(first);
            const auto alike = std::ranges::stable_partition(tracks, [&](const Track* track) {
                return !shareTimes(*track->curve, first) || isLinear(*track->curve) != group.isLinear;
            });
            group.turnsSpherically = form == RotationForm::Spherical && turns(tracks.back());
            m_keys.add(group, {alike.begin(), alike.end()});
            tracks.erase(alike.begin(), alike.end());
        }
    }

    void poseBlock(Block& block, std::size_t firstGroup, const Moment& moment) {
        const std::vector<Group>& groups = m_keys.groups();
        m_strayNodes.clear();
        m_cubicCount = 0;
        for (std::size_t index = firstGroup; index < block.endGroup; ++index) {
            if (index + lookAhead < groups.size())
                fetch(groups[index + lookAhead]);
            const Group& group = groups[index];
            if (!m_keys.timelineOf(group).isPlain)
                std::copy_n(&block.nodes[group.lane], group.width, std::back_inserter(m_strayNodes));
            if (group.width > 1)
                sampleWide(group, &block.cells[group.lane]);
            else
                sample(group, &block.cells[group.lane]);
        }
        lanes::solveCubics({m_cubics[0].data(), m_cubics[1].data(), m_cubics[2].data(), m_cubics[3].data(),
                            m_cubics[4].data(), m_cubics[5].data()},
                           m_places.data(), m_cubicCount);
        for (std::size_t cubic = 0; cubic < m_cubicCount; ++cubic)
            *m_targets[cubic] = m_places[cubic];
        compose(block);
        for (const int node : m_strayNodes)
            place(node, m_rig.channels(node, moment));
    }

    void fetch([[maybe_unused]] const Group& group) const {
#ifdef __GNUC__
        const play::Timeline& timeline = m_keys.timelineOf(group);
        const double* keys = timeline.row + group.offset;
        for (int offset = 0; offset < group.stride; offset += 8) {
            __builtin_prefetch(keys + offset);
            if (group.isLinear)
                __builtin_prefetch(keys + timeline.rowLength + offset);
        }
#endif
    }

    void sample(const Group& group, double* column) {
        const play::Timeline& timeline = m_keys.timelineOf(group);
        const double* keys = timeline.row + group.offset;
        const double fraction = timeline.fraction;
        const std::size_t count = group.count;
        if (!group.isLinear) {
            // A copy of a fixed length needs no loop. What it takes too many is overwritten, or never read.
            for (std::size_t part = 0; part < 6; ++part)
                std::memcpy(&m_cubics[part][m_cubicCount], keys + part * count,
                            transformChannelCount * sizeof(double));
            std::fill_n(&m_places[m_cubicCount], transformChannelCount, fraction);
            for (std::size_t index = 0; index < count; ++index)
                m_targets[m_cubicCount + index] = column + rowOf(group.channels[index]) * blockSize;
            m_cubicCount += count;
            return;
        }
        const double* next = keys + timeline.rowLength;
        for (std::size_t index = 0; index < count; ++index)
            column[rowOf(group.channels[index]) * blockSize] = keys[index] + (next[index] - keys[index]) * fraction;
        if (!group.turnsSpherically)
            return;
        for (std::size_t part = 0; part < 4; ++part) {
            column[(TurnRow + part) * blockSize] = keys[count + part];
            m_nextTurns[part][group.lane] = next[count + part];
        }
        m_fractions[group.lane] = fraction;
    }

    void sampleWide(const Group& group, double* column) {
        const play::Timeline& timeline = m_keys.timelineOf(group);
        const double* keys = timeline.row + group.offset;
        const double* next = keys + timeline.rowLength;
        const std::size_t width = group.width;
        std::array<double*, transformChannelCount> rows{};
        for (std::size_t index = 0; index < group.count; ++index)
            rows[index] = column + rowOf(group.channels[index]) * blockSize;
        lanes::mixRows(keys, next, timeline.fraction, std::span(rows).first(group.count), width);
        if (!group.turnsSpherically)
            return;
        for (std::size_t part = 0; part < 4; ++part) {
            std::copy_n(keys + (group.count + part) * width, width, column + (TurnRow + part) * blockSize);
            std::copy_n(next + (group.count + part) * width, width, &m_nextTurns[part][group.lane]);
        }
        std::fill_n(&m_fractions[group.lane], width, timeline.fraction);
    }

    void compose(Block& block) {
        if (block.form == RotationForm::Spherical)
            lanes::mixSpherically(
                block.rows<double*, 4>(TurnRow),
                {m_nextTurns[0].data(), m_nextTurns[1].data(), m_nextTurns[2].data(), m_nextTurns[3].data()},
                m_fractions.data(), block.count);
        const auto rotations = block.rows<const double*, 4>(TurnRow);
        const auto scales = block.rows<const double*, 3>(ScaleRow);
        const lanes::Axes axes = block.rows<double*, 9>(AxesRow);
        if (isEuler(block.form))
            lanes::eulerToAxes(rotations, eulerAxes(block.form), scales, axes, block.count);
        else
            lanes::quaternionsToAxes(rotations, scales, axes, block.count);
    }

    // Of the block in hand: an entry for each curve that is not linear, and for each node that turns spherically.
    alignas(64) std::array<std::array<double, cubicRoom>, 6> m_cubics{};
    std::array<double, cubicRoom> m_places{};
    std::array<double*, cubicRoom> m_targets{};
    std::array<Row, 4> m_nextTurns{};
    Row m_fractions{};
    std::size_t m_cubicCount = 0;
    std::vector<int> m_strayNodes; ///< Posed by the rig on this frame.

    const Rig& m_rig;
    play::KeyStore m_keys;
    std::vector<Block> m_blocks;
    std::vector<lanes::Link> m_links;
    std::vector<double*> m_columns; ///< By node, its first cell in its block.
    std::vector<Controlled> m_controlled;
    std::vector<int> m_slowNodes; ///< Posed by the rig always.
};

Player::Player(const Rig& rig, int clip) : m_rig(rig), m_clip(clip) {
    const Scene& scene = rig.scene();
    const auto holdsForAny = [&](auto test) { return std::any_of(scene.nodes.begin(), scene.nodes.end(), test); };
    if ((clip < 0 || scene.clips[clip].isTimed()) && !scene.nodes.isEmpty() &&
        !holdsForAny([](const Node& node) { return !isAffine(node.offset); }))
        m_layout = std::make_unique<Layout>(rig, scene.clips.value(clip));
    m_changesAppearance = holdsForAny(
        [](const Node& node) { return node.sprite || !node.visibility.isEmpty() || !node.weights.empty(); });
}

Player::~Player() = default;

const Pose& Player::pose(const Moment& moment) {
    // The rig's own pose also gives the arrays their sizes.
    if (!m_layout || m_pose.world.empty() || moment.clip != m_clip || !moment.unkeyed.isEmpty())
        return m_pose = m_rig.pose(moment);
    m_layout->pose(moment, m_pose.world);
    if (m_changesAppearance)
        m_rig.poseAppearance(m_pose, moment);
    return m_pose;
}

} // namespace keyloom
