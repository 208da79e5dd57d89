#include "core/motion/landmarks.h"

#include "core/play/player.h"

#include <algorithm>

namespace keyloom {
namespace {

constexpr double bareNodeReach = 0.1;

void addPart(const Scene& scene, const Part& part, std::vector<Box>& boxes) {
    const Mesh& mesh = *part.mesh;
    Box& own = boxes[scene.nodes.indexOf(part.node)];
    std::vector<Box*> jointBoxes;
    for (const Joint& joint : part.skin->joints)
        jointBoxes.push_back(&boxes[scene.nodes.indexOf(joint.node)]);
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        Box reach{mesh.positions[vertex], mesh.positions[vertex]};
        for (const Morph& morph : mesh.morphs) {
            reach.min += glm::min(Vec3(morph.positions[vertex]), Vec3(0));
            reach.max += glm::max(Vec3(morph.positions[vertex]), Vec3(0));
        }
        bool isSkinned = false;
        for (const Influence each :
             part.skin->isEmpty() ? std::span<const Influence>() : part.skin->influencesOn(vertex)) {
            isSkinned = isSkinned || each.weight > 0;
            for (int corner = 0; each.weight > 0 && corner < (mesh.morphs.isEmpty() ? 1 : 8); ++corner)
                jointBoxes[each.joint]->add(
                    transformPoint(part.skin->joints[each.joint].inverseBind, reach.corner(corner)));
        }
        if (!isSkinned)
            own.add(reach);
    }
}

} // namespace

Landmarks landmarksOf(const Rig& rig, int clip) {
    const Scene& scene = rig.scene();
    std::vector<Box> boxes(scene.nodes.size());
    for (const Part& part : scene.parts)
        addPart(scene, part, boxes);
    const Pose pose = rig.pose(momentAt(scene, clip, scene.clips[clip].range.first));

    Landmarks all(scene.nodes.size(), {Vec3(0)});
    const auto add = [&](int node, const Vec3& point) {
        if (std::ranges::find(all[node], point) == all[node].end())
            all[node].push_back(point);
    };
    for (int node = 0; node < scene.nodes.size(); ++node) {
        if (scene.nodes.at(node).isBone)
            add(node, scene.nodes.at(node).boneTail);
        for (int corner = 0; corner < 8 && !boxes[node].isEmpty(); ++corner)
            add(node, boxes[node].corner(corner));
        for (int axis = 0; axis < 3 && boxes[node].isEmpty(); ++axis) {
            const double scale = glm::length(Vec3(pose.world[node][axis]));
            add(node, Mat3(1)[axis] * (bareNodeReach / (scale > 1e-9 ? scale : scene.metresPerUnit())));
        }
    }
    for (const Light& light : scene.lights)
        add(scene.nodes.indexOf(light.node), light.position);
    return all;
}

Shift largestShift(const Rig& before, const Rig& after, int clip, std::span<const double> inputs,
                   const Progress& progress) {
    const Landmarks landmarks = landmarksOf(before, clip);
    Player oldPlayer(before, clip);
    Player newPlayer(after, clip);
    Shift worst;
    for (std::size_t sample = 0; sample < inputs.size() && !progress.isCancelled(); ++sample) {
        progress.report(double(sample) / double(inputs.size()));
        const Moment moment = momentAt(before.scene(), clip, inputs[sample]);
        const Pose& old = oldPlayer.pose(moment);
        const Pose& now = newPlayer.pose(moment);
        for (std::size_t node = 0; node < landmarks.size(); ++node) {
            const Mat4 difference = now.world[node] - old.world[node];
            for (const Vec3& point : landmarks[node]) {
                if (const double distance = glm::length(transformPoint(difference, point));
                    distance > worst.distance)
                    worst = {distance, before.scene().nodes.at(int(node)).id, inputs[sample]};
            }
        }
    }
    return worst;
}

} // namespace keyloom
