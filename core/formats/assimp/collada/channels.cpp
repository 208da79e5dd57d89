#include "core/formats/assimp/collada/channels.h"

#include "core/base/number_text.h"
#include "core/formats/assimp/collada/sampler.h"
#include "core/formats/imported/clips.h"
#include "core/formats/imported/sampled_clips.h"

#include <QRegularExpression>

#include <deque>
#include <set>

namespace keyloom::collada {
namespace {

struct ChannelKeys {
    Element channel;
    QString address;
    Element target;        ///< Null if the address leads nowhere.
    std::size_t first = 0; ///< Of the target's numbers.
    bool hasTwoIndices = false;
    Sampler sampler;
};

/// The nearest element below `scope` with this sid. Only a step on the way may lie inside another node.
Element findSid(Element scope, const QByteArray& sid, bool entersNodes) {
    for (std::deque<Element> pending{scope}; !pending.empty(); pending.pop_front()) {
        if (const Element found = pending.front().find_child_by_attribute("sid", sid.constData()))
            return found;
        for (const Element child : pending.front()) {
            if (entersNodes || !isNamed(child, "node"))
                pending.push_back(child);
        }
    }
    return {};
}

/// An address is an id, any sids after slashes, and last a member such as ".X", "(3)" or "(3)(0)".
void resolveTarget(ChannelKeys& keys, const Document& document) {
    static const QRegularExpression member(R"((?:\.([XYZRGBA]|ANGLE)|\((\d{1,6})\)(?:\(([0-3])\))?)\z)");
    const QRegularExpressionMatch match = member.match(keys.address);
    const QByteArrayList path = keys.address.chopped(match.capturedLength()).toUtf8().split('/');
    Element target = document.find(path.front());
    for (qsizetype step = 1; step < path.size(); ++step) {
        const bool isLast = step + 1 == path.size();
        if (!isLast || path[step] != "visibility" || !isNamed(target, "node"))
            target = findSid(target, path[step], !isLast);
        else
            keys.target = target;
    }
    if (isNamed(target, "float_array"))
        target = target.parent();
    if (!isNamed(target, "node"))
        keys.target = target;
    keys.hasTwoIndices = match.capturedLength(3) > 0;
    keys.first = match.captured(2).toUInt() + 4 * std::size_t(match.captured(3).toUInt());
    if (const QString name = match.captured(1); !name.isEmpty())
        keys.first = name == "ANGLE" ? 3 : std::size_t(QString("XYZ RGBA").indexOf(name) % 4);
}

/// Exporters name a matrix's element by column and then row, or the other way round. The last row never changes,
/// which tells them apart.
void settleMatrixIndices(std::vector<ChannelKeys>& channels) {
    const auto drivesLastRow = [](const ChannelKeys& keys) {
        const auto isZero = [](const Curve& curve) { return curve.isConstant() && curve.values().front() == 0; };
        return keys.hasTwoIndices && keys.first >= 12 && keys.first < 15 &&
               !std::ranges::all_of(keys.sampler.curves, isZero);
    };
    if (std::ranges::none_of(channels, drivesLastRow))
        return;
    for (ChannelKeys& keys : channels)
        keys.first = keys.hasTwoIndices ? keys.first % 4 * 4 + keys.first / 4 : keys.first;
}

/// A number that an exporter has put among the scene's extras.
std::optional<double> sceneExtra(const Document& document, const char* name) {
    for (const Element extra : document.visualScene().children("extra")) {
        for (const Element technique : extra.children("technique")) {
            if (technique.child(name))
                return parseTypedNumber(technique.child_value(name));
        }
    }
    return std::nullopt;
}

class AnimationReader {
public:
    AnimationReader(const Document& document, Warnings& warnings) : m_document(document), m_warnings(warnings) {}

    Result<Animation> run(const Options& options) {
        if (const Status read = readChannels(); !read)
            return failure(read);
        if (m_channels.empty())
            return m_result;
        settleMatrixIndices(m_channels);
        m_result.fps = options.has("fps") ? options.number("fps").value_or(0) : frameRate();
        for (ChannelKeys& keys : m_channels)
            convert(keys);
        for (const Element library : m_document.root().children("library_animation_clips")) {
            for (const Element clip : library.children("animation_clip"))
                addNamedClip(clip);
        }
        addLooseChannels();
        report();
        return std::move(m_result);
    }

private:
    Status readChannels() {
        for (const Element library : m_document.root().children("library_animations"))
            forEachBelow(library, [&](Element element) {
                if (isNamed(element, "channel"))
                    m_channels.push_back({element, QString::fromUtf8(element.attribute("target").value())});
            });
        QStringList nameless;
        for (ChannelKeys& keys : m_channels) {
            // Ids repeat between the animations of some exporters, so the sampler beside the channel comes first.
            const QByteArray url = keys.channel.attribute("source").value();
            Element sampler = keys.channel.parent().find_child_by_attribute(
                "sampler", "id", url.mid(url.startsWith('#') ? 1 : 0).constData());
            sampler = sampler ? sampler : m_document.find(url);
            Result<Sampler> read = readSampler(sampler, m_document);
            if (!read)
                return failure(read);
            keys.sampler = *std::move(read);
            // A driven key's inputs are another value, not time.
            if (sampler && !sampler.find_child_by_attribute("input", "semantic", "DRIVER"))
                resolveTarget(keys, m_document);
            // Beside the matrix of an axis and angle, Blender writes a channel that names no element.
            if (!keys.target && !keys.address.endsWith('/'))
                m_unresolved.append(keys.address);
            else if (!keys.target)
                nameless.append(keys.address);
        }
        std::erase_if(m_channels,
                      [](const ChannelKeys& keys) { return !keys.target || keys.sampler.curves.empty(); });
        for (const QString& address : std::as_const(nameless)) {
            if (std::ranges::count(m_channels, address + "transform", &ChannelKeys::address) == 0)
                m_unresolved.append(address);
        }
        if (!m_unresolved.isEmpty())
            m_warnings.lose(Topic::MotionLoss, Tr::tr("the keys for %1 were dropped, since the file has no such "
                                                      "thing, or drives it by something other than time")
                                                   .arg(quotedList(m_unresolved)));
        for (std::size_t index = 0; index < m_channels.size(); ++index)
            m_indices[m_channels[index].channel] = index;
        m_isInClip.resize(m_channels.size());
        return {};
    }

    double frameRate() const {
        if (const std::optional<double> given = sceneExtra(m_document, "frame_rate"); given && *given > 0)
            return *given;
        std::vector<std::span<const double>> timelines;
        for (const ChannelKeys& keys : m_channels)
            timelines.push_back(keys.sampler.curves.front().inputs());
        return imported::guessFrameRate(timelines, m_warnings);
    }

    void convert(ChannelKeys& keys) {
        for (Curve& curve : keys.sampler.curves)
            curve = inFrames(curve, m_result.fps);
        const std::span<const double> frames = keys.sampler.curves.front().inputs();
        if (keys.sampler.isGuessed && !std::ranges::all_of(keys.sampler.curves, &Curve::isConstant) &&
            std::ranges::adjacent_find(frames, [](double a, double b) { return b - a > 1.5; }) != frames.end())
            m_guessed.append(keys.address);
    }

    std::optional<Range> framesBetween(std::optional<double> start, std::optional<double> end) const {
        if (!start || !end || *end < *start)
            return std::nullopt;
        std::vector<double> frames{*start, *end};
        imported::roundToFrames(frames, m_result.fps, false);
        return Range{frames.front(), frames.back()};
    }

    std::vector<std::size_t> channelsBelow(Element animation) const {
        std::vector<std::size_t> found;
        forEachBelow(animation, [&](Element element) {
            if (const auto index = m_indices.find(element); index != m_indices.end())
                found.push_back(index->second);
        });
        return found;
    }

    bool clashes(const ClipKeys& clip, std::size_t channel) const {
        const ChannelKeys& keys = m_channels[channel];
        const auto element = clip.elements.find(keys.target);
        if (element == clip.elements.end())
            return false;
        const auto next = element->second.curves.lower_bound(keys.first);
        return next != element->second.curves.end() && next->first < keys.first + keys.sampler.curves.size();
    }

    void add(ClipKeys& clip, std::size_t channel) {
        const ChannelKeys& keys = m_channels[channel];
        ElementKeys& element = clip.elements[keys.target];
        element.address = keys.address;
        element.line = m_document.lineOf(keys.channel);
        for (std::size_t part = 0; part < keys.sampler.curves.size(); ++part)
            element.curves[keys.first + part] = keys.sampler.curves[part];
        m_isInClip[channel] = true;
    }

    void addNamedClip(Element source) {
        ClipKeys clip{.name = nameOf(source), .isPassage = true};
        std::set<std::size_t> channels;
        for (const Element instance : source.children("instance_animation"))
            std::ranges::copy(channelsBelow(m_document.find(instance.attribute("url").value())),
                              std::inserter(channels, channels.end()));
        double lastKey = -infinity;
        for (const std::size_t channel : channels) {
            if (clashes(clip, channel))
                m_warnings.lose(Topic::MotionLoss,
                                Tr::tr("clip '%1' moves %2 more than once; only the last motion was kept")
                                    .arg(clip.name, quotedList({m_channels[channel].address})));
            add(clip, channel);
            lastKey = std::max(lastKey, m_channels[channel].sampler.curves.front().inputs().back());
        }
        const double start = parseTypedNumber(source.attribute("start").value()).value_or(0);
        const std::optional<double> end = parseTypedNumber(source.attribute("end").value());
        // An end that is missing, or left at 0, is that of the longest animation.
        clip.range = framesBetween(start, end && *end > start ? *end : lastKey / m_result.fps);
        m_result.clips.push_back(std::move(clip));
    }

    /// An animation stays whole if it can, and joins the first clip that leaves its targets free.
    void addLooseChannels() {
        const std::size_t firstLoose = m_result.clips.size();
        const auto place = [&](const std::vector<std::size_t>& channels, const QString& name) {
            const auto isFree = [&](const ClipKeys& clip) {
                return std::ranges::none_of(channels, [&](std::size_t channel) { return clashes(clip, channel); });
            };
            const auto free =
                std::find_if(m_result.clips.begin() + std::ptrdiff_t(firstLoose), m_result.clips.end(), isFree);
            const bool isNew = free == m_result.clips.end();
            ClipKeys& clip = isNew ? m_result.clips.emplace_back() : *free;
            clip.name = isNew || clip.name == name ? name : QString();
            // What would clash within the animation itself is left for the next round.
            for (const std::size_t channel : channels) {
                if (!clashes(clip, channel))
                    add(clip, channel);
            }
        };
        for (const Element library : m_document.root().children("library_animations")) {
            for (const Element animation : library.children("animation")) {
                std::vector<std::size_t> channels = channelsBelow(animation);
                while (std::erase_if(channels, [&](std::size_t channel) { return m_isInClip[channel]; }),
                       !channels.empty())
                    place(channels, QString::fromUtf8(animation.attribute("name").value()));
            }
        }
        const std::optional<Range> timeline =
            framesBetween(sceneExtra(m_document, "start_time"), sceneExtra(m_document, "end_time"));
        if (m_result.clips.size() == 1 && firstLoose == 0 && timeline && timeline->length() > 0)
            m_result.clips.front().range = timeline;
    }

    void report() {
        if (!m_guessed.isEmpty())
            m_warnings.lose(
                Topic::PossibleMotionLoss,
                Tr::tr("the file does not say exactly how %1 move between their keys, so that may differ "
                       "from the original; export with a key on every frame to be sure")
                    .arg(quotedList(m_guessed)));
    }

    const Document& m_document;
    Warnings& m_warnings;
    std::vector<ChannelKeys> m_channels;
    std::map<Element, std::size_t> m_indices;
    std::vector<bool> m_isInClip;
    QStringList m_unresolved;
    QStringList m_guessed;
    Animation m_result;
};

} // namespace

Result<Animation> readAnimation(const Document& document, const Options& options, Warnings& warnings) {
    return AnimationReader(document, warnings).run(options);
}

} // namespace keyloom::collada
