#include "core/scene/renumber.h"

#include "core/scene/reference_map.h"

#include <algorithm>

namespace keyloom {

NodeId nextId(const NodeTree& nodes) {
    return NodeTree(nodes).add({});
}

void reserveIds(NodeTree& nodes, NodeId next) {
    if (next <= nextId(nodes))
        return;
    NodeTree wider;
    wider.add({.id = NodeId(std::uint32_t(next) - 1)});
    wider.rearrange({});
    for (const Node& node : nodes)
        wider.add(node);
    nodes = wider;
}

NodeMap completed(NodeMap ids, const NodeTree& nodes, NodeId next) {
    for (const Node& node : nodes) {
        if (!ids.contains(node.id))
            ids.insert(node.id, std::exchange(next, NodeId(std::uint32_t(next) + 1)));
    }
    return ids;
}

NodeMap inverted(const NodeMap& ids) {
    NodeMap inverse;
    for (auto entry = ids.begin(); entry != ids.end(); ++entry)
        inverse.insert(entry.value(), entry.key());
    return inverse;
}

Scene renumbered(Scene scene, const NodeMap& ids) {
    mapReferences(scene, {[&](ObjectId id) { return ids.value(id, isNode(id) ? NodeId::None : id); }});
    return scene;
}

} // namespace keyloom
