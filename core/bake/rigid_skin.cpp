#include "core/bake/rigid_skin.h"

#include "core/pose/skinning.h"

#include <map>

namespace keyloom {

Scene withRigidSkins(const Rig& rig, const Moment& moment) {
    const Scene& scene = rig.scene();
    const Pose pose = rig.pose(moment);
    Scene rigid = scene;
    rigid.parts.clear();
    for (const Part& part : scene.parts) {
        if (part.skin->isEmpty()) {
            rigid.parts.append(part);
            continue;
        }
        const Mesh posed = PosedPart(scene, part, pose).mesh();
        const std::size_t corners = cornerCount(posed.primitive);
        std::map<NodeId, std::vector<std::uint32_t>> pieces;
        for (std::size_t first = 0; first < posed.indices.size(); first += corners) {
            const auto primitive = std::span(posed.indices).subspan(first, corners);
            std::vector<std::uint32_t>& piece = pieces[strongestNode(part, primitive)];
            piece.insert(piece.end(), primitive.begin(), primitive.end());
        }
        for (const auto& [node, indices] : pieces) {
            const Mat4& world = pose.world[scene.nodes.indexOf(node)];
            Part piece = part;
            piece.node = node;
            piece.skin = {};
            piece.mesh = transformed(subMesh(posed, indices),
                                     glm::inverse(isInvertible(world) ? world : decompose(world).rigid()));
            rigid.parts.append(piece);
        }
    }
    return rigid;
}

QList<NodeId> skinnedNodes(const Scene& scene) {
    QList<NodeId> nodes;
    for (const Part& part : scene.parts) {
        if (!part.skin->isEmpty())
            nodes.append(part.node);
    }
    return nodes;
}

} // namespace keyloom
