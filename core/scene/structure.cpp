#include "core/scene/structure.h"

#include <algorithm>

namespace keyloom {
namespace {

void shift(int& index, qsizetype by) {
    index += index < 0 ? 0 : int(by);
}

/// Keeps the nodes that are marked, and what refers only to them.
void keepNodes(Scene& scene, const std::vector<bool>& kept) {
    const NodeTree old = scene.nodes;
    const auto isGone = [&](NodeId id) { return id != NodeId::None && !kept[old.indexOf(id)]; };
    const auto losesNode = [&](const auto& item) { return isGone(item.node); };
    QList<Node> nodes(old.begin(), old.end());
    nodes.removeIf([&](const Node& node) { return isGone(node.id); });
    scene.nodes.rearrange(nodes);
    scene.parts.removeIf(losesNode);
    scene.lights.removeIf(losesNode);
    scene.cameras.removeIf(losesNode);
    scene.bindings.removeIf(losesNode);
    scene.exports.removeIf(losesNode);
    scene.imports.removeIf(losesNode);
    for (Clip& clip : scene.clips)
        clip.tracks.removeIf([&](const Track& track) { return isGone(track.id.node); });

    for (Part& part : scene.parts) {
        if (std::none_of(part.skin->joints.begin(), part.skin->joints.end(), losesNode))
            continue;
        Skin skin = *part.skin;
        for (Joint& joint : skin.joints) {
            for (; isGone(joint.node); joint.node = old[joint.node].parent) {
                const Node& lost = old[joint.node];
                joint.inverseBind = lost.offset * lost.rest.matrix(lost.rotationForm) * joint.inverseBind;
            }
            if (joint.node == NodeId::None)
                joint = {part.node};
        }
        part.skin = skin;
    }
}

void appendMaterials(Scene& scene, const Scene& other) {
    for (Material material : other.materials) {
        for (int* image : {&material.image, &material.emissionImage, &material.normalImage})
            shift(*image, scene.images.size());
        scene.materials.append(material);
    }
    for (Atlas atlas : other.atlases) {
        shift(atlas.image, scene.images.size());
        scene.atlases.append(atlas);
    }
    scene.images += other.images;
}

/// Keeps the items that `users` point at, and renumbers them.
template <typename Item>
void keepUsed(QList<Item>& items, const std::vector<int*>& users) {
    std::vector<int> numbers(items.size(), -1);
    QList<Item> used;
    for (int* user : users) {
        if (*user < 0)
            continue;
        if (numbers[*user] < 0) {
            numbers[*user] = int(used.size());
            used.append(items.at(*user));
        }
        *user = numbers[*user];
    }
    items = used;
}

} // namespace

std::vector<int> depthFirstOrder(const NodeTree& nodes) {
    std::vector<int> sizes(nodes.size(), 1);
    for (int node = nodes.size() - 1; node >= 0; --node) {
        if (const int parent = nodes.parentIndex(node); parent >= 0)
            sizes[parent] += sizes[node];
    }
    std::vector<int> order(nodes.size());
    std::vector<int> nextBelow(nodes.size());
    int nextRoot = 0;
    for (int node = 0; node < nodes.size(); ++node) {
        const int parent = nodes.parentIndex(node);
        int& next = parent < 0 ? nextRoot : nextBelow[parent];
        order[next] = node;
        nextBelow[node] = next + 1;
        next += sizes[node];
    }
    return order;
}

std::vector<bool> markSubtrees(const NodeTree& nodes, const QList<NodeId>& roots) {
    std::vector<bool> marked(nodes.size());
    for (const NodeId root : roots) {
        if (nodes.contains(root))
            marked[nodes.indexOf(root)] = true;
    }
    for (int node = 0; node < nodes.size(); ++node) {
        if (const int parent = nodes.parentIndex(node); parent >= 0 && marked[parent])
            marked[node] = true;
    }
    return marked;
}

std::vector<bool> markEmptyBranches(const Scene& scene) {
    std::vector<bool> isEmpty(scene.nodes.size(), true);
    for (const Part& part : scene.parts)
        isEmpty[scene.nodes.indexOf(part.node)] = false;
    for (const Light& light : scene.lights)
        isEmpty[scene.nodes.indexOf(light.node)] = false;
    for (int node = scene.nodes.size() - 1; node >= 0; --node) {
        if (const int parent = scene.nodes.parentIndex(node); parent >= 0 && !isEmpty[node])
            isEmpty[parent] = false;
    }
    return isEmpty;
}

void eraseNodes(Scene& scene, const QList<NodeId>& roots) {
    std::vector<bool> kept = markSubtrees(scene.nodes, roots);
    kept.flip();
    keepNodes(scene, kept);
}

Scene subtreeOf(const Scene& scene, NodeId root) {
    if (root == NodeId::None)
        return scene;
    std::vector<bool> kept = markSubtrees(scene.nodes, {root});
    const auto isOutside = [&](const auto& item) { return !kept[scene.nodes.indexOf(item.node)]; };
    Scene part = scene;
    part.parts.removeIf(isOutside);
    part.lights.removeIf(isOutside);
    part.cameras.removeIf(isOutside);
    for (Node node : scene.nodes) {
        if (node.sprite && !kept[scene.nodes.indexOf(node.id)]) {
            node.sprite.reset();
            part.nodes.update(node);
        }
    }
    for (const Part& drawn : std::as_const(part.parts)) {
        for (const Joint& joint : drawn.skin->joints)
            kept[scene.nodes.indexOf(joint.node)] = true;
    }
    for (int node = scene.nodes.size() - 1; node >= 0; --node) {
        if (const int parent = scene.nodes.parentIndex(node); parent >= 0 && kept[node])
            kept[parent] = true;
    }
    keepNodes(part, kept);
    part.clips.removeIf([](const Clip& clip) { return !clip.isTimed() && clip.tracks.isEmpty(); });
    dropUnusedMaterials(part);
    return part;
}

void dropUnusedMaterials(Scene& scene) {
    if (scene.isFlat || std::any_of(scene.nodes.begin(), scene.nodes.end(),
                                    [](const Node& node) { return node.sprite.has_value(); }))
        return;
    std::vector<int> furtherMaps;
    for (int image = 0; image < scene.images.size(); ++image) {
        const auto hasInSlot = [&](const Material& material) {
            return material.image == image || material.emissionImage == image || material.normalImage == image;
        };
        if (!scene.images.at(image).formatData.isEmpty() &&
            std::ranges::none_of(std::as_const(scene.materials), hasInSlot))
            furtherMaps.push_back(image);
    }

    std::vector<int*> users;
    for (Part& part : scene.parts)
        users.push_back(&part.material);
    keepUsed(scene.materials, users);
    users.clear();
    for (Material& material : scene.materials)
        users.insert(users.end(), {&material.image, &material.emissionImage, &material.normalImage});
    for (Atlas& atlas : scene.atlases)
        users.push_back(&atlas.image);
    for (int& image : furtherMaps)
        users.push_back(&image);
    keepUsed(scene.images, users);
}

QMap<NodeId, NodeId> append(Scene& scene, const Scene& other, NodeId parent, ClipMerging merging) {
    QMap<NodeId, NodeId> ids;
    for (Node node : other.nodes) {
        const NodeId old = std::exchange(node.id, NodeId::None);
        node.parent = ids.value(node.parent, parent);
        if (node.sprite) {
            shift(node.sprite->image, scene.images.size());
            shift(node.sprite->atlas, scene.atlases.size());
        }
        ids.insert(old, scene.nodes.add(node));
    }
    for (Part part : other.parts) {
        part.node = ids.value(part.node);
        shift(part.material, scene.materials.size());
        if (!part.skin->isEmpty()) {
            Skin skin = *part.skin;
            for (Joint& joint : skin.joints)
                joint.node = ids.value(joint.node);
            part.skin = skin;
        }
        scene.parts.append(part);
    }
    for (Light light : other.lights) {
        light.node = ids.value(light.node);
        scene.lights.append(light);
    }
    for (SceneCamera camera : other.cameras) {
        camera.node = ids.value(camera.node);
        scene.cameras.append(camera);
    }
    if (scene.levels.size() < other.levels.size())
        scene.levels += other.levels.mid(scene.levels.size());
    appendMaterials(scene, other);
    for (Clip clip : other.clips) {
        const QList<Track> tracks = std::exchange(clip.tracks, {});
        const bool goesByName = clip.isTimed() && merging == ClipMerging::AlsoByName;
        const int existing = goesByName ? scene.findClip(clip.name) : scene.clipOfControl(clip.control);
        Clip& target = existing < 0 ? scene.clips.emplace_back(clip) : scene.clips[existing];
        target.range = target.range.united(clip.range);
        for (Track track : tracks) {
            track.id.node = ids.value(track.id.node);
            target.setTrack(track);
        }
    }
    return ids;
}

} // namespace keyloom
