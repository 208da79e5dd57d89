#include "core/pose/track_sampling.h"

#include "core/curve/evaluate.h"
#include "core/pose/layer_blend.h"

#include <bitset>

namespace keyloom {
namespace {

using TransformMask = std::bitset<transformChannelCount>;
using RotationCurves = std::array<const Curve*, 4>;

bool isRotation(Channel channel) {
    return channel >= Channel::RotationX && channel <= Channel::RotationW;
}

/// Between linear keys that all four curves have, the rotation turns at an even speed.
std::optional<Vec4> sphericalTurn(const RotationCurves& curves, double input, std::size_t guess) {
    if (!std::ranges::all_of(
            curves, [&](const Curve* curve) { return curve && curves[0] && curve->size() == curves[0]->size(); }))
        return std::nullopt;
    const CurvePlace place = locate(*curves[0], input, guess);
    const auto isLinear = [&](const Curve* curve) {
        return curve->interpolation(place.key) == Interpolation::Linear;
    };
    if (place.kind != CurvePlace::Kind::InSegment || !std::ranges::all_of(curves, isLinear))
        return std::nullopt;
    const auto keyAt = [&](std::size_t key) {
        return Vec4(curves[0]->values()[key], curves[1]->values()[key], curves[2]->values()[key],
                    curves[3]->values()[key]);
    };
    const std::span<const double> inputs = curves[0]->inputs();
    const double fraction = (place.input - inputs[place.key]) / (inputs[place.key + 1] - inputs[place.key]);
    return sphericalMix(keyAt(place.key), keyAt(place.key + 1), fraction);
}

/// Sampling a large scene mostly waits for memory. This asks for one key of all a node's curves at once.
void prefetchKey(std::span<const Track> tracks, std::size_t key) {
    for (const Track& track : tracks) {
        const Curve& curve = *track.curve;
        if (key >= curve.size())
            continue;
        __builtin_prefetch(&curve.inputs()[key]);
        __builtin_prefetch(&curve.values()[key]);
        __builtin_prefetch(&curve.styles()[key]);
        if (key + 1 < curve.size() && !curve.handles().empty()) {
            __builtin_prefetch(&curve.handles()[key].right);
            __builtin_prefetch(&curve.handles()[key + 1].left.value);
        }
    }
}

/// Returns the channels that the layer has tracks for.
TransformMask sampleLayer(std::span<const Track> tracks, ObjectId layer, double input, RotationForm form,
                          Transform& transform) {
    TransformMask held;
    if (tracks.empty())
        return held;
    RotationCurves turns{};
    for (const Track& track : tracks) {
        __builtin_prefetch(track.curve.get());
        __builtin_prefetch(&track.curve->handles());
        __builtin_prefetch(&track.curve->rules().loopPeriod);
    }
    // A node's curves are mostly keyed together, and neighbouring nodes too.
    thread_local std::size_t lastKey = 0;
    std::size_t guess = lastKey = locate(*tracks.front().curve, input, lastKey).key;
    prefetchKey(tracks, guess);
    const auto sample = [&](const Curve& curve) {
        const CurvePlace place = locate(curve, input, guess);
        guess = place.key;
        return valueAt(curve, place);
    };
    for (const Track& track : tracks) {
        const Channel channel = track.id.channel;
        if (track.id.layer != layer || !isTransform(channel) || track.isMuted)
            continue;
        held.set(std::size_t(channel));
        if (form == RotationForm::Spherical && isRotation(channel))
            turns[int(channel) - int(Channel::RotationX)] = track.curve.get();
        else
            transform[channel] = sample(*track.curve);
    }
    if (const std::optional<Vec4> turn = sphericalTurn(turns, input, guess)) {
        transform.rotation = *turn;
        return held;
    }
    for (int component = 0; component < 4; ++component) {
        if (turns[component])
            transform.rotation[component] = sample(*turns[component]);
    }
    return held;
}

double weightOf(const Clip& clip, const Layer& layer, const Moment& moment, double input) {
    const TrackId id{layer.id, Channel::LayerWeight};
    const Track* track = clip.find(id);
    return moment.unkeyed.value(id, track && !track->isMuted ? valueAt(*track->curve, input) : layer.weight);
}

/// What one layer does to a node at a moment.
struct LayerSample {
    const Layer* layer = nullptr;
    Transform own;
    TransformMask channels; ///< Those that blend one by one.
    bool turns = false;     ///< Whether the rotation blends as a whole.
    double weight = 0;
};

LayerSample sampleUpperLayer(const Clip& clip, const Layer& layer, std::span<const Track> tracks,
                             const Moment& moment, double input, RotationForm form, const Transform& below) {
    // A component of the rotation that the layer lacks adds nothing, or stays as it is.
    LayerSample sample{
        &layer,
        {.rotation = layer.mode == LayerMode::Additive ? noRotation(form, below.rotation) : below.rotation}};
    if (!tracks.empty() && clip.plays(layer, tracks.front().id.object))
        sample.channels = sampleLayer(tracks, layer.id, input, form, sample.own);
    if (sample.channels.none())
        return sample;
    sample.weight = weightOf(clip, layer, moment, input);
    if (const TransformMask rotation(0b1111U << unsigned(Channel::RotationX)); blendsWholeRotations(layer, form)) {
        sample.turns = (sample.channels & rotation).any();
        sample.channels &= ~rotation;
    }
    return sample;
}

void blend(const LayerSample& sample, RotationForm form, Transform& transform) {
    for (int index = 0; index < transformChannelCount; ++index) {
        if (const auto channel = Channel(index); sample.channels[index])
            transform[channel] =
                blendValue(transform[channel], sample.own[channel], channel, *sample.layer, sample.weight);
    }
    if (sample.turns)
        transform.rotation =
            blendRotation(transform.rotation, sample.own.rotation, form, *sample.layer, sample.weight);
}

void sampleAllLayers(const Clip& clip, std::span<const Track> tracks, const Moment& moment, double input,
                     RotationForm form, Transform& transform) {
    sampleLayer(tracks, ObjectId::None, input, form, transform);
    if (tracks.back().id.layer == ObjectId::None)
        return;
    for (const Layer& layer : clip.layers)
        blend(sampleUpperLayer(clip, layer, tracks, moment, input, form, transform), form, transform);
}

} // namespace

double layerWeightAt(const Clip& clip, const Layer& layer, const Moment& moment, double input) {
    return weightOf(clip, layer, moment, input);
}

void sampleTransform(const Clip& clip, std::span<const Track> tracks, const Moment& moment, RotationForm form,
                     Transform& transform) {
    if (!clip.frameMap)
        return sampleAllLayers(clip, tracks, moment,
                               clip.isTimed() ? moment.frame : controlValue(moment.controls.value(clip.control)),
                               form, transform);

    const Range frames = clip.frameMap->frames;
    const double frame = clip.frameMap->frameAt(moment.controls.value(clip.control));
    const double end = std::clamp(frame, frames.first, frames.last);
    Transform earlier = transform;
    sampleAllLayers(clip, tracks, moment, end, form, transform);
    if (frame == end || frames.length() == 0)
        return;
    // Past an end, the motion of the last moment carries on.
    const double step = std::copysign(std::min(0.5, frames.length()), frame - end);
    sampleAllLayers(clip, tracks, moment, end - step, form, earlier);
    const double reach = 1 + (frame - end) / step;
    transform.location = glm::mix(earlier.location, transform.location, reach);
    transform.rotation = form >= RotationForm::Quaternion
                             ? sphericalMix(earlier.rotation, transform.rotation, reach)
                             : glm::mix(earlier.rotation, transform.rotation, reach);
}

void sampleChannel(const Clip& clip, std::span<const Track> tracks, const Moment& moment, Channel channel,
                   double& value) {
    const auto curveOn = [&](ObjectId layer) -> const Curve* {
        const TrackId id{tracks.front().id.object, channel, layer};
        const auto track = std::ranges::lower_bound(tracks, id, {}, &Track::id);
        return track != tracks.end() && track->id == id && !track->isMuted ? track->curve.get() : nullptr;
    };
    const double control = clip.isTimed() ? 0 : moment.controls.value(clip.control);
    const double input =
        clip.isTimed() ? moment.frame : (clip.frameMap ? clip.frameMap->frameAt(control) : controlValue(control));
    if (const Curve* curve = curveOn(ObjectId::None))
        value = valueAt(*curve, input);
    for (const Layer& layer : clip.layers) {
        if (const Curve* curve = clip.plays(layer, tracks.front().id.object) ? curveOn(layer.id) : nullptr)
            value = blendValue(value, valueAt(*curve, input), channel, layer, weightOf(clip, layer, moment, input));
    }
}

Transform solveBaseTransform(const Clip& clip, std::span<const Track> tracks, const Moment& moment, double input,
                             RotationForm form, Transform base, Transform wanted) {
    sampleLayer(tracks, ObjectId::None, input, form, base);
    std::vector<std::pair<LayerSample, Vec4>> stack;
    for (const Layer& layer : clip.layers) {
        stack.emplace_back(sampleUpperLayer(clip, layer, tracks, moment, input, form, base), base.rotation);
        blend(stack.back().first, form, base);
    }
    for (; !stack.empty(); stack.pop_back()) {
        const auto& [sample, rotationBelow] = stack.back();
        for (int index = 0; index < transformChannelCount; ++index) {
            if (const auto channel = Channel(index); sample.channels[index])
                wanted[channel] =
                    unblendValue(wanted[channel], sample.own[channel], channel, *sample.layer, sample.weight);
        }
        if (sample.turns)
            wanted.rotation = unblendRotation(wanted.rotation, sample.own.rotation, form, *sample.layer,
                                              sample.weight, rotationBelow);
    }
    return wanted;
}

double solveBaseChannel(const Clip& clip, const Moment& moment, double input, TrackId id, double wanted) {
    for (auto layer = clip.layers.crbegin(); layer != clip.layers.crend(); ++layer) {
        if (const Track* track = clip.find({id.object, id.channel, layer->id}); track && clip.plays(*track))
            wanted = unblendValue(wanted, valueAt(*track->curve, input), id.channel, *layer,
                                  weightOf(clip, *layer, moment, input));
    }
    return wanted;
}

} // namespace keyloom
