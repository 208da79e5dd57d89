#include "core/scene/clip.h"

#include <algorithm>

namespace keyloom {
namespace {

std::span<const Track> spanOf(const QList<Track>& tracks) {
    return {tracks.constData(), std::size_t(tracks.size())};
}

qsizetype positionFor(const QList<Track>& tracks, TrackId id) {
    const std::span<const Track> all = spanOf(tracks);
    return std::ranges::lower_bound(all, id, {}, &Track::id) - all.begin();
}

} // namespace

double FrameMap::frameAt(double value) const {
    double fraction = (value - from) / (to - from);
    if (ends == Ends::Hold)
        fraction = std::clamp(fraction, 0.0, 1.0);
    else if (ends == Ends::Loop)
        fraction -= std::floor(fraction);
    return frames.first + fraction * frames.length();
}

const Track* Clip::find(TrackId id) const {
    const qsizetype position = positionFor(tracks, id);
    return position < tracks.size() && tracks[position].id == id ? &tracks[position] : nullptr;
}

std::span<const Track> Clip::tracksOf(NodeId node) const {
    const qsizetype first = positionFor(tracks, {node, Channel(0)});
    return spanOf(tracks).subspan(first, positionFor(tracks, {node, Channel(channelCount)}) - first);
}

void Clip::setCurve(TrackId id, const Shared<Curve>& curve, int sourceLine) {
    const qsizetype position = positionFor(tracks, id);
    const bool exists = find(id) != nullptr;
    if (curve->empty()) {
        if (exists)
            tracks.removeAt(position);
    } else if (exists) {
        tracks[position].curve = curve;
    } else {
        tracks.insert(position, Track{id, curve, sourceLine});
    }
}

std::optional<Range> Clip::keyRange() const {
    if (tracks.isEmpty())
        return std::nullopt;
    Range keys = keyRangeOf(*tracks.front().curve);
    for (const Track& track : tracks)
        keys = keys.united(keyRangeOf(*track.curve));
    return keys;
}

} // namespace keyloom
