#include "core/formats/imported/sampled_clips.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/formats/imported/clips.h"
#include "core/formats/imported/events.h"
#include "core/formats/imported/space.h"
#include "core/scene/objects.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace keyloom::imported {
namespace {

constexpr double singlePrecision = 1.2e-7;

bool isRotation(const SampledTrack& track) {
    return propertyOf(track.first.channel) == Property::Rotation;
}

Vec4 quaternionAt(const SampledTrack& track, std::size_t key) {
    const float* parts = &track.values[4 * key];
    return {parts[0], parts[1], parts[2], parts[3]};
}

std::vector<std::span<const double>> timelinesOf(const std::vector<SampledClip>& clips) {
    std::vector<std::span<const double>> timelines;
    for (const SampledClip& clip : clips) {
        for (const SampledTrack& track : clip.tracks) {
            if (timelines.empty() || !std::ranges::equal(timelines.back(), track.times))
                timelines.emplace_back(track.times);
        }
    }
    return timelines;
}

double frameOf(double seconds, double fps, bool isOwn) {
    const double frame = seconds * fps;
    const double whole = std::rint(frame);
    return std::abs(frame - whole) <= (isOwn ? singlePrecision * whole : frameRounding) ? whole : frame;
}

void appendKey(SampledTrack& target, const SampledTrack& source, std::size_t key) {
    target.times.push_back(source.times[key]);
    for (const auto array : {&SampledTrack::values, &SampledTrack::slopesIn, &SampledTrack::slopesOut}) {
        for (std::size_t part = 0; part < source.width && !(source.*array).empty(); ++part)
            (target.*array).push_back((source.*array)[key * source.width + part]);
    }
}

SampledTrack withNoKeys(const SampledTrack& track) {
    return {
        .first = track.first, .width = track.width, .mode = track.mode, .rules = track.rules, .line = track.line};
}

void sortKeys(SampledTrack& track) {
    std::vector<std::size_t> order(track.times.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t key) { return track.times[key]; });
    SampledTrack sorted = withNoKeys(track);
    for (const std::size_t key : order)
        appendKey(sorted, track, key);
    track = std::move(sorted);
}

void toFrames(SampledTrack& track, double fps, bool isOwn) {
    if (!std::ranges::is_sorted(track.times))
        sortKeys(track);
    roundToFrames(track.times, fps, isOwn);
    for (std::size_t index = 0; index < track.slopesIn.size(); ++index) {
        track.slopesIn[index] /= float(fps);
        track.slopesOut[index] /= float(fps);
    }
    // q and -q are the same turn; taking the nearer one makes the four curves continuous.
    for (std::size_t key = 1; isRotation(track) && track.mode != Interpolation::Bezier && key < track.times.size();
         ++key) {
        if (glm::dot(quaternionAt(track, key - 1), quaternionAt(track, key)) < 0)
            std::ranges::for_each(std::span(track.values).subspan(4 * key, 4), [](float& part) { part = -part; });
    }
}

/// Adds a key that lies on `source`.
void appendKeyAt(SampledTrack& target, const SampledTrack& source, double frame) {
    const std::size_t next = std::ranges::upper_bound(source.times, frame) - source.times.begin();
    const std::size_t key = std::max<std::size_t>(next, 1) - 1;
    const std::size_t start = target.values.size();
    appendKey(target, source, key);
    target.times.back() = frame;
    if (next == 0 || next == source.times.size() || source.times[key] == frame ||
        source.mode == Interpolation::Constant)
        return;
    const double length = source.times[next] - source.times[key];
    const double t = (frame - source.times[key]) / length;
    for (std::size_t part = 0; part < source.width; ++part) {
        const double from = source.values[key * source.width + part];
        const double rise = source.values[next * source.width + part] - from;
        float& value = target.values[start + part];
        if (source.mode == Interpolation::Linear) {
            value = float(isRotation(source)
                              ? sphericalMix(quaternionAt(source, key), quaternionAt(source, next), t)[int(part)]
                              : from + rise * t);
            continue;
        }
        const double linear = source.slopesOut[key * source.width + part] * length;
        const double cubic = linear + source.slopesIn[next * source.width + part] * length - 2 * rise;
        const double square = rise - linear - cubic;
        value = float(from + t * (linear + t * (square + t * cubic)));
        target.slopesIn[start + part] = target.slopesOut[start + part] =
            float((linear + t * (2 * square + 3 * t * cubic)) / length);
    }
}

SampledTrack cropped(const SampledTrack& track, Range range) {
    const double first = std::clamp(track.times.front(), range.first, range.last);
    const double last = std::clamp(track.times.back(), range.first, range.last);
    SampledTrack kept = withNoKeys(track);
    const auto hasKeyAt = [&](double frame) { return std::ranges::binary_search(track.times, frame); };
    if (!hasKeyAt(first))
        appendKeyAt(kept, track, first);
    for (std::size_t key = 0; key < track.times.size(); ++key) {
        if (track.times[key] >= first && track.times[key] <= last)
            appendKey(kept, track, key);
    }
    if (last > first && !hasKeyAt(last))
        appendKeyAt(kept, track, last);
    return kept;
}

/// In a file of our own, two keys a sliver apart stand for a step.
std::vector<Curve::Style> stylesOf(const SampledTrack& track, bool isOwn) {
    std::vector styles(track.times.size(), Curve::Style{track.mode});
    for (std::size_t key = 1; isOwn && key < styles.size(); ++key) {
        if (track.times[key] - track.times[key - 1] < 1.5 * sliverAt(track.times[key]))
            styles[key - 1].toNext = Interpolation::Constant;
    }
    return styles;
}

Curve curveOf(const SampledTrack& track, std::size_t part, const std::vector<Curve::Style>& styles) {
    const std::size_t count = track.times.size();
    Curve::Arrays arrays{track.times, std::vector<double>(count), styles};
    for (std::size_t key = 0; key < count; ++key)
        arrays.values[key] = track.values[key * track.width + part];
    // A Hermite spline is a Bezier whose handles reach a third of the way to the next key.
    for (std::size_t key = 0; key < count && track.mode == Interpolation::Bezier; ++key) {
        const Point at{track.times[key], arrays.values[key]};
        const double before = (at.input - track.times[key > 0 ? key - 1 : key]) / 3;
        const double after = (track.times[key + 1 < count ? key + 1 : key] - at.input) / 3;
        const double in = track.slopesIn[key * track.width + part];
        const double out = track.slopesOut[key * track.width + part];
        arrays.handles.push_back({at - Point{1, in} * (key > 0 ? before : after),
                                  at + Point{1, out} * (key + 1 < count ? after : before)});
        arrays.styles[key].left = arrays.styles[key].right = in == out ? HandleType::Aligned : HandleType::Free;
    }
    return {std::move(arrays), track.rules};
}

/// A track replaces its part of the node's transform, so nothing may stay behind in the offset.
void clearOffset(NodeTree& nodes, NodeId id, Warnings& warnings) {
    if (nodes[id].offset == Mat4(1))
        return;
    Node node = nodes[id];
    const Decomposition parts = decompose(std::exchange(node.offset, Mat4(1)));
    setMatrix(node, parts.rigid() * glm::scale(Mat4(1), parts.scale()));
    nodes.update(node);
    warnings.lose(Topic::PossibleMotionLoss,
                  Tr::tr("the shear of the animated node '%1' was dropped").arg(node.name));
}

Clip clipFrom(SampledClip& source, double fps, std::optional<Range> wanted, Scene& scene, Warnings& warnings) {
    Clip clip{.name = source.name, .fps = fps, .formatData = source.formatData};
    QStringList overridden;
    std::ranges::stable_sort(source.tracks, {}, &SampledTrack::first);
    for (SampledTrack& each : source.tracks) {
        SampledTrack track = std::move(each);
        toFrames(track, fps, source.isOwn);
        if (wanted)
            track = cropped(track, *wanted);
        if (isTransform(track.first.channel))
            clearOffset(scene.nodes, track.first.object, warnings);
        if (clip.find(track.first))
            overridden.append(nameOf(scene, track.first.object));
        const std::vector<Curve::Style> styles = stylesOf(track, source.isOwn);
        for (std::size_t part = 0; part < track.width; ++part)
            clip.setCurve({track.first.object, Channel(std::size_t(track.first.channel) + part)},
                          curveOf(track, part, styles), track.line);
    }
    clip.range = clip.keyRange().value_or(Range());
    if (source.seconds)
        clip.range = {frameOf(source.seconds->first, fps, true), frameOf(source.seconds->last, fps, true)};
    clip.range = wanted.value_or(clip.range);
    clip.markers = markersOf(source.events, fps);
    clip.markers.removeIf([&](const Marker& marker) {
        return wanted && wanted->united({marker.input, marker.input}) != *wanted;
    });
    overridden.removeDuplicates();
    if (!overridden.isEmpty())
        warnings.lose(Topic::MotionLoss, Tr::tr("clip '%1' moves %2 more than once; only the last motion was kept")
                                             .arg(clip.name, quotedList(overridden)));
    return clip;
}

} // namespace

void roundToFrames(std::vector<double>& times, double fps, bool isOwn) {
    double nextFrame = times.empty() ? 0 : frameOf(times.front(), fps, isOwn);
    for (auto first = times.begin(); first != times.end();) {
        const double frame = nextFrame;
        auto end = first + 1;
        for (; end != times.end(); ++end) {
            nextFrame = frameOf(*end, fps, isOwn);
            if (nextFrame != frame)
                break;
        }
        const double nearest =
            *std::ranges::min_element(first, end, {}, [&](double time) { return std::abs(time * fps - frame); });
        for (; first != end; ++first)
            *first = *first == nearest ? frame : *first * fps;
    }
}

double sliverAt(double frame) {
    return std::max(1.0 / 256, 4 * singlePrecision * std::abs(frame));
}

Status addClips(Scene& scene, std::vector<SampledClip> clips, const Options& options, Warnings& warnings) {
    ClipNames names;
    for (SampledClip& clip : clips)
        clip.name = names.take(clip.name);
    std::optional<double> commonRate = options.number("fps");
    for (const SampledClip& clip : clips) {
        commonRate = commonRate ? commonRate : clip.fps;
        for (const SampledTrack& track : clip.tracks) {
            if (!std::ranges::all_of(track.times, [](double time) { return std::isfinite(time); }))
                return fail(
                    Tr::tr("a key of '%1' has a time that is not a number").arg(nameOf(scene, track.first.object)),
                    {}, track.line);
        }
    }
    if (!commonRate && !clips.empty())
        commonRate = guessFrameRate(timelinesOf(clips), warnings);
    if (options.has("merge-clips") && clips.size() > 1) {
        for (SampledClip& other : std::span(clips).subspan(1)) {
            std::ranges::move(other.tracks, std::back_inserter(clips.front().tracks));
            for (const auto& event : std::as_const(other.events))
                clips.front().events.append(event);
        }
        clips.resize(1);
        clips.front().seconds.reset();
    }
    for (SampledClip& clip : clips)
        scene.clips.append(clipFrom(clip, options.number("fps").value_or(clip.fps.value_or(*commonRate)),
                                    options.range("frame-range"), scene, warnings));
    return {};
}

} // namespace keyloom::imported
