#include "core/formats/gltf/gltf_words.h"
#include "core/formats/gltf/reading.h"
#include "core/formats/imported/sampled_clips.h"

namespace keyloom::gltf {
namespace {

using imported::SampledClip;
using imported::SampledTrack;

/// What one number of a key costs as part of a curve, beyond its accessor.
constexpr double bytesPerKey = sizeof(double) * 2 + sizeof(Curve::Style);

/// A cubic key is stored as its slope in, its value and its slope out.
void separateSlopes(SampledTrack& track) {
    const std::vector<float> all = std::exchange(track.values, {});
    for (auto key = all.begin(); key != all.end();) {
        for (std::vector<float>* array : {&track.slopesIn, &track.values, &track.slopesOut}) {
            array->insert(array->end(), key, key + std::ptrdiff_t(track.width));
            key += std::ptrdiff_t(track.width);
        }
    }
}

/// Nothing for a channel that drives nothing in the scene.
std::optional<SampledTrack> trackOf(const Json& channel, const std::vector<Json>& samplers, int animation,
                                    Reading& reading) {
    Asset& asset = reading.asset;
    const int index = asset.indexIn("nodes", channel["target"]["node"]);
    const auto* path = std::ranges::find_if(targetPaths, [name = channel["target"]["path"].string()](
                                                             const TargetPath& each) { return name == each.name; });
    if (index < 0 || reading.nodes[index] == NodeId::None || path == targetPaths.end())
        return std::nullopt;
    const Node& node = reading.scene.nodes[reading.nodes[index]];
    const bool isWeight = path->property == Property::Weight;
    SampledTrack track{.first = {node.id, channelOf(path->property, 0)},
                       .width = isWeight ? node.weights.size() : (path->property == Property::Rotation ? 4 : 3),
                       .line = asset.lineOf(channel)};
    if (track.width == 0)
        return std::nullopt;

    const double number = channel["sampler"].number(-1);
    const Json sampler = number >= 0 && number < double(samplers.size()) ? samplers[std::size_t(number)] : Json();
    const auto mode = sampler["interpolation"] ? named<Interpolation>(sampler["interpolation"], interpolationNames)
                                               : Interpolation::Linear;
    const std::vector<float> times = asset.floats(sampler["input"], 1);
    track.values = asset.floats(sampler["output"], isWeight ? 1 : int(track.width));
    track.mode = mode.value_or(Interpolation::Linear);
    const bool isCubic = track.mode == Interpolation::Bezier;
    if (!mode || times.empty() || track.values.size() != times.size() * track.width * (isCubic ? 3 : 1))
        asset.refuse(Tr::tr("the %1 of '%2' in %3 has no valid sampler: it needs a known interpolation, and a "
                            "value for each time")
                         .arg(path->name, node.name, asset.describe("animation", "animations", animation)),
                     channel);
    if (!asset.spend(double(track.values.size()) * bytesPerKey + double(track.width * sizeof(Curve)), channel))
        return std::nullopt;
    track.times.assign(times.begin(), times.end());
    if (isCubic)
        separateSlopes(track);
    return track;
}

/// For Warnings::lose().
QByteArray unreadChannel(const Json& channel, const std::vector<Json>& samplers, Asset& asset) {
    const double number = channel["sampler"].number(-1);
    const Json sampler = number >= 0 && number < double(samplers.size()) ? samplers[std::size_t(number)] : Json();
    return contentOf(channel["target"]) + contentOf(sampler["interpolation"]) + asset.unreadData(sampler["input"]) +
           asset.unreadData(sampler["output"]);
}

void readOwnTiming(const Json& own, SampledClip& clip) {
    const Vec2 seconds = vectorOf(own["seconds"], Vec2(0, -1));
    clip.isOwn = own["fps"].number(0) > 0;
    if (clip.isOwn)
        clip.fps = own["fps"].number();
    if (clip.isOwn && seconds.x <= seconds.y)
        clip.seconds = Range{seconds.x, seconds.y};
}

} // namespace

Status readClips(Reading& reading) {
    std::vector<SampledClip> clips;
    for (const Json& source : reading.asset.list("animations")) {
        SampledClip clip{.name = source["name"].string()};
        readOwnTiming(source["extras"]["keyloom"], clip);
        if (source["extras"].members().size() > (clip.isOwn ? 1 : 0))
            clip.formatData = keeping(membersOf(source, {"extras"}));
        const std::vector<Json> samplers = source["samplers"].items();
        const std::vector<Json> channels = source["channels"].items();
        QByteArray dropped;
        for (const Json& channel : channels) {
            if (std::optional<SampledTrack> track = trackOf(channel, samplers, int(clips.size()), reading))
                clip.tracks.push_back(std::move(*track));
            else
                dropped += unreadChannel(channel, samplers, reading.asset);
            if (Status status = reading.asset.status(); !status)
                return status;
        }
        if (clip.tracks.size() < channels.size())
            reading.warnings.lose(
                Topic::MotionLoss,
                Tr::tr("%1 channels of %2 were dropped, since they drive no node's transform or morph targets")
                    .arg(channels.size() - clip.tracks.size())
                    .arg(reading.asset.describe("animation", "animations", int(clips.size()))),
                dropped, reading.asset.lineOf(source));
        clips.push_back(std::move(clip));
    }
    return reading.asset.status().and_then([&] {
        return imported::addClips(reading.scene, std::move(clips), reading.request.options, reading.warnings);
    });
}

} // namespace keyloom::gltf
