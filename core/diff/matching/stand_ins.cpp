#include "core/diff/matching/stand_ins.h"

#include "core/scene/structure.h"

#include <algorithm>
#include <set>

namespace keyloom::diff {
namespace {

constexpr double axisLength = 0.1;

/// In the first scout moment in which the node is not scaled to nothing.
std::size_t soundScout(Stage& stage, Which side, int node) {
    for (std::size_t scout = 0; scout < stage.scoutMoments.size(); ++scout) {
        if (isInvertible(stage.scouts[side][scout].nodeWorld(node)))
            return scout;
    }
    return 0;
}

/// As long in the node's space as makes 10 cm in the world.
Vec3 reaching(const Mat4& world, const Vec3& direction) {
    const double length = glm::length(Mat3(world) * direction);
    return length > 0 ? direction * (axisLength / length) : Vec3(0);
}

std::array<Vec3, 4> axesOf(const Mat4& world) {
    return {Vec3(0), reaching(world, {1, 0, 0}), reaching(world, {0, 1, 0}), reaching(world, {0, 0, 1})};
}

/// Formats name a node's axes differently, so each of ours takes the nearest of theirs, either way round.
std::array<Vec3, 4> axesLike(const Mat4& ours, const Mat4& theirs) {
    const std::array<Vec3, 4> all = axesOf(theirs);
    std::vector<Vec3> free(all.begin() + 1, all.end());
    std::array<Vec3, 4> chosen{Vec3(0)};
    for (int axis = 0; axis < 3; ++axis) {
        const auto agreement = [&](const Vec3& local) { return glm::dot(Mat3(theirs) * local, Vec3(ours[axis])); };
        const auto best =
            std::ranges::max_element(free, {}, [&](const Vec3& local) { return std::abs(agreement(local)); });
        chosen[axis + 1] = agreement(*best) < 0 ? -*best : *best;
        free.erase(best);
    }
    return chosen;
}

/// Whether every node rests along the world's axes, because the format cannot say otherwise.
bool lacksOwnAxes(const Scene& scene) {
    return scene.source.facts.value("joint_axes") == "world";
}

bool isTurnedAtRest(const Model& model, int node) {
    return !isNear(Mat4(decompose(model.rig.world(node, {})).rotation), Mat4(1), 1e-9);
}

} // namespace

void addNodePairs(Stage& stage, const std::vector<std::pair<NodeId, NodeId>>& pairs,
                  const std::function<bool(NodeId)>& hasAxes, bool sharesScale) {
    auto& [a, b] = stage.models;
    const bool isSameFormat = a.scene().source.format == b.scene().source.format && sharesScale;
    for (const auto& [inA, inB] : pairs) {
        const int ours = a.scene().nodes.indexOf(inA);
        const int theirs = b.scene().nodes.indexOf(inB);
        const std::size_t scout = soundScout(stage, A, ours);
        const Mat4 world = stage.scouts[A][scout].nodeWorld(ours);
        const std::array<Vec3, 4> locals = axesOf(world);
        const Mat4 otherWorld = stage.scouts[B][scout].nodeWorld(theirs);
        std::array<Vec3, 4> others = axesLike(world, otherWorld);
        for (std::size_t axis = 0; axis < 4 && isSameFormat; ++axis)
            others[axis] = locals[axis] * (a.scene().metresPerUnit() / b.scene().metresPerUnit());
        // Our axes then ride on their node from this moment on.
        const bool ridesAlong = (lacksOwnAxes(a.scene()) || lacksOwnAxes(b.scene())) && isInvertible(otherWorld) &&
                                (!isSameFormat || isTurnedAtRest(a, ours) || isTurnedAtRest(b, theirs));
        for (std::size_t axis = 0; axis < 4 && ridesAlong; ++axis)
            others[axis] = glm::inverse(Mat3(otherWorld)) * Mat3(world) * locals[axis];
        const std::size_t count = hasAxes(inA) ? 4 : 1;
        a.addLoose(ElementKind::Node, ours, ours, 0, std::span(locals).first(count));
        b.addLoose(ElementKind::Node, theirs, theirs, 0, std::span(others).first(count));
    }
}

std::vector<bool> markLocators(const Scene& scene) {
    std::vector<bool> marks = markEmptyBranches(scene);
    for (int node = 0; node < scene.nodes.size(); ++node)
        marks[node] = marks[node] || scene.nodes.at(node).isBone;
    for (const SceneCamera& camera : scene.cameras)
        marks[scene.nodes.indexOf(camera.node)] = true;
    return marks;
}

bool isBoneTip(const Model& model, int node) {
    return lacksOwnAxes(model.scene()) && !model.scene().nodes.at(node).isBone;
}

void addLoneNode(Stage& stage, Which side, int node) {
    stage.models[side].addLoose(ElementKind::Node, node, node, 0,
                                axesOf(stage.scouts[side][soundScout(stage, side, node)].nodeWorld(node)));
}

void addLights(Stage& stage, Which side, bool hasBeams) {
    Model& model = stage.models[side];
    const bool isSameFormat = stage.models[A].scene().source.format == stage.models[B].scene().source.format;
    // Where a format has had to change the kind of a light, that is the finding, and its beam would only repeat it.
    const auto kindsIn = [&](Which each) {
        std::multiset<LightKind> kinds;
        for (const Light& light : stage.models[each].scene().lights)
            kinds.insert(light.kind);
        return kinds;
    };
    hasBeams = hasBeams && (isSameFormat || kindsIn(A) == kindsIn(B));
    // One format can have both files of text and files with no lines.
    const bool hasLines = std::ranges::all_of(stage.models, [](const Model& each) {
        return std::ranges::any_of(each.scene().lights, [](const Light& light) { return light.sourceLine > 0; });
    });
    for (int index = 0; index < model.scene().lights.size(); ++index) {
        const Light& light = model.scene().lights[index];
        const int node = model.scene().nodes.indexOf(light.node);
        const Mat4 world = stage.scouts[side][soundScout(stage, side, node)].nodeWorld(node);
        // A light that its format defines by name may have a beam of any shape, which turns with its node.
        const bool rolls = isSameFormat && hasLines && light.kind == LightKind::Directional && light.sourceLine > 0;
        const std::array points{light.position,
                                light.position +
                                    (light.kind == LightKind::Point ? Vec3(0) : reaching(world, light.direction)),
                                light.position + (rolls ? reaching(world, {0, 1, 0}) : Vec3(0))};
        model.addLoose(ElementKind::Light, index, node, light.level, std::span(points).first(hasBeams ? 3 : 1));
    }
}

} // namespace keyloom::diff
