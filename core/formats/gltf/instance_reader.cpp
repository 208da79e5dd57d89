// EXT_mesh_gpu_instancing. Each instance is a node below the one that has the extension.
#include "core/base/limits.h"
#include "core/formats/gltf/reading.h"

namespace keyloom::gltf {
namespace {

struct InstanceColumn {
    QString name;
    std::size_t width = 0;
    std::vector<float> numbers;
};

Node instanceOf(const Node& holder, const std::vector<InstanceColumn>& columns, std::size_t instance) {
    Node node{.parent = holder.id,
              .name = instanceName(holder.name, qsizetype(instance)),
              .rotationForm = RotationForm::Spherical,
              .sourceLine = holder.sourceLine};
    QCborMap own;
    for (const auto& [name, width, numbers] : columns) {
        const auto* property =
            std::ranges::find_if(targetPaths.begin(), targetPaths.end() - 1,
                                 [&name = name](TargetPath path) { return name == QString(path.name).toUpper(); });
        QCborArray values;
        for (std::size_t part = 0; part < width; ++part) {
            if (property->property == Property::Weight)
                values.append(numbers[instance * width + part]);
            else
                node.rest[channelOf(property->property, int(part))] = numbers[instance * width + part];
        }
        if (!values.isEmpty())
            own.insert(name, values);
    }
    node.formatData = keeping({{"$instance", own}});
    return node;
}

void addInstances(Reading& reading, int index, const Json& extension) {
    Asset& asset = reading.asset;
    std::vector<InstanceColumn> columns;
    QCborMap headers;
    for (const auto& [key, accessor] : extension["attributes"].members()) {
        const QString name = key.string();
        const bool isTransform = name == "TRANSLATION" || name == "ROTATION" || name == "SCALE";
        const int width = isTransform ? (name == "ROTATION" ? 4 : 3) : asset.widthOf(accessor);
        columns.push_back({name, std::size_t(width), asset.floats(accessor, width)});
        headers.insert(name, reading.keeper.headerOf(accessor, !isTransform));
    }
    if (columns.empty() || !asset.status())
        return;
    const std::size_t count = columns.front().numbers.size() / columns.front().width;
    if (std::ranges::any_of(columns,
                            [&](const InstanceColumn& each) { return each.numbers.size() != count * each.width; }))
        return asset.refuse(
            Tr::tr("the attributes of %1 have different counts").arg(asset.describe("node", "nodes", index)),
            extension);
    NodeTree& nodes = reading.scene.nodes;
    if (count + nodes.size() > std::size_t(limits::nodes))
        return asset.refuse(Tr::tr("there are more than %1 nodes").arg(limits::nodes), extension);
    if (!asset.spend(double(count * (sizeof(Node) + 200 * columns.size())), extension))
        return;

    Node holder = nodes[idOfItem(ObjectKind::Node, index)];
    QCborMap kept = keptIn(holder.formatData);
    put(kept, u"$instancing", reading.keeper.kept(extension, "nodes", {"attributes"}));
    put(kept, u"$instancing/attributes", headers);
    holder.formatData = keeping(kept);
    nodes.update(holder);
    QList<NodeId>& instances = reading.instances[index];
    for (std::size_t instance = 0; instance < count; ++instance)
        instances.append(nodes.add(instanceOf(holder, columns, instance)));
}

} // namespace

void readInstances(Reading& reading) {
    const std::vector<Json>& sources = reading.asset.list("nodes");
    for (int index = 0; index < int(sources.size()); ++index) {
        if (const Json extension = sources[index]["extensions"]["EXT_mesh_gpu_instancing"];
            extension && sources[index]["mesh"])
            addInstances(reading, index, extension);
    }
}

} // namespace keyloom::gltf
