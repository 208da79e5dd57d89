#include "core/formats/fbx/read/geometry.h"
#include "core/pose/rig.h"

namespace keyloom::fbx {

namespace {

class MeshReader {
public:
    explicit MeshReader(Reading& reading) : m_reading(reading), m_scene(reading.scene) {}

    void plan() {
        for (int index = 0; index < m_scene.nodes.size(); ++index) {
            const Object* model = m_reading.models[index];
            if (!model)
                continue;
            std::vector<const Object*> objects = model->sourcesOf("Geometry", "Mesh");
            if ((*model->record)["Vertices"] && (*model->record)["PolygonVertexIndex"])
                objects.push_back(model);
            for (const Object* object : objects)
                addInstance(*model, index, geometryFor(*object));
        }
    }

    void finish() {
        for (const Object& object : m_reading.graph.objects()) {
            if (const auto geometry = m_geometries.find(&object); geometry != m_geometries.end())
                report(geometry->second);
            if (object.kind == "Pose" && object.subtype == "BindPose")
                readBindPose(object);
        }
        m_rig = Rig(m_scene);
        for (const Instance& instance : m_instances)
            addParts(instance);
    }

private:
    struct Instance {
        const Object* model;
        int node;
        Geometry* geometry;
        std::size_t firstWeight; ///< Of its channels, among those of the node's geometries.
    };
    /// A geometry's surfaces, once they have left it to be shared by its instances.
    struct SharedMeshes {
        std::vector<Shared<Mesh>> meshes;
        QCborMap properties;
    };

    Geometry& geometryFor(const Object& object) {
        const auto [entry, isNew] = m_geometries.try_emplace(&object);
        Geometry& geometry = entry->second;
        if (!isNew)
            return geometry;
        geometry.object = &object;
        geometry.hasWeightsByOffset = m_reading.application.startsWith("Blender");
        m_reading.understood.insert(&object);
        findChannels(geometry);
        findClusters(geometry);
        m_reading.jobs.emplace_back([&geometry, &allowance = m_reading.allowance] {
            readSurfaces(geometry, allowance);
            readShapes(geometry, allowance);
            readWeights(geometry, allowance);
        });
        return geometry;
    }

    void findChannels(Geometry& geometry) {
        const Object& object = *geometry.object;
        for (const Record& shape : object.record->children) {
            if (const Value& name = shape.value(); shape.name == "Shape")
                geometry.channels.push_back({nullptr,
                                             name.bytes,
                                             name.text(),
                                             object.properties.number(name.bytes) / 100,
                                             {{name.text(), &shape}}});
        }
        for (const Object* deformer : object.sourcesOf("Deformer", "BlendShape")) {
            m_reading.understood.insert(deformer);
            for (const Object* channel : deformer->sourcesOf("Deformer", "BlendShapeChannel")) {
                m_reading.allowance.spend(1000.0 * double(1 + channel->sources.size()), channel->record->place);
                geometry.channels.push_back(channelOf(*deformer, *channel));
            }
        }
    }

    ShapeChannel channelOf(const Object& deformer, const Object& object) {
        const double percent =
            object.properties.number("DeformPercent", (*object.record)["DeformPercent"].value().number());
        ShapeChannel channel{&object, object.nameBytes, object.name, percent / 100};
        keep(channel.formatData, "deformer", deformer.name);
        // Maya puts the deformer's name before the one that its user sees.
        if (object.nameBytes.starts_with(std::string(deformer.nameBytes) + '.')) {
            channel.nameBytes.remove_prefix(deformer.nameBytes.size() + 1);
            channel.name.remove(0, deformer.name.size() + 1);
            keep(channel.formatData, "prefixed", true);
        }
        for (const Object* shape : object.sourcesOf("Geometry", "Shape")) {
            channel.shapes.emplace_back(shape->name, shape->record);
            m_reading.understood.insert(shape);
        }
        return channel;
    }

    const Object* boneOf(const Object& cluster) const {
        const std::vector<const Object*> bones = cluster.sourcesOf("Model");
        return bones.empty() || !m_reading.nodes.contains(bones.front()) ? nullptr : bones.front();
    }

    void findClusters(Geometry& geometry) {
        const std::vector<const Object*> skins = geometry.object->sourcesOf("Deformer", "Skin");
        if (skins.empty())
            return;
        geometry.skin = skins.front();
        m_reading.understood.insert(geometry.skin);
        for (const Object* cluster : geometry.skin->sourcesOf("Deformer", "Cluster")) {
            const Record& record = *cluster->record;
            m_reading.allowance.spend(1000.0 * double(1 + cluster->sources.size()), record.place);
            if (boneOf(*cluster))
                geometry.clusters.push_back(cluster);
            else if (record["Weights"])
                m_reading.warnings.lose(
                    Topic::MotionLoss,
                    Tr::tr("the weights of the cluster '%1' were left out, since it has no bone")
                        .arg(cluster->name),
                    {}, record.place.line);
            if (record["Mode"].value().bytes == "Additive")
                m_reading.warnings.lose(
                    Topic::PossibleMotionLoss,
                    Tr::tr("the additive cluster '%1' is blended like any other").arg(cluster->name), {},
                    record.place.line);
        }
    }

    void addInstance(const Object& model, int index, Geometry& geometry) {
        Node node = m_scene.nodes.at(index);
        m_instances.push_back({&model, index, &geometry, node.weights.size()});
        m_reading.allowance.spend(1000.0 * double(1 + geometry.channels.size() + geometry.clusters.size()) +
                                      8.0 * double(model.sources.size()),
                                  model.record->place);
        if (node.weights.size() + geometry.channels.size() > std::size_t(mostMorphs))
            model.record->place.reject(
                Tr::tr("'%1' has more than the limit of %2 blend shapes").arg(node.name).arg(mostMorphs));
        for (const ShapeChannel& channel : geometry.channels) {
            Target target{node.id,
                          {"", "", keyloom::channelOf(Property::Weight, int(node.weights.size())), 1, 0.01}};
            node.weights.push_back(channel.weight);
            if (channel.channel)
                m_reading.targets.emplace(std::pair(channel.channel, std::string_view("DeformPercent")), target);
            // Older files key a property that has the shape's name. In newer ones it only repeats the channel.
            target.binding.width = !channel.channel || m_reading.file.version < 7200 ? 1 : 0;
            m_reading.targets.emplace(std::pair(geometry.object, channel.nameBytes), target);
        }
        m_scene.nodes.update(node);
    }

    QString nameOf(const Geometry& geometry) const {
        const Object& object = *geometry.object;
        return object.name.isEmpty() && !object.destinations.empty() ? object.destinations.front().object->name
                                                                     : object.name;
    }

    void report(const Geometry& geometry) {
        Warnings& warnings = m_reading.warnings;
        const int line = geometry.object->record->place.line;
        if (geometry.hasBadNumbers)
            warnings.warn(
                Tr::tr("the mesh '%1' has numbers that are not finite; they became 0").arg(nameOf(geometry)), line);
        if (geometry.loosePoints > 0)
            warnings.lose(Topic::Loss,
                          Tr::tr("points that are in no polygon were left out of '%1': %2")
                              .arg(nameOf(geometry))
                              .arg(geometry.loosePoints),
                          QByteArray::number(qint64(geometry.loosePoints)), line);
        if (!geometry.unreadElements.isEmpty())
            warnings.lose(Topic::Loss,
                          Tr::tr("of the mesh '%1', %2 were left out")
                              .arg(nameOf(geometry), quotedList(geometry.unreadElements)),
                          {}, line);
    }

    void readBindPose(const Object& pose) {
        m_reading.understood.insert(&pose);
        for (const Record& entry : pose.record->children) {
            const std::optional<Mat4> matrix = matrixOf(entry["Matrix"].array<double>());
            if (const Object* model = m_reading.graph.find(entry["Node"].value()); model && matrix)
                m_bindPose.emplace(model, *matrix);
        }
    }

    /// In the file's own space.
    Mat4 worldOf(int node, const Moment& moment = {}) const {
        return glm::inverse(m_scene.toWorld) * m_rig.world(node, moment);
    }

    bool leavesBinding(int node, const Mat4& binding) const {
        const double size = std::max({1.0, glm::length(binding[0]), glm::length(binding[3])});
        const auto isAway = [&](const Moment& moment) {
            return !isNear(worldOf(node, moment), binding, 1e-6 * size);
        };
        for (int clip = 0; clip < m_scene.clips.size(); ++clip) {
            if (!m_rig.curvesMoving(node, clip).empty() || isAway({clip, m_scene.clips.at(clip).range.first}))
                return true;
        }
        return isAway({});
    }

    /// The joints, and what is known of the mesh's place at binding.
    std::pair<Skin, std::optional<Mat4>> bindingOf(const Instance& instance) {
        Skin skin;
        std::optional<Mat4> meshAtBinding;
        for (const Object* cluster : instance.geometry->clusters) {
            const Object* bone = boneOf(*cluster);
            const NodeId id = m_reading.nodes.at(bone);
            std::optional<Mat4> link = matrixOf((*cluster->record)["TransformLink"].array<double>());
            std::optional<Mat4> inverseBind = matrixOf((*cluster->record)["Transform"].array<double>());
            if (link && inverseBind && !meshAtBinding && (*cluster->record)["Weights"] &&
                isInvertible(*link * *inverseBind))
                meshAtBinding = *link * *inverseBind;
            if (!inverseBind && !link)
                link = m_bindPose.contains(bone) ? m_bindPose[bone] : worldOf(m_scene.nodes.indexOf(id));
            if (!inverseBind)
                inverseBind = isInvertible(*link) ? glm::inverse(*link) * worldOf(instance.node) : Mat4(1);
            skin.joints.append({id, *inverseBind});
            if (Node joint = m_scene.nodes[id]; !std::exchange(joint.isBone, true))
                m_scene.nodes.update(joint);
        }
        const bool isCarried =
            instance.geometry->skin && (m_reading.application == "Maya" ||
                                        instance.geometry->skin->properties.number(followsMeshProperty) != 0);
        if (meshAtBinding && isCarried && leavesBinding(instance.node, *meshAtBinding))
            skin.nodeAtBinding = meshAtBinding;
        return {skin, meshAtBinding};
    }

    const SharedMeshes& sharedMeshesOf(Geometry& geometry) {
        const auto [entry, isNew] = m_shared.try_emplace(&geometry);
        if (isNew) {
            for (Surface& surface : geometry.surfaces)
                entry->second.meshes.emplace_back(std::move(surface.mesh));
            PropertyMap properties = m_reading.keptProperties(*geometry.object);
            for (const char* name : {"BBoxMin", "BBoxMax"})
                properties.remove(name);
            for (const ShapeChannel& channel : geometry.channels)
                properties.remove(channel.name);
            for (const char* name : {"Primary Visibility", "Casts Shadows", "Receive Shadows"}) {
                if (properties.number(name) == 1)
                    properties.remove(name);
            }
            entry->second.properties = properties.entries();
        }
        return entry->second;
    }

    /// With the node's geometric transform applied, and a morph target for each of the node's weights.
    Shared<Mesh> meshOn(const Instance& instance, const Shared<Mesh>& shared) {
        const Node& node = m_scene.nodes.at(instance.node);
        if (node.geometric == Transform() && instance.firstWeight == 0)
            return shared;
        m_reading.allowance.spend(double(shared->positions.size() + 50) * double(60 + 12 * node.weights.size()),
                                  instance.model->record->place);
        Mesh mesh = transformed(*shared, node.geometric.matrix(RotationForm::EulerXYZ));
        if (!mesh.morphs.isEmpty())
            mesh.morphs.insert(0, qsizetype(instance.firstWeight),
                               Morph{.positions = std::vector(mesh.positions.size(), glm::vec3(0))});
        return mesh;
    }

    void addParts(const Instance& instance) {
        const Object& model = *instance.model;
        Geometry& geometry = *instance.geometry;
        const SharedMeshes& shared = sharedMeshesOf(geometry);
        const std::vector<const Object*> materials = model.sourcesOf("Material");
        const auto [binding, meshAtBinding] = bindingOf(instance);
        for (std::size_t index = 0; index < shared.meshes.size(); ++index) {
            const Surface& surface = geometry.surfaces[index];
            m_reading.allowance.spend(double(2000 + 12 * surface.skin.influences.size()), model.record->place);
            Part part{.node = m_scene.nodes.at(instance.node).id,
                      .mesh = meshOn(instance, shared.meshes[index]),
                      .material = materials.empty() ? -1 : m_reading.materials.at(entryOf(materials, surface.slot)),
                      .sourceLine = geometry.object->record->place.line,
                      .name = geometry.object->name};
            part.state = drawStateOf(m_scene.materialOf(part));
            part.state.isTwoSided = !(*model.record)["Culling"].value().bytes.starts_with("CullingOn");
            if (!binding.isEmpty()) {
                Skin skin = surface.skin;
                skin.joints = binding.joints;
                skin.nodeAtBinding = binding.nodeAtBinding;
                part.skin = std::move(skin);
                keep(part.formatData, "skin", geometry.skin->name);
            }
            if (meshAtBinding)
                keep(part.formatData, "mesh_at_binding", packed(numbersOf(*meshAtBinding)));
            keep(part.formatData, "properties", shared.properties);
            m_scene.parts.append(part);
        }
        Node node = m_scene.nodes.at(instance.node);
        QCborArray slots;
        for (const Object* material : materials)
            slots.append(objectReference(m_scene.materials.at(m_reading.materials.at(material)).id));
        keep(node.formatData, "materials", slots.size() > 1 ? slots : QCborArray());
        // What flattens its meshes cannot be taken out of them again.
        if (!isInvertible(node.geometric.matrix(RotationForm::EulerXYZ)))
            node.geometric = {};
        m_scene.nodes.update(node);
    }

    Reading& m_reading;
    Scene& m_scene;
    Rig m_rig;
    std::unordered_map<const Object*, Geometry> m_geometries;
    std::unordered_map<const Geometry*, SharedMeshes> m_shared;
    std::unordered_map<const Object*, Mat4> m_bindPose;
    std::vector<Instance> m_instances;
};

} // namespace

std::function<void()> readMeshes(Reading& reading) {
    const auto reader = std::make_shared<MeshReader>(reading);
    reader->plan();
    return [reader] { reader->finish(); };
}

} // namespace keyloom::fbx
