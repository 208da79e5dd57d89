#include "core/bake/levers.h"

#include "core/bake/reach.h"

#include <algorithm>

namespace keyloom {
namespace {

constexpr int sampleCount = 12;
/// Metres. A node with nothing on it counts as points this far along its axes.
constexpr double axisLength = 0.1;

void raise(double& value, double least) {
    value = std::max(value, least);
}

double longest(const std::vector<glm::vec3>& vectors) {
    double length = 0;
    for (const glm::vec3& vector : vectors)
        raise(length, glm::length(Vec3(vector)));
    return length;
}

} // namespace

LeverFinder::LeverFinder(const Rig& rig) : m_rig(rig), m_extents(rig.scene().nodes.size()), m_morphs(m_extents) {
    const NodeTree& nodes = rig.scene().nodes;
    for (const Part& part : rig.scene().parts) {
        double morphs = 0;
        for (const Morph& morph : part.mesh->morphs)
            morphs += longest(morph.positions);
        raise(m_morphs[nodes.indexOf(part.node)], morphs);
        raise(m_extents[nodes.indexOf(part.node)], longest(part.mesh->positions) + morphs);
        for (std::size_t vertex = 0; vertex < part.mesh->positions.size() && !part.skin->isEmpty(); ++vertex) {
            for (const Influence influence : part.skin->influencesOn(vertex)) {
                const Joint& joint = part.skin->joints[influence.joint];
                raise(m_extents[nodes.indexOf(joint.node)],
                      glm::length(transformPoint(joint.inverseBind, part.mesh->positions[vertex])));
            }
        }
    }
}

std::vector<Levers> LeverFinder::in(int clip) const {
    const Scene& scene = m_rig.scene();
    std::vector<Levers> levers(scene.nodes.size());
    for (int sample = 0; sample <= sampleCount; ++sample) {
        const Range range = scene.clips[clip].range;
        const Moment moment{clip, range.first + range.length() * sample / sampleCount};
        const Pose pose = m_rig.pose(moment);
        // In each node's own space, so that it holds while the node is scaled to nothing.
        std::vector<double> reach = m_extents;
        for (int index = scene.nodes.size() - 1; index >= 0; --index) {
            const int parent = scene.nodes.parentIndex(index);
            const double outer =
                largestStretch((parent < 0 ? scene.toWorld : pose.world[parent]) * scene.nodes.at(index).offset);
            const double own = largestStretch(pose.world[index]);
            raise(reach[index], axisLength / std::max(own, outer * 1e-3 + 1e-12));
            const Mat4 local = m_rig.local(index, moment);
            const Vec3 scale = glm::abs(m_rig.channels(index, moment).scale);
            raise(levers[index].location, outer);
            const double fromPivot =
                glm::length(originOf(scene.nodes.at(index).afterRotation(m_rig.channels(index, moment))));
            raise(levers[index].rotation,
                  outer * (std::max({scale.x, scale.y, scale.z}) * reach[index] + fromPivot));
            raise(levers[index].scale, outer * reach[index]);
            raise(levers[index].weight, own * m_morphs[index]);
            if (parent >= 0)
                raise(reach[parent], glm::length(originOf(local)) + largestStretch(local) * reach[index]);
        }
    }
    return levers;
}

} // namespace keyloom
