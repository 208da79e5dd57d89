#include "core/formats/fbx/write/writing.h"
#include "core/scene/properties.h"

namespace keyloom::fbx {

namespace {

/// What hangs on a node.
struct Contents {
    const Part* part = nullptr; ///< The first.
    const SceneCamera* camera = nullptr;
    const Light* light = nullptr;
    bool isJoint = false;
    bool isLens = false; ///< Its camera has gone to its parent, and it is not written.
};

QString subtypeOf(const Node& node, const Contents& contents) {
    if (contents.part || contents.camera || contents.light)
        return contents.part ? "Mesh" : (contents.camera ? "Camera" : "Light");
    const QString kept = keptIn(node.formatData, "attribute").toString();
    // Whatever a skin follows is a bone to Keyloom, and need not become one in the file.
    if (!kept.isEmpty() && (isSkeleton(kept.toStdString()) ? node.isBone : !node.isBone || contents.isJoint))
        return kept;
    return node.isBone ? "LimbNode" : "Null";
}

class NodeWriter {
public:
    explicit NodeWriter(Writing& writing)
        : m_writing(writing), m_scene(writing.scene), m_contents(m_scene.nodes.size()) {}

    void run() {
        findContents();
        for (int index = 0; index < m_scene.nodes.size(); ++index) {
            const Node& node = m_scene.nodes.at(index);
            m_writing.models.push_back(m_contents[index].isLens ? m_writing.modelOf(node.parent)
                                                                : addModel(node, m_contents[index]));
        }
        for (const Node& node : m_scene.nodes) {
            for (const auto& [property, target] : keptIn(node.formatData, "aims").toMap())
                connectIfThere(referencedObject(target), m_writing.modelOf(node.id), property.toString());
        }
        for (const QCborValue& kept : keptIn(m_scene.formatData, "display_layers").toArray()) {
            Entry& layer =
                m_writing.addObject("CollectionExclusive", kept["name"].toString(), "DisplayLayer", "DisplayLayer");
            addProperties(layer, PropertyMap(kept["properties"]));
            for (const QCborValue& member : kept["members"].toArray())
                connectIfThere(referencedObject(member), idOf(layer), {});
        }
    }

private:
    Contents& contentsOf(NodeId node) { return m_contents[m_scene.nodes.indexOf(node)]; }

    void connectIfThere(NodeId node, FileId destination, const QString& property) {
        if (m_scene.nodes.contains(node))
            m_writing.connect(m_writing.modelOf(node), destination, property);
    }

    void findContents() {
        for (const Part& part : m_scene.parts) {
            Contents& contents = contentsOf(part.node);
            contents.part = contents.part ? contents.part : &part;
            for (const Joint& joint : part.skin->joints)
                contentsOf(joint.node).isJoint = true;
        }
        for (const Light& light : m_scene.lights)
            contentsOf(light.node).light = &light;
        for (const SceneCamera& camera : m_scene.cameras) {
            const Node& node = m_scene.nodes[camera.node];
            const bool isLens = contentsOf(node.id).isLens = isBareLens(m_scene, node);
            contentsOf(isLens ? node.parent : node.id).camera = &camera;
        }
    }

    FileId addModel(const Node& node, const Contents& contents) {
        const QString subtype = subtypeOf(node, contents);
        Entry& model = m_writing.addObject("Model", node.name, "Model", subtype);
        m_writing.connect(idOf(model), node.parent == NodeId::None ? 0 : m_writing.modelOf(node.parent));
        PropertyMap properties = PropertyMap::in(node.formatData);
        setTransform(node, idOf(model), properties);
        properties.set("DefaultAttributeIndex", "int", 0);
        addCustomProperties(node, idOf(model), properties,
                            [&](bool isOfAttribute) { return contents.part || !isOfAttribute; });
        model.add("Version", 232);
        addProperties(model, properties);
        model.add("Shading", 'T');
        model.add("Culling",
                  QString(contents.part && !contents.part->state.isTwoSided ? "CullingOnCCW" : "CullingOff"));
        if (!contents.part)
            addAttribute(node, contents, subtype, idOf(model));
        return idOf(model);
    }

    void setTransform(const Node& node, FileId model, PropertyMap& properties) {
        const auto keysATurn = [&](const Clip& clip) {
            return std::ranges::any_of(clip.tracksOf(node.id), [](const Track& track) {
                return isPivot(track.id.channel) && specOf(track.id.channel).unit == Unit::Angle;
            });
        };
        const Pivots pivots = node.pivots.value_or(Pivots());
        if (node.rotationForm != RotationForm::EulerXYZ || pivots.preRotation != Vec3(0) ||
            pivots.postRotation != Vec3(0) || std::ranges::any_of(m_scene.clips, keysATurn)) {
            for (const char* idle : {"PreRotation", "PostRotation", "RotationSpaceForLimitOnly"})
                properties.remove(idle);
            properties.set("RotationActive", "bool", 1);
            properties.set("RotationOrder", "enum", numberIn(rotationOrders, node.rotationForm));
        }
        properties.set("InheritType", "enum", numberIn(inheritTypes, node.inheritMode));
        if (node.geometric != Transform()) {
            properties.set("GeometricTranslation", "Vector3D", node.geometric.location);
            properties.set("GeometricRotation", "Vector3D", Vec3(node.geometric.rotation) / radiansPerDegree);
            properties.set("GeometricScaling", "Vector3D", node.geometric.scale);
        }
        for (const PropertyBinding& binding : nodeBindings()) {
            QCborArray values;
            bool isNeeded = !isPivot(binding.first) || m_writing.isKeyed(node.id, binding);
            for (int component = 0; component < binding.width; ++component) {
                values.append(restValue(node, binding.channel(component)) / binding.factor + 0.0);
                isNeeded = isNeeded || values.last().toDouble() != 0;
            }
            if (isNeeded)
                properties.set(binding.name, binding.type, values);
            m_writing.bind(node.id, model, properties, binding.name, binding);
        }
    }

    /// How many of the node's custom properties, from this one on, are still the components of one of the file's.
    static int widthAt(const Node& node, qsizetype first, const QCborArray& entry) {
        const QString& name = node.customProperties[first].name;
        const int width = keyableWidth(entry.at(0).toString());
        for (int component = 0; component < width && width > 1; ++component) {
            if (node.customProperties.value(first + component).name !=
                name.left(name.size() - 2) + '.' + "xyzw"[component])
                return 0;
        }
        const double value = node.customProperties[first].value;
        const char storage = storageOf(entry.at(0).toString());
        const bool fits = storage == 'D' || storage == 'F' ||
                          (value == std::rint(value) && std::abs(value) < (storage == 'Y' ? 32768 : 2e9));
        return entry.size() >= PropertyMap::firstValue + width && fits ? width : 0;
    }

    void addCustomProperties(const Node& node, FileId owner, PropertyMap& properties,
                             const std::function<bool(bool)>& belongs) {
        for (qsizetype first = 0, width = 1; first < node.customProperties.size(); first += width) {
            const CustomProperty& custom = node.customProperties[first];
            QCborArray entry = keptIn(custom.formatData, "property").toArray();
            width = widthAt(node, first, entry);
            if (width == 0) {
                entry = {"Number", "", "AU"};
                width = 1;
            }
            if (!belongs(keptIn(custom.formatData, "of_attribute").toBool()))
                continue;
            QString name = width > 1 ? custom.name.chopped(2) : custom.name;
            // A user's property must not take the place of one of FBX's own, or of a namesake.
            while (entry.at(2).toString().contains('U') && (name.isEmpty() || properties.has(name)))
                name += '_';
            for (qsizetype component = 0; component < width; ++component)
                entry[PropertyMap::firstValue + component] = node.customProperties[first + component].value;
            properties.insert(name, entry);
            m_writing.bind(node.id, owner, properties, name,
                           {"", "", channelOf(Property::Custom, int(first)), int(width)});
        }
    }

    template <typename Object>
    PropertyMap boundProperties(const Object& object, FileId attribute) {
        PropertyMap properties = propertiesOf(object);
        for (const PropertyBinding& binding : bindingsOf(object, properties))
            m_writing.bind(object.id, attribute, properties, binding.name, binding);
        return properties;
    }

    void addAttribute(const Node& node, const Contents& contents, const QString& subtype, FileId model) {
        const QString name =
            contents.camera ? contents.camera->name
                            : (contents.light ? keptIn(contents.light->formatData, "name").toString() : node.name);
        Entry& attribute = m_writing.addObject("NodeAttribute", name, "NodeAttribute", subtype);
        m_writing.connect(idOf(attribute), model);
        PropertyMap properties;
        if (contents.camera)
            properties = boundProperties(*contents.camera, idOf(attribute));
        else if (contents.light)
            properties = boundProperties(*contents.light, idOf(attribute));
        else if (subtype == keptIn(node.formatData, "attribute").toString())
            properties = PropertyMap(keptIn(node.formatData, "attribute_properties"));
        addCustomProperties(node, idOf(attribute), properties, std::identity());
        addProperties(attribute, properties);
        if (subtype == "Root")
            attribute.add("TypeFlags", QString("Null"), QString("Skeleton"), subtype);
        else if (subtype != "LodGroup")
            attribute.add("TypeFlags", isSkeleton(subtype.toStdString()) ? "Skeleton" : subtype);
        if (contents.camera || contents.light)
            attribute.add("GeometryVersion", 124);
    }

    Writing& m_writing;
    const Scene& m_scene;
    std::vector<Contents> m_contents; ///< By node index.
};

} // namespace

void writeNodes(Writing& writing) {
    NodeWriter(writing).run();
}

} // namespace keyloom::fbx
