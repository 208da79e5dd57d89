#include "core/formats/imported/bones.h"

#include <algorithm>

namespace keyloom::imported {
namespace {

std::vector<bool> findBones(const Scene& scene) {
    const NodeTree& nodes = scene.nodes;
    std::vector<bool> isBone;
    for (const Node& node : nodes)
        isBone.push_back(node.isBone);

    std::vector<bool> isBareAndAnimated(nodes.size());
    for (const Clip& clip : scene.clips) {
        for (const Track& track : clip.nodeTracks())
            isBareAndAnimated[nodes.indexOf(track.id.object)] = true;
    }
    for (const Light& light : scene.lights)
        isBareAndAnimated[nodes.indexOf(light.node)] = false;
    for (const Part& part : scene.parts) {
        isBareAndAnimated[nodes.indexOf(part.node)] = false;
        for (const Joint& joint : part.skin->joints)
            isBone[nodes.indexOf(joint.node)] = true;
    }
    // With no mesh, a chain of animated nodes is a skeleton. A lone one is a camera, a target or the like.
    for (int index = 0; index < nodes.size() && scene.parts.isEmpty(); ++index) {
        if (const int parent = nodes.parentIndex(index);
            parent >= 0 && isBareAndAnimated[index] && isBareAndAnimated[parent])
            isBone[index] = isBone[parent] = true;
    }

    // Whatever lies between two bones is one too.
    std::vector<bool> hasBoneBelow(nodes.size());
    for (int index = nodes.size() - 1; index >= 0; --index) {
        if (const int parent = nodes.parentIndex(index); parent >= 0 && (isBone[index] || hasBoneBelow[index]))
            hasBoneBelow[parent] = true;
    }
    for (int index = 0; index < nodes.size(); ++index) {
        if (const int parent = nodes.parentIndex(index); parent >= 0 && isBone[parent] && hasBoneBelow[index])
            isBone[index] = true;
    }
    return isBone;
}

Vec3 headInParent(const Node& node) {
    return originOf(node.matrix(node.rest));
}

} // namespace

void markBones(Scene& scene) {
    markBones(scene, findBones(scene));
}

void markBones(Scene& scene, const std::vector<bool>& isBone) {
    const NodeTree nodes = scene.nodes;

    // A bone points at the child with the most bones below it, as a pelvis does at the spine; or at an only child.
    std::vector<int> bonesBelow(nodes.size(), 0);
    std::vector<int> childCount(nodes.size(), 0);
    std::vector<int> heir(nodes.size(), -1);
    for (int index = nodes.size() - 1; index >= 0; --index) {
        bonesBelow[index] += isBone[index] ? 1 : 0;
        const int parent = nodes.parentIndex(index);
        if (parent < 0)
            continue;
        bonesBelow[parent] += bonesBelow[index];
        ++childCount[parent];
        if (heir[parent] < 0 || bonesBelow[index] >= bonesBelow[heir[parent]])
            heir[parent] = index;
    }

    for (int index = 0; index < nodes.size(); ++index) {
        if (!isBone[index])
            continue;
        Node bone = nodes.at(index);
        bone.isBone = true;
        if (heir[index] >= 0 && (isBone[heir[index]] || childCount[index] == 1))
            bone.boneTail = headInParent(nodes.at(heir[index]));
        else if (bonesBelow[index] == 1 && bone.parent != NodeId::None)
            bone.boneTail =
                scene.nodes[bone.parent].boneTail * 0.5; // A rig's bones all run along the same local axis.
        scene.nodes.update(bone);
    }
}

} // namespace keyloom::imported
