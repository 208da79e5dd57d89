#include "core/formats/ani/ani_reader.h"

#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/formats/ani/ani_words.h"
#include "core/io/seal.h"
#include "core/io/source_facts.h"
#include "core/io/text.h"

#include <QCborArray>

#include <algorithm>
#include <map>

namespace keyloom::ani {
namespace {

/// A line of text becomes six times its size here.
constexpr int mostKeys = 16'000'000;

struct KeyLine {
    Key key;
    int line = 0;
};

struct TrackLines {
    std::vector<KeyLine> keys;
    bool cycles = false;
    int line = 0;
};

template <typename Words>
std::optional<int> indexIn(const Words& words, std::string_view word) {
    const auto found = std::ranges::find(words, word);
    return found == words.end() ? std::nullopt : std::optional(int(found - words.begin()));
}

class Parser {
public:
    Parser(const QByteArray& text, Warnings& warnings) : m_scanner(text), m_warnings(warnings) {}

    Result<Scene> run(const QString& clipName, const Progress& progress) {
        while (m_scanner.nextLine()) {
            if (const Status status = statement(); !status)
                return failure(status);
            if (progress.isCancelled())
                return cancelled();
            progress.report(m_scanner.fractionRead());
        }
        if (m_scene.nodes.isEmpty() && !m_fps && !m_start && !m_end)
            return fail(Tr::tr("this is not keyframe text: it has no 'o', 'fps', 'start' or 'end' line"));
        m_scene.toWorld = zUpToWorld();
        m_scene.source = {formatId,
                          Tr::tr("Keyframe text (.ani)"),
                          {{"units", "1 m"}, {"up_axis", "+Z"}, {"importer", ownImporter()}}};
        if (!m_comments.isEmpty()) {
            addMetadata(m_scene.source, {{"comment", m_comments.first().toString().mid(1)}});
            m_scene.formatData.insert(QLatin1String(formatId), m_comments);
        }
        m_scene.clips.append(finishClip(clipName));
        return m_scene;
    }

private:
    Status statement() {
        if (m_scanner.rest().starts_with('#')) {
            if (!holdsOwnFileMark(m_scanner.rest()))
                m_comments.append(decodeName(m_scanner.rest()));
            return {};
        }
        const std::string_view word = m_scanner.word();
        if (word == "o")
            return object();
        m_scanner.cutAt('#');
        if (word == "kf")
            return key();
        if (word == "fc")
            return track();
        if (word == "mod")
            return modifier();
        if (word == "start")
            return setting(m_start, QT_TRANSLATE_NOOP("keyloom::Tr", "the first frame"));
        if (word == "end")
            return setting(m_end, QT_TRANSLATE_NOOP("keyloom::Tr", "the last frame"));
        if (word == "fps") {
            return setting(m_fps, QT_TRANSLATE_NOOP("keyloom::Tr", "the frame rate")).and_then([&]() -> Status {
                return m_fps > 0 ? Status() : m_scanner.error(Tr::tr("the frame rate must be above 0"));
            });
        }
        lose(Tr::tr("unknown statement '%1' was skipped").arg(quotable(word)));
        return {};
    }

    Status setting(std::optional<double>& setting, const char* what) {
        return m_scanner.number(what).map([&](double value) { setting = value; });
    }

    Status object() {
        const QString name = decodeName(m_scanner.rest());
        if (name.isEmpty())
            return m_scanner.error(Tr::tr("'o' has no name; write the object's name after it"));
        if (m_scene.nodes.size() >= limits::nodes)
            return m_scanner.error(Tr::tr("there are more than %1 objects").arg(limits::nodes));
        NodeId& id = m_nodesByName[name];
        if (id == NodeId::None)
            id = m_scene.nodes.add({.name = name, .sourceLine = m_scanner.lineNumber()});
        m_node = id;
        m_track = nullptr;
        return {};
    }

    Status track() {
        if (m_node == NodeId::None)
            return m_scanner.error(Tr::tr("'fc' stands before any object; put an 'o NAME' line above it"));
        const std::string_view kindWord = m_scanner.word();
        const std::optional<int> kind = indexIn(trackKinds, kindWord);
        if (!kind) {
            m_warnings.lose(
                Topic::MotionLoss,
                Tr::tr("the track '%1' and its keys were skipped; the kinds are location, rotation and scaling")
                    .arg(quotable(kindWord)),
                {}, m_scanner.lineNumber());
            m_track = &(m_skippedTrack = {});
            return {};
        }
        const std::string_view axisWord = m_scanner.word();
        const std::optional<int> axis = indexIn(std::array<std::string_view, 3>{"0", "1", "2"}, axisWord);
        if (!axis)
            return m_scanner.error(
                Tr::tr("the track's axis is '%1'; it must be 0, 1 or 2").arg(quotable(axisWord)));

        m_track = &m_tracks[{m_node, channelOf(Property(*kind), *axis)}];
        if (m_track->line != 0)
            warn(Tr::tr("this track repeats the one on line %1, and replaces it").arg(m_track->line));
        *m_track = {.line = m_scanner.lineNumber()};
        return {};
    }

    Status modifier() {
        if (!m_track)
            return m_scanner.error(Tr::tr("'mod' stands outside a track; put an 'fc' line above it"));
        if (const std::string_view word = m_scanner.word(); word == "CYCLES")
            m_track->cycles = true;
        else
            lose(Tr::tr("unknown modifier '%1' was skipped").arg(quotable(word)));
        return {};
    }

    Result<Point> point(const char* frameName, const char* valueName) {
        return m_scanner.number(frameName).and_then([&](double frame) {
            return m_scanner.number(valueName).map([&](double value) { return Point{frame, value}; });
        });
    }

    Status key() {
        if (!m_track)
            return m_scanner.error(Tr::tr("'kf' stands outside a track; put an 'fc' line above it"));
        if (++m_keyCount > mostKeys)
            return m_scanner.error(Tr::tr("there are more than the limit of %1 keys").arg(mostKeys));
        const Result<Point> at = point(QT_TRANSLATE_NOOP("keyloom::Tr", "the key's frame"),
                                       QT_TRANSLATE_NOOP("keyloom::Tr", "the key's value"));
        if (!at)
            return failure(at);
        const std::string_view modeWord = m_scanner.word();
        const std::optional<int> mode = indexIn(modes, modeWord);
        if (!mode)
            lose(Tr::tr("unknown mode '%1' was read as LINEAR").arg(quotable(modeWord)));

        Key key{*at, mode ? Interpolation(*mode) : Interpolation::Linear};
        if (key.toNext == Interpolation::Bezier) {
            for (const Side side : {Side::Left, Side::Right}) {
                const Result<Point> handle = point(QT_TRANSLATE_NOOP("keyloom::Tr", "a handle's frame"),
                                                   QT_TRANSLATE_NOOP("keyloom::Tr", "a handle's value"));
                if (!handle)
                    return failure(handle);
                key.handle(side) = {*handle, HandleType::Free};
            }
        }
        m_track->keys.push_back({key, m_scanner.lineNumber()});
        return {};
    }

    Curve finishCurve(TrackLines& track) {
        const auto frameOf = [](const KeyLine& each) { return each.key.at.input; };
        if (const auto stray = std::ranges::is_sorted_until(track.keys, {}, frameOf); stray != track.keys.end()) {
            m_warnings.warn(Tr::tr("this key is out of order; the track's keys were sorted"), stray->line);
            std::ranges::stable_sort(track.keys, {}, frameOf);
        }
        std::vector<Key> keys;
        for (const auto& [key, line] : track.keys) {
            if (!keys.empty() && keys.back().at.input == key.at.input) {
                m_warnings.warn(
                    Tr::tr("frame %1 has a key already; this one replaces it").arg(exactText(key.at.input)), line);
                keys.pop_back();
            }
            keys.push_back(key);
        }
        for (std::size_t index = 1; index < keys.size(); ++index) {
            if (keys[index - 1].toNext == Interpolation::Bezier && keys[index].toNext != Interpolation::Bezier)
                keys[index].left = {assumedLeftHandle(keys[index - 1], keys[index]), HandleType::Free};
        }
        const Cycle cycle{track.cycles ? CycleMode::Repeat : CycleMode::None};
        return Curve(keys, {.before = cycle, .after = cycle});
    }

    Clip finishClip(const QString& name) {
        Clip clip{.name = name, .fps = m_fps.value_or(24)};
        for (auto& [id, track] : m_tracks) {
            if (track.keys.empty())
                m_warnings.warn(Tr::tr("this track has no keys, and was skipped"), track.line);
            clip.setCurve(id, finishCurve(track), track.line);
        }
        const Range keys = clip.keyRange().value_or(Range());
        clip.range.first = m_start.value_or(std::min(keys.first, m_end.value_or(keys.first)));
        clip.range.last = m_end.value_or(std::max(keys.last, clip.range.first));
        if (clip.range.length() < 0) {
            m_warnings.warn(Tr::tr("'end' lies before 'start'; they were swapped"));
            std::swap(clip.range.first, clip.range.last);
        }
        return clip;
    }

    void warn(const QString& message) { m_warnings.warn(message, m_scanner.lineNumber()); }
    /// For what the current line says.
    void lose(const QString& message) {
        const std::string_view line = m_scanner.wholeLine();
        const QString owner = m_node == NodeId::None ? QString() : m_scene.nodes[m_node].name;
        m_warnings.lose(Topic::MotionLoss, message, (owner + '\n' + decodeName(line).simplified()).toUtf8(),
                        m_scanner.lineNumber());
    }

    TextScanner m_scanner;
    Warnings& m_warnings;
    Scene m_scene;
    QHash<QString, NodeId> m_nodesByName;
    std::map<TrackId, TrackLines> m_tracks;
    TrackLines m_skippedTrack;
    QCborArray m_comments;
    NodeId m_node = NodeId::None;
    TrackLines* m_track = nullptr;
    int m_keyCount = 0;
    std::optional<double> m_fps;
    std::optional<double> m_start;
    std::optional<double> m_end;
};

} // namespace

Result<Scene> parse(const QByteArray& text, const QString& clipName, Warnings& warnings, const Progress& progress) {
    return Parser(text, warnings).run(clipName, progress);
}

} // namespace keyloom::ani
