#include "core/formats/studio/studio_words.h"
#include "core/formats/studio/writing.h"
#include "core/io/cbor_integer.h"

#include <algorithm>
#include <cmath>

namespace keyloom::studio {
namespace {

QCborValue dataOf(const Vec4& value, const TrackKind& kind, bool writesTintObjects) {
    if (kind.channel == Channel::Visible)
        return value.x >= 0.5;
    if (kind.channel == Channel::Sort)
        return qint64(std::clamp(value.x, -2147483648.0, 2147483647.0));
    if (kind.width() == 1)
        return value.x;
    const Vec4 bytes = glm::round(value * 255.0);
    if (writesTintObjects)
        return QCborMap{{"r", bytes.r / 255}, {"g", bytes.g / 255}, {"b", bytes.b / 255}, {"a", bytes.a / 255}};
    return qint64(glm::dot(bytes, Vec4(1, 1 << 8, 1 << 16, 1 << 24)));
}

QCborArray keysJson(const Clip& clip, NodeId node, const TrackKind& kind, bool writesTintObjects,
                    const QCborArray& unknownOfKeys) {
    QHash<qint64, QCborMap> unknown;
    for (const auto entry : unknownOfKeys)
        unknown.insert(integerIn(entry.toArray().at(0)), entry.toArray().at(1).toMap());
    const std::span<const double> frames = clip.find({node, kind.channel})->curve->inputs();
    QCborArray keys;
    for (std::size_t key = 0; key < frames.size(); ++key) {
        Vec4 value(0);
        for (int component = 0; component < kind.width(); ++component)
            value[component] = clip.find({node, kind.channelAt(component)})->curve->values()[key];
        keys.append(withUnknown({{"index", qint64(frames[key])}, {"data", dataOf(value, kind, writesTintObjects)}},
                                unknown.value(qint64(frames[key]))));
    }
    return keys;
}

} // namespace

QCborMap clipJson(const Clip& clip, bool writesTintObjects, Writing& writing) {
    const QCborMap entries = keptIn(clip.formatData);
    const QCborMap trackUnknown = entries.value(kept::trackUnknown).toMap();
    QCborArray tracks;
    for (const Node& node : writing.scene.nodes) {
        for (const TrackKind& kind : trackKinds) {
            const QString target =
                (isTransform(kind.channel) ? writing.nodeGuids : writing.spriteGuids).value(node.id);
            if (target.isEmpty() || !clip.find({node.id, kind.channel}))
                continue;
            const QCborMap unknown = trackUnknown.value(node.guid + ' ' + kind.name).toMap();
            const QCborArray keys =
                keysJson(clip, node.id, kind, writesTintObjects, unknown.value(QLatin1String("frames")).toArray());
            tracks.append(withUnknown(
                {{"name", kind.name}, {"target", target}, {"rtti", kind.type}, {"frames", keys}}, unknown));
        }
    }

    QStringList orphans;
    for (const auto track : entries.value(kept::orphanTracks).toArray())
        orphans.append(track.toMap().value(QLatin1String("name")).toString());
    for (const auto idle : entries.value(kept::idleTracks).toArray()) {
        const QCborMap track = idle.toMap();
        const QString name = track.value(QLatin1String("name")).toString();
        if (writing.usedGuids.contains(track.value(QLatin1String("target")).toString()) && !name.isEmpty())
            tracks.append(track);
        else
            orphans.append(name);
    }
    if (!orphans.isEmpty())
        writing.report.losses.append(
            {false,
             Tr::tr("the tracks %1 of clip '%2' were left out: they drive nothing, and Studio cannot open them")
                 .arg(quotedList(orphans), clip.name)});

    QCborMap json = writing.entry(
        clip.name, writing.guid(entries.value(kept::guid).toString(), "clip " + clip.name), "ASSET_ANIMATION");
    json[QLatin1String("frameRate")] = qint64(clip.fps);
    json[QLatin1String("frameCount")] = qint64(clip.range.last) + 1;
    json[QLatin1String("looping")] = clip.wraps;
    json[QLatin1String("tracks")] = tracks;
    return withUnknown(json, entries.value(kept::unknown).toMap());
}

} // namespace keyloom::studio
