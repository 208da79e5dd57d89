#include "core/motion/rekey.h"

#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/curve/spline_fit.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

constexpr double closeMetres = 5e-5;
constexpr double closeRatio = 1e-4;

bool hasKeysOnMostOf(const Curve& curve, std::span<const double> inputs) {
    const auto count = std::ranges::upper_bound(curve.inputs(), inputs.back()) -
                       std::ranges::lower_bound(curve.inputs(), inputs.front());
    return 2 * std::size_t(count) > inputs.size();
}

} // namespace

Vec4 rotationChannels(const Mat3& rotation, RotationForm form, const Vec4& near) {
    if (isEuler(form))
        return {eulerAngles(rotation, form, Vec3(near)), near.w};
    const Vec4 turn = channelsOf(glm::quat_cast(rotation));
    if (form != RotationForm::AxisAngle)
        return glm::dot(turn, near) < 0 ? -turn : turn;
    const Vec3 across(turn);
    const bool keepsAxis = Vec3(near) != Vec3(0) && glm::length(glm::cross(across, unitOrZero(near))) < 1e-9;
    const Vec3 axis = keepsAxis ? Vec3(near) : unitOrZero(glm::dot(across, Vec3(near)) < 0 ? -across : across);
    if (axis == Vec3(0))
        return {0, 0, 1, unwrapped(0, near.w)};
    return {axis, unwrapped(2 * std::atan2(glm::dot(across, unitOrZero(axis)), turn.w), near.w)};
}

QList<Channel> channelsOf(RotationForm form, Property property) {
    QList<Channel> channels;
    for (int component = 0; component < (property == Property::Rotation && !isEuler(form) ? 4 : 3); ++component)
        channels.append(channelOf(property, component));
    return channels;
}

void rekey(Scene& scene, int clip, NodeId node, Property property, std::span<const double> inputs,
           std::span<const Transform> samples) {
    const Node definition = scene.nodes[node];
    Clip& target = scene.clips[clip];
    const bool isSpherical = isSphericalTrack(scene, {node, channelOf(property, 0)});
    const double tolerance = property == Property::Location ? closeMetres / scene.metresPerUnit() : closeRatio;
    const Curve none = Curve::linear({}, {}, {.input = target.isTimed() ? InputKind::Time : InputKind::Control});
    for (const Channel channel : channelsOf(definition.rotationForm, property)) {
        const Track* track = target.find({node, channel});
        const Curve& old = track ? *track->curve : none;
        std::vector<double> values;
        bool changes = isSpherical;
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            values.push_back(samples[index][channel]);
            changes = changes || std::abs(values.back() - (track ? valueAt(old, inputs[index])
                                                                 : definition.rest[channel])) > tolerance / 100;
        }
        if (!changes)
            continue;
        const bool staysDense = isSpherical || hasKeysOnMostOf(old, inputs);
        target.setCurve({node, channel},
                        spliced(old, staysDense ? linearKeys(inputs, values) : fitKeys(inputs, values, tolerance)));
    }
}

Result<std::vector<double>> rekeyInputs(const Clip& clip, const QList<NodeId>& nodes, Range range) {
    QList<const Curve*> curves;
    for (const NodeId node : nodes) {
        for (const Track& track : clip.tracksOf(node))
            curves.append(track.curve.get());
    }
    return sampleInputs(clip, range, curves);
}

} // namespace keyloom
