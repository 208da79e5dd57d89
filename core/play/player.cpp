#include "core/play/player.h"

#include "core/base/large_pages.h"
#include "core/curve/evaluate.h"
#include "core/play/bulk_sampling.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <unordered_map>

namespace keyloom {
namespace {

/// Rows of the table that has a column, or slot, for each node. The transform's channels come first.
enum Row : std::uint8_t {
    TurnRow = 3,
    ScaleRow = 7,
    NextTurnRow = 10,
    FractionRow = 14,
    AxesRow = 15,
    RowCount = 24
};
/// How many groups ahead the keys are fetched, which hides the wait for memory when scrubbing.
constexpr std::size_t lookAhead = 12;

/// Key times and rules that curves share, and where the present frame falls among them.
struct Timeline {
    const Curve* curve = nullptr;
    /// Its part of the store has a row for each key, with the numbers of all its groups. Wherever a frame falls, a
    /// pose then reads one stretch of memory, and scrubbing costs little more than playing.
    std::size_t firstNumber = 0;
    std::size_t rowLength = 0;
    std::size_t key = 0;
    double fraction = 0;
    bool isPlain = true; ///< The frame is on a key or between two, or the ends hold.

    void seek(double frame) {
        const std::span<const double> inputs = curve->inputs();
        CurvePlace place{CurvePlace::Kind::InSegment, key, frame};
        if (key + 1 == inputs.size() || !(frame > inputs[key] + frameSnap && frame < inputs[key + 1] - frameSnap) ||
            curve->rules().loopPeriod != 0)
            place = locate(*curve, frame);
        using enum CurvePlace::Kind;
        const CurveRules& rules = curve->rules();
        const bool isOffset = place.input != frame &&
                              (rules.before.mode == CycleMode::Offset || rules.after.mode == CycleMode::Offset);
        isPlain = !isOffset && (place.kind == OnKey || place.kind == InSegment ||
                                (place.kind != InWrap && rules.extrapolation == Extrapolation::Hold));
        key = place.key;
        fraction = place.kind == InSegment ? (place.input - inputs[key]) / (inputs[key + 1] - inputs[key]) : 0;
    }
};

/// Curves of one node on one timeline, with all that they have for a key side by side.
struct Group {
    std::size_t offset = 0; ///< In a row of its timeline.
    std::uint32_t timeline = 0;
    int node = 0;
    std::uint32_t slot = 0;
    std::uint8_t count = 0;  ///< Of curves, leaving out a spherical rotation, whose four values follow theirs.
    std::uint8_t stride = 0; ///< Numbers for each key.
    bool isLinear = false;
    bool turnsSpherically = false;
    std::array<std::uint8_t, transformChannelCount> channels{};
};

bool isLinear(const Curve& curve) {
    return std::ranges::all_of(curve.arrays().styles,
                               [](Curve::Style style) { return style.toNext == Interpolation::Linear; });
}

bool shareTimes(const Curve& a, const Curve& b) {
    return a.rules() == b.rules() && std::ranges::equal(a.inputs(), b.inputs());
}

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
    Layout(const Rig& rig, int clip) : m_rig(rig), m_links(rig.scene().nodes.size()) {
        const Scene& scene = rig.scene();
        // By form, so that each form is one run of slots. The last run is of nodes that the rig poses.
        std::array<std::vector<int>, formCount + 1> runs;
        for (int index = 0; index < scene.nodes.size(); ++index) {
            const Node& node = scene.nodes.at(index);
            const std::vector<const Track*> tracks = transformTracks(scene.clips[clip], node.id);
            const bool isControlled = std::ranges::any_of(rig.clipsDriving(index),
                                                          [&](int other) { return !scene.clips[other].isTimed(); });
            const bool isQuick = !isControlled && !tracks.empty() && hasQuickWay(node, tracks);
            runs[isQuick ? std::size_t(formPlayed(node, tracks)) : formCount].push_back(index);
            if (!isQuick && (isControlled || !tracks.empty()))
                m_slowNodes.push_back(index);
            m_links[index] = {scene.nodes.parentIndex(index), 0,
                              node.offset == Mat4(1) ? nullptr : glm::value_ptr(node.offset)};
        }
        for (std::size_t run = 0; run < runs.size(); ++run) {
            m_runs[run] = {m_slotCount, runs[run].size()};
            m_slotCount += (runs[run].size() + lanes::padding - 1) / lanes::padding * lanes::padding;
        }
        // Rows a power of two apart would all compete for the same lines of the cache.
        m_slotCount += 8;
        m_table.resize(RowCount * m_slotCount);
        for (std::size_t run = 0; run < runs.size(); ++run) {
            for (std::size_t place = 0; place < runs[run].size(); ++place)
                addNode(runs[run][place], std::uint32_t(m_runs[run].first + place),
                        run < formCount ? &scene.clips[clip] : nullptr);
        }
        storeKeys(scene.clips[clip]);
        for (std::vector<double>& part : m_cubics)
            part.resize(m_targets.size() + lanes::padding);
        m_places.resize(m_targets.size() + lanes::padding);
    }

    void pose(const Moment& moment, std::vector<Mat4>& worlds) {
        for (Timeline& timeline : m_timelines)
            timeline.seek(moment.frame);
        m_strayNodes.clear();
        m_nextCubic = 0;
        for (std::size_t index = 0; index < m_groups.size(); ++index) {
            if (index + lookAhead < m_groups.size())
                fetch(m_groups[index + lookAhead]);
            sample(m_groups[index]);
        }
        lanes::solveCubics({m_cubics[0].data(), m_cubics[1].data(), m_cubics[2].data(), m_cubics[3].data(),
                            m_cubics[4].data(), m_cubics[5].data()},
                           m_places.data(), m_targets.size());
        for (std::size_t cubic = 0; cubic < m_targets.size(); ++cubic)
            m_table[m_targets[cubic]] = m_places[cubic];
        for (std::size_t form = 0; form < formCount; ++form)
            compose(RotationForm(form), m_runs[form].first, m_runs[form].second);

        for (const std::vector<int>* nodes : {&m_slowNodes, &m_strayNodes}) {
            for (const int node : *nodes)
                place(node, m_rig.channels(node, moment));
        }
        std::array<const double*, 12> locals{};
        for (std::size_t element = 0; element < locals.size(); ++element)
            locals[element] = &m_table[(element < 9 ? AxesRow + element : element - 9) * m_slotCount];
        lanes::chain(m_links, locals, glm::value_ptr(m_rig.scene().toWorld), glm::value_ptr(worlds.front()));
    }

private:
    static constexpr std::size_t formCount = std::size_t(RotationForm::Spherical) + 1;

    double& cell(std::size_t row, std::size_t slot) { return m_table[row * m_slotCount + slot]; }

    template <typename Pointer, std::size_t Count>
    std::array<Pointer, Count> rows(std::size_t first, std::size_t slot) {
        std::array<Pointer, Count> pointers{};
        for (std::size_t row = 0; row < Count; ++row)
            pointers[row] = &cell(first + row, slot);
        return pointers;
    }

    void place(int node, const Transform& values) {
        const Mat4 matrix = values.matrix(m_rig.scene().nodes.at(node).rotationForm);
        for (int element = 0; element < 12; ++element)
            cell(element < 9 ? AxesRow + element : element - 9, m_links[node].slot) =
                matrix[element / 3][element % 3];
    }

    void addNode(int index, std::uint32_t slot, const Clip* clip) {
        const Node& node = m_rig.scene().nodes.at(index);
        m_links[index].slot = slot;
        for (int channel = 0; channel < transformChannelCount; ++channel)
            cell(channel, slot) = node.rest[Channel(channel)];
        place(index, node.rest);
        if (!clip)
            return;
        std::vector<const Track*> tracks = transformTracks(*clip, node.id);
        const bool isSpherical = formPlayed(node, tracks) == RotationForm::Spherical;
        std::ranges::stable_partition(tracks, std::not_fn(turns));
        while (!tracks.empty()) {
            const Curve& first = *tracks.back()->curve;
            const bool areLinear = isLinear(first);
            const auto alike = std::ranges::stable_partition(tracks, [&](const Track* track) {
                return !shareTimes(*track->curve, first) || isLinear(*track->curve) != areLinear;
            });
            addGroup({.timeline = timelineOf(first),
                      .node = index,
                      .slot = slot,
                      .isLinear = areLinear,
                      .turnsSpherically = isSpherical && turns(tracks.back())},
                     {alike.begin(), alike.end()});
            tracks.erase(alike.begin(), alike.end());
        }
    }

    std::uint32_t timelineOf(const Curve& curve) {
        const std::size_t hash = qHashBits(curve.inputs().data(), curve.inputs().size_bytes());
        for (auto [known, end] = m_timelinesByHash.equal_range(hash); known != end; ++known) {
            if (shareTimes(*m_timelines[known->second].curve, curve))
                return known->second;
        }
        m_timelines.push_back({&curve});
        return m_timelinesByHash.emplace(hash, std::uint32_t(m_timelines.size() - 1))->second;
    }

    /// A spherical rotation's tracks come last.
    void addGroup(Group group, std::span<const Track* const> tracks) {
        group.count = std::uint8_t(tracks.size() - (group.turnsSpherically ? 4 : 0));
        group.stride = std::uint8_t(tracks.size() * (group.isLinear ? 1 : 6));
        std::size_t& rowLength = m_timelines[group.timeline].rowLength;
        group.offset = std::exchange(rowLength, rowLength + group.stride);
        for (std::size_t index = 0; index < tracks.size(); ++index) {
            group.channels[index] = std::uint8_t(tracks[index]->id.channel);
            if (!group.isLinear)
                m_targets.push_back(group.channels[index] * m_slotCount + group.slot);
        }
        m_groups.push_back(group);
    }

    void storeKeys(const Clip& clip) {
        std::size_t count = 0;
        // A linear group reads the row after each, so the last is there twice.
        for (Timeline& timeline : m_timelines)
            timeline.firstNumber = std::exchange(count, count + (timeline.curve->size() + 1) * timeline.rowLength);
        reserveInLargePages(m_keys, count);
        m_keys.resize(count);
        for (const Group& group : m_groups)
            storeKeys(group, clip);
    }

    void storeKeys(const Group& group, const Clip& clip) {
        std::vector<const Curve*> curves;
        for (const std::uint8_t channel :
             std::span(group.channels).first(group.count + (group.turnsSpherically ? 4 : 0)))
            curves.push_back(clip.find({m_rig.scene().nodes.at(group.node).id, Channel(channel)})->curve.get());
        const Timeline& timeline = m_timelines[group.timeline];
        for (std::size_t row = 0; row <= timeline.curve->size(); ++row) {
            const std::size_t key = std::min(row, timeline.curve->size() - 1);
            double* numbers = &m_keys[timeline.firstNumber + row * timeline.rowLength + group.offset];
            for (std::size_t index = 0; index < curves.size(); ++index) {
                if (group.isLinear)
                    numbers[index] = curves[index]->values()[key];
                else
                    std::ranges::copy(cubicAfter(*curves[index], key), numbers + 6 * index);
            }
            if (group.turnsSpherically) {
                const Vec4 given = glm::make_vec4(numbers + group.count);
                const Vec4 unit = given == Vec4(0) ? Vec4(1, 0, 0, 0) : glm::normalize(given);
                std::copy_n(glm::value_ptr(unit), 4, numbers + group.count);
            }
        }
    }

    const double* presentKeys(const Group& group) const {
        const Timeline& timeline = m_timelines[group.timeline];
        return &m_keys[timeline.firstNumber + timeline.key * timeline.rowLength + group.offset];
    }

    void fetch([[maybe_unused]] const Group& group) const {
#ifdef __GNUC__
        const double* keys = presentKeys(group);
        const double* next = keys + (group.isLinear ? m_timelines[group.timeline].rowLength : 0);
        for (int offset = 0; offset < group.stride; offset += 8) {
            __builtin_prefetch(keys + offset);
            __builtin_prefetch(next + offset);
        }
#endif
    }

    void sample(const Group& group) {
        const Timeline& timeline = m_timelines[group.timeline];
        const double* keys = presentKeys(group);
        const double fraction = timeline.fraction;
        const std::size_t count = group.count;
        if (!timeline.isPlain)
            m_strayNodes.push_back(group.node);
        if (!group.isLinear) {
            for (std::size_t part = 0; part < 6; ++part) {
                double* cubics = &m_cubics[part][m_nextCubic];
                for (std::size_t index = 0; index < count; ++index)
                    cubics[index] = keys[6 * index + part];
            }
            std::fill_n(&m_places[m_nextCubic], count, fraction);
            m_nextCubic += count;
            return;
        }
        const double* next = keys + timeline.rowLength;
        double* column = &m_table[group.slot];
        const std::size_t width = m_slotCount;
        for (std::size_t index = 0; index < count; ++index)
            column[group.channels[index] * width] = keys[index] + (next[index] - keys[index]) * fraction;
        if (!group.turnsSpherically)
            return;
        for (std::size_t part = 0; part < 4; ++part) {
            column[(TurnRow + part) * width] = keys[count + part];
            column[(NextTurnRow + part) * width] = next[count + part];
        }
        column[FractionRow * width] = fraction;
    }

    void compose(RotationForm form, std::size_t slot, std::size_t count) {
        if (count == 0)
            return;
        if (form == RotationForm::Spherical)
            lanes::mixSpherically(rows<double*, 4>(TurnRow, slot), rows<const double*, 4>(NextTurnRow, slot),
                                  &cell(FractionRow, slot), count);
        const auto rotations = rows<const double*, 4>(TurnRow, slot);
        const auto scales = rows<const double*, 3>(ScaleRow, slot);
        if (isEuler(form))
            lanes::eulerToAxes(rotations, eulerAxes(form), scales, rows<double*, 9>(AxesRow, slot), count);
        else
            lanes::quaternionsToAxes(rotations, scales, rows<double*, 9>(AxesRow, slot), count);
    }

    const Rig& m_rig;
    std::vector<lanes::Link> m_links;
    std::array<std::pair<std::size_t, std::size_t>, formCount + 1>
        m_runs; ///< The first slot of each, and the count.
    std::size_t m_slotCount = 0;
    std::vector<double> m_table;
    std::vector<Timeline> m_timelines;
    std::unordered_multimap<std::size_t, std::uint32_t> m_timelinesByHash;
    std::vector<Group> m_groups;
    std::vector<double> m_keys;
    std::vector<int> m_slowNodes;  ///< Posed by the rig always.
    std::vector<int> m_strayNodes; ///< Posed by the rig on this frame.
    // One entry for each curve that is not linear.
    std::array<std::vector<double>, 6> m_cubics;
    std::vector<double> m_places;
    std::vector<std::size_t> m_targets; ///< Into the table.
    std::size_t m_nextCubic = 0;
};

Player::Player(const Rig& rig, int clip) : m_rig(rig), m_clip(clip) {
    const Scene& scene = rig.scene();
    const bool suits = clip >= 0 && scene.clips[clip].isTimed() && !scene.nodes.isEmpty() &&
                       std::all_of(scene.nodes.begin(), scene.nodes.end(), [](const Node& node) {
                           return !node.sprite && node.visibility.isEmpty() && isAffine(node.offset);
                       });
    if (suits)
        m_layout = std::make_unique<Layout>(rig, clip);
    for (int node = 0; node < scene.nodes.size(); ++node) {
        if (!scene.nodes.at(node).weights.empty())
            m_morphing.push_back(node);
    }
}

Player::~Player() = default;

const Pose& Player::pose(const Moment& moment) {
    // The rig's own pose also gives the arrays their sizes.
    if (!m_layout || m_pose.world.empty() || moment.clip != m_clip || !moment.unkeyed.isEmpty())
        return m_pose = m_rig.pose(moment);
    m_layout->pose(moment, m_pose.world);
    for (const int node : m_morphing) {
        for (std::size_t morph = 0; morph < m_pose.weights[node].size(); ++morph)
            m_pose.weights[node][morph] =
                m_rig.value({m_rig.scene().nodes.at(node).id, channelOf(Property::Weight, int(morph))}, moment);
    }
    return m_pose;
}

} // namespace keyloom
