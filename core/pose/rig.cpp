#include "core/pose/rig.h"

#include "core/curve/evaluate.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

using RotationCurves = std::span<const Curve* const, 4>;

RotationCurves rotationCurves(const std::array<const Curve*, channelCount>& curves) {
    return std::span(curves).subspan<std::size_t(Channel::RotationX), 4>();
}

bool haveSameKeyCount(RotationCurves curves) {
    return std::ranges::all_of(
        curves, [&](const Curve* curve) { return curve && curves[0] && curve->size() == curves[0]->size(); });
}

bool applyRules(const QList<VisibilityRule>& rules, const ControlValues& controls, bool visible) {
    for (const VisibilityRule& rule : rules) {
        const double raw = controls.value(rule.control);
        // Single precision, as the simulator compares: a control set to 0.8 is inside a range that ends at 0.8.
        const auto value = float(rule.loopPeriod != 0 ? std::fmod(raw, rule.loopPeriod) : raw);
        if (value >= float(rule.from) && value <= float(rule.to))
            visible = rule.shows;
    }
    return visible;
}

} // namespace

Rig::Rig(Scene scene) : m_scene(std::move(scene)), m_drivers(m_scene.nodes.size()) {
    const QList<Clip>& clips = m_scene.clips;
    for (int clip = 0; clip < clips.size(); ++clip) {
        for (const Track& track : clips[clip].tracks) {
            std::vector<Driver>& drivers = m_drivers[m_scene.nodes.indexOf(track.id.node)];
            if (drivers.empty() || drivers.back().clip != clip)
                drivers.push_back({.clip = clip});
            Driver& driver = drivers.back();
            driver.curves[std::size_t(track.id.channel)] = track.curve.get();
            driver.turnsSpherically = m_scene.nodes[track.id.node].rotationForm == RotationForm::Spherical &&
                                      haveSameKeyCount(rotationCurves(driver.curves));
        }
    }
}

void Rig::applySphericalTurn(const Driver& driver, double input, Transform& transform) {
    const RotationCurves curves = rotationCurves(driver.curves);
    const CurvePlace place = locate(*curves[0], input);
    const auto isLinear = [&](const Curve* curve) {
        return curve->interpolation(place.key) == Interpolation::Linear;
    };
    if (place.kind != CurvePlace::Kind::InSegment || !std::ranges::all_of(curves, isLinear)) {
        for (int component = 0; component < 4; ++component)
            transform.rotation[component] = valueAt(*curves[component], input);
        return;
    }
    const auto keyAt = [&](std::size_t key) {
        return Vec4(curves[0]->values()[key], curves[1]->values()[key], curves[2]->values()[key],
                    curves[3]->values()[key]);
    };
    const std::span<const double> inputs = curves[0]->inputs();
    const double fraction = (place.input - inputs[place.key]) / (inputs[place.key + 1] - inputs[place.key]);
    transform.rotation = sphericalMix(keyAt(place.key), keyAt(place.key + 1), fraction);
}

Transform Rig::channels(int node, const Moment& moment) const {
    Transform transform = m_scene.nodes.at(node).rest;
    for (const Driver& driver : m_drivers[node]) {
        const Clip& clip = m_scene.clips[driver.clip];
        if (clip.isTimed() && driver.clip != moment.clip)
            continue;
        const double input = clip.isTimed() ? moment.frame : moment.controls.value(clip.control);
        for (int index = 0; index < channelCount; ++index) {
            const auto channel = Channel(index);
            if (driver.curves[index] && !(driver.turnsSpherically && propertyOf(channel) == Property::Rotation))
                transform[channel] = valueAt(*driver.curves[index], input);
        }
        if (driver.turnsSpherically)
            applySphericalTurn(driver, input, transform);
    }
    return transform;
}

Mat4 Rig::local(int node, const Moment& moment) const {
    const Node& definition = m_scene.nodes.at(node);
    const Mat4 matrix = channels(node, moment).matrix(definition.rotationForm);
    return definition.offset == Mat4(1) ? matrix : definition.offset * matrix;
}

Mat4 Rig::world(int node, const Moment& moment) const {
    Mat4 matrix(1);
    for (; node >= 0; node = m_scene.nodes.parentIndex(node))
        matrix = local(node, moment) * matrix;
    return m_scene.toWorld * matrix;
}

Pose Rig::pose(const Moment& moment) const {
    const int count = m_scene.nodes.size();
    Pose posed{std::vector<Mat4>(count), std::vector<bool>(count)};
    for (int node = 0; node < count; ++node) {
        const int parent = m_scene.nodes.parentIndex(node);
        posed.world[node] = (parent < 0 ? m_scene.toWorld : posed.world[parent]) * local(node, moment);
        posed.visible[node] =
            applyRules(m_scene.nodes.at(node).visibility, moment.controls, parent < 0 || posed.visible[parent]);
    }
    return posed;
}

std::vector<const Curve*> Rig::curvesMoving(int node, int clip) const {
    std::vector<const Curve*> curves;
    for (; node >= 0; node = m_scene.nodes.parentIndex(node)) {
        for (const Driver& driver : m_drivers[node]) {
            if (driver.clip == clip)
                std::ranges::copy_if(driver.curves, std::back_inserter(curves),
                                     [](const Curve* curve) { return curve && !curve->isConstant(); });
        }
    }
    return curves;
}

Moment openingMoment(const Scene& scene) {
    const int clip = scene.firstTimedClip();
    return {.clip = clip, .frame = clip < 0 ? 0 : scene.clips[clip].range.first};
}

} // namespace keyloom
