#include "core/motion/rekey.h"

#include "core/base/tr.h"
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

QList<Channel> channelsOf(RotationForm form, Property property) {
    QList<Channel> channels;
    for (int component = 0; component < (property == Property::Rotation && !isEuler(form) ? 4 : 3); ++component)
        channels.append(channelOf(property, component));
    return channels;
}

void rekey(Scene& scene, int clip, NodeId node, const QList<Channel>& channels, std::span<const double> inputs,
           std::span<const Transform> samples) {
    const Node definition = scene.nodes[node];
    Clip& target = scene.clips[clip];

    const Curve none = Curve::linear({}, {}, {.input = target.isTimed() ? InputKind::Time : InputKind::Control});
    for (const Channel channel : channels) {
        const bool isSpherical = isSphericalTrack(scene, {node, channel});
        const double tolerance =
            propertyOf(channel) == Property::Location ? closeMetres / scene.metresPerUnit() : closeRatio;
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

Status checkRekeyable(const Scene& scene, int clip, NodeId node, Property property) {
    for (int other = 0; other < scene.clips.size(); ++other) {
        const Clip& each = scene.clips[other];
        if (other != clip && !each.isTimed() && !tracksOf(each, node, property).isEmpty())
            return fail(Tr::tr("'%1' follows the control '%2', which would undo this")
                            .arg(scene.nodes[node].name, each.control));
    }
    if (std::ranges::any_of(tracksOf(scene.clips[clip], node, property), &Track::isMuted))
        return fail(Tr::tr("a curve of '%1' is muted; unmute it in the channel list").arg(scene.nodes[node].name));
    return checkUnlayered(scene, clip, node).and_then([&] { return checkUnlocked(scene, clip, node, property); });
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
