#include "core/base/limits.h"
#include "core/formats/fbx/read/reading.h"
#include "core/scene/properties.h"

namespace keyloom::fbx {

namespace {

/// MotionBuilder saves its own viewports as Models, which no importer puts in the scene.
bool isViewport(const Object& model) {
    static const QStringList names{"Producer Perspective", "Producer Front", "Producer Back",  "Producer Right",
                                   "Producer Left",        "Producer Top",   "Producer Bottom"};
    return (model.subtype == "CameraSwitcher" || (model.subtype == "Camera" && names.contains(model.name))) &&
           model.sourcesOf("Model").empty();
}

bool usesRotationSpace(const Object& model) {
    return model.properties.number("RotationActive") != 0 &&
           model.properties.number("RotationSpaceForLimitOnly") == 0;
}

/// Without a rotation space, the order and the pre- and post-rotation have no effect.
bool needsRotationSpace(std::string_view property) {
    return property == "RotationOrder" || property == "PreRotation" || property == "PostRotation";
}

bool isModelled(const Object& model, std::string_view property) {
    if (needsRotationSpace(property))
        return usesRotationSpace(model);
    if (property == "Show")
        return model.properties.number("Visibility", 1) == 0;
    return property == "InheritType" || property == "DefaultAttributeIndex" || property.starts_with("Geometric") ||
           std::ranges::any_of(nodeBindings(), [&](const PropertyBinding& each) { return property == each.name; });
}

/// Version 6 spells out every default.
bool isLegacyDefault(const FileProperty& property) {
    const auto isPlain = [&](const Value& value) {
        const bool isOne = property.name == "Show" || property.name == "NegativePercentShapeSupport";
        return value.number() == (isOne ? 1 : (property.name == "AxisLen" ? 10 : 0));
    };
    return std::ranges::all_of(property.values, isPlain);
}

class NodeReader {
public:
    explicit NodeReader(Reading& reading) : m_reading(reading), m_scene(reading.scene) {}

    void run() {
        const ObjectGraph& graph = m_reading.graph;
        for (const Object& object : graph.objects()) {
            if (object.kind != "Model")
                continue;
            const auto parent = std::ranges::find_if(object.destinations, [](const Connection& each) {
                return each.object->kind == "Model" && each.property.empty();
            });
            m_parents[&object] = parent == object.destinations.end() ? nullptr : parent->object;
        }
        // Siblings stand in the order of their connections.
        for (const Object* model : graph.root().sourcesOf("Model"))
            addIfTop(*model);
        for (const Object& object : graph.objects())
            addIfTop(object);
        for (const Object& object : graph.objects()) {
            if (m_parents.contains(&object))
                object.record->place.reject(
                    Tr::tr("the file is damaged: the parents of '%1' lead round in a circle").arg(object.name));
        }
        for (int index = 0, count = m_scene.nodes.size(); index < count; ++index) {
            Node node = m_scene.nodes.at(index);
            addAims(*m_reading.models[index], node);
            addAttributes(*m_reading.models[index], node);
            m_scene.nodes.update(node);
        }
        keepDisplayLayers();
    }

private:
    void keepDisplayLayers() {
        QCborArray layers;
        for (const Object& object : m_reading.graph.objects()) {
            if (object.kind != "CollectionExclusive" || object.subtype != "DisplayLayer")
                continue;
            QCborArray members;
            for (const Object* model : object.sourcesOf("Model")) {
                if (m_reading.nodes.contains(model))
                    members.append(objectReference(m_reading.nodes[model]));
            }
            layers.append(QCborMap{{"name", object.name},
                                   {"properties", m_reading.keptProperties(object).entries()},
                                   {"members", members}});
            m_reading.understood.insert(&object);
        }
        keep(m_scene.formatData, "display_layers", layers);
    }
    void addIfTop(const Object& model) {
        if (const auto entry = m_parents.find(&model); entry != m_parents.end() && !entry->second)
            addSubtree(model, NodeId::None, 1);
    }

    void addSubtree(const Object& model, NodeId parent, int depth) {
        m_parents.erase(&model);
        if (isViewport(model))
            return;
        if (depth > limits::nodeDepth)
            model.record->place.reject(Tr::tr("nodes are nested more than %1 deep").arg(limits::nodeDepth));
        const NodeId id = addNode(model, parent);
        for (const Object* child : model.sourcesOf("Model")) {
            if (const auto entry = m_parents.find(child); entry != m_parents.end() && entry->second == &model)
                addSubtree(*child, id, depth + 1);
        }
    }

    NodeId addNode(const Object& model, NodeId parent) {
        const int number = m_scene.nodes.size() + 1;
        Node node{.id = NodeId(number),
                  .parent = parent,
                  .name = model.name.isEmpty() ? QString("Node %1").arg(number) : model.name,
                  .isBone = isSkeleton(model.subtype),
                  .sourceLine = model.record->place.line};
        readTransform(model, node);
        bool isOfAttribute = false;
        const PropertyMap kept = m_reading.keptProperties(model, [&](const FileProperty& property) {
            const bool isLegacy = m_reading.graph.isLegacy();
            const bool isForeign = std::exchange(isOfAttribute, isOfAttribute || property.name == "Visibility");
            if (isModelled(model, property.name))
                return false;
            if (property.hasFlag('U'))
                return !adoptProperty(m_reading, node, model, property);
            return !isLegacy || !(isForeign || isLegacyDefault(property));
        });
        keep(node.formatData, "properties", kept.entries());
        m_reading.models.push_back(&model);
        m_reading.nodes.emplace(&model, node.id);
        return m_scene.nodes.add(std::move(node));
    }

    void readTransform(const Object& model, Node& node) {
        const PropertyList& properties = model.properties;
        PropertyBindings bindings = nodeBindings();
        if (usesRotationSpace(model))
            node.rotationForm = entryOf(rotationOrders, properties.number("RotationOrder"));
        else
            std::erase_if(bindings, [](const PropertyBinding& each) { return needsRotationSpace(each.name); });
        for (const PropertyBinding& binding : bindings) {
            const bool isOne = binding.first == Channel::ScaleX || binding.first == Channel::Visible;
            const Vec3 values = properties.vector(binding.name, Vec3(isOne ? 1 : 0)) * binding.factor;
            for (int component = 0; component < binding.width; ++component) {
                if (!std::isfinite(values[component]))
                    model.record->place.reject(
                        Tr::tr("the transform of node '%1' is not made of finite numbers").arg(node.name));
                if (values[component] != 0 || !isPivot(binding.first))
                    setRestValue(node, binding.channel(component), values[component] + 0.0);
            }
        }
        m_reading.bind(model, node.id, bindings);
        node.inheritMode = entryOf(inheritTypes, properties.number("InheritType"));
        node.geometric = {properties.vector("GeometricTranslation", Vec3(0)),
                          Vec4(properties.vector("GeometricRotation", Vec3(0)) * radiansPerDegree, 1),
                          properties.vector("GeometricScaling", Vec3(1))};
    }

    void addAims(const Object& model, Node& node) {
        QCborMap aims;
        for (const auto& [source, property] : model.sources) {
            const auto target = m_reading.nodes.find(source);
            if (target == m_reading.nodes.end() || (property != "LookAtProperty" && property != "UpVectorProperty"))
                continue;
            aims.insert(decodeText(property), objectReference(target->second));
            if (property == "LookAtProperty")
                m_reading.warnings.lose(
                    Topic::PossibleMotionLoss,
                    Tr::tr("'%1' is aimed at '%2', but turns only by its own rotation here; an FBX "
                           "export keeps the aim")
                        .arg(node.name, source->name),
                    (node.name + '\n' + source->name).toUtf8(), node.sourceLine);
        }
        keep(node.formatData, "aims", aims);
    }

    void addAttributes(const Object& model, Node& node) {
        std::vector<const Object*> attributes = model.sourcesOf("NodeAttribute");
        if (attributes.empty() && m_reading.graph.isLegacy())
            attributes.push_back(&model);
        for (const Object* attribute : attributes) {
            m_reading.allowance.spend(2000 + 8.0 * double(model.sources.size() + model.destinations.size()),
                                      model.record->place);
            if (attribute->subtype == "Camera") {
                addCamera(model, *attribute, node);
            } else if (attribute->subtype == "Light") {
                addLight(*attribute, node);
            } else if (isSkeleton(attribute->subtype) || attribute->subtype == "Null" ||
                       attribute->subtype == "Marker" || attribute->subtype == "LodGroup") {
                node.isBone = node.isBone || isSkeleton(attribute->subtype);
                keep(node.formatData, "attribute", decodeText(attribute->subtype));
                keep(node.formatData, "attribute_properties", m_reading.keptProperties(*attribute).entries());
            } else {
                continue;
            }
            m_reading.understood.insert(attribute);
            if (attribute->subtype == "LodGroup")
                m_reading.warnings.note(Tr::tr("all levels of detail of '%1' show at once").arg(node.name),
                                        node.sourceLine);
        }
    }

    /// Whether the node can take the turn from FBX's camera axes to the model's, with nothing else moving.
    bool holdsOnlyALens(const Object& model, const Node& node) const {
        const auto isAffected = [](const Connection& each) {
            return (each.property.empty() && (each.object->kind == "Model" || each.object->kind == "Geometry")) ||
                   each.property == "PostRotation" || each.property.ends_with("Pivot") ||
                   each.property == "ScalingOffset";
        };
        const auto isCluster = [](const Connection& each) { return each.object->kind == "Deformer"; };
        return turnsInPlace(node) && model.sourcesOf("NodeAttribute").size() <= 1 &&
               std::ranges::none_of(model.sources, isAffected) &&
               std::ranges::none_of(model.destinations, isCluster);
    }

    void addCamera(const Object& model, const Object& attribute, Node& node) {
        PropertyMap properties = m_reading.keptProperties(attribute, cameraProperties);
        if (m_reading.application.startsWith("Blender") && properties.number("CameraProjectionType") == 1)
            properties.set("OrthoZoom", "double", properties.number("OrthoZoom", 1) / orthoExtent);
        SceneCamera camera = cameraOf(properties);
        camera.id = objectId(ObjectKind::Camera, std::uint32_t(m_scene.cameras.size() + 1));
        camera.name = attribute.name;
        camera.node = node.id;
        keep(camera.formatData, "properties", properties.entries());
        if (holdsOnlyALens(model, node)) {
            appendTurn(node, rotationMatrix(RotationForm::EulerXYZ, Vec4(lensAngles, 1)));
        } else {
            Node lens{.parent = node.id, .name = node.name + " lens", .rest = {.rotation = {lensAngles, 1}}};
            keep(lens.formatData, "lens", true);
            camera.node = m_scene.nodes.add(lens);
            m_reading.models.push_back(nullptr);
        }
        m_reading.bind(attribute, camera.id, bindingsOf(camera, properties));
        m_scene.cameras.append(camera);
    }

    void addLight(const Object& attribute, const Node& node) {
        const PropertyMap properties = m_reading.keptProperties(attribute, lightProperties);
        Light light = lightOf(properties);
        light.id = objectId(ObjectKind::Light, std::uint32_t(m_scene.lights.size() + 1));
        light.node = node.id;
        light.sourceLine = attribute.record->place.line;
        keep(light.formatData, "name", attribute.name);
        keep(light.formatData, "properties", properties.entries());
        m_reading.bind(attribute, light.id, bindingsOf(light, properties));
        m_scene.lights.append(light);
    }

    Reading& m_reading;
    Scene& m_scene;
    std::unordered_map<const Object*, const Object*> m_parents; ///< Of the Models that are not nodes yet.
};

} // namespace

bool adoptProperty(Reading& reading, Node& node, const Object& owner, const FileProperty& property) {
    const QCborArray entry = entryOf(property);
    const int width = keyableWidth(entry.at(0).toString());
    if (width == 0 || std::ssize(property.values) < width ||
        node.customProperties.size() + width > mostCustomProperties ||
        !std::ranges::all_of(property.values.first(width), &Value::isNumber))
        return false;
    const Channel first = channelOf(Property::Custom, int(node.customProperties.size()));
    reading.targets.emplace(std::pair(&owner, property.name), Target{node.id, {"", "", first, width}});
    for (int component = 0; component < width; ++component) {
        CustomProperty custom{decodeText(property.name), entry.at(PropertyMap::firstValue + component).toDouble()};
        if (width > 1)
            custom.name += QString('.') + "xyzw"[component];
        if (component == 0) {
            keep(custom.formatData, "property", entry);
            if (owner.kind != "Model" ||
                (reading.graph.isLegacy() && !property.hasFlag('U') && owner.subtype != "Mesh"))
                keep(custom.formatData, "of_attribute", true);
        }
        node.customProperties.append(custom);
    }
    return true;
}

void readNodes(Reading& reading) {
    NodeReader(reading).run();
}

} // namespace keyloom::fbx
