// What the channels of an animation drive.
#include "core/formats/gltf/pointers.h"
#include "core/formats/gltf/reading.h"

#include <QRegularExpression>

namespace keyloom::gltf {
namespace {

/// `morph` is one target's index, or empty for all.
QList<ChannelTarget> weightTargets(const Reading& reading, int node, const QString& morph) {
    QList<ChannelTarget> targets;
    for (const NodeId id : reading.showersOf(node)) {
        const auto count = int(reading.scene.nodes[id].weights.size());
        bool isNumber = morph.isEmpty();
        const int first = isNumber ? 0 : morph.toInt(&isNumber);
        if (isNumber && first >= 0 && first < count)
            targets.append({{id, channelOf(Property::Weight, first)}, morph.isEmpty() ? count : 1});
    }
    return targets;
}

QList<ChannelTarget> nodeTargets(const Reading& reading, int node, const QString& path) {
    const NodeId id = idOfItem(ObjectKind::Node, node);
    if (path.section('/', 0, 0) == "weights")
        return weightTargets(reading, node, path.section('/', 1));
    if (path == "extensions/KHR_node_visibility/visible")
        return {{{id, Channel::Visible}}};
    for (const TargetPath& each : targetPaths) {
        if (path == each.name)
            return {{{id, channelOf(each.property, 0)}, each.property == Property::Rotation ? 4 : 3}};
    }
    return {};
}

/// A node with weights of its own does not follow its mesh's.
QList<ChannelTarget> meshTargets(const Reading& reading, int mesh, const QString& path) {
    QList<ChannelTarget> targets;
    const std::vector<Json>& nodes = reading.asset.list("nodes");
    for (int node = 0; node < int(nodes.size()) && path.section('/', 0, 0) == "weights"; ++node) {
        if (nodes[node]["mesh"].number(-1) == mesh && !nodes[node]["weights"])
            targets += weightTargets(reading, node, path.section('/', 1));
    }
    for (ChannelTarget& target : targets)
        target.isOfMesh = true;
    return targets;
}

template <typename Object>
std::optional<Pointer> pointerInto(const Object& object, const QString& path) {
    const QList<Pointer> all = pointersOf(object);
    const auto found = std::ranges::find(all, path, &Pointer::path);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

/// Each node has a camera or light of its own, and all of them follow the file's.
template <typename Object>
QList<ChannelTarget> heldTargets(QList<Object>& objects, const std::multimap<int, int>& copies, int index,
                                 const QString& path, int width) {
    QList<ChannelTarget> targets;
    for (auto [copy, end] = copies.equal_range(index); copy != end; ++copy) {
        Object object = objects.at(copy->second);
        if constexpr (std::same_as<Object, SceneCamera>)
            object.keysWidth = object.keysWidth || path.endsWith("mag");
        object.id = idOfItem(Object::objectKind, copy->second);
        const std::optional<Pointer> pointer = pointerInto(object, path);
        if (!pointer || pointer->width != width || !hasChannel(object, pointer->first))
            return {};
        objects[copy->second] = object;
        targets.append({{object.id, pointer->first}, width, pointer->factor});
    }
    return targets;
}

QList<ChannelTarget> materialTargets(Reading& reading, int index, const QString& path, int width) {
    Material material = reading.scene.materials.at(index);
    if (path == "alphaCutoff")
        material.alphaCutoff = reading.materialStates[index].alphaCutoff;
    std::optional<Pointer> pointer = pointerInto(material, path);
    const QCborMap json = keptIn(material.formatData);
    const QCborValue rest = memberAt(json, path);
    const QString owner = path.section("/extensions/KHR_texture_transform/", 0, 0);
    const bool hasPlace = rest.isUndefined()
                              ? memberAt(json, owner == path ? path.section('/', 0, -2) : owner).isMap()
                              : (width == 1 ? rest.isDouble() || rest.isInteger() : rest.toArray().size() == width);
    if (!pointer && hasPlace && width >= 1 && width <= 4 && !path.contains('$') && !path.contains('~') &&
        material.customProperties.size() + width <= mostMaterialProperties)
        pointer = addCustomPointer(material, path, width);
    if (!pointer || pointer->width != width || !hasChannel(material, pointer->first))
        return {};
    material.id = idOfItem(ObjectKind::Material, index);
    reading.scene.materials[index] = material;
    return {{{material.id, pointer->first}, width}};
}

} // namespace

QList<ChannelTarget> targetsOf(const Json& target, int width, Reading& reading) {
    static const QRegularExpression form(
        R"(\A/(?|(nodes|meshes|materials|cameras)|extensions/KHR_lights_punctual/(lights))/(\d{1,9})/(.{1,500})\z)");
    if (target["path"].string() != "pointer") {
        const int node = reading.asset.indexIn("nodes", target["node"]);
        return node < 0 ? QList<ChannelTarget>() : nodeTargets(reading, node, target["path"].string());
    }
    const QRegularExpressionMatch match =
        form.match(target["extensions"]["KHR_animation_pointer"]["pointer"].string());
    const QString list = match.captured(1);
    const int index = match.captured(2).toInt();
    const QString path = match.captured(3);
    if (!match.hasMatch() || index >= int(reading.asset.list(list.toStdString()).size()))
        return {};
    if (list == "nodes" || list == "meshes")
        return (list == "nodes" ? nodeTargets : meshTargets)(reading, index, path);
    if (list == "materials")
        return materialTargets(reading, index, path, width);
    return list == "cameras" ? heldTargets(reading.scene.cameras, reading.cameras, index, path, width)
                             : heldTargets(reading.scene.lights, reading.lights, index, path, width);
}

} // namespace keyloom::gltf
