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

/// Returns the channels that the layer has tracks for.
TransformMask sampleLayer(std::span<const Track> tracks, ObjectId layer, double input, RotationForm form,
                          Transform& transform) {
    TransformMask held;
    RotationCurves turns{};
    std::size_t guess = 0; // A node's curves are mostly keyed together.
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

void sampleAllLayers(const Clip& clip, std::span<const Track> tracks, const Moment& moment, double input,
                     RotationForm form, Transform& transform) {
    sampleLayer(tracks, ObjectId::None, input, form, transform);
    if (tracks.back().id.layer == ObjectId::None)
        return;
    for (const Layer& layer : clip.layers) {
        // A component of the rotation that the layer lacks adds nothing, or stays as it is.
        Transform own{.rotation = layer.mode == LayerMode::Additive ? noRotation(form, transform.rotation)
                                                                    : transform.rotation};
        const TransformMask held =
            layer.isMuted ? TransformMask() : sampleLayer(tracks, layer.id, input, form, own);
        if (held.none())
            continue;
        const double weight = weightOf(clip, layer, moment, input);
        const bool turnsAsAWhole = blendsWholeRotations(layer, form);
        bool turns = false;
        for (int index = 0; index < transformChannelCount; ++index) {
            const auto channel = Channel(index);
            if (held[index] && isRotation(channel) && turnsAsAWhole)
                turns = true;
            else if (held[index])
                transform[channel] = blendValue(transform[channel], own[channel], channel, layer, weight);
        }
        if (turns)
            transform.rotation = blendRotation(transform.rotation, own.rotation, form, layer, weight);
    }
}

} // namespace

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
        if (const Curve* curve = layer.isMuted ? nullptr : curveOn(layer.id))
            value = blendValue(value, valueAt(*curve, input), channel, layer, weightOf(clip, layer, moment, input));
    }
}

} // namespace keyloom
