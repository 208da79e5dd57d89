#include "core/pose/compiled/layer_stack.h"

#include "core/curve/passages.h"
#include "core/pose/layer_blend.h"
#include "core/pose/track_sampling.h"

namespace keyloom::compiled {
namespace {

bool isTurnChannel(Channel channel) {
    return channel >= Channel::RotationX && channel <= Channel::RotationW;
}

NodeBlock::Tracks tracksOnLayer(const Clip& clip, NodeId node, ObjectId layer) {
    NodeBlock::Tracks tracks;
    for (const Track& track : clip.tracksOf(node)) {
        if (track.id.layer == layer && isTransform(track.id.channel) && clip.plays(track))
            tracks.push_back(&track);
    }
    return tracks;
}

std::ptrdiff_t countTurns(const NodeBlock::Tracks& tracks) {
    return std::ranges::count_if(tracks, [](const Track* track) { return isTurnChannel(track->id.channel); });
}

} // namespace

bool LayerStack::suits(const Clip& clip, const Node& node) {
    const RotationForm form = node.rotationForm;
    const auto isPartial = [&](std::ptrdiff_t turns) { return turns > 0 && turns < (isEuler(form) ? 3 : 4); };
    if (form == RotationForm::Spherical && isPartial(countTurns(tracksOnLayer(clip, node.id, ObjectId::None))))
        return false;
    // Once a block's angles have become quaternions, there are none left to blend by channel.
    bool hasAngles = true;
    for (const Layer& layer : clip.layers) {
        const NodeBlock::Tracks tracks = tracksOnLayer(clip, node.id, layer.id);
        const std::ptrdiff_t turns = countTurns(tracks);
        const bool isWhole = blendsWholeRotations(layer, form);
        const bool isMisread =
            layer.rotationBlend == RotationBlend::ByLayerAsXyz && isEuler(form) && form != RotationForm::EulerXYZ;
        const bool needsAll = form == RotationForm::Spherical || (isWhole && layer.mode != LayerMode::Additive);
        if ((!tracks.empty() && layer.mode == LayerMode::Replace) || (needsAll && isPartial(turns)) ||
            (turns > 0 && (isWhole ? isMisread : !hasAngles)))
            return false;
        hasAngles = hasAngles && !isWhole;
    }
    return true;
}

LayerStack::LayerStack(const Clip& clip, const NodeTree& tree, std::span<const int> nodes, LayerStack* earlier) {
    const RotationForm form = tree.at(nodes.front()).rotationForm;
    bool hasAngles = isEuler(form);
    for (int index = 0; index < clip.layers.size(); ++index) {
        Level level{index};
        const bool isWhole = blendsWholeRotations(clip.layers[index], form);
        std::vector<NodeBlock::Tracks> tracks;
        for (std::size_t lane = 0; lane < nodes.size(); ++lane) {
            for (const Track* track :
                 tracks.emplace_back(tracksOnLayer(clip, tree.at(nodes[lane]).id, clip.layers[index].id)))
                (isWhole && isTurnChannel(track->id.channel) ? level.turns
                                                             : level.held[std::size_t(track->id.channel)])
                    .set(lane);
        }
        if (std::ranges::all_of(tracks, &NodeBlock::Tracks::empty))
            continue;
        Level* old =
            earlier && m_levels.size() < earlier->m_levels.size() ? &earlier->m_levels[m_levels.size()] : nullptr;
        level.sampler = old && old->sampler->isMadeOf(form, tracks) ? std::move(old->sampler)
                                                                    : std::make_unique<NodeBlock>(form, tracks);
        for (std::size_t lane = 0; lane < nodes.size(); ++lane)
            level.sampler->setRest(lane, {});
        hasAngles = hasAngles && level.turns.none();
        m_levels.push_back(std::move(level));
    }
    m_result = std::make_unique<NodeBlock>(hasAngles ? form : RotationForm::Quaternion,
                                           std::vector<NodeBlock::Tracks>(nodes.size()));
}

void LayerStack::blendChannel(Level& level, const Layer& layer, Channel channel, double weight) {
    const Lanes held = level.held[std::size_t(channel)];
    const double* own = level.sampler->row(channel);
    double* values = m_result->row(channel);
    const bool adds = layer.mode == LayerMode::Additive;
    const bool multiplies = channel >= Channel::ScaleX && !layer.addsScale;
    for (std::size_t lane = 0; lane < m_result->count(); ++lane) {
        if (!held[lane])
            continue;
        if (!multiplies)
            values[lane] = values[lane] * (adds ? 1 : 1 - weight) + own[lane] * weight;
        // Most keys of scale change nothing, and a power is slow.
        else if (own[lane] != (adds ? 1 : values[lane]))
            values[lane] = blendValue(values[lane], own[lane], channel, layer, weight);
    }
}

void LayerStack::blendTurns(Level& level, const Layer& layer, double weight, Scratch& scratch) {
    NodeBlock& sampler = *level.sampler;
    auto own = sampler.turnRows<const double*>();
    if (isEuler(sampler.form())) {
        auto& spare = scratch.nextTurns;
        lanes::eulerToQuaternions(own, eulerAxes(sampler.form()),
                                  {spare[0].data(), spare[1].data(), spare[2].data(), spare[3].data()},
                                  sampler.count());
        own = {spare[0].data(), spare[1].data(), spare[2].data(), spare[3].data()};
    }
    for (std::size_t lane = 0; lane < blockSize; ++lane)
        scratch.fractions[lane] = level.turns[lane] ? weight : 0;
    lanes::blendQuaternions(m_result->turnRows<double*>(), own, scratch.fractions.data(),
                            layer.mode == LayerMode::Additive, sampler.count());
}

Lanes LayerStack::blend(NodeBlock& base, const Clip& clip, const Moment& moment, Scratch& scratch) {
    for (int channel = 0; channel < transformChannelCount; ++channel)
        std::copy_n(base.row(Channel(channel)), blockSize, m_result->row(Channel(channel)));
    Lanes missed;
    bool hasAngles = isEuler(base.form());
    for (Level& level : m_levels) {
        const Layer& layer = clip.layers[level.layer];
        const double weight = layerWeightAt(clip, layer, moment, moment.frame);
        level.sampler->seek(moment.frame);
        missed |= level.sampler->sampleChannels(scratch);
        for (int channel = 0; channel < transformChannelCount; ++channel) {
            if (level.held[channel].any())
                blendChannel(level, layer, Channel(channel), weight);
        }
        if (level.turns.none())
            continue;
        if (std::exchange(hasAngles, false))
            lanes::eulerToQuaternions(m_result->turnRows<const double*>(), eulerAxes(base.form()),
                                      m_result->turnRows<double*>(), base.count());
        blendTurns(level, layer, weight, scratch);
    }
    m_result->compose();
    return missed;
}

} // namespace keyloom::compiled
