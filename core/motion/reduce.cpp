#include "core/motion/reduce.h"

#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/curve/spline_fit.h"
#include "core/motion/hierarchy_fit.h"
#include "core/motion/rekey.h"
#include "core/motion/rotation_forms.h"
#include "core/scene/clip_sweep.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <set>

namespace keyloom {
namespace {

constexpr int mostAttempts = 8;

/// From the first key within the span to the last, if a key lies between those two.
std::optional<Range> thinnableSpan(const Track& track, Range span) {
    const std::span<const double> inputs = track.curve->inputs();
    const auto first = std::ranges::lower_bound(inputs, span.first);
    const auto end = std::ranges::upper_bound(inputs, span.last);
    if (end - first < 3 || *first == *(end - 1) || track.isMuted || hasSteps(*track.curve))
        return std::nullopt;
    return Range{*first, *(end - 1)};
}

/// In every clip, since a node has one form of rotation for all of them.
std::size_t rotationKeysOf(const Scene& scene, NodeId node) {
    std::size_t count = 0;
    for (const Clip& clip : scene.clips) {
        for (const Track* track : tracksOf(clip, node, Property::Rotation))
            count += track->curve->size();
    }
    return count;
}

/// How far, in metres, a weight of 1 on each of a node's morph targets can move a vertex.
std::vector<double> morphReaches(const Scene& scene, NodeId node, const std::vector<double>& scales) {
    std::vector<double> reaches(scene.nodes[node].weights.size());
    for (const Part& part : scene.parts) {
        if (part.node != node)
            continue;
        double scale = scales[scene.nodes.indexOf(node)];
        for (const Joint& joint : part.skin->joints) {
            for (int axis = 0; axis < 3; ++axis)
                scale = std::max(scale, scales[scene.nodes.indexOf(joint.node)] *
                                            glm::length(Vec3(joint.inverseBind[axis])));
        }
        for (std::size_t morph = 0; morph < std::min(reaches.size(), std::size_t(part.mesh->morphs.size()));
             ++morph) {
            for (const glm::vec3& offset : part.mesh->morphs[qsizetype(morph)].positions)
                reaches[morph] = std::max(reaches[morph], scale * glm::length(offset));
        }
    }
    return reaches;
}

class Reducer {
public:
    Reducer(const Scene& scene, const Scope& scope, const ReduceSettings& settings, std::vector<double> inputs)
        : m_before(scene), m_scope(scope), m_settings(settings), m_inputs(std::move(inputs)) {}

    Result<Reduction> run(const Progress& progress) {
        const Scene& original = m_before.scene();
        Scene start = original;
        const Shift morphShift = reduceWeights(start);
        double tolerance = m_settings.tolerance - morphShift.distance;
        for (int attempt = 0; attempt < mostAttempts; ++attempt) {
            const Progress step = progress.part(1 - std::pow(0.1, attempt), 1 - std::pow(0.1, attempt + 1));
            Reduction result{start, countKeys(original.clips[m_scope.clip])};
            const Scope fitted = prepare(result.scene);
            const auto keys = fitHierarchy(Rig(result.scene), fitted, m_inputs, tolerance, step.part(0.05, 0.95));
            if (!keys)
                return failure(keys);
            Clip& clip = result.scene.clips[m_scope.clip];
            for (const auto& [id, passage] : keys->asKeyValueRange())
                clip.setCurve(id, spliced(*clip.find(id)->curve, passage));
            const bool hasRestored = restoreWhatGrew(result, fitted);

            result.shift = largestShift(m_before, Rig(result.scene), m_scope.clip, m_inputs, step.part(0.95, 1));
            if (progress.isCancelled())
                return cancelled();
            const double distance = result.shift.distance + morphShift.distance;
            if (distance <= m_settings.tolerance) {
                result.shift = std::max(result.shift, morphShift,
                                        [](const Shift& a, const Shift& b) { return a.distance < b.distance; });
                result.shift.distance = distance;
                result.keysAfter = countKeys(result.scene.clips[m_scope.clip]);
                result.betweenFrames =
                    shiftBetweenFrames(result.scene, progress.part(0.9, 1)) + morphShift.distance;
                return result;
            }
            // Cycles repeat an error where the fit did not look, and a restored curve no longer cancels another's.
            if (!hasRestored)
                tolerance *= std::clamp(0.95 * m_settings.tolerance / distance, 0.3, 0.9);
        }
        return fail(Tr::tr("no fit was found within the tolerance, so nothing was changed"));
    }

private:
    double shiftBetweenFrames(const Scene& scene, const Progress& progress) const {
        std::vector<double> halves;
        // A 2D scene shows whole frames only.
        for (std::size_t sample = 1; sample < m_inputs.size() && !scene.isFlat; ++sample)
            halves.push_back((m_inputs[sample - 1] + m_inputs[sample]) / 2);
        return largestShift(m_before, Rig(scene), m_scope.clip, halves, progress).distance;
    }

    /// Morph targets get half of the tolerance, shared among the curves of each node.
    Shift reduceWeights(Scene& scene) const {
        Shift worst;
        std::vector<double> scales;
        for (const NodeId node : m_scope.nodes()) {
            const QList<const Track*> tracks =
                tracksOf(m_before.scene().clips[m_scope.clip], node, Property::Weight);
            if (tracks.isEmpty())
                continue;
            if (scales.empty())
                scales = largestScales();
            const std::vector<double> reaches = morphReaches(scene, node, scales);
            std::vector<double> errors(m_inputs.size());
            for (const Track* track : tracks) {
                const std::optional<Range> span = thinnableSpan(*track, m_scope.spans.value(track->id));
                const auto morph = std::size_t(componentOf(track->id.channel));
                if (!span || morph >= reaches.size() || reaches[morph] == 0 || runsOn(*track->curve))
                    continue;
                const std::vector<double> inputs(std::ranges::lower_bound(m_inputs, span->first),
                                                 std::ranges::upper_bound(m_inputs, span->last));
                std::vector<double> values;
                for (const double input : inputs)
                    values.push_back(valueAt(*track->curve, input));
                const double allowed = m_settings.tolerance / (2 * double(tracks.size()) * reaches[morph]);
                const Curve curve = spliced(*track->curve, fitKeys(inputs, values, std::min(allowed, 0.05)));
                if (curve.size() >= track->curve->size())
                    continue;
                scene.clips[m_scope.clip].setCurve(track->id, curve);
                for (std::size_t sample = 0; sample < m_inputs.size(); ++sample)
                    errors[sample] += reaches[morph] * std::abs(valueAt(curve, m_inputs[sample]) -
                                                                valueAt(*track->curve, m_inputs[sample]));
            }
            if (const auto largest = std::ranges::max_element(errors); *largest > worst.distance)
                worst = {*largest, node, m_inputs[largest - errors.begin()]};
        }
        return worst;
    }

    /// By node index, the most that it enlarges anything in the clip.
    std::vector<double> largestScales() const {
        std::vector<double> scales(m_before.scene().nodes.size());
        for (const double input : m_inputs) {
            const Pose pose = m_before.pose(momentAt(m_before.scene(), m_scope.clip, input));
            for (std::size_t node = 0; node < scales.size(); ++node) {
                for (int axis = 0; axis < 3; ++axis)
                    scales[node] = std::max(scales[node], glm::length(Vec3(pose.world[node][axis])));
            }
        }
        return scales;
    }

    /// Gives a quaternion the form that it is to be fitted in, and its new curves a place in `scope`.
    void convertRotation(Scene& scene, NodeId node, Scope& scope) const {
        const RotationForm old = scene.nodes[node].rotationForm;
        const QList<const Track*> tracks = tracksOf(m_before.scene().clips[m_scope.clip], node, Property::Rotation);
        if (old < (m_settings.makesEuler ? RotationForm::Quaternion : RotationForm::Spherical) || tracks.isEmpty())
            return;
        const Range span = scope.spans.value(tracks.front()->id);
        const auto isOpen = [&](const Track* track) {
            return scope.spans.contains(track->id) && thinnableSpan(*track, span) && !m_kept.contains(track->id);
        };
        if (!std::ranges::all_of(tracks, isOpen))
            return;
        const RotationForm form = m_settings.makesEuler ? safestEulerOrder(scene, node) : RotationForm::Quaternion;
        if (!changeRotationForm(scene, node, form, KeyDensity::EveryFrame))
            return;
        scope.spans.remove({node, Channel::RotationW});
        for (const Channel channel : channelsOf(form, Property::Rotation))
            scope.spans.insert({node, channel}, span);
    }

    /// Does all that needs no fitting, and returns what is left to fit.
    Scope prepare(Scene& scene) const {
        Scope wanted = m_scope;
        sweepNodes(scene, m_scope.nodes(), [&](NodeId node) { convertRotation(scene, node, wanted); });
        Scope fitted{m_scope.clip};
        Clip& clip = scene.clips[m_scope.clip];
        for (const auto& [id, span] : wanted.spans.asKeyValueRange()) {
            const Track track = *clip.find(id);
            if (isSphericalTrack(scene, id) || track.isMuted || m_kept.contains(id))
                continue;
            const std::optional<Range> keys = thinnableSpan(track, span);
            if (keys && isTransform(id.channel) && !track.curve->isConstant())
                fitted.spans.insert(id, *keys);
            else
                clip.setCurve(id, withoutIdleKeys(*track.curve, span.first, span.last));
        }
        return fitted;
    }

    /// Puts back the curves that have no fewer keys than they had, and keeps them out of later attempts.
    bool restoreWhatGrew(Reduction& result, const Scope& fitted) {
        const Scene& original = m_before.scene();
        const Clip& old = original.clips[m_scope.clip];
        const std::size_t keptBefore = m_kept.size();
        sweepNodes(result.scene, m_scope.nodes(), [&](NodeId node) {
            const bool isConverted = result.scene.nodes[node].rotationForm != original.nodes[node].rotationForm;
            Clip& clip = result.scene.clips[m_scope.clip];
            for (const Track& track : old.tracksOf(node)) {
                if (fitted.spans.contains(track.id) &&
                    !(isConverted && propertyOf(track.id.channel) == Property::Rotation) &&
                    clip.find(track.id)->curve->size() >= track.curve->size()) {
                    clip.setTrack(track);
                    m_kept.insert(track.id);
                }
            }
            if (isConverted && rotationKeysOf(result.scene, node) >= rotationKeysOf(original, node))
                restoreRotation(result.scene, node);
            else if (isConverted)
                ++result.convertedNodes;
        });
        return m_kept.size() > keptBefore;
    }

    void restoreRotation(Scene& scene, NodeId node) {
        const Scene& original = m_before.scene();
        scene.nodes.update(original.nodes[node]);
        for (int clip = 0; clip < scene.clips.size(); ++clip) {
            for (const Channel channel : channelsOf(RotationForm::Quaternion, Property::Rotation)) {
                m_kept.insert({node, channel});
                if (const Track* track = original.clips[clip].find({node, channel}))
                    scene.clips[clip].setTrack(*track);
                else
                    scene.clips[clip].setCurve({node, channel}, Curve());
            }
        }
    }

    const Rig m_before;
    const Scope m_scope;
    const ReduceSettings m_settings;
    const std::vector<double> m_inputs;
    std::set<TrackId> m_kept;
};

} // namespace

Result<Reduction> reduceKeys(const Scene& scene, const Scope& scope, const ReduceSettings& settings,
                             const Progress& progress) {
    if (!(settings.tolerance > 0) || !std::isfinite(settings.tolerance))
        return fail(Tr::tr("the tolerance must be a number above zero"));
    const Result<Scope> open = editable(scene, scope);
    if (!open)
        return failure(open);
    const Clip& clip = scene.clips[scope.clip];
    const Result<std::vector<double>> inputs =
        rekeyInputs(clip, wholeClip(scene, scope.clip).nodes(), clip.fullRange());
    if (!inputs)
        return failure(inputs);
    return Reducer(scene, *open, settings, *inputs).run(progress);
}

QString reductionText(const Reduction& reduction, int clip) {
    const Scene& scene = reduction.scene;
    if (reduction.keysAfter == reduction.keysBefore)
        return Tr::tr("No key can go at this tolerance.");
    const QLocale locale(QLocale::English);
    QString text = Tr::tr("%1 keys became %2 (%3%).")
                       .arg(locale.toString(reduction.keysBefore), locale.toString(reduction.keysAfter),
                            shortText(100.0 * double(reduction.keysAfter) / double(reduction.keysBefore), 1));
    if (const Shift& shift = reduction.shift; shift.distance < 1e-9)
        text += ' ' + Tr::tr("Nothing moved.");
    else
        text += ' ' + (scene.clips[clip].isTimed()
                           ? Tr::tr("On no frame did anything move more than %1, at '%2' on frame %3.")
                           : Tr::tr("Nothing moved more than %1, at '%2' with the control at %3."))
                          .arg(sceneDistanceText(scene, shift.distance), scene.nodes[shift.node].name,
                               shortText(shift.input));
    if (reduction.betweenFrames > 1.1 * reduction.shift.distance + 1e-9)
        text += ' ' + Tr::tr("Halfway between frames, where the curves are now smooth, it is up to %1.")
                          .arg(sceneDistanceText(scene, reduction.betweenFrames));
    if (reduction.convertedNodes > 0)
        text += ' ' + Tr::tr("Rotations given a new form: %1.").arg(reduction.convertedNodes);
    return text;
}

} // namespace keyloom
