#include "core/formats/ani/ani_text.h"

#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/formats/ani/ani_words.h"
#include "core/io/text.h"

#include <QCborArray>

namespace keyloom::ani {
namespace {

constexpr Cycle endlessRepeat{CycleMode::Repeat};

bool repeats(const Curve& curve) {
    return curve.rules().before == endlessRepeat && curve.rules().after == endlessRepeat;
}

/// Only a BEZIER line can carry the handle that ends a Bezier segment. Where a reader would assume another handle,
/// the key is written as BEZIER, and the segment after it as a Bezier of the same shape.
std::vector<Key> writableKeys(const Curve& curve, int& respelledKeys) {
    std::vector<Key> keys;
    std::optional<Point> chordHandle;
    for (std::size_t index = 0; index < curve.size(); ++index) {
        Key key = curve.key(index);
        key.left.at = chordHandle.value_or(key.left.at);
        chordHandle.reset();
        const bool needsHandle = !keys.empty() && keys.back().toNext == Interpolation::Bezier &&
                                 key.toNext != Interpolation::Bezier &&
                                 key.left.at != assumedLeftHandle(keys.back(), key);
        keys.push_back(key);
        if (!needsHandle)
            continue;

        ++respelledKeys;
        keys.back().toNext = Interpolation::Bezier;
        if (index + 1 == curve.size())
            continue;
        const Point chord = curve.point(index + 1) - key.at;
        if (key.toNext == Interpolation::Linear) {
            keys.back().right.at = key.at + chord * (1.0 / 3);
            chordHandle = key.at + chord * (2.0 / 3);
        } else {
            // A level Bezier up to an added key halfway, which then holds.
            keys.back().right.at = key.at + Point{chord.input / 6, 0};
            keys.push_back({key.at + Point{chord.input / 2, 0}, Interpolation::Constant});
        }
    }
    return keys;
}

void appendPoint(QByteArray& text, Point point) {
    appendNumber(text.append(' '), point.input);
    appendNumber(text.append(' '), point.value);
}

void appendTrack(QByteArray& text, Channel channel, const Curve& curve, int& respelledKeys) {
    text.append("fc ").append(trackKinds[std::size_t(propertyOf(channel))].data());
    text.append(' ').append(QByteArray::number(componentOf(channel))).append('\n');
    if (repeats(curve))
        text.append("mod CYCLES\n");
    for (const Key& key : writableKeys(withDistinctInputs(curve), respelledKeys)) {
        appendPoint(text.append("kf"), key.at);
        text.append(' ').append(modes[std::size_t(key.toNext)].data());
        if (key.toNext == Interpolation::Bezier) {
            appendPoint(text, key.left.at);
            appendPoint(text, key.right.at);
        }
        text.append('\n');
    }
}

} // namespace

bool holdsRulesOf(const Curve& curve) {
    return !runsOn(curve) || (repeats(curve) && curve.rules().loopPeriod == 0 && curve.size() > 1);
}

Curve withWritableHandles(const Curve& curve) {
    int respelledKeys = 0;
    return Curve(writableKeys(curve, respelledKeys), curve.rules());
}

QByteArray writeText(const Scene& flat, int& respelledKeys) {
    const Clip& clip = flat.clips.front();
    QByteArray text;
    const QCborArray comments = flat.formatData.value(QLatin1String(formatId)).toArray();
    for (const QCborValue& comment : comments) {
        const QString line = singleLine(comment.toString());
        text.append(line.startsWith('#') ? "" : "# ").append(line.toUtf8()).append('\n');
    }
    appendNumber(text.append("start "), clip.range.first);
    appendNumber(text.append("\nend "), clip.range.last);
    appendNumber(text.append("\nfps "), clip.fps);
    text.append('\n');

    for (const Node& node : flat.nodes) {
        text.append("o ").append(node.name.toUtf8()).append('\n');
        for (const Channel channel : channelsOf(RotationForm::EulerXYZ)) {
            const std::array rest{Key{{clip.range.first, node.rest[channel]}, Interpolation::Constant}};
            if (const Track* track = clip.find({node.id, channel}))
                appendTrack(text, channel, *track->curve, respelledKeys);
            else if (node.rest[channel] != Transform()[channel])
                appendTrack(text, channel, Curve(rest), respelledKeys);
        }
    }
    return text;
}

} // namespace keyloom::ani
