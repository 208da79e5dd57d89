#include "core/base/number_text.h"
#include "core/formats/studio/reading.h"
#include "core/formats/studio/studio_words.h"

#include <QCborArray>

#include <algorithm>
#include <cmath>
#include <map>

namespace keyloom::studio {
namespace {

struct TrackKeys {
    const TrackKind* kind = nullptr;
    int line = 0;
    std::map<double, Vec4> keys; ///< By frame; of a repeated one, the last.
};

const TrackKind* kindNamed(const QString& name) {
    const auto* found = std::ranges::find_if(trackKinds, [&](const TrackKind& kind) { return name == kind.name; });
    return found == trackKinds.end() ? nullptr : found;
}

std::optional<Vec4> valueOf(const Json& data, const TrackKind& kind, const Reading& reading) {
    if (kind.channel == Channel::Visible)
        return Vec4(data.isTrue() ? 1 : 0);
    if (kind.width() == 4 && data.isObject())
        return glm::round(glm::clamp(reading.colour(data), 0.0, 1.0) * 255.0) / 255.0;
    const std::optional<double> number = reading.number(data, kind.name);
    if (!number)
        return std::nullopt;
    if (kind.width() == 1)
        return Vec4(kind.channel == Channel::Sort ? std::trunc(*number) : *number);
    // Other writers may give the packed colour as a signed number.
    const auto packed = std::uint32_t(qint64(std::clamp(*number, -4294967295.0, 4294967295.0)));
    return Vec4(packed & 255, packed >> 8 & 255, packed >> 16 & 255, packed >> 24) / 255.0;
}

/// With a key past a loop's end, Studio leads up to the first key along a line that no repeating curve follows. A
/// key at 0 says the same.
void addLeadIn(TrackKeys& track, double frameCount) {
    const auto [first, firstValue] = *track.keys.begin();
    const auto [last, lastValue] = *track.keys.rbegin();
    const double gap = frameCount - (last - first);
    if (first == 0 || last < frameCount || first == last)
        return;
    if (track.kind->channel == Channel::Visible)
        track.keys[0] = lastValue;
    else if (gap > 0 && last > frameCount)
        track.keys[0] = glm::mix(lastValue, firstValue, (frameCount - last) / gap);
}

class ClipReader {
public:
    explicit ClipReader(Reading& reading) : m_reading(reading) {}

    Clip run(const Json& source) {
        m_clip.name = source["name"].string();
        m_clip.fps = wholeAboveZero(source, "frameRate", 30);
        const double frameCount = wholeAboveZero(source, "frameCount", 60);
        m_clip.setTiming({0, frameCount - 1}, source["looping"].isTrue());
        for (const Json& track : source["tracks"].items())
            readTrack(track);
        for (auto& [id, track] : m_tracks) {
            if (m_clip.wraps && !track.keys.empty())
                addLeadIn(track, frameCount);
            addCurves(id, track);
        }

        QCborMap entries{{kept::guid, source["guid"].string()}};
        const auto keep = [&](QLatin1String key, const auto& value) {
            if (!value.isEmpty())
                entries.insert(key, value);
        };
        keep(kept::unknown,
             unknownMembers(source, {"name", "guid", "rtti", "frameRate", "frameCount", "looping", "tracks"}));
        keep(kept::idleTracks, m_idle);
        keep(kept::orphanTracks, m_orphans);
        keep(kept::trackUnknown, m_unknown);
        m_clip.formatData = keeping(entries);
        return m_clip;
    }

private:
    double wholeAboveZero(const Json& source, const char* key, double otherwise) const {
        const double value = std::trunc(m_reading.number(source[key], key).value_or(0));
        if (value >= 1 && value < 2147483648.0)
            return value;
        m_reading.warnings.warn(Tr::tr("the %1 of clip '%2' is not a whole number above 0; %3 was taken")
                                    .arg(key, m_clip.name, exactText(otherwise)),
                                source.line());
        return otherwise;
    }

    void readTrack(const Json& source) {
        const QString name = source["name"].string();
        const NodeId node = m_reading.nodes.value(source["target"].string());
        const TrackKind* kind = kindNamed(name);
        const bool hasKnownType = std::ranges::any_of(
            trackKinds, [type = source["rtti"].string()](const TrackKind& each) { return type == each.type; });
        if (node == NodeId::None || (!kind && !hasKnownType) ||
            (kind && isTransform(kind->channel) && m_reading.baseNodes.contains(node))) {
            m_reading.warnings.warn(
                Tr::tr("the track '%1' of clip '%2' has nothing to drive; it is kept, but does not play")
                    .arg(name, m_clip.name),
                source.line());
            m_orphans.append(source.toCbor());
        } else if (!kind || (!isTransform(kind->channel) && !m_reading.scene.nodes[node].sprite)) {
            m_reading.warnings.warn(Tr::tr("the track '%1' of '%2' is kept, but has no effect")
                                        .arg(name, m_reading.scene.nodes[node].name),
                                    source.line());
            m_idle.append(source.toCbor());
        } else {
            readKeys(source,
                     m_tracks.try_emplace({node, kind->channel}, TrackKeys{kind, source.line()}).first->second);
        }
    }

    void readKeys(const Json& source, TrackKeys& track) {
        QCborMap unknown = unknownMembers(source, {"name", "target", "rtti", "frames"});
        QCborArray ofKeys;
        for (const Json& key : source["frames"].items()) {
            const double frame = std::trunc(m_reading.number(key["index"], "index").value_or(-1));
            if (frame < 0 || frame >= 2147483648.0 || !key["data"]) {
                m_reading.warnings.lose(Topic::PossibleMotionLoss,
                                        Tr::tr("a key with no data, or no index from 0 up, was dropped"),
                                        key.toCbor().toCbor(), key.line());
                continue;
            }
            if (const std::optional<Vec4> value = valueOf(key["data"], *track.kind, m_reading))
                track.keys.insert_or_assign(track.keys.end(), frame + 0.0, *value);
            if (key.members().size() > 2)
                ofKeys.append(QCborArray{qint64(frame), unknownMembers(key, {"index", "data"})});
        }
        if (!ofKeys.isEmpty())
            unknown.insert(QLatin1String("frames"), ofKeys);
        if (!unknown.isEmpty())
            m_unknown.insert(source["target"].string() + ' ' + track.kind->name, unknown);
    }

    void addCurves(TrackId id, const TrackKeys& track) {
        const Interpolation mode = id.channel == Channel::Visible ? Interpolation::Constant : Interpolation::Linear;
        for (int component = 0; component < track.kind->width(); ++component) {
            Curve::Arrays arrays{.styles = std::vector(track.keys.size(), Curve::Style{mode})};
            for (const auto& [frame, value] : track.keys) {
                arrays.inputs.push_back(frame);
                arrays.values.push_back(value[component]);
            }
            m_clip.setCurve({id.object, track.kind->channelAt(component)}, Curve(std::move(arrays), {}),
                            track.line);
        }
    }

    Reading& m_reading;
    Clip m_clip;
    std::map<TrackId, TrackKeys> m_tracks;
    QCborArray m_idle;
    QCborArray m_orphans;
    QCborMap m_unknown;
};

} // namespace

Status readClips(const Json& animations, Reading& reading) {
    const std::vector<Json> sources = animations.items();
    for (const Json& source : sources) {
        if (reading.progress.isCancelled())
            return cancelled();
        if (!source.isObject())
            return fail(Tr::tr("an animation must be an object"), {}, source.line());
        reading.scene.clips.append(ClipReader(reading).run(source));
        reading.progress.report(double(reading.scene.clips.size()) / double(sources.size()));
    }
    return {};
}

} // namespace keyloom::studio
