#include "core/formats/fbx/write/joined_mesh.h"

namespace keyloom::fbx {

namespace {

class MeshWriter {
public:
    explicit MeshWriter(Writing& writing) : m_writing(writing), m_scene(writing.scene) {}

    void run() {
        std::map<int, std::vector<const Part*>> byNode;
        for (const Part& part : m_scene.parts)
            byNode[m_scene.nodes.indexOf(part.node)].push_back(&part);
        if (std::ranges::any_of(m_scene.parts, [](const Part& part) { return !part.skin->isEmpty(); })) {
            m_rest = Rig(m_scene).pose({}).world;
            for (Mat4& world : m_rest)
                world = glm::inverse(m_scene.toWorld) * world;
        }
        for (const auto& [node, parts] : byNode) {
            if (!m_writing.request.progress.isCancelled())
                addParts(m_scene.nodes.at(node), parts);
        }
    }

private:
    /// Connects the node's materials, in the slots that they were read in, and returns each part's slot.
    std::vector<std::int32_t> addSlots(const Node& node, const std::vector<const Part*>& parts) {
        QList<int> materials;
        for (const QCborValue& kept : keptIn(node.formatData, "materials").toArray()) {
            const auto found = std::ranges::find(m_scene.materials, referencedObject(kept), &Material::id);
            if (found != m_scene.materials.end() && found->id != ObjectId::None)
                materials.append(int(found - m_scene.materials.begin()));
        }
        std::vector<std::int32_t> slots;
        for (const Part* part : parts) {
            if (!materials.contains(part->material))
                materials.append(part->material);
            slots.push_back(std::int32_t(materials.indexOf(part->material)));
        }
        if (materials == QList{-1})
            return {};
        for (const int material : std::as_const(materials))
            m_writing.connect(material < 0 ? plainMaterial() : m_writing.materials[material],
                              m_writing.modelOf(node.id));
        return slots;
    }

    /// For a part that has none, beside others that have.
    FileId plainMaterial() {
        if (m_plainMaterial == 0) {
            Entry& entry = m_writing.addObject("Material", "Default", "Material");
            entry.add("Version", 102);
            entry.add("ShadingModel", QString("lambert"));
            addProperties(entry, propertiesOf(Material(), false));
            m_plainMaterial = idOf(entry);
        }
        return m_plainMaterial;
    }

    void addParts(const Node& node, const std::vector<const Part*>& parts) {
        const std::vector<std::int32_t> slots = addSlots(node, parts);
        std::vector<const Mesh*> meshes;
        bool isShared = node.geometric == Transform();
        for (const Part* part : parts) {
            meshes.push_back(part->mesh.get());
            isShared = isShared && part->skin->isEmpty() && part->mesh->morphs.isEmpty();
        }
        FileId own = 0;
        FileId& geometry = isShared ? m_instanced[{meshes, slots}] : own;
        if (geometry == 0)
            geometry = addGeometry(node, joinParts(node, parts), slots);
        m_writing.connect(geometry, m_writing.modelOf(node.id));
    }

    FileId addGeometry(const Node& node, const JoinedMesh& joined, const std::vector<std::int32_t>& slots) {
        const Part& first = *joined.pieces.front().part;
        Entry& geometry = m_writing.addObject("Geometry", first.name, "Geometry", "Mesh");
        addProperties(geometry, PropertyMap::in(first.formatData));
        std::vector<double> positions(3 * joined.points.size());
        for (std::size_t point = 0; point < joined.points.size(); ++point) {
            const auto [piece, vertex] = joined.points[point];
            std::copy_n(&joined.pieces[piece].mesh->positions[vertex].x, 3, &positions[3 * point]);
        }
        geometry.add("Vertices", arrayOf(positions));
        geometry.add("PolygonVertexIndex", arrayOf(joined.polygonPoints));
        addLayerElements(geometry, joined, slots);
        writeBlendShapes(m_writing, node, joined, idOf(geometry));
        writeSkin(m_writing, node, joined, idOf(geometry), m_rest);
        return idOf(geometry);
    }

    Writing& m_writing;
    const Scene& m_scene;
    std::vector<Mat4> m_rest;
    FileId m_plainMaterial = 0;
    std::map<std::pair<std::vector<const Mesh*>, std::vector<std::int32_t>>, FileId> m_instanced;
};

} // namespace

void writeMeshes(Writing& writing) {
    MeshWriter(writing).run();
}

} // namespace keyloom::fbx
