#include "core/motion/morph_fit.h"

#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/curve/spline_fit.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

constexpr double largestWeightError = 0.05;
constexpr int weightSamplesPerInterval = 16;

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

/// By node index, the most that it enlarges anything in the clip.
std::vector<double> largestScales(const Rig& rig, int clip, std::span<const double> inputs) {
    std::vector<double> scales(rig.scene().nodes.size());
    for (const double input : inputs) {
        const Pose pose = rig.pose(momentAt(rig.scene(), clip, input));
        for (std::size_t node = 0; node < scales.size(); ++node) {
            for (int axis = 0; axis < 3; ++axis)
                scales[node] = std::max(scales[node], glm::length(Vec3(pose.world[node][axis])));
        }
    }
    return scales;
}

Curve thinnedWeight(const Curve& curve, Range span, std::span<const double> inputs, double tolerance) {
    std::vector<KeyRun> runs = unbrokenRuns(curve, span.first, span.last);
    for (KeyRun& run : runs) {
        const std::span own(std::ranges::lower_bound(inputs, run.keys.front().at.input),
                            std::ranges::upper_bound(inputs, run.keys.back().at.input));
        run.keys = thinnedKeys(std::move(run.keys), own, tolerance);
    }
    return withKeyRuns(curve, runs);
}

} // namespace

MorphFit fitMorphWeights(const Rig& rig, const Scope& scope, std::span<const double> inputs, double tolerance) {
    const auto inputAt = [&](std::size_t sample) {
        const std::size_t start = sample / weightSamplesPerInterval;
        return std::lerp(inputs[start], inputs[start + 1],
                         double(sample % weightSamplesPerInterval) / weightSamplesPerInterval);
    };
    MorphFit fit;
    std::vector<double> scales;
    for (const NodeId node : scope.nodes()) {
        const QList<const Track*> tracks = tracksOf(rig.scene().clips[scope.clip], node, Property::Weight);
        if (tracks.isEmpty() || inputs.size() < 3)
            continue;
        if (scales.empty())
            scales = largestScales(rig, scope.clip, inputs);
        const std::vector<double> reaches = morphReaches(rig.scene(), node, scales);
        std::vector<double> errors(weightSamplesPerInterval * (inputs.size() - 1));
        for (const Track* track : tracks) {
            const auto morph = std::size_t(componentOf(track->id.channel));
            if (!scope.spans.contains(track->id) || track->isMuted || morph >= reaches.size() ||
                reaches[morph] == 0)
                continue;
            const double allowed =
                std::min(tolerance / (double(tracks.size()) * reaches[morph]), largestWeightError);
            const Curve curve = thinnedWeight(*track->curve, scope.spans[track->id], inputs, allowed);
            if (curve.size() == track->curve->size())
                continue;
            fit.curves.insert(track->id, curve);
            for (std::size_t sample = 0; sample < errors.size(); ++sample)
                errors[sample] += reaches[morph] * std::abs(valueAt(curve, inputAt(sample)) -
                                                            valueAt(*track->curve, inputAt(sample)));
        }
        if (const auto largest = std::ranges::max_element(errors); *largest > fit.shift.distance)
            fit.shift = {*largest, node, inputAt(std::size_t(largest - errors.begin()))};
    }
    return fit;
}

} // namespace keyloom
