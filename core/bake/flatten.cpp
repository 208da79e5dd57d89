#include "core/bake/flatten.h"

#include "core/bake/cubic_trace.h"
#include "core/bake/reach.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/parallel.h"
#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/pose/geometry.h"
#include "core/scene/properties.h"
#include "core/scene/reference_map.h"

#include <set>

namespace keyloom {
namespace {

/// Radians. Seeds lie closer than this, so that no whole turn hides between two of them.
constexpr double largestTurnBetweenSeeds = 1;
constexpr double shortestLever = 0.1;
constexpr double controlSteps = 200;
constexpr double valueSlack = 1e-5;

/// Which of a node's factors differ from its own channels on the base layer.
struct Changes {
    bool location = false;
    bool rotation = false;
    bool scale = false;
    bool needsHolder = false; ///< An uneven scale is undone between its location and its rotation.
};

Moment momentOf(const Scene& scene, int clip, double input) {
    return scene.clips[clip].isTimed() ? Moment{clip, input}
                                       : Moment{.controls = {{scene.clips[clip].control, input}}};
}

bool needsEveryStep(const Curve& curve) {
    const std::span<const double> values = curve.values();
    const auto turnsFar = [](double a, double b) { return std::abs(b - a) > largestTurnBetweenSeeds; };
    return runsOn(curve) || std::ranges::adjacent_find(values, turnsFar) != values.end();
}

/// Curves for the first `count` of a motion's values, which follow these tracks of a clip.
std::vector<Curve> trace(const Clip& clip, std::span<const Track* const> drivers, const SampledMotion& motion,
                         std::size_t count, double slack) {
    std::vector<const Curve*> curves;
    Range range = keyRangeOf(*drivers.front()->curve);
    bool isStepwise = false;
    for (const Track* track : drivers) {
        const Curve& curve = *curves.emplace_back(track->curve.get());
        range = range.united(runsOn(curve) ? keyRangeOf(curve).united(clip.range) : keyRangeOf(curve));
        isStepwise = isStepwise ||
                     (propertyOf(track->id.channel) == Property::Rotation ? needsEveryStep(curve) : runsOn(curve));
    }
    const double step = clip.isTimed() ? 1 : range.length() / controlSteps;
    std::vector<Curve> traced =
        traceCurves(motion, seedInputs(range, curves, isStepwise ? step : 0),
                    {slack, step * FitSettings().smallestGap}, std::vector(count, slack / 4));
    for (Curve& curve : traced)
        curve = curve.underRules({.input = clip.isTimed() ? InputKind::Time : InputKind::Control});
    return traced;
}

double gapBetween(const Values& a, const Values& b) {
    return glm::length(Vec4(a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]));
}

bool isEven(const Vec3& scale) {
    return std::abs(scale.y - scale.x) + std::abs(scale.z - scale.x) <= 1e-6 * std::abs(scale.x);
}

class Flattener {
public:
    Flattener(const Scene& scene, const FlattenSettings& settings)
        : m_rig(scene), m_scene(scene), m_settings(settings), m_result{scene} {}

    Result<Flattened> run() {
        for (const Clip& clip : m_scene.clips) {
            if (!m_settings.keepsLayers && !clip.layers.isEmpty())
                m_result.merged.append(clip.name);
        }
        std::vector<Job> jobs = plan();
        if (jobs.empty() && m_result.merged.isEmpty())
            return m_result;
        if (const auto clip = std::ranges::find_if(
                m_scene.clips,
                [](const Clip& each) { return each.isTimed() && each.fullRange().length() > limits::frames; });
            clip != m_scene.clips.end())
            return fail(Tr::tr("clip '%1' has more than the limit of %2 frames; shorten it")
                            .arg(clip->name, exactText(limits::frames)));
        forEachInParallel(jobs.size(), [&](std::size_t index) {
            if (!m_settings.progress.isCancelled())
                bake(jobs[index]);
        });
        if (m_settings.progress.isCancelled())
            return cancelled();
        store(jobs);
        return m_result;
    }

private:
    struct Job {
        int node = 0;
        Changes changes;
        double slack = 0; ///< Its share of the tolerance, in metres.
        NodeId holder = NodeId::None;
        std::vector<std::pair<int, Track>> tracks; ///< With their clips.
    };

    /// Whether the scale that comes from above is ever other than 1, and whether it is ever uneven.
    std::pair<bool, bool> inheritedScale(int node) const {
        std::pair found{false, false};
        const auto look = [&](const Moment& moment) {
            const LocalFactors factors = m_rig.factors(node, moment);
            found.first = found.first || glm::distance(factors.compensation, Vec3(1)) +
                                                 glm::distance(factors.scale, m_rig.channels(node, moment).scale) >
                                             1e-9;
            found.second = found.second || !isEven(factors.compensation);
        };
        look({});
        for (const int clip : m_rig.clipsDriving(node)) {
            look(momentOf(m_scene, clip, m_scene.clips[clip].range.first));
            for (const Track* track : m_rig.driversOf(node, clip)) {
                const bool counts = track->id.object != m_scene.nodes.at(node).id && !track->curve->isConstant();
                for (const double input : counts ? track->curve->inputs() : std::span<const double>()) {
                    if (!found.second)
                        look(momentOf(m_scene, clip, input));
                }
            }
        }
        return found;
    }

    template <typename Predicate>
    bool hasTrack(NodeId node, Predicate predicate) const {
        return std::ranges::any_of(
            m_scene.clips, [&](const Clip& clip) { return std::ranges::any_of(clip.tracksOf(node), predicate); });
    }

    bool hasStillPivots(int index) const {
        const Node& node = m_scene.nodes.at(index);
        return !hasTrack(node.id, [](const Track& track) { return isPivot(track.id.channel); }) &&
               (node.inheritMode == InheritMode::Full || !inheritedScale(index).first);
    }

    Changes changesOf(int index) const {
        const Node& node = m_scene.nodes.at(index);
        Pivots pivots = node.pivots.value_or(Pivots());
        Changes changes;
        for (const int clip : m_rig.clipsDriving(index)) {
            for (const Track* track : m_rig.driversOf(index, clip)) {
                const Channel channel = track->id.channel;
                if (track->id.object == node.id && isPivot(channel) && node.pivots)
                    pivots[channel] = 1; // Only whether it is zero counts below.
                if (track->id.object == node.id && track->id.layer != ObjectId::None && isTransform(channel))
                    *std::array{&changes.location, &changes.rotation,
                                &changes.scale}[std::size_t(propertyOf(channel))] = true;
            }
        }
        changes.rotation = changes.rotation || pivots.preRotation != Vec3(0) || pivots.postRotation != Vec3(0);
        pivots.preRotation = pivots.postRotation = Vec3(0);
        changes.location = changes.location || pivots != Pivots();
        if (node.inheritMode != InheritMode::Full) {
            const auto [isScaled, isUneven] = inheritedScale(index);
            changes.scale = changes.scale || isScaled;
            changes.needsHolder = isUneven;
        }
        return changes;
    }

    std::vector<Job> plan() {
        std::vector<Job> jobs;
        std::vector<int> depths(m_scene.nodes.size());
        int deepest = 1;
        for (int index = 0; index < m_scene.nodes.size(); ++index) {
            const Node& node = m_scene.nodes.at(index);
            const int parent = m_scene.nodes.parentIndex(index);
            depths[index] = parent < 0 ? 0 : depths[parent];
            const bool hasPivots = node.pivots || node.inheritMode != InheritMode::Full;
            const bool folds =
                hasPivots && !m_settings.keepsPivots && !(m_settings.keepsStillPivots && hasStillPivots(index));
            const auto isLayered = [](const Track& track) { return track.id.layer != ObjectId::None; };
            if (!folds && (m_result.merged.isEmpty() || !hasTrack(node.id, isLayered)))
                continue;
            jobs.push_back({index, changesOf(index)});
            deepest = std::max(deepest, ++depths[index]);
        }
        if (jobs.empty())
            return jobs;
        // Errors along a chain do not all point one way, and the export measures what they come to.
        for (Job& job : jobs)
            job.slack = m_settings.tolerance / std::sqrt(3.0 * deepest);
        m_rest = m_rig.pose({});
        Box bounds = worldBounds(m_scene, m_rest);
        for (const Mat4& world : m_rest.world)
            bounds.add(originOf(world));
        m_lever = std::max(bounds.diagonal(), shortestLever);
        return jobs;
    }

    /// The factors as plain channels. The holder's scale is the compensation; without one, that is even.
    Transform plainValues(const Job& job, const Moment& moment, Vec3* compensation = nullptr) const {
        const LocalFactors factors = m_rig.factors(job.node, moment);
        if (compensation)
            *compensation = factors.compensation;
        return {factors.location, channelsOf(glm::quat_cast(factors.rotation)),
                factors.scale * (job.changes.needsHolder ? 1 : factors.compensation.x)};
    }

    /// `first` with the channels after it, on the node itself or, with no id, on its holder.
    void bakeProperty(Job& job, int clip, TrackId first, double slack) const {
        const Property property = propertyOf(first.channel);
        std::vector<const Track*> drivers = m_rig.driversOf(job.node, clip);
        std::erase_if(drivers, [&](const Track* track) {
            const Channel channel = track->id.channel;
            const bool entersIt = propertyOf(channel) == property ||
                                  (property != Property::Scale && isPivot(channel)) ||
                                  (property == Property::Location && isTransform(channel));
            return isNode(track->id.object) && !entersIt;
        });
        if (drivers.empty())
            return;
        const auto valuesAt = [&](double input, const Values* previous) {
            Vec3 compensation;
            const Transform plain = plainValues(job, momentOf(m_scene, clip, input), &compensation);
            const Vec3 scale = first.object == ObjectId::None ? compensation : plain.scale;
            Vec4 values = property == Property::Rotation
                              ? plain.rotation
                              : Vec4(property == Property::Scale ? scale : plain.location, 0);
            if (property == Property::Rotation && previous &&
                glm::dot(values, Vec4((*previous)[0], (*previous)[1], (*previous)[2], (*previous)[3])) < 0)
                values = -values;
            return Values{values.x, values.y, values.z, values.w};
        };
        std::vector<Curve> curves = trace(m_scene.clips[clip], drivers, {valuesAt, gapBetween},
                                          property == Property::Rotation ? 4 : 3, slack);
        for (int component = 0; component < int(curves.size()); ++component)
            job.tracks.emplace_back(clip, Track{first.with(channelOf(property, component)),
                                                std::move(curves[component]), drivers.front()->sourceLine});
    }

    void bake(Job& job) const {
        const Node& node = m_scene.nodes.at(job.node);
        const int parent = m_scene.nodes.parentIndex(job.node);
        const double stretch = largestStretch((parent < 0 ? m_scene.toWorld : m_rest.world[parent]) * node.offset);
        const double ratio = job.slack / m_lever;
        for (const int clip : m_rig.clipsDriving(job.node)) {
            if (job.changes.location)
                bakeProperty(job, clip, {node.id, Channel::LocationX},
                             job.slack / std::max(stretch, m_scene.metresPerUnit() * 1e-3));
            // A quaternion's numbers change by half the angle.
            if (job.changes.rotation)
                bakeProperty(job, clip, {node.id, Channel::RotationX}, ratio / 2);
            if (job.changes.scale)
                bakeProperty(job, clip, {node.id, Channel::ScaleX}, ratio);
            if (job.changes.needsHolder)
                bakeProperty(job, clip, {NodeId::None, Channel::ScaleX}, ratio);
        }
    }

    /// Gives the job its holder, if it needs one, and appends the plain nodes.
    void addPlainNodes(Job& job, QList<Node>& nodes, NodeTree& ids) {
        Node node = m_scene.nodes.at(job.node);
        if (node.pivots ||
            (node.inheritMode != InheritMode::Full && (job.changes.scale || job.changes.needsHolder)))
            m_result.folded.append(node.id);
        Vec3 compensation;
        const Transform plain = plainValues(job, {}, &compensation);
        node.pivots.reset();
        node.inheritMode = InheritMode::Full;
        node.rest.location = job.changes.location ? plain.location : node.rest.location;
        node.rest.scale = job.changes.scale ? plain.scale : node.rest.scale;
        if (job.changes.rotation)
            std::tie(node.rotationForm, node.rest.rotation) = std::pair(RotationForm::Quaternion, plain.rotation);
        if (job.changes.needsHolder) {
            job.holder = ids.add({});
            nodes.append({.id = job.holder,
                          .parent = std::exchange(node.parent, job.holder),
                          .name = node.name + " scale compensation",
                          .rest = {.location = std::exchange(node.rest.location, Vec3(0)), .scale = compensation},
                          .offset = std::exchange(node.offset, Mat4(1)),
                          .isBone = node.isBone});
        }
        nodes.append(node);
    }

    /// Layered curves of anything but a transform, each by itself.
    std::vector<Track> mergedValueTracks(int index) const {
        const Clip& clip = m_scene.clips[index];
        std::set<TrackId> layered;
        for (const Track& track : clip.tracks) {
            if (track.id.layer != ObjectId::None && !movesNode(track.id.channel) && clip.plays(track))
                layered.insert({track.id.object, track.id.channel});
        }
        std::vector<Track> merged;
        for (const TrackId id : layered) {
            std::vector<const Track*> drivers;
            for (const Track& track : clip.tracks) {
                if (track.id.channel == Channel::LayerWeight ||
                    (track.id.object == id.object && track.id.channel == id.channel))
                    drivers.push_back(&track);
            }
            const auto valuesAt = [&](double input, const Values* /*previous*/) {
                return Values{m_rig.value(id, momentOf(m_scene, index, input))};
            };
            merged.push_back({id, trace(clip, drivers, {valuesAt, gapBetween}, 1, valueSlack).front()});
        }
        return merged;
    }

    void store(std::vector<Job>& jobs) {
        Scene& scene = m_result.scene;
        QList<Node> nodes;
        std::map<NodeId, const Job*> jobOf;
        auto job = jobs.begin();
        for (int index = 0; index < m_scene.nodes.size(); ++index) {
            if (job == jobs.end() || job->node != index) {
                nodes.append(m_scene.nodes.at(index));
                continue;
            }
            jobOf[m_scene.nodes.at(index).id] = &*job;
            addPlainNodes(*job++, nodes, scene.nodes);
        }
        scene.nodes.rearrange(nodes);

        std::vector<std::map<TrackId, Track>> tracks(scene.clips.size());
        const auto keep = [&](int clip, Track track, const Job* owner) {
            const bool isHeld =
                track.id.object == NodeId::None || propertyOf(track.id.channel) == Property::Location;
            if (owner && owner->holder != NodeId::None && isHeld)
                track.id.object = owner->holder;
            tracks[clip].insert_or_assign(track.id, track);
        };
        for (int clip = 0; clip < scene.clips.size(); ++clip) {
            for (const Track& track : m_scene.clips[clip].tracks) {
                const Job* owner = jobOf.contains(track.id.object) ? jobOf[track.id.object] : nullptr;
                if (!owner || !isReplaced(track.id.channel, owner->changes))
                    keep(clip, track, owner);
            }
            for (const Track& track : m_settings.keepsLayers ? std::vector<Track>() : mergedValueTracks(clip))
                keep(clip, track, nullptr);
        }
        for (const Job& each : jobs) {
            for (const auto& [clip, track] : each.tracks)
                keep(clip, track, &each);
        }
        for (int index = 0; index < scene.clips.size(); ++index) {
            Clip& clip = scene.clips[index];
            clip.tracks.clear();
            for (const auto& [id, track] : tracks[index])
                clip.setTrack(track);
            if (!m_settings.keepsLayers)
                clip.layers.clear();
        }
        for (Binding& binding : scene.bindings) {
            if (jobOf.contains(binding.node) && jobOf[binding.node]->holder != NodeId::None)
                binding.node = jobOf[binding.node]->holder;
        }
        dropOrphans(scene);
    }

    static bool isReplaced(Channel channel, const Changes& changes) {
        return isPivot(channel) ||
               (isTransform(channel) &&
                std::array{changes.location, changes.rotation, changes.scale}[std::size_t(propertyOf(channel))]);
    }

    const Rig m_rig;
    const Scene& m_scene;
    const FlattenSettings& m_settings;
    Flattened m_result;
    Pose m_rest;
    double m_lever = 0; ///< Metres: no point lies further from a node that turns it.
};

} // namespace

Result<Flattened> flattened(const Scene& scene, const FlattenSettings& settings) {
    Result<Flattened> plain = Flattener(scene, settings).run();
    const auto isLowered = [&](const Track& track) {
        return !settings.keepsStepsToNext && stepsToNext(*track.curve);
    };
    for (qsizetype clip = 0; plain && clip < plain->scene.clips.size(); ++clip) {
        if (std::ranges::none_of(plain->scene.clips.at(clip).tracks, isLowered))
            continue;
        for (Track& track : plain->scene.clips[clip].tracks)
            track.curve = isLowered(track) ? withPlainSteps(*track.curve) : track.curve;
    }
    return plain;
}

} // namespace keyloom
