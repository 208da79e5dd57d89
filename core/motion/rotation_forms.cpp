#include "core/motion/rotation_forms.h"

#include "core/bake/cubic_trace.h"
#include "core/base/tr.h"
#include "core/curve/evaluate.h"
#include "core/curve/passages.h"
#include "core/curve/spline_fit.h"
#include "core/motion/rekey.h"
#include "core/pose/channel_fit.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

constexpr double closeRadians = 1e-4;

/// One clip's turning of a node.
struct Turning {
    std::vector<double> inputs;
    std::function<Mat3(double input)> rotationAt;
    CurveRules rules;
    double step = 1;          ///< What stands for a frame.
    bool wraps = false;       ///< A segment leads from its last key round to its first.
    std::size_t keyCount = 0; ///< Of its fullest curve.
    bool isStepped = false;   ///< Every segment is constant.
    bool isMuted = false;
};

bool isStepped(const Track* track) {
    const std::span styles = track->curve->styles();
    return std::all_of(styles.begin(), styles.end() - 1,
                       [](Curve::Style style) { return style.toNext == Interpolation::Constant; });
}

Result<Turning> turningOf(const Node& node, const Clip& clip, const QList<const Track*>& tracks) {
    Turning turning{.rules = tracks.front()->curve->rules(),
                    .step = sampleStep(clip),
                    .isStepped = std::ranges::all_of(tracks, isStepped),
                    .isMuted = std::ranges::all_of(tracks, &Track::isMuted)};
    Scene alone{.clips = {{.fps = clip.fps, .range = clip.range}}};
    const NodeId id = alone.nodes.add({.rotationForm = node.rotationForm, .rest = node.rest});
    QList<const Curve*> curves;
    Range range = keyRangeOf(*tracks.front()->curve);
    bool areAlike = true;
    bool anyRunsOn = false;
    for (const Track* track : tracks) {
        alone.clips.front().tracks.append(
            {{id, track->id.channel}, track->curve, 0, track->isMuted && !turning.isMuted});
        curves.append(track->curve.get());
        areAlike = areAlike && track->curve->rules() == turning.rules && keyRangeOf(*track->curve) == range;
        anyRunsOn = anyRunsOn || runsOn(*track->curve);
        range = range.united(keyRangeOf(*track->curve));
        turning.keyCount = std::max(turning.keyCount, track->curve->size());
    }
    // Only plain repeats mean the same in every form. Anything else that goes on past the keys is written out.
    const bool onlyRepeats = areAlike && turning.rules.extrapolation == Extrapolation::Hold &&
                             turning.rules.before.mode != CycleMode::Offset &&
                             turning.rules.after.mode != CycleMode::Offset;
    if (anyRunsOn && !onlyRepeats) {
        range = range.united(clip.range);
        turning.rules.before = turning.rules.after = {};
    }
    Result<std::vector<double>> inputs = sampleInputs(clip, range, curves);
    if (!inputs)
        return failure(inputs);
    turning.inputs = std::move(*inputs);
    turning.wraps = anyRunsOn && turning.rules.wrapLength > range.length() && turning.rules.before == Cycle() &&
                    turning.rules.after == Cycle();
    turning.rotationAt = [rig = std::make_shared<Rig>(alone), form = node.rotationForm](double input) {
        return rotationMatrix(form, rig->channels(0, {0, input}).rotation);
    };
    return turning;
}

Curve curveOf(const Turning& turning, const std::vector<double>& values, RotationForm form, KeyDensity density) {
    const bool isSpherical = form == RotationForm::Spherical;
    const bool fits = density == KeyDensity::AsBefore && !isSpherical && !turning.isStepped &&
                      2 * turning.keyCount <= values.size() && turning.rules.extrapolation == Extrapolation::Hold;
    std::vector<Key> keys =
        fits ? fitKeys(turning.inputs, values, closeRadians) : linearKeys(turning.inputs, values);
    for (std::size_t index = 0; turning.isStepped && index < keys.size(); ++index)
        keys[index].toNext = Interpolation::Constant;
    const Curve curve(keys, turning.rules);
    return turning.isStepped && !isSpherical ? withoutIdleKeys(curve, -infinity, infinity) : curve;
}

std::vector<Curve> sampledCurves(const Node& node, const Turning& turning, KeyDensity density) {
    std::array<std::vector<double>, 4> values;
    Vec4 near = node.rest.rotation;
    for (const double input : turning.inputs) {
        near = rotationChannelsNear(turning.rotationAt(input), node.rotationForm, near);
        for (int component = 0; component < 4; ++component)
            values[component].push_back(near[component]);
    }
    std::vector<Curve> curves;
    for (const Channel channel : channelsOf(node.rotationForm, Property::Rotation))
        curves.push_back(curveOf(turning, values[componentOf(channel)], node.rotationForm, density));
    return curves;
}

/// Of a curve that was traced once round its clip, the last segment becomes the wrap. One that ends whole turns
/// from its start cannot wrap, and repeats instead.
Curve closedUp(const Curve& lap, CurveRules rules) {
    std::vector<Key> keys = lap.keys();
    if (std::abs(keys.back().at.value - keys.front().at.value) > closeRadians) {
        rules.before = rules.after = {CycleMode::Repeat};
    } else if (keys.size() > 2) {
        keys.back().moveTo(keys.front().at);
        keys.front().left = keys.back().left;
        keys.pop_back();
    }
    return Curve(keys, rules);
}

std::vector<Curve> tracedCurves(const Node& node, const Turning& turning, double tolerance) {
    const RotationForm form = node.rotationForm;
    const auto channelsIn = [](const Values& values) { return Vec4(values[0], values[1], values[2], values[3]); };
    const SampledMotion motion{[&](double input, const Values* previous) {
                                   const Vec4 channels =
                                       rotationChannelsNear(turning.rotationAt(input), form,
                                                            previous ? channelsIn(*previous) : node.rest.rotation);
                                   return Values{channels.x, channels.y, channels.z, channels.w};
                               },
                               [&](const Values& a, const Values& b) {
                                   // Most are settled by a bound that needs no matrices.
                                   const double bound = 2 * glm::distance(channelsIn(a), channelsIn(b));
                                   if (bound <= tolerance)
                                       return bound;
                                   const Mat3 gap =
                                       rotationMatrix(form, channelsIn(a)) - rotationMatrix(form, channelsIn(b));
                                   return std::max({glm::length(gap[0]), glm::length(gap[1]), glm::length(gap[2])});
                               }};
    std::vector<double> seeds = turning.inputs;
    if (turning.wraps)
        seeds.push_back(seeds.front() + turning.rules.wrapLength);
    std::vector<Curve> curves =
        traceCurves(motion, seeds, {tolerance, turning.step * FitSettings().smallestGap},
                    std::vector(std::size_t(channelsOf(form, Property::Rotation).size()), tolerance / 4));
    for (Curve& curve : curves)
        curve = turning.wraps ? closedUp(curve, turning.rules) : curve.underRules(turning.rules);
    return curves;
}

void writeTurning(Clip& clip, const Node& node, const Turning& turning, KeyDensity density, double tolerance) {
    const bool isTraced =
        density == KeyDensity::EveryFrame && node.rotationForm != RotationForm::Spherical && !turning.isStepped;
    std::vector<Curve> curves =
        isTraced ? tracedCurves(node, turning, tolerance) : sampledCurves(node, turning, density);
    // The others are replaced where they stand, since removing a track moves all those after it.
    if (isEuler(node.rotationForm))
        clip.setCurve({node.id, Channel::RotationW}, Curve());
    for (const Channel channel : channelsOf(node.rotationForm, Property::Rotation))
        clip.setTrack({.id = {node.id, channel},
                       .curve = std::move(curves[componentOf(channel)]),
                       .isMuted = turning.isMuted});
}

} // namespace

RotationForm safestEulerOrder(const Scene& scene, NodeId node) {
    const Node& definition = scene.nodes[node];
    std::array<double, 6> nearestLock{};
    for (const Clip& clip : scene.clips) {
        const QList<const Track*> tracks = tracksOf(clip, node, Property::Rotation);
        const Result<Turning> turning = tracks.isEmpty() ? Turning() : turningOf(definition, clip, tracks);
        for (std::size_t sample = 0; turning && sample < turning->inputs.size(); ++sample) {
            const Mat3 rotation = turning->rotationAt(turning->inputs[sample]);
            for (std::size_t order = 0; order < nearestLock.size(); ++order) {
                const std::array<int, 3> axes = eulerAxes(RotationForm(order));
                nearestLock[order] = std::max(nearestLock[order], std::abs(rotation[axes[0]][axes[2]]));
            }
        }
    }
    // The usual order is good enough while its middle angle stays within 45 degrees.
    return nearestLock.front() < 0.7 ? RotationForm::EulerXYZ
                                     : RotationForm(std::ranges::min_element(nearestLock) - nearestLock.begin());
}

Status changeRotationForm(Scene& scene, NodeId node, RotationForm form, KeyDensity density, double tolerance) {
    const Node old = scene.nodes[node];
    if (old.rotationForm == form)
        return {};
    QMap<int, Turning> turnings;
    bool isControlled = false;
    for (int clip = 0; clip < scene.clips.size(); ++clip) {
        const Clip& each = std::as_const(scene).clips[clip];
        if (Status plain = checkUnlayered(scene, clip, node); !plain)
            return plain;
        const QList<const Track*> tracks = tracksOf(each, node, Property::Rotation);
        if (tracks.isEmpty())
            continue;
        const Result<Turning> turning = checkUnlocked(scene, clip, node, Property::Rotation).and_then([&] {
            return turningOf(old, each, tracks);
        });
        if (!turning)
            return failure(turning);
        turnings.insert(clip, *turning);
        isControlled = isControlled || !each.isTimed();
    }
    if (isControlled && turnings.size() > 1)
        return fail(
            Tr::tr("'%1' is turned by a control and by another clip at once, which only its present form can hold")
                .arg(old.name));

    Node changed = old;
    changed.rotationForm = form;
    changed.rest.rotation =
        rotationChannelsNear(rotationMatrix(old.rotationForm, old.rest.rotation), form,
                             form == RotationForm::AxisAngle ? Vec4(0, 0, 1, 0) : Vec4(0, 0, 0, 1));
    scene.nodes.update(changed);
    for (const auto& [clip, turning] : turnings.asKeyValueRange())
        writeTurning(scene.clips[clip], changed, turning, density, tolerance);
    return {};
}

} // namespace keyloom
