#include "core/bake/exact_motion.h"

#include "core/curve/evaluate.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace keyloom {
namespace {

/// A node of the chain, with 0 or 1 in place of each channel that changes.
struct ChainLink {
    const Node* node = nullptr;
    Transform still;
    std::array<const Curve*, transformChannelCount> curves{};

    const Curve* curveOf(Property property, int component) const {
        return curves[std::size_t(channelOf(property, component))];
    }
    bool changes(Property property) const {
        return curveOf(property, 0) || curveOf(property, 1) || curveOf(property, 2) ||
               (property == Property::Rotation && !isEuler(node->rotationForm) && curveOf(property, 3));
    }
};

/// From the root down. Nothing if a control contends with the clip for a channel.
std::optional<std::vector<ChainLink>> chainOf(const Rig& rig, int index, int clip) {
    const Scene& scene = rig.scene();
    std::vector<ChainLink> chain;
    for (; index >= 0; index = scene.nodes.parentIndex(index)) {
        ChainLink link{&scene.nodes.at(index), rig.channels(index, {clip})};
        for (const Track& track : clip < 0 ? std::span<const Track>() : scene.clips[clip].tracksOf(link.node->id)) {
            if (!isTransform(track.id.channel) || track.isMuted || track.curve->isConstant())
                continue;
            const auto contends = [&](int other) {
                return !scene.clips[other].isTimed() && scene.clips[other].find(track.id);
            };
            if (std::ranges::any_of(rig.clipsDriving(index), contends))
                return std::nullopt;
            link.curves[std::size_t(track.id.channel)] = track.curve.get();
            link.still[track.id.channel] = propertyOf(track.id.channel) == Property::Scale ? 1 : 0;
        }
        chain.push_back(link);
    }
    std::ranges::reverse(chain);
    return chain;
}

struct WeightedCurve {
    const Curve* curve = nullptr;
    double weight = 1;
};

bool areKeyedAlike(const Curve& a, const Curve& b) {
    if (a.rules() != b.rules() || !std::ranges::equal(a.inputs(), b.inputs()))
        return false;
    for (std::size_t key = 0; key < a.size(); ++key) {
        const auto differs = [&](Side side) { return a.handle(key, side).input != b.handle(key, side).input; };
        if (a.interpolation(key) != b.interpolation(key) || differs(Side::Left) || differs(Side::Right))
            return false;
    }
    return true;
}

/// The curves must be keyed alike.
Curve weightedSum(std::span<const WeightedCurve> terms, double constant) {
    if (terms.empty())
        return Curve::linear({0}, {constant});
    std::vector<Key> keys = terms.front().curve->keys();
    for (std::size_t index = 0; index < keys.size(); ++index) {
        Key& key = keys[index];
        key.at.value = key.left.at.value = key.right.at.value = constant + 0.0;
        for (const auto& [curve, weight] : terms) {
            key.at.value += weight * curve->values()[index];
            key.left.at.value += weight * curve->handle(index, Side::Left).value;
            key.right.at.value += weight * curve->handle(index, Side::Right).value;
        }
    }
    return Curve(keys, terms.front().curve->rules());
}

Curve scaledCurve(const Curve* curve, double weight, double constant) {
    const std::array terms{WeightedCurve{curve, weight}};
    return weightedSum(std::span(terms).first(curve ? 1 : 0), constant);
}

/// Takes out what products of sines and cosines leave beside a whole number.
double withoutDust(double value) {
    return std::abs(value - std::round(value)) < 1e-13 ? std::round(value) + 0.0 : value;
}

/// A turn by a curve's value, about an axis as it lies while all such curves are 0.
struct Hinge {
    const Curve* curve = nullptr;
    Vec3 axis{0};
};

/// A node's world matrix, without its move: the hinges from the outermost in, `lead`, the scales, then `tail`.
struct Factors {
    std::vector<Hinge> hinges;
    Mat3 lead{1};
    std::array<const Curve*, 3> scales{};
    bool isScaled = false;
    Mat3 tail{1};

    void append(const Mat3& still) {
        Mat3& last = isScaled ? tail : lead;
        last = last * still;
    }

    /// Fails if the turn would shear.
    bool appendHinge(const Curve* curve, const Vec3& axis, double slack) {
        const double size = glm::length(lead[0]);
        const Mat3 turn = lead / size;
        if (isScaled || !isNear(Mat4(glm::transpose(turn) * turn), Mat4(1), 2 * slack))
            return false;
        hinges.push_back({curve, glm::normalize(turn * axis) * (glm::determinant(turn) < 0 ? -1.0 : 1.0)});
        return true;
    }

    bool appendRotation(const ChainLink& link, double slack) {
        const RotationForm form = link.node->rotationForm;
        const auto curveOf = [&](int component) { return link.curveOf(Property::Rotation, component); };
        if (!link.changes(Property::Rotation)) {
            append(rotationMatrix(form, link.still.rotation));
            return true;
        }
        if (!isEuler(form)) {
            const Vec3 axis(link.still.rotation);
            return form == RotationForm::AxisAngle && !curveOf(0) && !curveOf(1) && !curveOf(2) &&
                   axis != Vec3(0) && appendHinge(curveOf(3), axis, slack);
        }
        const std::array<int, 3> axes = eulerAxes(form);
        return std::all_of(axes.rbegin(), axes.rend(), [&](int axis) {
            append(rotationAbout(Mat3(1)[axis], link.still.rotation[axis]));
            return !curveOf(axis) || appendHinge(curveOf(axis), Mat3(1)[axis], slack);
        });
    }
};

std::optional<Factors> factorsOf(std::span<const ChainLink> chain, const Mat4& lead, double slack) {
    Factors factors{.lead = Mat3(lead)};
    for (const ChainLink& link : chain) {
        factors.append(Mat3(link.node->offset));
        if (!factors.appendRotation(link, slack) || (factors.isScaled && link.changes(Property::Scale)))
            return std::nullopt;
        factors.append(Mat3(glm::scale(Mat4(1), link.still.scale)));
        for (int axis = 0; axis < 3 && link.changes(Property::Scale); ++axis) {
            factors.scales[axis] = link.curveOf(Property::Scale, axis);
            factors.isScaled = true;
        }
    }
    return isInvertible(Mat4(factors.lead)) && factors.hinges.size() <= 3 ? std::optional(factors) : std::nullopt;
}

/// XYZ Euler angles that put the axes of X and Y along these hinges, where there are any, and otherwise come as
/// near to `wanted` as they can.
Vec3 anglesAlong(const std::array<const Hinge*, 3>& hinges, const Mat3& wanted, double slack) {
    const auto towards = [](const Vec3& axis, const Vec3& side) { return glm::dot(axis, side) < 0 ? -axis : axis; };
    const Vec3 x = hinges[0] ? towards(hinges[0]->axis, wanted[0]) : wanted[0];
    const bool isLocked = std::hypot(x.x, x.y) <= slack;
    const Vec3 across = isLocked ? Vec3(0, 1, 0) : Vec3(-x.y, x.x, 0);
    const Vec3 y = hinges[1] ? towards(hinges[1]->axis, across) : across;
    Vec4 angles(0, 0, std::atan2(-y.x, y.y), 1);
    angles.y = std::atan2(-x.z, x.x * std::cos(angles.z) + x.y * std::sin(angles.z));
    const Mat3 rest = glm::transpose(rotationMatrix(RotationForm::EulerXYZ, angles)) * wanted;
    angles.x = std::atan2(rest[1][2], rest[1][1]);
    return angles;
}

/// Puts the scales that change on the axes of `rest`, which is what the angles leave of the lead.
bool placeScales(const Factors& factors, const Mat3& rest, double slack, ExactOrientation& exact) {
    const auto& [x, y, z] = factors.scales;
    if (!factors.isScaled || (x && y && z && *x == *y && *x == *z)) {
        const double size = x ? glm::length(rest[0]) : 1;
        exact.scales.fill(scaledCurve(x, withoutDust(size), x ? 0 : 1));
        exact.meshMatrix = Mat4(rest / size * factors.tail);
        return true;
    }
    Mat3 swap(0);
    for (int from = 0; from < 3; ++from) {
        const double size = glm::length(rest[from]);
        const Vec3 reach = glm::abs(rest[from]);
        const int to = reach.x > std::max(reach.y, reach.z) ? 0 : (reach.y > reach.z ? 1 : 2);
        if (std::hypot(reach[(to + 1) % 3], reach[(to + 2) % 3]) > slack * size)
            return false;
        swap[from][to] = std::copysign(1.0, rest[from][to]);
        const Curve* curve = factors.scales[from];
        exact.scales[to] = scaledCurve(curve, withoutDust(size), curve ? 0 : withoutDust(size));
    }
    exact.meshMatrix = Mat4(swap * factors.tail);
    return true;
}

/// With the hinges on those angles whose bits are set in `axes`, the outermost on the highest.
std::optional<ExactOrientation> orientationOn(const Factors& factors, unsigned axes, bool turnsMesh, double slack) {
    std::array<const Hinge*, 3> hinges{};
    const Hinge* next = factors.hinges.data();
    for (int axis = 2; axis >= 0; --axis)
        hinges[axis] = (axes >> axis & 1U) != 0 ? next++ : nullptr;
    const Mat3 wanted = decompose(Mat4(turnsMesh ? factors.lead : factors.lead * factors.tail)).rotation;
    const Vec3 angles = anglesAlong(hinges, wanted, slack);
    const Mat3 turn = rotationMatrix(RotationForm::EulerXYZ, Vec4(angles, 1));
    if (!turnsMesh && !isNear(Mat4(turn), Mat4(wanted), 2 * slack))
        return std::nullopt;
    const std::array eulerAxis{turn[0], Vec3(-std::sin(angles.z), std::cos(angles.z), 0), Vec3(0, 0, 1)};
    ExactOrientation exact;
    for (int axis = 0; axis < 3; ++axis) {
        const Hinge hinge = hinges[axis] ? *hinges[axis] : Hinge();
        if (glm::length(glm::cross(hinge.axis, eulerAxis[axis])) > slack)
            return std::nullopt;
        exact.angles[axis] = scaledCurve(hinge.curve, std::copysign(1.0, glm::dot(hinge.axis, eulerAxis[axis])),
                                         withoutDust(angles[axis]));
    }
    return placeScales(factors, glm::transpose(turn) * factors.lead, slack, exact) ? std::optional(exact)
                                                                                   : std::nullopt;
}

} // namespace

std::optional<std::array<Curve, 3>> exactLocation(const Rig& rig, int node, const ExactSettings& settings) {
    const std::optional<std::vector<ChainLink>> chain = chainOf(rig, node, settings.clip);
    if (!chain)
        return std::nullopt;
    Mat4 lead = settings.fromWorld * rig.scene().toWorld;
    std::array<std::vector<WeightedCurve>, 3> terms;
    bool isCarried = false;
    for (const ChainLink& link : *chain) {
        const Mat4 space = link.node->offset * translation(link.still.location);
        if (isCarried && (link.changes(Property::Location) || originOf(space) != Vec3(0)))
            return std::nullopt;
        lead = lead * space;
        for (int from = 0; from < 3; ++from) {
            const Curve* curve = link.curveOf(Property::Location, from);
            const auto [low, high] = curve ? valueRange(*curve) : std::pair(0.0, 0.0);
            for (int to = 0; curve && to < 3; ++to) {
                if (std::abs(lead[from][to]) * std::max(-low, high) > settings.distanceSlack ||
                    std::abs(lead[from][to]) > settings.angleSlack * glm::length(lead[from]))
                    terms[to].push_back({curve, withoutDust(lead[from][to])});
            }
        }
        isCarried = isCarried || link.changes(Property::Rotation) || link.changes(Property::Scale);
        lead = lead * Transform{Vec3(0), link.still.rotation, link.still.scale}.matrix(link.node->rotationForm);
    }
    std::array<Curve, 3> curves;
    for (int axis = 0; axis < 3; ++axis) {
        const auto isAlike = [&](const WeightedCurve& term) {
            return areKeyedAlike(*term.curve, *terms[axis].front().curve);
        };
        if (!std::ranges::all_of(terms[axis], isAlike))
            return std::nullopt;
        curves[axis] = weightedSum(terms[axis], withoutDust(lead[3][axis]));
    }
    return curves;
}

std::optional<ExactOrientation> exactOrientation(const Rig& rig, int node, const ExactSettings& settings) {
    const std::optional<std::vector<ChainLink>> chain = chainOf(rig, node, settings.clip);
    const std::optional<Factors> factors =
        chain ? factorsOf(*chain, settings.fromWorld * rig.scene().toWorld, settings.angleSlack) : std::nullopt;
    if (!factors)
        return std::nullopt;
    for (const bool turnsMesh : {false, settings.mayTurnMesh}) {
        for (const unsigned axes : {0U, 4U, 2U, 1U, 6U, 5U, 3U, 7U}) {
            if (std::size_t(std::popcount(axes)) != factors->hinges.size())
                continue;
            if (auto exact = orientationOn(*factors, axes, turnsMesh, settings.angleSlack))
                return exact;
        }
    }
    return std::nullopt;
}

} // namespace keyloom
