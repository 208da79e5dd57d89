#include "core/pose/skeleton.h"

#include <algorithm>

namespace keyloom {

std::vector<BoneSegment> boneSegments(const Scene& scene, const Pose& pose) {
    const NodeTree& nodes = scene.nodes;
    std::vector<BoneSegment> bones;
    std::vector<bool> isDrawn(nodes.size());
    for (int index = 0; index < nodes.size() && scene.isFlat; ++index) {
        const int parent = nodes.parentIndex(index);
        if (parent >= 0 && pose.visible[parent] && !nodes.at(index).sprite && !nodes.at(parent).sprite) {
            bones.push_back({parent, originOf(pose.world[parent]), originOf(pose.world[index])});
            isDrawn[parent] = true;
        }
    }
    for (int index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes.at(index);
        if (isJoint(scene, node) && !isDrawn[index] && pose.visible[index])
            bones.push_back({index, originOf(pose.world[index]), transformPoint(pose.world[index], node.boneTail)});
    }
    return bones;
}

namespace {

/// Which of a node's rotation channels change.
using Turns = std::array<bool, 4>;

void noteTurn(const Track& track, Turns& turns) {
    if (propertyOf(track.id.channel) == Property::Rotation && !track.curve->isConstant())
        turns.at(componentOf(track.id.channel)) = true;
}

std::optional<Vec3> axisOfTurns(const Node& node, const Turns& turns) {
    const Mat3 pre = node.pivots ? node.pivots->preMatrix() : Mat3(1);
    const auto count = std::count(turns.begin(), turns.begin() + 3, true);
    if (node.rotationForm == RotationForm::AxisAngle && count == 0 && Vec3(node.rest.rotation) != Vec3(0))
        return pre * unitOrZero(Vec3(node.rest.rotation));
    if (!isEuler(node.rotationForm) || count != 1)
        return std::nullopt;
    // The turns that come later carry the axis with them.
    Vec3 axis(0);
    for (const int each : eulerAxes(node.rotationForm))
        axis = turns.at(each) ? Mat3(1)[each] : rotationAbout(Mat3(1)[each], node.rest.rotation[each]) * axis;
    return pre * axis;
}

} // namespace

std::optional<Vec3> hingeAxis(const Scene& scene, const Node& node) {
    Turns turns{};
    for (const Clip& clip : scene.clips) {
        for (const Track& track : clip.tracksOf(node.id))
            noteTurn(track, turns);
    }
    return axisOfTurns(node, turns);
}

std::vector<std::optional<Vec3>> hingeAxes(const Scene& scene) {
    std::vector<Turns> turns(scene.nodes.size());
    for (const Clip& clip : scene.clips) {
        for (const Track& track : clip.nodeTracks())
            noteTurn(track, turns[scene.nodes.indexOf(track.id.object)]);
    }
    std::vector<std::optional<Vec3>> axes(turns.size());
    for (int node = 0; node < scene.nodes.size(); ++node)
        axes[node] = axisOfTurns(scene.nodes.at(node), turns[node]);
    return axes;
}

} // namespace keyloom
