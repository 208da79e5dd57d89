#include "core/motion/layers/layer_merge.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/motion/landmarks.h"
#include "core/motion/layers/layer_solve.h"
#include "core/motion/layers/traced_keys.h"
#include "core/pose/channel_fit.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"

#include <algorithm>
#include <set>

namespace keyloom {
namespace {

/// The scene with one clip, at index 0, and of that clip's layers only the first `count`.
Rig rigWithLayers(Scene scene, int clip, qsizetype count) {
    Clip own = scene.clips[clip];
    own.layers.resize(count);
    own.tracks.removeIf([&](const Track& track) {
        const ObjectId layer = kindOf(track.id.object) == ObjectKind::Layer ? track.id.object : track.id.layer;
        return layer != ObjectId::None && !own.findLayer(layer);
    });
    scene.clips = {own};
    return Rig(scene);
}

/// A rig at a moment.
struct Source {
    const Rig& rig;
    Moment moment;
};

/// What `layer` must hold at full weight to turn `below` into `wanted`. With no layer, that is `wanted` itself.
Vec4 differenceOf(ChannelGroup group, const Layer* layer, const Source& below, const Source& wanted,
                  const Vec4* previous) {
    const TrackId id{group.first.object, group.first.channel};
    if (!isTransform(id.channel)) {
        const double value = wanted.rig.value(id, wanted.moment);
        return {layer ? layerValueBetween(below.rig.value(id, below.moment), value, id.channel, *layer, 1) : value,
                0, 0, 0};
    }
    const int node = wanted.rig.scene().nodes.indexOf(id.object);
    const RotationForm form = wanted.rig.scene().nodes.at(node).rotationForm;
    Transform values = wanted.rig.channels(node, wanted.moment);
    if (layer) {
        const Transform under = below.rig.channels(node, below.moment);
        values = layerTransformBetween(under, values, form, *layer, 1,
                                       previous ? *previous : idleRotation(*layer, form, under.rotation));
    } else if (group.isRotation() && previous) {
        values.rotation = rotationChannelsNear(rotationMatrix(form, values.rotation), form, *previous);
    }
    const Vec4 own = group.valuesIn(values);
    // Only a scale of 0 has no answer, and there any factor gives 0.
    return glm::mix(own, Vec4(1),
                    glm::bvec4(!std::isfinite(own.x), !std::isfinite(own.y), !std::isfinite(own.z), false));
}

using GroupTracer = std::function<std::vector<Curve>(ChannelGroup)>;

std::vector<Track> tracksFor(const std::set<ChannelGroup>& groups, const GroupTracer& trace) {
    const std::vector<ChannelGroup> listed(groups.begin(), groups.end());
    std::vector<std::vector<Curve>> curves(listed.size());
    forEachInParallel(listed.size(), [&](std::size_t index) { curves[index] = trace(listed[index]); });
    std::vector<Track> tracks;
    for (std::size_t index = 0; index < listed.size(); ++index) {
        for (int component = 0; component < std::ssize(curves[index]); ++component)
            tracks.push_back({listed[index].at(component), std::move(curves[index][component])});
    }
    return tracks;
}

double leverOf(const Scene& scene, const std::vector<double>& levers, ChannelGroup group) {
    return isNode(group.first.object) ? levers[scene.nodes.indexOf(group.first.object)] : 1;
}

class LayerMerger {
public:
    LayerMerger(const Scene& scene, int clip, int lowest, int highest)
        : m_scene(scene),
          m_index(clip),
          m_clip(scene.clips[clip]),
          m_below(rigWithLayers(scene, clip, std::max(lowest, 0))),
          m_wanted(rigWithLayers(scene, clip, highest + 1)) {
        if (lowest >= 0)
            m_target = m_clip.layers[lowest];
        for (const Layer& layer : m_clip.layers.mid(std::max(lowest, 0), highest + 1 - std::max(lowest, 0))) {
            if (layer.isMuted)
                continue;
            m_merged.insert(layer.id);
            if (m_target && layer.mode != LayerMode::Additive)
                m_target->mode = LayerMode::Override;
        }
        if (m_target)
            std::tie(m_target->weight, m_target->isMasked, m_target->mask) =
                std::tuple(1, false, std::vector<NodeId>());
        for (const Track& track : m_clip.tracks) {
            if (m_merged.contains(track.id.layer) && m_clip.plays(track))
                m_groups.insert(channelGroupOf(scene, track.id, targetId()));
        }
    }

    Status check() const {
        if (m_merged.size() < (m_target ? 2 : 1))
            return fail(Tr::tr("a muted layer cannot be merged; unmute it first"));
        if (std::ranges::any_of(m_clip.layers, &Layer::isSolo))
            return fail(Tr::tr("turn solo off before you merge layers"));
        for (const Track& track : m_clip.tracks) {
            if (track.isLocked && isReplaced(track))
                return fail(Tr::tr("a curve of '%1' in '%2' is locked; unlock it in the channel list")
                                .arg(nameOf(m_scene, track.id.object), m_clip.name));
        }
        return {};
    }

    /// Each group stays within `share` metres by itself.
    Scene merged(std::span<const double> seeds, const std::vector<double>& levers, double share) const {
        std::vector<Track> tracks = tracksFor(m_groups, [&](ChannelGroup group) {
            const auto motion = [&](double frame, const Vec4* previous) {
                return differenceOf(group, m_target ? &*m_target : nullptr, {m_below, {0, frame}},
                                    {m_wanted, {0, frame}}, previous);
            };
            const double slack = groupSlack(m_scene, group, share, leverOf(m_scene, levers, group));
            return tracedCurves(m_scene, group, motion, seeds, slack, true);
        });
        Scene scene = m_scene;
        Clip& clip = scene.clips[m_index];
        clip.tracks.removeIf([&](const Track& track) { return isReplaced(track); });
        clip.layers.removeIf(
            [&](const Layer& layer) { return m_merged.contains(layer.id) && layer.id != targetId(); });
        if (m_target)
            *std::ranges::find(clip.layers, m_target->id, &Layer::id) = *m_target;
        putTracks(clip, tracks);
        return scene;
    }

    QString summary(const Scene& after, const Shift& shift) const {
        qint64 replaced = 0;
        int silent = 0;
        bool isCut = false;
        for (const Track& track : m_clip.tracks) {
            if (isReplaced(track)) {
                replaced += qint64(track.curve->size());
                silent += m_clip.plays(track) ? 0 : 1;
                isCut = isCut || (runsOn(*track.curve) && !m_clip.wraps);
            }
        }
        QString text = Tr::tr("%1 keys became %2. Nothing is further than %3 from where it was.")
                           .arg(replaced)
                           .arg(countKeys(after.clips[m_index]) - countKeys(m_clip) + replaced)
                           .arg(lengthText(m_scene, shift.distance));
        if (silent > 0)
            text += ' ' + Tr::tr("Muted or masked curves that were dropped: %1.").arg(silent);
        return isCut ? text + ' ' + Tr::tr("Cycles were baked over the clip, and stop beyond it.") : text;
    }

private:
    ObjectId targetId() const { return m_target ? m_target->id : ObjectId::None; }
    bool isReplaced(const Track& track) const {
        return m_merged.contains(track.id.layer) || m_merged.contains(track.id.object) ||
               m_groups.contains(channelGroupOf(m_scene, track.id, track.id.layer));
    }

    const Scene& m_scene;
    int m_index;
    const Clip& m_clip;
    Rig m_below;
    Rig m_wanted;
    std::optional<Layer> m_target; ///< Absent for the base.
    std::set<ObjectId> m_merged;
    std::set<ChannelGroup> m_groups;
};

} // namespace

Result<Edited> mergeLayers(const Scene& scene, int clip, int lowest, int highest, double tolerance,
                           const Progress& progress) {
    const LayerMerger merger(scene, clip, lowest, highest);
    const Result<std::vector<double>> seeds =
        merger.check().and_then([&] { return cornerInputs(scene.clips[clip]); });
    if (!seeds)
        return failure(seeds);
    const Rig before(scene);
    const std::vector<double> levers = leversOf(before, clip);
    // Errors add up along a chain, by an amount that only measuring tells.
    constexpr int attempts = 6;
    double share = tolerance * 0.7;
    for (int attempt = 1; !progress.isCancelled(); ++attempt) {
        const Scene after = merger.merged(*seeds, levers, share);
        const Result<std::vector<double>> corners = cornerInputs(after.clips[clip]);
        if (!corners)
            return failure(corners);
        std::vector<double> inputs;
        std::ranges::set_union(*seeds, *corners, std::back_inserter(inputs));
        const Shift shift = largestShift(before, Rig(after), clip, inputs, progress);
        if (shift.distance <= tolerance)
            return Edited{after, merger.summary(after, shift)};
        if (attempt == attempts)
            return fail(Tr::tr("the merged motion of '%1' would be %2 off; raise the tolerance")
                            .arg(nameOf(scene, shift.node), lengthText(scene, shift.distance)));
        share *= std::clamp(0.8 * tolerance / shift.distance, 0.2, 0.7);
    }
    return cancelled();
}

Result<Edited> addClipAsLayer(const Scene& scene, int target, const AdditiveSource& source) {
    const Clip& played = scene.clips[source.clip];
    const Range lap{played.range.first, played.range.last + (played.wraps ? 1 : 0)};
    Result<std::vector<double>> seeds = cornerInputs(played);
    if (!seeds)
        return failure(seeds);
    std::erase_if(*seeds, [&](double frame) { return frame < lap.first || frame > lap.last; });
    seeds->insert(seeds->end(), {lap.first, lap.last});
    std::ranges::sort(*seeds);
    seeds->erase(std::unique(seeds->begin(), seeds->end()), seeds->end());

    const Layer layer = newLayer(scene, target, LayerMode::Additive, played.name);
    std::set<ChannelGroup> groups;
    for (const Track& track : played.tracks) {
        if (played.plays(track) && kindOf(track.id.object) != ObjectKind::Layer && !isDiscrete(track.id.channel))
            groups.insert(channelGroupOf(scene, track.id, layer.id));
    }
    if (groups.empty())
        return fail(Tr::tr("'%1' has no curves that can be added").arg(played.name));
    const Rig rig(scene);
    const std::vector<double> levers = leversOf(rig, source.clip);
    const double factor = scene.clips[target].fps / played.fps;
    std::vector<Track> tracks = tracksFor(groups, [&](ChannelGroup group) {
        const auto motion = [&](double frame, const Vec4* previous) {
            return differenceOf(group, &layer, {rig, source.reference}, {rig, {source.clip, frame}}, previous);
        };
        const double slack = groupSlack(scene, group, scene.fineLengthUnit() / 50, leverOf(scene, levers, group));
        return tracedCurves(scene, group, motion, *seeds, slack, false);
    });
    for (Track& track : tracks) {
        const Cycle cycle{source.repeats ? CycleMode::Repeat : CycleMode::None};
        track.curve = retimed(*track.curve, factor, source.start - lap.first * factor)
                          .underRules({.before = cycle, .after = cycle});
    }
    Edited edited{scene,
                  Tr::tr("The layer '%1' holds the differences, on %2 curves.").arg(layer.name).arg(tracks.size())};
    edited.scene.clips[target].layers.append(layer);
    putTracks(edited.scene.clips[target], tracks);
    return edited;
}

Layer newLayer(const Scene& scene, int clip, LayerMode mode, const QString& name) {
    // A cut-out turns about one axis, often by more than half a turn.
    Layer layer{.id = unusedId(scene, ObjectKind::Layer),
                .name = name,
                .mode = mode,
                .rotationBlend = scene.isFlat ? RotationBlend::ByChannel : RotationBlend::ByLayer};
    for (int number = 2; std::ranges::count(scene.clips[clip].layers, layer.name, &Layer::name) > 0; ++number)
        layer.name = QString("%1 %2").arg(name).arg(number);
    return layer;
}

} // namespace keyloom
