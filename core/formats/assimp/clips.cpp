#include "core/formats/assimp/conversion.h"
#include "core/formats/imported/sampled_clips.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace keyloom::assimp {
namespace {

using imported::SampledClip;
using imported::SampledTrack;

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
bool isFiller(Property property, const Vec4& value, const Node& node) {
    const Transform& rest = node.rest;
    if (node.offset != Mat4(1))
        return false;
    if (property == Property::Rotation)
        return std::min(glm::distance(value, rest.rotation), glm::distance(value, -rest.rotation)) < 1e-6;
    const Vec3& atRest = property == Property::Location ? rest.location : rest.scale;
    return glm::distance(Vec3(value), atRest) <= 1e-6 * glm::length(atRest);
}

void addTransforms(SampledClip& clip, const aiAnimation& animation, double ticksPerSecond, Conversion& conversion) {
    QHash<QString, int> channelsByName;
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        const NodeId node = conversion.nodeNamed(channel->mNodeName, channelsByName[toText(channel->mNodeName)]++);
        if (node == NodeId::None)
            continue;
        const auto add = [&](Property property, const auto* keys, unsigned count) {
            if (count == 0 || (count == 1 && isFiller(property, valueOf(*keys), conversion.scene.nodes[node])))
                return;
            SampledTrack track{.first = {node, channelOf(property, 0)},
                               .width = property == Property::Rotation ? 4U : 3U,
                               .rules = rulesOf(*channel)};
            for (const auto& key : std::span(keys, count)) {
                track.times.push_back(key.mTime / ticksPerSecond);
                for (int part = 0; part < int(track.width); ++part)
                    track.values.push_back(float(valueOf(key)[part]));
            }
            clip.tracks.push_back(std::move(track));
        };
        add(Property::Location, channel->mPositionKeys, channel->mNumPositionKeys);
        add(Property::Rotation, channel->mRotationKeys, channel->mNumRotationKeys);
        add(Property::Scale, channel->mScalingKeys, channel->mNumScalingKeys);
    }
}

void addWeights(SampledClip& clip, const aiMeshMorphAnim& channel, double ticksPerSecond, Conversion& conversion) {
    const NodeId node = conversion.nodeNamed(channel.mName);
    if (node == NodeId::None)
        return;
    // A key names only the targets that are keyed at its time.
    std::map<unsigned, SampledTrack> tracks;
    for (const aiMeshMorphKey& key : std::span(channel.mKeys, channel.mNumKeys)) {
        for (unsigned each = 0; each < key.mNumValuesAndWeights; ++each) {
            if (key.mValues[each] >= conversion.scene.nodes[node].weights.size())
                continue;
            SampledTrack& track = tracks[key.mValues[each]];
            track.first = {node, channelOf(Property::Weight, int(key.mValues[each]))};
            track.times.push_back(key.mTime / ticksPerSecond);
            track.values.push_back(float(key.mWeights[each]));
        }
    }
    for (auto& [target, track] : tracks)
        clip.tracks.push_back(std::move(track));
}

void warnIfSparse(const Clip& clip, Conversion& conversion) {
    QList<NodeId> sparse;
    for (const Track& track : clip.nodeTracks()) {
        const std::span<const double> frames = track.curve->inputs();
        if (std::ranges::adjacent_find(frames, [](double a, double b) { return b - a > 1.5; }) != frames.end())
            sparse.append(track.id.object);
    }
    if (!sparse.isEmpty())
        conversion.warnings.lose(
            Topic::PossibleMotionLoss,
            Tr::tr("clip '%1' has fewer keys than frames on %2. Assimp drops steps and tangents, so the "
                   "motion between keys is linear and may differ from the original; export with a key on "
                   "every frame to be sure")
                .arg(clip.name, quotedList(conversion.scene.nodes.namesOf(sparse))));
}

} // namespace

Status convertClips(Conversion& conversion) {
    std::vector<SampledClip> clips;
    for (const aiAnimation* animation :
         std::span(conversion.source.mAnimations, conversion.source.mNumAnimations)) {
        SampledClip& clip = clips.emplace_back(SampledClip{toText(animation->mName)});
        double ticks = animation->mTicksPerSecond;
        if (!(ticks > 0) || !std::isfinite(ticks)) {
            ticks = 25;
            conversion.warnings.warn(
                Tr::tr("clip '%1' does not say how fast it plays; 25 frames a second was assumed").arg(clip.name));
        }
        // Many importers count in seconds or milliseconds, which is no frame rate.
        if (ticks > 1 && ticks < 1000)
            clip.fps = ticks;
        addTransforms(clip, *animation, ticks, conversion);
        for (const aiMeshMorphAnim* channel :
             std::span(animation->mMorphMeshChannels, animation->mNumMorphMeshChannels))
            addWeights(clip, *channel, ticks, conversion);
        if (animation->mNumMeshChannels > 0)
            conversion.warnings.lose(Topic::MotionLoss,
                                     Tr::tr("the vertex animation of clip '%1' was dropped").arg(clip.name));
    }
    return imported::addClips(conversion.scene, std::move(clips), conversion.options, conversion.warnings).map([&] {
        for (const Clip& clip : std::as_const(conversion.scene.clips))
            warnIfSparse(clip, conversion);
    });
}

} // namespace keyloom::assimp
