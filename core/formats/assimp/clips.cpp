#include "core/base/number_text.h"
#include "core/formats/assimp/conversion.h"

#include <algorithm>
#include <cmath>

namespace keyloom::assimp {
namespace {

/// Times that were stored as single-precision seconds miss their frame by up to about this.
constexpr double frameRounding = 2e-3;

struct Sample {
    double input = 0; ///< Seconds at first, then frames.
    Vec4 value{0};
};

/// The keys of one property of one node.
struct Keyed {
    NodeId node = NodeId::None;
    Property property = Property::Location;
    std::vector<Sample> samples;
    CurveRules rules;
};

Vec4 valueOf(const aiVectorKey& key) {
    return {toVector(key.mValue), 0};
}

Vec4 valueOf(const aiQuatKey& key) {
    return {key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w};
}

CurveRules rulesOf(const aiNodeAnim& channel) {
    const auto cycle = [](aiAnimBehaviour state) {
        return Cycle{state == aiAnimBehaviour_REPEAT ? CycleMode::Repeat : CycleMode::None};
    };
    const bool extends =
        channel.mPreState == aiAnimBehaviour_LINEAR && channel.mPostState == aiAnimBehaviour_LINEAR;
    return {.extrapolation = extends ? Extrapolation::Extend : Extrapolation::Hold,
            .before = cycle(channel.mPreState),
            .after = cycle(channel.mPostState)};
}

/// Assimp fills in a property that is not animated with one key of the value at rest.
bool isFiller(const Keyed& keyed, const Transform& rest) {
    if (keyed.samples.size() != 1)
        return keyed.samples.empty();
    const Vec4& value = keyed.samples.front().value;
    if (keyed.property == Property::Rotation)
        return std::min(glm::distance(value, rest.rotation), glm::distance(value, -rest.rotation)) < 1e-6;
    const Vec3& atRest = keyed.property == Property::Location ? rest.location : rest.scale;
    return glm::distance(Vec3(value), atRest) <= 1e-6 * glm::length(atRest);
}

/// A channel replaces the node's whole transform, so nothing may stay behind in its offset.
void clearOffset(Conversion& conversion, NodeId id) {
    Node node = conversion.scene.nodes[id];
    if (node.offset == Mat4(1))
        return;
    const Decomposition parts = decompose(std::exchange(node.offset, Mat4(1)));
    node.rest = {parts.location, channelsOf(glm::quat_cast(parts.rotation)), parts.scale()};
    conversion.scene.nodes.update(node);
    conversion.warnings.warn(Tr::tr("the shear of the animated node '%1' was dropped").arg(node.name));
}

std::vector<Keyed> keysOf(const aiAnimation& animation, double ticksPerSecond, Conversion& conversion) {
    std::vector<Keyed> all;
    QHash<QString, int> channelsByName;
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        const NodeId node = conversion.nodeNamed(channel->mNodeName, channelsByName[toText(channel->mNodeName)]++);
        if (node == NodeId::None)
            continue;
        clearOffset(conversion, node);
        const auto add = [&](Property property, const auto* keys, unsigned count) {
            Keyed keyed{node, property, {}, rulesOf(*channel)};
            for (const auto& key : std::span(keys, count))
                keyed.samples.push_back({key.mTime / ticksPerSecond, valueOf(key)});
            if (!isFiller(keyed, conversion.scene.nodes[node].rest))
                all.push_back(std::move(keyed));
        };
        add(Property::Location, channel->mPositionKeys, channel->mNumPositionKeys);
        add(Property::Rotation, channel->mRotationKeys, channel->mNumRotationKeys);
        add(Property::Scale, channel->mScalingKeys, channel->mNumScalingKeys);
    }
    return all;
}

bool isOnFrame(double frame) {
    return std::abs(frame - std::round(frame)) <= frameRounding;
}

/// Of the usual rates, the one that has the most keys on whole frames; the earlier one among equals.
double guessFrameRate(const std::vector<std::vector<Keyed>>& clips) {
    double best = 24;
    std::ptrdiff_t bestCount = 0;
    for (const double rate :
         {24.0, 30.0, 25.0, 60.0, 50.0, 48.0, 120.0, 100.0, 24000.0 / 1001, 30000.0 / 1001, 60000.0 / 1001}) {
        std::ptrdiff_t count = 0;
        for (const std::vector<Keyed>& clip : clips) {
            for (const Keyed& keyed : clip)
                count += std::ranges::count_if(
                    keyed.samples, [&](const Sample& sample) { return isOnFrame(sample.input * rate); });
        }
        // A finer rate catches a few strays by chance, which is no reason to take it.
        if (double(count) > 1.25 * double(bestCount)) {
            best = rate;
            bestCount = count;
        }
    }
    return best;
}

void toFrames(Keyed& keyed, double fps) {
    for (Sample& sample : keyed.samples)
        sample.input = isOnFrame(sample.input * fps) ? std::round(sample.input * fps) : sample.input * fps;
    std::ranges::stable_sort(keyed.samples, {}, &Sample::input);
    // q and -q are the same turn; taking the nearer one makes the four curves continuous.
    for (std::size_t index = 1; keyed.property == Property::Rotation && index < keyed.samples.size(); ++index) {
        if (glm::dot(keyed.samples[index - 1].value, keyed.samples[index].value) < 0)
            keyed.samples[index].value *= -1;
    }
}

Sample sampleAt(const Keyed& keyed, double frame) {
    const auto next = std::ranges::lower_bound(keyed.samples, frame, {}, &Sample::input);
    if (next == keyed.samples.end())
        return {frame, keyed.samples.back().value};
    if (next == keyed.samples.begin() || next->input == frame)
        return {frame, next->value};
    const Sample& before = *(next - 1);
    const double fraction = (frame - before.input) / (next->input - before.input);
    return {frame, keyed.property == Property::Rotation ? sphericalMix(before.value, next->value, fraction)
                                                        : glm::mix(before.value, next->value, fraction)};
}

void crop(Keyed& keyed, Range range) {
    const Range keys{keyed.samples.front().input, keyed.samples.back().input};
    const Sample first = sampleAt(keyed, std::clamp(keys.first, range.first, range.last));
    const Sample last = sampleAt(keyed, std::clamp(keys.last, range.first, range.last));
    std::erase_if(keyed.samples,
                  [&](const Sample& sample) { return sample.input <= first.input || sample.input >= last.input; });
    keyed.samples.insert(keyed.samples.begin(), first);
    if (last.input > first.input)
        keyed.samples.push_back(last);
}

bool isSparse(const Keyed& keyed) {
    const auto isWide = [](const Sample& a, const Sample& b) { return b.input - a.input > 1.5; };
    return std::ranges::adjacent_find(keyed.samples, isWide) != keyed.samples.end();
}

void addTracks(Clip& clip, const Keyed& keyed) {
    for (int component = 0; component < (keyed.property == Property::Rotation ? 4 : 3); ++component) {
        std::vector<double> inputs;
        std::vector<double> values;
        for (const Sample& sample : keyed.samples) {
            inputs.push_back(sample.input);
            values.push_back(sample.value[component]);
        }
        clip.setCurve({keyed.node, channelOf(keyed.property, component)},
                      Curve::linear(std::move(inputs), std::move(values), keyed.rules));
    }
}

Clip clipFrom(const QString& name, std::vector<Keyed>& keys, double fps, Conversion& conversion) {
    const std::optional<Range> wanted = conversion.options.range("frame-range");
    Clip clip{.name = name, .fps = fps};
    QStringList sparse;
    QStringList overridden;
    std::ranges::stable_sort(keys, {}, &Keyed::node);
    for (Keyed& keyed : keys) {
        toFrames(keyed, fps);
        if (wanted)
            crop(keyed, *wanted);
        if (isSparse(keyed))
            sparse.append(conversion.scene.nodes[keyed.node].name);
        if (clip.find({keyed.node, channelOf(keyed.property, 0)}))
            overridden.append(conversion.scene.nodes[keyed.node].name);
        addTracks(clip, keyed);
    }
    clip.range = wanted.value_or(clip.keyRange().value_or(Range()));

    sparse.removeDuplicates();
    overridden.removeDuplicates();
    if (!sparse.isEmpty())
        conversion.warnings.warn(
            Tr::tr("clip '%1' has fewer keys than frames on %2. Assimp drops steps and tangents, so the "
                   "motion between keys is linear and may differ from the original; export with a key on "
                   "every frame to be sure")
                .arg(name, quotedList(sparse)));
    if (!overridden.isEmpty())
        conversion.warnings.warn(Tr::tr("clip '%1' moves %2 more than once; only the last motion was kept")
                                     .arg(name, quotedList(overridden)));
    return clip;
}

QString uniqueClipName(const aiAnimation& animation, const QStringList& taken) {
    const QString base =
        animation.mName.length > 0 ? toText(animation.mName) : QString("Clip %1").arg(taken.size() + 1);
    QString name = base;
    for (int number = 2; taken.contains(name); ++number)
        name = QString("%1 (%2)").arg(base).arg(number);
    return name;
}

} // namespace

Status convertClips(Conversion& conversion) {
    QStringList names;
    std::vector<std::vector<Keyed>> clips;
    std::optional<double> statedRate;
    for (const aiAnimation* animation :
         std::span(conversion.source.mAnimations, conversion.source.mNumAnimations)) {
        names.append(uniqueClipName(*animation, names));
        double ticks = animation->mTicksPerSecond;
        if (!(ticks > 0) || !std::isfinite(ticks)) {
            ticks = 25;
            conversion.warnings.warn(
                Tr::tr("clip '%1' does not say how fast it plays; 25 frames a second was assumed")
                    .arg(names.back()));
        }
        // Many importers count in seconds or milliseconds, which is no frame rate.
        if (!statedRate && ticks > 1 && ticks < 1000)
            statedRate = ticks;
        clips.push_back(keysOf(*animation, ticks, conversion));
        for (const Keyed& keyed : clips.back()) {
            if (!std::ranges::all_of(keyed.samples,
                                     [](const Sample& sample) { return std::isfinite(sample.input); }))
                return fail(Tr::tr("a key of '%1' has a time that is not a number")
                                .arg(conversion.scene.nodes[keyed.node].name));
        }
        if (animation->mNumMorphMeshChannels + animation->mNumMeshChannels > 0)
            conversion.warnings.warn(Tr::tr("the morph animation of clip '%1' was dropped").arg(names.back()));
    }
    if (clips.empty())
        return {};

    const double fps = conversion.options.number("fps").value_or(statedRate.value_or(guessFrameRate(clips)));
    if (!statedRate && !conversion.options.has("fps"))
        conversion.warnings.note(Tr::tr("the file gives no frame rate; %1 fits its keys best").arg(shortText(fps)));
    while (conversion.options.has("merge-clips") && clips.size() > 1) {
        std::ranges::move(clips[1], std::back_inserter(clips[0]));
        clips.erase(clips.begin() + 1);
    }
    for (std::size_t index = 0; index < clips.size(); ++index)
        conversion.scene.clips.append(clipFrom(names[qsizetype(index)], clips[index], fps, conversion));
    return {};
}

} // namespace keyloom::assimp
