#include "core/scene/clip.h"

#include <algorithm>

namespace keyloom {
namespace {

std::span<const Track> spanOf(const QList<Track>& tracks) {
    return {tracks.constData(), std::size_t(tracks.size())};
}

/// Most callers walk the tracks in order, and a search among 100,000 misses the cache at every step.
thread_local std::size_t lastPosition = 0;

qsizetype positionFor(const QList<Track>& tracks, TrackId id) {
    const std::span<const Track> all = spanOf(tracks);
    std::size_t& last = lastPosition;
    for (const std::size_t guess : {last + 1, last}) {
        if (guess < all.size() && all[guess].id >= id && (guess == 0 || all[guess - 1].id < id))
            return qsizetype(last = guess);
    }
    // The next most likely place is among the same node's tracks.
    constexpr std::size_t reach = 12;
    const bool isNear = last < all.size() + reach && last > reach && all[last - reach].id < id &&
                        (last + reach >= all.size() || id <= all[last + reach].id);
    const std::span<const Track> part =
        isNear ? all.first(std::min(last + reach, all.size())).subspan(last - reach) : all;
    last =
        std::size_t(part.data() - all.data() + (std::ranges::lower_bound(part, id, {}, &Track::id) - part.begin()));
    return qsizetype(last);
}

Shared<Curve> fittedTo(const Clip& clip, const Shared<Curve>& curve) {
    CurveRules rules = curve->rules();
    // What applyBindings() makes keeps the wrap of the clip that each curve came from.
    if (!clip.frameMap)
        rules.wrapLength = clip.wraps ? clip.range.length() + 1 : 0;
    return rules == curve->rules() ? curve : curve->underRules(rules);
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

const Track* Clip::find(TrackId track) const {
    const qsizetype position = positionFor(tracks, track);
    return position < tracks.size() && tracks[position].id == track ? &tracks[position] : nullptr;
}

std::span<const Track> Clip::tracksOf(ObjectId object) const {
    const std::span<const Track> rest = spanOf(tracks).subspan(positionFor(tracks, {object, Channel(0)}));
    const auto isOwn = [&](const Track& track) { return track.id.object == object; };
    constexpr std::size_t usual = 16;
    const bool hasMany = rest.size() > usual && isOwn(rest[usual]);
    const auto end = hasMany ? std::ranges::partition_point(rest, isOwn) : std::ranges::find_if_not(rest, isOwn);
    lastPosition = end - spanOf(tracks).begin();
    return {rest.begin(), end};
}

std::span<const Track> Clip::nodeTracks() const {
    const std::span<const Track> all = spanOf(tracks);
    return {all.begin(),
            std::ranges::partition_point(all, [](const Track& track) { return isNode(track.id.object); })};
}

const Layer* Clip::findLayer(ObjectId layer) const {
    const auto found = std::ranges::find(layers, layer, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

bool Clip::plays(const Layer& layer) const {
    return !layer.isMuted && (layer.isSolo || std::ranges::none_of(layers, &Layer::isSolo));
}

bool Clip::plays(const Track& track) const {
    const Layer* layer = track.id.layer == ObjectId::None ? nullptr : findLayer(track.id.layer);
    return !track.isMuted && (!layer || plays(*layer, track.id.object));
}

void Clip::setCurve(TrackId target, const Shared<Curve>& curve, int sourceLine) {
    const Track* old = find(target);
    if (curve->empty()) {
        if (old)
            tracks.removeAt(positionFor(tracks, target));
        return;
    }
    Track track = old ? *old : Track{target, {}, sourceLine};
    track.curve = curve;
    setTrack(track);
}

void Clip::setTrack(Track track) {
    track.curve = fittedTo(*this, track.curve);
    const qsizetype position = positionFor(tracks, track.id);
    const Track* old = find(track.id);
    // An unchanged curve stays shared with the undo history, and need never be compared key by key again.
    if (old && old->curve == track.curve)
        track.curve = old->curve;
    if (old)
        tracks[position] = std::move(track);
    else
        tracks.insert(position, std::move(track));
}

void Clip::setTiming(Range newRange, bool newWraps) {
    range = newRange;
    wraps = newWraps;
    for (Track& track : tracks)
        track.curve = fittedTo(*this, track.curve);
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
