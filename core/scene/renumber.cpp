#include "core/scene/renumber.h"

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
    const auto renumber = [&](auto& items) {
        for (auto& item : items)
            item.node = ids.value(item.node);
    };
    NodeTree nodes;
    for (Node node : scene.nodes) {
        node.id = ids.value(node.id);
        node.parent = ids.value(node.parent);
        nodes.add(node);
    }
    scene.nodes = nodes;
    renumber(scene.parts);
    renumber(scene.lights);
    renumber(scene.cameras);
    renumber(scene.bindings);
    renumber(scene.imports);
    renumber(scene.exports);
    for (Part& part : scene.parts) {
        if (Skin skin = *part.skin; !skin.isEmpty()) {
            renumber(skin.joints);
            part.skin = skin;
        }
    }
    for (Clip& clip : scene.clips) {
        for (Track& track : clip.tracks)
            track.id.node = ids.value(track.id.node);
        std::ranges::sort(clip.tracks, {}, &Track::id);
    }
    return scene;
}

} // namespace keyloom
