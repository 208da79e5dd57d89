#include "core/document/key_commands.h"

#include "core/base/tr.h"
#include "core/curve/evaluate.h"
#include "core/pose/rig.h"

#include <algorithm>
#include <set>

namespace keyloom {
namespace {

bool isSpherical(const EditState& state, TrackId id) {
    return propertyOf(id.channel) == Property::Rotation &&
           state.scene.nodes[id.node].rotationForm == RotationForm::Spherical;
}

/// The track, and those that share its key times; some may not exist yet.
QList<TrackId> linkedTracks(const EditState& state, TrackId id) {
    if (!isSpherical(state, id))
        return {id};
    return {{id.node, Channel::RotationX},
            {id.node, Channel::RotationY},
            {id.node, Channel::RotationZ},
            {id.node, Channel::RotationW}};
}

std::set<TrackId> withLinkedTracks(const EditState& state, const QList<TrackId>& tracks) {
    std::set<TrackId> all;
    for (const TrackId id : tracks) {
        for (const TrackId linked : linkedTracks(state, id))
            all.insert(linked);
    }
    return all;
}

KeySelection withLinkedKeys(const EditState& state) {
    KeySelection all;
    for (const auto& [id, mask] : state.keys.asKeyValueRange()) {
        for (const TrackId linked : linkedTracks(state, id)) {
            if (const Curve* curve = state.curve(linked); curve && curve->size() == mask.size()) {
                KeyMask& united = all[linked];
                united.resize(mask.size());
                std::transform(mask.begin(), mask.end(), united.begin(), united.begin(), std::logical_or<>());
            }
        }
    }
    return all;
}

void store(EditState& state, TrackId id, const Curve& curve) {
    state.scene.clips[state.clip].setCurve(id, curve);
}

template <typename Edit>
EditState editMasked(EditState state, const KeySelection& masks, Edit edit) {
    for (const auto& [id, mask] : masks.asKeyValueRange())
        store(state, id, edit(*state.curve(id), mask));
    return state;
}

template <typename Edit>
EditState editRules(EditState state, const QList<TrackId>& tracks, Edit edit) {
    for (const TrackId id : withLinkedTracks(state, tracks)) {
        if (const Curve* curve = state.curve(id)) {
            CurveRules rules = curve->rules();
            edit(rules);
            store(state, id, setRules(*curve, rules));
        }
    }
    return state;
}

void selectKeyAt(EditState& state, TrackId id, double input) {
    if (const std::optional<std::size_t> index = keyNear(*state.curve(id), input))
        state.keys = withKey(state, std::move(state.keys), {id, *index}, true);
}

} // namespace

EditState moveSelectedKeys(EditState state, Point offset) {
    const KeySelection shifted = withLinkedKeys(state);
    for (const auto& [id, mask] : shifted.asKeyValueRange()) {
        const KeyMask lifted = state.keys.value(id, KeyMask(mask.size()));
        const MovedKeys moved =
            moveKeys(*state.curve(id), mask, lifted, {offset.input, offset.value / state.displayFactorOf(id)});
        store(state, id, moved.curve);
        if (state.keys.contains(id)) {
            KeyMask& selected = state.keys[id];
            selected.clear();
            for (const std::size_t origin : moved.origins)
                selected.push_back(lifted[origin]);
        }
    }
    return state;
}

EditState moveHandle(EditState state, KeyRef key, Side side, Point target) {
    store(state, key.track, moveHandle(*state.curve(key.track), key.index, side, target));
    return state;
}

EditState deleteSelectedKeys(EditState state) {
    const KeySelection doomed = withLinkedKeys(state);
    state.keys.clear();
    return editMasked(std::move(state), doomed, deleteKeys);
}

EditState setSelectedInterpolation(EditState state, Interpolation interpolation) {
    const KeySelection masks = withLinkedKeys(state);
    return editMasked(std::move(state), masks, [&](const Curve& curve, const KeyMask& mask) {
        return setInterpolation(curve, mask, interpolation);
    });
}

EditState setSelectedHandleType(EditState state, HandleType type) {
    const KeySelection masks = state.keys;
    return editMasked(std::move(state), masks,
                      [&](const Curve& curve, const KeyMask& mask) { return setHandleType(curve, mask, type); });
}

EditState insertKeys(EditState state, const QList<TrackId>& tracks, double input) {
    const Rig before(state.scene);
    const Moment moment{state.clip, input, {{state.activeClip().control, input}}};
    state.keys.clear();
    for (const TrackId id : withLinkedTracks(state, tracks)) {
        const Curve* old = state.curve(id);
        if (!old)
            continue;
        Curve curve = insertKey(*old, input);
        // A spherical turn does not run along the straight lines of its four curves.
        if (isSpherical(state, id) && curve.size() > old->size())
            curve = setKey(curve, {input, before.channels(state.scene.nodes.indexOf(id.node), moment)[id.channel]});
        store(state, id, curve);
        if (tracks.contains(id))
            selectKeyAt(state, id, input);
    }
    return state;
}

EditState keyChannels(EditState state, NodeId node, const QList<Channel>& channels, const Transform& values,
                      double input) {
    if (state.clip < 0) {
        state.clip = int(state.scene.clips.size());
        state.scene.clips.append({.name = Tr::tr("Animation"), .range = {0, 96}});
    }
    QList<TrackId> tracks;
    for (const Channel channel : channels)
        tracks.append({node, channel});
    const CurveRules newRules{.input = state.activeClip().isTimed() ? InputKind::Time : InputKind::Control};
    for (const TrackId id : withLinkedTracks(state, tracks)) {
        const Curve old = state.curve(id) ? *state.curve(id) : Curve(Curve::Arrays(), newRules);
        const Curve keyed = setKey(old, {input, values[id.channel]});
        if (keyed.size() != old.size())
            state.keys.remove(id);
        store(state, id, keyed);
    }
    return state;
}

EditState setExtrapolation(EditState state, const QList<TrackId>& tracks, Extrapolation extrapolation,
                           CycleMode cycles) {
    return editRules(std::move(state), tracks, [&](CurveRules& rules) {
        rules.extrapolation = extrapolation;
        rules.before = rules.after = {cycles};
    });
}

EditState setSmoothing(EditState state, const QList<TrackId>& tracks, Smoothing smoothing) {
    return editRules(std::move(state), tracks, [&](CurveRules& rules) { rules.smoothing = smoothing; });
}

KeySelection allKeysOf(const EditState& state, const QList<TrackId>& tracks) {
    KeySelection keys;
    for (const TrackId id : tracks)
        keys.insert(id, KeyMask(state.curve(id)->size(), true));
    return keys;
}

KeySelection withKey(const EditState& state, KeySelection keys, KeyRef key, bool selected) {
    KeyMask& mask = keys[key.track];
    mask.resize(state.curve(key.track)->size());
    mask[key.index] = selected;
    return keys;
}

bool isSelected(const KeySelection& keys, KeyRef key) {
    const auto mask = keys.find(key.track);
    return mask != keys.end() && (*mask)[key.index];
}

qsizetype countSelected(const KeySelection& keys) {
    qsizetype count = 0;
    for (const KeyMask& mask : keys)
        count += std::ranges::count(mask, true);
    return count;
}

std::optional<KeyRef> firstSelectedKey(const KeySelection& keys) {
    for (const auto& [id, mask] : keys.asKeyValueRange()) {
        if (const auto first = std::ranges::find(mask, true); first != mask.end())
            return KeyRef{id, std::size_t(first - mask.begin())};
    }
    return std::nullopt;
}

std::optional<double> neighbouringKey(const EditState& state, const QList<TrackId>& tracks, double input,
                                      Side side) {
    std::optional<double> nearest;
    for (const TrackId id : tracks) {
        const Curve& curve = *state.curve(id);
        const double margin = keyMergeDistance(curve.rules());
        const auto next =
            std::ranges::upper_bound(curve.inputs(), side == Side::Left ? input - margin : input + margin);
        if (side == Side::Right && next != curve.inputs().end())
            nearest = std::min(*next, nearest.value_or(*next));
        else if (side == Side::Left && next != curve.inputs().begin())
            nearest = std::max(*(next - 1), nearest.value_or(*(next - 1)));
    }
    return nearest;
}

QList<NodeId> editedNodes(const EditState& state) {
    const Clip& clip = state.activeClip();
    if (clip.isTimed())
        return state.nodes;
    std::set<NodeId> nodes;
    for (NodeId node : state.nodes) {
        for (; node != NodeId::None; node = state.scene.nodes[node].parent) {
            if (!clip.tracksOf(node).empty())
                nodes.insert(node);
        }
    }
    for (qsizetype track = 0; track < clip.tracks.size() && state.nodes.isEmpty(); ++track)
        nodes.insert(clip.tracks[track].id.node);
    return {nodes.begin(), nodes.end()};
}

QList<TrackId> tracksOfSelection(const EditState& state) {
    QList<TrackId> tracks;
    for (const NodeId node : editedNodes(state)) {
        for (const Track& track : state.activeClip().tracksOf(node))
            tracks.append(track.id);
    }
    return tracks;
}

} // namespace keyloom
