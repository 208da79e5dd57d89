#include "core/check/spikes.h"

#include "core/curve/evaluate.h"
#include "core/curve/filters.h"
#include "core/motion/scope.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

constexpr double closeFrames = 1.5;
/// How many times larger than any step nearby a spike must be.
constexpr double contrast = 6;
constexpr std::size_t nearbyKeys = 4;

bool isSpike(const Curve& curve, std::size_t key, double least) {
    const std::span<const double> values = curve.values();
    const double out = values[key] - values[key - 1];
    const double back = values[key] - values[key + 1];
    const double height = std::min(std::abs(out), std::abs(back));
    if (out * back <= 0 || height < least || curve.inputs()[key + 1] - curve.inputs()[key - 1] > 2 * closeFrames ||
        isStep(curve.interpolation(key)))
        return false;
    double calm = std::abs(values[key + 1] - values[key - 1]) / 2;
    for (std::size_t other = key - std::min(key, nearbyKeys); other < key + nearbyKeys && other + 1 < values.size();
         ++other) {
        if (other + 1 != key && other != key)
            calm = std::max(calm, std::abs(values[other + 1] - values[other]) /
                                      std::max(1.0, curve.inputs()[other + 1] - curve.inputs()[other]));
    }
    return height > contrast * calm;
}

/// A rotation's numbers can jump while the rotation does not, which is a flip and no spike.
bool turnsAway(const Node& node, const QList<const Track*>& tracks, double before, double frame) {
    Transform earlier = node.rest;
    Transform then = node.rest;
    for (const Track* track : tracks) {
        earlier[track->id.channel] = valueAt(*track->curve, before);
        then[track->id.channel] = valueAt(*track->curve, frame);
    }
    return angleBetween(node.rotationForm, earlier.rotation, then.rotation) > 0.1;
}

} // namespace

QList<Spike> findSpikes(const Scene& scene, const Clip& clip, NodeId node, Property property) {
    const QList<const Track*> tracks = tracksOf(clip, node, property);
    const double least = noticeableChange(scene, scene.nodes[node], property);
    QList<Spike> spikes;
    for (const Track* track : tracks) {
        const std::span<const double> inputs = track->curve->inputs();
        for (std::size_t key = 1; key + 1 < inputs.size() && !track->isMuted; ++key) {
            if (isSpike(*track->curve, key, least) &&
                (property != Property::Rotation ||
                 turnsAway(scene.nodes[node], tracks, inputs[key - 1], inputs[key])))
                spikes.append({inputs[key], track->id.channel});
        }
    }
    std::ranges::stable_sort(spikes, {}, &Spike::frame);
    return spikes;
}

void flattenSpikes(const Scene& scene, Clip& clip, NodeId node, Property property) {
    const Clip before = clip;
    const QList<Spike> spikes = findSpikes(scene, before, node, property);
    for (const Track* track : tracksOf(before, node, property)) {
        const std::span<const double> inputs = track->curve->inputs();
        std::vector<double> values(track->curve->values().begin(), track->curve->values().end());
        for (const Spike& spike : spikes) {
            const std::size_t key = keyNear(*track->curve, spike.frame).value_or(0);
            if (key == 0 || key + 1 == inputs.size())
                continue;
            if (const double span = inputs[key + 1] - inputs[key - 1]; span > 0 && span <= 2 * closeFrames)
                values[key] = std::lerp(values[key - 1], values[key + 1], (inputs[key] - inputs[key - 1]) / span);
        }
        clip.setCurve(track->id, withValues(*track->curve, values));
    }
}

double noticeableChange(const Scene& scene, const Node& node, Property property) {
    if (property == Property::Location)
        return scene.isFlat ? 2 : std::max(0.02 / scene.metresPerUnit(), 0.02 * glm::length(node.rest.location));
    if (property == Property::Scale)
        return 0.1 * glm::length(node.rest.scale) / std::sqrt(3.0) + 1e-3;
    return node.rotationForm >= RotationForm::Quaternion ? 0.05 : 0.1;
}

double angleBetween(RotationForm form, const Vec4& a, const Vec4& b) {
    const double cosine =
        glm::dot(glm::quat_cast(rotationMatrix(form, a)), glm::quat_cast(rotationMatrix(form, b)));
    return 2 * std::acos(std::min(1.0, std::abs(cosine)));
}

} // namespace keyloom
