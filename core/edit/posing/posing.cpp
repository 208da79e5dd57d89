#include "core/edit/posing/posing.h"

#include "core/base/tr.h"
#include "core/base/watched_work.h"
#include "core/curve/evaluate.h"
#include "core/curve/key_edits.h"
#include "core/edit/keys/keying.h"
#include "core/edit/keys/loop_keying.h"
#include "core/edit/keys/track_locks.h"
#include "core/edit/keys/track_sweep.h"
#include "core/motion/layers/layer_solve.h"
#include "core/pose/layer_blend.h"
#include "core/pose/skeleton.h"
#include "core/pose/track_sampling.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"
#include "core/scene/sprites.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace keyloom {
namespace {

/// Whether a layer above the base plays on the channel's property.
bool isUnderLayer(const Clip& clip, TrackId id) {
    return !clip.layers.isEmpty() && std::ranges::any_of(clip.tracksOf(id.object), [&](const Track& track) {
        return track.id.layer != ObjectId::None && clip.plays(track) &&
               propertyOf(track.id.channel) == propertyOf(id.channel);
    });
}

bool isDriven(const Rig& rig, const Moment& moment, TrackId id) {
    const Scene& scene = rig.scene();
    std::vector<int> clips(isNode(id.object) ? 0 : scene.clips.size());
    std::iota(clips.begin(), clips.end(), 0);
    return std::ranges::any_of(
        isNode(id.object) ? rig.clipsDriving(scene.nodes.indexOf(id.object)) : clips, [&](int clip) {
            const Track* track = scene.clips[clip].find(id);
            return track && !track->isMuted && (clip == moment.clip || !scene.clips[clip].isTimed());
        });
}

bool changesSprite(Channel channel) {
    return channel >= Channel::Visible && channel <= Channel::TintAlpha;
}

void setAtRest(EditState& state, TrackId id, double value) {
    setRestValue(state.scene, id, value);
}

/// A key that the user sets plays, even on a sprite whose file had keys that did not.
void playShowKeys(Scene& scene, NodeId id) {
    if (Node node = scene.nodes[id]; node.sprite && std::exchange(node.sprite->ignoresShowKeys, false))
        scene.nodes.update(node);
}

void keyValue(EditState& state, TrackId id, Point key) {
    if (isLocked(state, id) || !std::isfinite(key.value))
        return;
    if (state.clip < 0)
        state = withAClip(std::move(state));
    if (id.channel == Channel::Visible && key.value >= 0.5)
        playShowKeys(state.scene, id.object);
    // Setting a pivot at rest gives a node the pivots that its curve needs.
    if (isPivot(id.channel) && !hasChannel(state.scene, id))
        setAtRest(state, id, 0);
    const CurveRules newRules{.input = state.activeClip().isTimed() ? InputKind::Time : InputKind::Control};
    const Curve* old = state.curve(id);
    Curve keyed = old ? keyedInClip(state.activeClip(), *old, key) : setKey(Curve(Curve::Arrays(), newRules), key);
    if (!old && isDiscrete(id.channel))
        keyed = setInterpolation(keyed, {true}, Interpolation::Constant);
    if (!old || !std::ranges::equal(old->inputs(), keyed.inputs()))
        state.keys.remove(id);
    state.unkeyed.remove({id.object, id.channel});
    state.scene.clips[state.clip].setCurve(id, std::move(keyed));
}

/// The numbers of a quaternion, of a colour, and of a rotation under a layer, mean nothing apart.
QList<TrackId> withCompanions(const EditState& state, QList<TrackId> tracks) {
    for (const TrackId id : QList(tracks)) {
        const Property property = propertyOf(id.channel);
        int count = property == Property::Tint ? 4 : 0;
        if (property == Property::Rotation) {
            const RotationForm form = state.scene.nodes[id.object].rotationForm;
            const Layer* layer = state.activeClip().findLayer(state.onActiveLayer(id).layer);
            if (form >= RotationForm::Quaternion || (layer && blendsWholeRotations(*layer, form)) ||
                (isUnderLayer(state.activeClip(), id) && !state.scene.isFlat))
                count = isEuler(form) ? 3 : 4;
        }
        for (int component = 0; component < count; ++component)
            tracks.append(id.with(channelOf(property, component)));
    }
    std::ranges::sort(tracks);
    tracks.erase(std::unique(tracks.begin(), tracks.end()), tracks.end());
    return tracks;
}

/// Why a track above the base can take no key.
QString layerRefusal(const Rig& rig, int clip, TrackId id, const Posing& posing) {
    const Clip& layered = rig.scene().clips[clip];
    const Layer& layer = *layered.findLayer(id.layer);
    if (layer.isLocked)
        return Tr::tr("The layer '%1' is locked, so nothing was keyed.").arg(layer.name);
    if (!layered.plays(layer))
        return Tr::tr("The layer '%1' is muted, or another is solo, so nothing was keyed.").arg(layer.name);
    if (!layer.covers(id.object))
        return Tr::tr("'%1' is outside the mask of the layer '%2', so it was not keyed.")
            .arg(nameOf(rig.scene(), id.object), layer.name);
    if (rig.value({layer.id, Channel::LayerWeight}, posing.moment) == 0)
        return Tr::tr("The layer '%1' has no weight here, so nothing was keyed.").arg(layer.name);
    return Tr::tr(
               "%1 was not keyed: a layer above overrides it, its scale is 0, or at this weight it would have to "
               "turn by more than 180°.")
        .arg(trackLabel(rig.scene(), id));
}

} // namespace

Rig Posing::rigOf(const Scene& scene) const {
    if (mode != Mode::Rest)
        return Rig(scene);
    Scene still = scene;
    still.clips.clear();
    return Rig(still);
}

ChannelValues channelValues(const NodeTree& nodes, const PoseValues& pose) {
    ChannelValues values;
    for (const auto& [id, transform] : pose.asKeyValueRange()) {
        for (const Channel channel : channelsOf(nodes[id].rotationForm))
            values.insert({id, channel}, transform[channel]);
    }
    return values;
}

PoseValues poseOf(const Rig& rig, const Moment& moment, const QList<NodeId>& nodes) {
    PoseValues pose;
    for (const NodeId id : nodes)
        pose.insert(id, rig.channels(rig.scene().nodes.indexOf(id), moment));
    return pose;
}

EditState setChannels(EditState state, const ChannelValues& values, const Posing& posing) {
    using enum Posing::Mode;
    const Rig rig = posing.rigOf(state.scene);
    const Scene& scene = rig.scene();
    Moment keyedMoment = posing.moment;
    keyedMoment.unkeyed.clear();
    // The rest pose of a skeleton is what its skins were bound in, and what all its clips build on.
    const bool hasSkins =
        std::any_of(scene.parts.begin(), scene.parts.end(), [](const Part& part) { return !part.skin->isEmpty(); });

    QList<TrackId> changed;
    for (const auto& [id, value] : values.asKeyValueRange()) {
        if (std::isfinite(value) && value != rig.value(id, posing.moment) &&
            (posing.mode == Rest || !isLocked(state, state.onActiveLayer(id))))
            changed.append(id);
    }
    bool spritesChange = false;
    changed = withCompanions(state, changed);
    Posing wanted = posing;
    for (const TrackId id : state.activeClip().layers.isEmpty() ? QList<TrackId>() : changed) {
        if (values.contains(id) && std::isfinite(values[id]))
            wanted.moment.unkeyed.insert(id, values[id]);
    }
    sweepTracks(state, changed, [&](qsizetype index) {
        const TrackId id = changed.at(index);
        const double value =
            values.contains(id) && std::isfinite(values[id]) ? values[id] : rig.value(id, posing.moment);
        const double keyedValue = rig.value(id, keyedMoment);
        const TrackId target = state.onActiveLayer(id);
        const bool isOnBase = target.layer == ObjectId::None;
        const bool isLayered = posing.mode != Rest && (!isOnBase || isUnderLayer(state.activeClip(), id));
        const double own = isLayered ? valueToKey(rig, state.clip, target, wanted) : value;
        if (std::isfinite(own) &&
            (posing.mode == AutoKey || (posing.mode == Typed && (isLayered || state.curve(id))))) {
            // A layer's only key holds throughout, until zero keys fence it.
            if (const double start = state.activeClip().range.first;
                isOnBase && !state.curve(id) && posing.input > start)
                keyValue(state, id, {start, isLayered ? restValue(scene, id) : keyedValue});
            keyValue(state, target, {posing.input, own});
        } else if (posing.mode != Rest &&
                   (isLayered || isDriven(rig, posing.moment, id) ||
                    (hasSkins && isTransform(id.channel) && scene.nodes[id.object].isBone))) {
            if (value == keyedValue)
                state.unkeyed.remove(id);
            else
                state.unkeyed.insert(id, value);
        } else {
            setAtRest(state, id, value);
            spritesChange = spritesChange || changesSprite(id.channel);
        }
    });
    if (spritesChange)
        refreshSprites(state.scene);
    return state;
}

QList<Layer> layersOn(const Clip& clip, NodeId node) {
    QList<Layer> layers = clip.layers;
    layers.removeIf([&](const Layer& layer) {
        return std::ranges::none_of(clip.tracksOf(node), [&](const Track& track) {
            return track.id.layer == layer.id && clip.plays(track);
        });
    });
    return layers;
}

double valueToKey(const Rig& rig, int clip, TrackId id, const Posing& posing) {
    const Scene& scene = rig.scene();
    if (clip >= 0 && scene.clips[clip].findLayer(id.layer))
        return solveLayerKey(rig, clip, id, posing.moment, posing.input);
    if (clip < 0 || !isUnderLayer(scene.clips[clip], id))
        return rig.value(id, posing.moment);
    const Clip& layered = scene.clips[clip];
    if (!isTransform(id.channel))
        return solveBaseChannel(layered, posing.moment, posing.input, id, rig.value(id, posing.moment));
    const Node& node = scene.nodes[id.object];
    return solveBaseTransform(layered, layered.tracksOf(node.id), posing.moment, posing.input, node.rotationForm,
                              node.rest, rig.channels(scene.nodes.indexOf(node.id), posing.moment))[id.channel];
}

QString overrideNotice(const EditState& state, const QList<TrackId>& tracks, const Posing& posing) {
    if (state.activeClip().layers.isEmpty())
        return {};
    const Rig rig(state.scene);
    Posing now = posing;
    now.moment.unkeyed = state.unkeyed;
    const auto hidden = std::ranges::find_if(tracks, [&](TrackId id) {
        const TrackId target = state.onActiveLayer(id);
        const Layer* layer = state.activeClip().findLayer(target.layer);
        return (layer && layer->isLocked) || !std::isfinite(valueToKey(rig, state.clip, target, now));
    });
    if (hidden == tracks.end())
        return {};
    if (const TrackId target = state.onActiveLayer(*hidden); target.layer != ObjectId::None)
        return layerRefusal(rig, state.clip, target, now);
    return Tr::tr("A layer overrides %1 here, so it was not keyed. Edit that layer's curve instead.")
        .arg(trackLabel(state.scene, *hidden));
}

EditState keyTracks(EditState state, const QList<TrackId>& tracks, const Posing& posing) {
    const Rig rig(state.scene);
    const QList<TrackId> all = withCompanions(state, tracks);
    std::vector<double> values;
    for (const TrackId id : all) {
        checkpoint(0, std::size_t(all.size()));
        values.push_back(valueToKey(rig, state.clip, state.onActiveLayer(id), posing));
    }
    sweepTracks(state, all, [&](qsizetype index) {
        keyValue(state, state.onActiveLayer(all[index]), {posing.input, values[std::size_t(index)]});
    });
    return state;
}

EditState keyValues(EditState state, const ChannelValues& values, double input) {
    const QList<TrackId> all = values.keys();
    sweepTracks(state, all, [&](qsizetype index) { keyValue(state, all[index], {input, values[all[index]]}); });
    return state;
}

EditState keyWholeNodes(EditState state, const QList<NodeId>& nodes, const Posing& posing) {
    QList<TrackId> tracks;
    for (const NodeId node : nodes) {
        for (const Channel channel : channelsOf(state.scene, node)) {
            if (channel != Channel::Sort)
                tracks.append({node, channel});
        }
    }
    return keyTracks(std::move(state), tracks, posing);
}

EditState keyHeldChannels(EditState state, const QList<NodeId>& nodes, Posing posing,
                          std::optional<Property> only) {
    if (posing.mode != Posing::Mode::AutoKey)
        return state;
    EditState posed{state.scene, state.clip, nodes};
    if (nodes.size() > 1 && nodes.size() == state.scene.nodes.size())
        posed.nodes.removeIf([&](NodeId node) {
            return !isJoint(state.scene, state.scene.nodes[node]) && state.activeClip().tracksOf(node).empty();
        });
    QList<TrackId> tracks = tracksOfPose(posed);
    tracks.removeIf([&](TrackId id) {
        const Curve* curve = state.curve(id);
        return (only && propertyOf(id.channel) != only) ||
               (curve && keyNear(*curve, posing.input) && !state.unkeyed.contains(id));
    });
    posing.moment.unkeyed = state.unkeyed;
    return keyTracks(std::move(state), tracks, posing);
}

EditState unkeyTracks(EditState state, const QList<TrackId>& tracks, const Posing& posing) {
    const QList<TrackId> all = withCompanions(state, tracks);
    sweepTracks(state, all, [&](qsizetype index) {
        const TrackId id = state.onActiveLayer(all[index]);
        const Curve* curve = state.curve(id);
        const std::optional<std::size_t> key = curve ? keyNear(*curve, posing.input) : std::nullopt;
        if (!key || isLocked(state, id))
            return;
        KeyMask doomed(curve->size());
        doomed[*key] = true;
        state.keys.remove(id);
        state.scene.clips[state.clip].setCurve(id, deleteKeys(*curve, withSeamTwin(*curve, doomed)));
    });
    return state;
}

QList<TrackId> tracksOfProperty(const EditState& state, Property property) {
    QList<TrackId> tracks;
    const PropertySpec& spec = propertyTable()[std::size_t(property)];
    for (const NodeId node : state.nodes) {
        const bool isHinge =
            state.scene.nodes[node].rotationForm == RotationForm::AxisAngle && property == Property::Rotation;
        for (const Channel channel : editableChannels(state.scene, node)) {
            if (unsigned(channel) - unsigned(spec.first) < spec.width() &&
                (!isHinge || channel == Channel::RotationW || state.curve({node, channel})))
                tracks.append({node, channel});
        }
    }
    return tracks;
}

QList<TrackId> tracksOfPose(const EditState& state) {
    const Clip& clip = state.activeClip();
    QList<TrackId> tracks =
        tracksOfProperty(state, Property::Location) + tracksOfProperty(state, Property::Rotation);
    if (clip.isTimed())
        tracks += tracksOfProperty(state, Property::Scale);
    else
        tracks.removeIf([&](TrackId id) { return !clip.tracksOf(id.object).empty() && !clip.find(id); });
    return tracks + state.unkeyed.keys();
}

void mapChannel(EditState& state, TrackId id, double factor, double shift) {
    if (factor == 1 && shift == 0)
        return;
    setAtRest(state, id, restValue(state.scene, id) * factor + shift);
    if (state.unkeyed.contains(id))
        state.unkeyed[id] = state.unkeyed[id] * factor + shift;
    for (int clip = 0; clip < state.scene.clips.size(); ++clip) {
        const Clip& layered = state.scene.clips[clip];
        const std::span<const Track> own = layered.tracksOf(id.object);
        for (Track& track : std::vector(own.begin(), own.end())) {
            // An additive layer holds differences, which do not shift; and its factors stay as they are.
            const Layer* layer = layered.findLayer(track.id.layer);
            const bool adds = layer && layer->mode == LayerMode::Additive;
            if (track.id.channel != id.channel ||
                (adds && specOf(id.channel).blend == BlendRule::Multiply && !layer->addsScale))
                continue;
            track.curve = scaleValues(*track.curve, factor, adds ? 0 : shift);
            state.scene.clips[clip].setTrack(track);
        }
    }
}

bool isAnimated(const Scene& scene, NodeId node, Property property) {
    return std::any_of(scene.clips.begin(), scene.clips.end(), [&](const Clip& clip) {
        return std::ranges::any_of(clip.tracksOf(node),
                                   [&](const Track& track) { return propertyOf(track.id.channel) == property; });
    });
}

} // namespace keyloom
