#include "core/pose/compiled/compiled_clip.h"

#include <glm/gtc/type_ptr.hpp>

namespace keyloom {
namespace {

using compiled::blockSize;
using compiled::NodeBlock;

constexpr std::size_t formCount = std::size_t(RotationForm::Spherical) + 1;
/// Fewer nodes of a form are sampled one by one, and a small file never loads the vector code.
constexpr std::size_t fewestForABlock = 8;
/// With no block, it takes this many nodes to make the vector code worth loading.
constexpr std::size_t fewestForAChain = 256;

/// What a clip does to one node's matrix.
struct NodeTracks {
    NodeBlock::Tracks base;
    bool isLayered = false;
    bool keysPivots = false;
};

NodeTracks tracksMoving(const Clip& clip, NodeId node) {
    NodeTracks tracks;
    for (const Track& track : clip.tracksOf(node)) {
        if (!movesNode(track.id.channel) || !clip.plays(track))
            continue;
        if (isPivot(track.id.channel))
            tracks.keysPivots = true;
        else if (track.id.layer != ObjectId::None)
            tracks.isLayered = true;
        else
            tracks.base.push_back(&track);
    }
    return tracks;
}

/// A spherical rotation that lacks one of its curves is read as a plain quaternion.
RotationForm formPlayed(const Node& node, const NodeBlock::Tracks& tracks) {
    const auto turns = [](const Track* track) { return propertyOf(track->id.channel) == Property::Rotation; };
    const bool isPartial = node.rotationForm == RotationForm::Spherical && std::ranges::count_if(tracks, turns) < 4;
    return isPartial ? RotationForm::Quaternion : node.rotationForm;
}

} // namespace

CompiledClip::CompiledClip(const Rig& rig, int clip, CompiledClip* earlier)
    : m_scene(rig.scene()),
      m_playing(m_scene.clips.value(clip)),
      m_slots(m_scene.nodes.size()),
      m_links(m_slots.size()),
      m_locals(m_slots.size()) {
    const NodeTree& nodes = m_scene.nodes;
    const Clip& playing = m_playing;
    const bool inherits =
        std::ranges::any_of(nodes, [](const Node& node) { return node.inheritMode != InheritMode::Full; });
    m_scales.resize(inherits ? m_slots.size() : 0);

    // By form, and then by form again for the nodes with layers.
    std::array<std::vector<int>, 2 * formCount> nodesByForm;
    std::array<std::vector<NodeBlock::Tracks>, 2 * formCount> tracksByForm;
    std::vector<bool> isKeyed(m_slots.size());
    for (int index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes.at(index);
        NodeTracks tracks = tracksMoving(playing, node.id);
        m_links[index].parent = nodes.parentIndex(index);
        isKeyed[index] = tracks.keysPivots || tracks.isLayered || !tracks.base.empty();
        if (tracks.keysPivots || !isKeyed[index] || node.rotationForm == RotationForm::AxisAngle ||
            !rig.controlClipsOf(index).empty() || (tracks.isLayered && !compiled::LayerStack::suits(playing, node)))
            continue;
        const std::size_t form = tracks.isLayered ? formCount + std::size_t(node.rotationForm)
                                                  : std::size_t(formPlayed(node, tracks.base));
        nodesByForm[form].push_back(index);
        tracksByForm[form].push_back(std::move(tracks.base));
    }
    for (std::size_t form = 0; form < nodesByForm.size(); ++form) {
        if (nodesByForm[form].size() >= fewestForABlock)
            addBlocks(RotationForm(form % formCount), nodesByForm[form], tracksByForm[form],
                      form < formCount ? nullptr : &playing, earlier);
    }
    std::size_t firstOfLater = m_slots.size();
    for (auto block = m_blocks.rbegin(); block != m_blocks.rend(); ++block)
        block->endNode = std::exchange(firstOfLater, std::min<std::size_t>(firstOfLater, block->nodes.front()));

    QHash<QString, std::size_t> controls;
    for (int index = 0; index < nodes.size(); ++index) {
        if (inherits || (isKeyed[index] && (!m_slots[index].block || nodes.at(index).pivots)))
            m_placedAlways.push_back(index);
        else
            m_placedOnce.push_back(index);
        if (!inherits && !isKeyed[index])
            addControlled(rig, index, controls);
    }
    findAppearanceChanges(rig, playing);
    planConstraints(rig);
}

void CompiledClip::addBlocks(RotationForm form, std::span<const int> nodes,
                             std::span<const NodeBlock::Tracks> tracks, const Clip* layered,
                             CompiledClip* earlier) {
    if (!m_scratch)
        m_scratch =
            earlier && earlier->m_scratch ? std::move(earlier->m_scratch) : std::make_unique<compiled::Scratch>();
    for (std::size_t first = 0; first < nodes.size(); first += blockSize) {
        const std::span<const int> own = nodes.subspan(first, std::min(blockSize, nodes.size() - first));
        const std::span<const NodeBlock::Tracks> curves = tracks.subspan(first, own.size());
        Block* old =
            earlier && m_blocks.size() < earlier->m_blocks.size() ? &earlier->m_blocks[m_blocks.size()] : nullptr;
        m_blocks.push_back({old && old->sampler->isMadeOf(form, curves) ? std::move(old->sampler)
                                                                        : std::make_unique<NodeBlock>(form, curves),
                            {own.begin(), own.end()}});
        Block& block = m_blocks.back();
        if (layered)
            block.layers = std::make_unique<compiled::LayerStack>(*layered, m_scene.nodes, own,
                                                                  old ? old->layers.get() : nullptr);
        for (std::size_t lane = 0; lane < own.size(); ++lane) {
            block.sampler->setRest(lane, m_scene.nodes.at(own[lane]).rest);
            m_slots[own[lane]] = {layered ? &block.layers->result() : block.sampler.get(), lane};
        }
    }
}

/// `known` has each control's place in m_controlled.
void CompiledClip::addControlled(const Rig& rig, int node, QHash<QString, std::size_t>& known) {
    for (const int clip : rig.controlClipsOf(node)) {
        const QString& name = rig.scene().clips[clip].control;
        if (!known.contains(name)) {
            known.insert(name, m_controlled.size());
            m_controlled.push_back({name});
        }
        m_controlled[known[name]].nodes.push_back(node);
    }
}

void CompiledClip::place(const Rig& rig, int node, const Moment& moment, bool isFromBlock) {
    const Node& own = m_scene.nodes.at(node);
    const Slot slot = m_slots[node];
    const int parent = m_links[node].parent;
    const Transform values = isFromBlock ? slot.block->channels(slot.lane) : rig.channels(node, moment);
    const InheritedScale above = parent < 0 || m_scales.empty() ? InheritedScale() : m_scales[parent];
    if (!m_scales.empty())
        m_scales[node] = above.ofChild(own.inheritMode, values.scale);
    const Mat4 matrix = localFactors(values, isFromBlock ? slot.block->form() : own.rotationForm,
                                     isFromBlock ? own.pivots : rig.pivots(node, moment), own.inheritMode, above)
                            .matrix();
    m_locals[node] = own.offset == Mat4(1) ? matrix : own.offset * matrix;
    m_links[node] = {parent, nullptr, glm::value_ptr(m_locals[node])};
}

void CompiledClip::linkToBlock(int node) {
    const Mat4& offset = m_scene.nodes.at(node).offset;
    m_links[node].local = m_slots[node].block->matrix(m_slots[node].lane);
    m_links[node].offset = offset == Mat4(1) ? nullptr : glm::value_ptr(offset);
}

/// Of the nodes that are not placed for every pose.
void CompiledClip::placeChanged(const Rig& rig, const Moment& moment) {
    for (const int node : std::exchange(m_placedOnce, {}))
        m_slots[node].block ? linkToBlock(node) : place(rig, node, moment, false);
    for (Controlled& control : m_controlled) {
        const double value = moment.controls.value(control.name);
        for (const int node : std::exchange(control.value, value) == value ? std::span<int>() : control.nodes)
            place(rig, node, moment, false);
    }
}

compiled::Lanes CompiledClip::sample(Block& block, const Moment& moment) {
    if (!block.layers)
        return block.sampler->sample(*m_scratch);
    const compiled::Lanes missed = block.sampler->sampleChannels(*m_scratch);
    return missed | block.layers->blend(*block.sampler, m_playing, moment, *m_scratch);
}

void CompiledClip::multiplyOut(std::size_t first, std::size_t end, Pose& posed) const {
    if ((!m_blocks.empty() || m_links.size() >= fewestForAChain) && first < end)
        return lanes::chain(std::span(m_links).first(end), first, glm::value_ptr(m_scene.toWorld),
                            glm::value_ptr(posed.world.front()));
    for (std::size_t node = first; node < end; ++node)
        posed.world[node] = (m_links[node].parent < 0 ? m_scene.toWorld : posed.world[m_links[node].parent]) *
                            glm::make_mat4(m_links[node].offset);
}

void CompiledClip::pose(const Rig& rig, const Moment& moment, Pose& posed) {
    posed.world.resize(m_links.size());
    placeChanged(rig, moment);
    // The nodes whose block has no right answer this time.
    std::vector<bool> isAlone(moment.unkeyed.isEmpty() && m_blocks.empty() ? 0 : m_links.size());
    const auto placeAlone = [&](int node) {
        if (!isAlone[node] && !std::ranges::binary_search(m_placedAlways, node)) {
            place(rig, node, moment, false);
            m_placedOnce.push_back(node);
        }
        isAlone[node] = true;
    };
    for (auto id = moment.unkeyed.keyBegin(); id != moment.unkeyed.keyEnd(); ++id) {
        if (m_scene.nodes.contains(id->object))
            placeAlone(m_scene.nodes.indexOf(id->object));
    }

    auto next = m_placedAlways.begin();
    std::size_t done = 0;
    const auto finishUpTo = [&](std::size_t end) {
        for (; next != m_placedAlways.end() && std::size_t(*next) < end; ++next)
            place(rig, *next, moment, m_slots[*next].block && !isAlone[*next]);
        multiplyOut(std::exchange(done, std::max(done, end)), end, posed);
    };
    const auto seek = [&](std::size_t index) {
        if (index < m_blocks.size())
            m_blocks[index].sampler->seek(moment.frame);
    };
    seek(0);
    for (std::size_t index = 0; index < m_blocks.size(); ++index) {
        Block& block = m_blocks[index];
        seek(index + 1);
        const compiled::Lanes missed = sample(block, moment);
        for (std::size_t lane = 0; missed.any() && lane < block.nodes.size(); ++lane) {
            if (missed[lane])
                placeAlone(block.nodes[lane]);
        }
        finishUpTo(block.endNode);
    }
    finishUpTo(m_links.size());
    if (!m_followingRuns.empty())
        solveConstraints(rig, moment, posed);
    poseAppearance(rig, moment, posed);
}

} // namespace keyloom
