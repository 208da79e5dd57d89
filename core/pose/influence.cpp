#include "core/pose/influence.h"

#include "core/pose/rig.h"

#include <algorithm>

namespace keyloom {

std::vector<int> animationContexts(const Scene& scene) {
    const NodeTree& nodes = scene.nodes;
    std::vector<bool> isAnimated(nodes.size());
    const Rig rig(scene);
    for (int node = 0; node < nodes.size(); ++node) {
        const auto changes = [](const Track* track) { return !track->curve->isConstant(); };
        isAnimated[node] = std::ranges::any_of(rig.clipsDriving(node), [&](int clip) {
            return std::ranges::any_of(rig.driversOf(node, clip), changes);
        });
    }
    for (const Part& part : scene.parts) {
        if (std::any_of(part.skin->joints.begin(), part.skin->joints.end(),
                        [&](const Joint& joint) { return isAnimated[nodes.indexOf(joint.node)]; }))
            isAnimated[nodes.indexOf(part.node)] = true;
    }
    std::vector<int> contexts(nodes.size(), -1);
    int count = 0;
    for (int node = 0; node < nodes.size(); ++node) {
        if (isAnimated[node] || !nodes.at(node).visibility.isEmpty())
            contexts[node] = count++;
        else if (const int parent = nodes.parentIndex(node); parent >= 0)
            contexts[node] = contexts[parent];
    }
    return contexts;
}

std::vector<float> weightShares(const Part& part, const QList<NodeId>& nodes) {
    std::vector<bool> counts;
    for (const Joint& joint : part.skin->joints)
        counts.push_back(nodes.contains(joint.node));
    std::vector<float> shares(part.mesh->positions.size());
    for (std::size_t vertex = 0; vertex < shares.size(); ++vertex) {
        float total = 0;
        for (const Influence influence : part.skin->influencesOn(vertex)) {
            total += influence.weight;
            shares[vertex] += counts[influence.joint] ? influence.weight : 0;
        }
        shares[vertex] = total > 0 ? shares[vertex] / total : 0;
    }
    return shares;
}

} // namespace keyloom
