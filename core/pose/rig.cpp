#include "core/pose/rig.h"

#include "core/curve/evaluate.h"
#include "core/scene/node_channels.h"

#include <QCryptographicHash>

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

using RotationCurves = std::span<const Curve* const, 4>;

RotationCurves rotationCurves(const std::array<const Curve*, transformChannelCount>& curves) {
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

Rig::Rig(Scene scene)
    : m_scene(std::move(scene)), m_drivers(m_scene.nodes.size()), m_controlDrivers(m_scene.nodes.size()) {
    const QList<Clip>& clips = m_scene.clips;
    for (int clip = 0; clip < clips.size(); ++clip) {
        for (const Track& track : clips[clip].tracks) {
            if (track.isMuted)
                continue;
            std::vector<Driver>& drivers = m_drivers[m_scene.nodes.indexOf(track.id.node)];
            if (drivers.empty() || drivers.back().clip != clip)
                drivers.push_back({.clip = clip});
            Driver& driver = drivers.back();
            if (isTransform(track.id.channel))
                driver.curves[std::size_t(track.id.channel)] = track.curve.get();
            else
                driver.others.push_back(&track);
            driver.turnsSpherically = m_scene.nodes[track.id.node].rotationForm == RotationForm::Spherical &&
                                      haveSameKeyCount(rotationCurves(driver.curves));
        }
    }
    for (int node = 0; node < m_scene.nodes.size(); ++node) {
        for (int driver = 0; driver < int(m_drivers[node].size()); ++driver) {
            if (!clips[m_drivers[node][driver].clip].isTimed())
                m_controlDrivers[node].push_back(driver);
        }
        if (m_scene.nodes.at(node).sprite)
            m_sprites.push_back(node);
        if (!m_scene.nodes.at(node).weights.empty())
            m_morphing.push_back(node);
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

void Rig::apply(const Driver& driver, double input, Transform& transform) {
    for (int index = 0; index < transformChannelCount; ++index) {
        const auto channel = Channel(index);
        if (driver.curves[index] && !(driver.turnsSpherically && propertyOf(channel) == Property::Rotation))
            transform[channel] = valueAt(*driver.curves[index], input);
    }
    if (driver.turnsSpherically)
        applySphericalTurn(driver, input, transform);
}

void Rig::applyMapped(const Driver& driver, const FrameMap& map, double value, RotationForm form,
                      Transform& transform) {
    const double frame = map.frameAt(value);
    const double end = std::clamp(frame, map.frames.first, map.frames.last);
    apply(driver, end, transform);
    if (frame == end || map.frames.length() == 0)
        return;
    // Past an end, the motion of the last moment carries on.
    const double step = std::copysign(std::min(0.5, map.frames.length()), frame - end);
    Transform earlier = transform;
    apply(driver, end - step, earlier);
    const double reach = 1 + (frame - end) / step;
    transform.location = glm::mix(earlier.location, transform.location, reach);
    transform.rotation = form >= RotationForm::Quaternion
                             ? sphericalMix(earlier.rotation, transform.rotation, reach)
                             : glm::mix(earlier.rotation, transform.rotation, reach);
}

template <typename Use>
void Rig::forActiveDrivers(int node, int playing, Use use) const {
    const std::vector<Driver>& drivers = m_drivers[node];
    const auto timed = std::ranges::lower_bound(drivers, playing, {}, &Driver::clip);
    bool isTimedDue = timed != drivers.end() && timed->clip == playing && m_scene.clips[playing].isTimed();
    for (const int index : m_controlDrivers[node]) {
        if (drivers[index].clip > playing && std::exchange(isTimedDue, false))
            use(*timed);
        use(drivers[index]);
    }
    if (isTimedDue)
        use(*timed);
}

Transform Rig::channels(int node, const Moment& moment) const {
    Transform transform = m_scene.nodes.at(node).rest;
    forActiveDrivers(node, moment.clip, [&](const Driver& driver) {
        const Clip& clip = m_scene.clips[driver.clip];
        if (clip.isTimed())
            apply(driver, moment.frame, transform);
        else if (clip.frameMap)
            applyMapped(driver, *clip.frameMap, moment.controls.value(clip.control),
                        m_scene.nodes.at(node).rotationForm, transform);
        else // In single precision, as the simulator holds a control and its keys.
            apply(driver, float(moment.controls.value(clip.control)), transform);
    });
    if (!moment.unkeyed.isEmpty()) {
        const NodeId id = m_scene.nodes.at(node).id;
        const auto end = moment.unkeyed.lowerBound({id, Channel(transformChannelCount)});
        for (auto posed = moment.unkeyed.lowerBound({id, Channel(0)}); posed != end; ++posed)
            transform[posed.key().channel] = posed.value();
    }
    return transform;
}

double Rig::value(TrackId id, const Moment& moment) const {
    const int node = m_scene.nodes.indexOf(id.node);
    if (isTransform(id.channel))
        return channels(node, moment)[id.channel];
    double current = restValue(m_scene.nodes.at(node), id.channel);
    forActiveDrivers(node, moment.clip, [&](const Driver& driver) {
        const Clip& clip = m_scene.clips[driver.clip];
        const auto track = std::ranges::lower_bound(driver.others, id, {}, &Track::id);
        if (track == driver.others.end() || (*track)->id != id)
            return;
        const double input = clip.isTimed() ? moment.frame : moment.controls.value(clip.control);
        current = valueAt(*(*track)->curve, clip.frameMap ? clip.frameMap->frameAt(input) : input);
    });
    return moment.unkeyed.value(id, current);
}

void Rig::poseLooks(Pose& posed, const Moment& moment) const {
    posed.tints.resize(m_sprites.empty() ? 0 : posed.world.size(), Vec4(1));
    for (const int index : m_sprites) {
        const Node& node = m_scene.nodes.at(index);
        posed.visible[index] =
            posed.visible[index] && node.sprite->isVisible && value({node.id, Channel::Visible}, moment) >= 0.5;
        for (int component = 0; component < 4; ++component)
            posed.tints[index][component] =
                std::clamp(value({node.id, channelOf(Property::Tint, component)}, moment), 0.0, 1.0);
    }
    posed.weights.resize(m_morphing.empty() ? 0 : posed.world.size());
    for (const int index : m_morphing) {
        const Node& node = m_scene.nodes.at(index);
        posed.weights[index].clear();
        for (int morph = 0; morph < int(node.weights.size()); ++morph)
            posed.weights[index].push_back(value({node.id, channelOf(Property::Weight, morph)}, moment));
    }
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

void Rig::poseAppearance(Pose& posed, const Moment& moment) const {
    posed.visible.resize(posed.world.size());
    for (int node = 0; node < m_scene.nodes.size(); ++node) {
        const int parent = m_scene.nodes.parentIndex(node);
        posed.visible[node] =
            applyRules(m_scene.nodes.at(node).visibility, moment.controls, parent < 0 || posed.visible[parent]);
    }
    // Last, because children do not inherit that a sprite is hidden.
    poseLooks(posed, moment);
}

Pose Rig::pose(const Moment& moment) const {
    Pose posed;
    posed.world.reserve(m_scene.nodes.size());
    for (int node = 0; node < m_scene.nodes.size(); ++node) {
        const int parent = m_scene.nodes.parentIndex(node);
        posed.world.push_back((parent < 0 ? m_scene.toWorld : posed.world[parent]) * local(node, moment));
    }
    poseAppearance(posed, moment);
    return posed;
}

std::vector<const Curve*> Rig::curvesMoving(int node, int clip) const {
    std::vector<const Curve*> curves;
    for (; node >= 0; node = m_scene.nodes.parentIndex(node)) {
        for (const Driver& driver : std::ranges::equal_range(m_drivers[node], clip, {}, &Driver::clip))
            std::ranges::copy_if(driver.curves, std::back_inserter(curves),
                                 [](const Curve* curve) { return curve && !curve->isConstant(); });
    }
    return curves;
}

std::vector<int> Rig::clipsDriving(int node) const {
    std::vector<int> clips;
    for (const Driver& driver : m_drivers[node])
        clips.push_back(driver.clip);
    return clips;
}

QByteArray Rig::motionStamp(int node) const {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const auto add = [&](const auto* items, std::size_t count) {
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(items), qsizetype(count * sizeof(*items))));
    };
    for (; node >= 0; node = m_scene.nodes.parentIndex(node)) {
        add(&m_scene.nodes.at(node).rest, 1);
        add(&m_scene.nodes.at(node).offset, 1);
        for (const Driver& driver : m_drivers[node]) {
            hash.addData(m_scene.clips[driver.clip].control.toUtf8());
            for (const Curve* curve : driver.curves) {
                if (!curve)
                    continue;
                add(curve->inputs().data(), curve->size());
                add(curve->values().data(), curve->size());
                add(curve->arrays().styles.data(), curve->size());
                add(curve->arrays().handles.data(), curve->arrays().handles.size());
                add(&curve->rules().loopPeriod, 1);
            }
        }
    }
    return hash.result();
}

QList<NodeId> staleManipulators(const Rig& rig) {
    QList<NodeId> stale;
    for (const Part& part : rig.scene().parts) {
        if (!part.manipulatorStamp.isEmpty() &&
            part.manipulatorStamp != rig.motionStamp(rig.scene().nodes.indexOf(part.node)))
            stale.append(part.node);
    }
    return stale;
}

Moment openingMoment(const Scene& scene) {
    const int clip = scene.firstTimedClip();
    return {.clip = clip, .frame = clip < 0 ? 0 : scene.clips[clip].range.first};
}

} // namespace keyloom
