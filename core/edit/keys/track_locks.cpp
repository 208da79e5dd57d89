#include "core/edit/keys/track_locks.h"

#include "core/base/tr.h"
#include "core/curve/key_transform.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"

#include <algorithm>

namespace keyloom {
namespace {

EditState setFlag(EditState state, const QList<TrackId>& tracks, bool Track::*flag, bool value) {
    for (const TrackId id : withLinkedTracks(state, tracks)) {
        if (const Track* found = state.activeClip().find(id)) {
            const qsizetype position = found - state.activeClip().tracks.constData();
            state.scene.clips[state.clip].tracks[position].*flag = value;
        }
    }
    return state;
}

bool hasLocks(const EditState& state) {
    return std::ranges::any_of(state.activeClip().tracks, &Track::isLocked) ||
           std::ranges::any_of(state.activeClip().layers, &Layer::isLocked);
}

} // namespace

bool isSpherical(const EditState& state, TrackId id) {
    return propertyOf(id.channel) == Property::Rotation &&
           state.scene.nodes[id.object].rotationForm == RotationForm::Spherical;
}

QList<TrackId> linkedTracks(const EditState& state, TrackId id) {
    if (!isSpherical(state, id))
        return {id};
    return {id.with(Channel::RotationX), id.with(Channel::RotationY), id.with(Channel::RotationZ),
            id.with(Channel::RotationW)};
}

QList<TrackId> withLinkedTracks(const EditState& state, const QList<TrackId>& tracks) {
    QList<TrackId> all;
    for (const TrackId id : tracks) {
        if (isSpherical(state, id))
            all += linkedTracks(state, id);
        else
            all.append(id);
    }
    if (!std::is_sorted(all.begin(), all.end()))
        std::sort(all.begin(), all.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

KeySelection withLinkedKeys(const EditState& state) {
    KeySelection all = state.keys;
    for (const auto& [id, mask] : state.keys.asKeyValueRange()) {
        for (const TrackId linked : linkedTracks(state, id)) {
            const Curve* curve = linked == id ? nullptr : state.curve(linked);
            if (!curve || curve->size() != mask.size())
                continue;
            KeyMask& united = all[linked];
            united.resize(mask.size());
            for (const auto& [first, end] : runsOf(mask))
                std::fill(united.begin() + std::ptrdiff_t(first), united.begin() + std::ptrdiff_t(end), true);
        }
    }
    return all;
}

bool isLocked(const EditState& state, TrackId id) {
    const Layer* layer = state.activeClip().findLayer(id.layer == ObjectId::None ? id.object : id.layer);
    if (layer && layer->isLocked)
        return true;
    const auto hasLock = [&](TrackId each) {
        const Track* track = state.activeClip().find(each);
        return track && track->isLocked;
    };
    return isSpherical(state, id) ? std::ranges::any_of(linkedTracks(state, id), hasLock) : hasLock(id);
}

QList<TrackId> withoutLocked(const EditState& state, QList<TrackId> tracks) {
    tracks.removeIf([&](TrackId id) { return isLocked(state, id); });
    return tracks;
}

KeySelection withoutLocked(const EditState& state, KeySelection keys) {
    for (const TrackId id : hasLocks(state) ? keys.keys() : QList<TrackId>()) {
        if (isLocked(state, id))
            keys.remove(id);
    }
    return keys;
}

QString lockNotice(const EditState& state, const QList<TrackId>& tracks) {
    if (!hasLocks(state))
        return {};
    QList<TrackId> locked = tracks;
    locked.removeIf([&](TrackId id) { return !isLocked(state, id); });
    if (locked.isEmpty())
        return {};
    const QString first = trackLabel(state.scene, locked.front());
    if (locked.size() == 1)
        return Tr::tr("%1 is locked, so it was not changed. Click its padlock to unlock it.").arg(first);
    return Tr::tr("%1 channels, from %2 on, are locked, so they were not changed. Click a padlock to unlock one.")
        .arg(QString::number(locked.size()), first);
}

QString lockNoticeOfNodes(const EditState& state, const QList<NodeId>& nodes) {
    if (const Layer* layer = state.activeClip().findLayer(state.layer); layer && layer->isLocked)
        return Tr::tr("The layer '%1' is locked, so nothing was keyed.").arg(layer->name);
    QList<TrackId> tracks;
    for (const NodeId node : nodes) {
        for (const Track& track : state.activeClip().tracksOf(node)) {
            if (state.isOnActiveLayer(track.id))
                tracks.append(track.id);
        }
    }
    return lockNotice(state, tracks);
}

EditState setLocked(EditState state, const QList<TrackId>& tracks, bool locked) {
    return setFlag(std::move(state), tracks, &Track::isLocked, locked);
}

EditState setMuted(EditState state, const QList<TrackId>& tracks, bool muted) {
    return setFlag(std::move(state), tracks, &Track::isMuted, muted);
}

QString trackLabel(const Scene& scene, TrackId id) {
    return Tr::tr("%1 of '%2'").arg(channelLabel(scene, id), nameOf(scene, id.object));
}

} // namespace keyloom
