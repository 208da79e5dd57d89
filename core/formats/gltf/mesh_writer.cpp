#include "core/formats/gltf/writing.h"

#include <algorithm>
#include <functional>

namespace keyloom::gltf {
namespace {

using Use = Output::Use;

/// The parts of one node that can be one glTF mesh.
struct Group {
    QList<const Part*> parts;
    QList<Joint> joints;
    qsizetype morphs = 0;
};

bool hasLooseVertex(const Skin& skin) {
    for (std::size_t vertex = 0; vertex + 1 < skin.firstInfluence.size(); ++vertex) {
        if (std::ranges::none_of(skin.influencesOn(vertex), [](Influence each) { return each.weight > 0; }))
            return true;
    }
    return false;
}

/// A vertex with no weight follows its part's node, which so becomes the last joint.
QList<Joint> jointsOf(const Part& part) {
    return hasLooseVertex(*part.skin) && !part.skin->isEmpty() ? part.skin->joints + QList<Joint>{{part.node}}
                                                               : part.skin->joints;
}

class MeshWriter {
public:
    explicit MeshWriter(Writing& writing) : m_writing(writing), m_output(writing.output), m_materials(writing) {}

    void run() {
        const Scene& scene = m_writing.scene;
        std::map<int, std::vector<Group>> byNode;
        for (const Part& part : scene.parts)
            join(part, byNode[scene.nodes.indexOf(part.node)]);
        for (const auto& [node, groups] : byNode) {
            for (const Group& group : groups)
                write(group, &group == groups.data() ? node : m_writing.addChild(node, "mesh"));
        }
        if (m_skins.empty())
            writeBareSkeletons();
        m_materials.report();
    }

private:
    static void join(const Part& part, std::vector<Group>& groups) {
        const Group own{{&part}, jointsOf(part), part.mesh->morphs.size()};
        const auto same = std::ranges::find_if(
            groups, [&](const Group& group) { return group.morphs == own.morphs && group.joints == own.joints; });
        if (same == groups.end())
            groups.push_back(own);
        else
            same->parts.append(&part);
    }

    template <glm::length_t Size>
    int addVectors(const std::vector<glm::vec<Size, float>>& vectors, Use use = Use::Vertices) {
        std::vector<float> numbers;
        numbers.reserve(vectors.size() * Size);
        for (const auto& vector : vectors) {
            for (glm::length_t part = 0; part < Size; ++part)
                numbers.push_back(vector[part]);
        }
        return m_output.addFloats(numbers, Size, use);
    }

    QJsonObject geometryOf(Mesh mesh, bool needsUvs) {
        for (glm::vec3& normal : mesh.normals) {
            const double length = glm::length(Vec3(normal));
            normal = length == 0 ? Vec3(0, 1, 0) : Vec3(normal) / (std::abs(length - 1) < 1e-5 ? 1 : length);
        }
        mesh.uvs.resize(needsUvs ? mesh.positions.size() : mesh.uvs.size());
        for (glm::vec2& uv : mesh.uvs)
            uv.y = 1 - uv.y;
        for (glm::vec4& colour : mesh.colours)
            colour = glm::clamp(colour, 0.0F, 1.0F);
        const auto addAny = [&](QJsonObject& owner, const char* name, const auto& vectors) {
            if (!vectors.empty())
                owner.insert(name, addVectors(vectors));
        };
        QJsonObject attributes{{"POSITION", addVectors(mesh.positions, Use::BoundedVertices)}};
        addAny(attributes, "NORMAL", mesh.normals);
        addAny(attributes, "TEXCOORD_0", mesh.uvs);
        addAny(attributes, "COLOR_0", mesh.colours);
        QJsonObject primitive{{"attributes", attributes},
                              {"indices", m_output.addIntegers(mesh.indices, 1, Use::Indices)},
                              {"mode", std::array{4, 1, 0}[std::size_t(mesh.primitive)]}};
        QJsonArray targets;
        for (const Morph& morph : std::as_const(mesh.morphs)) {
            QJsonObject target{{"POSITION", addVectors(morph.positions, Use::BoundedVertices)}};
            if (!mesh.normals.empty())
                addAny(target, "NORMAL", morph.normals);
            targets.append(target);
        }
        if (!targets.isEmpty())
            primitive.insert("targets", targets);
        return primitive;
    }

    /// Each joint once, strongest first, and adding up to 1.
    static std::vector<Influence> influencesOn(const Skin& skin, std::size_t vertex) {
        std::vector<Influence> all;
        double total = 0;
        for (const Influence influence : skin.influencesOn(vertex)) {
            if (influence.weight <= 0)
                continue;
            const auto same = std::ranges::find(all, influence.joint, &Influence::joint);
            (same == all.end() ? all.emplace_back(Influence{influence.joint}) : *same).weight += influence.weight;
            total += influence.weight;
        }
        for (Influence& influence : all)
            influence.weight = float(influence.weight / total);
        std::erase_if(all, [](Influence each) { return each.weight == 0; });
        std::ranges::stable_sort(all, std::greater(), &Influence::weight);
        return all.empty() ? std::vector{Influence{std::uint32_t(skin.joints.size()), 1}} : all;
    }

    void addWeights(const Skin& skin, QJsonObject& primitive) {
        const std::size_t vertices = skin.firstInfluence.size() - 1;
        std::vector<std::pair<std::vector<std::uint32_t>, std::vector<float>>> sets;
        for (std::size_t vertex = 0; vertex < vertices; ++vertex) {
            const std::vector<Influence> influences = influencesOn(skin, vertex);
            for (std::size_t slot = 0; slot < influences.size(); ++slot) {
                if (slot / 4 == sets.size())
                    sets.emplace_back(std::vector<std::uint32_t>(4 * vertices), std::vector<float>(4 * vertices));
                sets[slot / 4].first[4 * vertex + slot % 4] = influences[slot].joint;
                sets[slot / 4].second[4 * vertex + slot % 4] = influences[slot].weight;
            }
        }
        QJsonObject attributes = primitive.value("attributes").toObject();
        for (std::size_t set = 0; set < sets.size(); ++set) {
            attributes.insert(QString("JOINTS_%1").arg(set),
                              m_output.addIntegers(sets[set].first, 4, Use::Vertices));
            attributes.insert(QString("WEIGHTS_%1").arg(set),
                              m_output.addFloats(sets[set].second, 4, Use::Vertices));
        }
        primitive.insert("attributes", attributes);
    }

    int rootOf(int node) const {
        while (m_writing.nodes[node].parent >= 0)
            node = m_writing.nodes[node].parent;
        return node;
    }

    /// The joints of a skin must share a root.
    void joinRoots() {
        for (OutputNode& node : m_writing.nodes)
            node.parent = node.parent < 0 ? int(m_writing.nodes.size()) : node.parent;
        m_writing.nodes.push_back({{{"name", "Scene root"}}});
    }

    int skinFor(const QList<Joint>& joints) {
        if (const auto known = std::ranges::find(m_skins, joints); known != m_skins.end())
            return int(known - m_skins.begin());
        QSet<int> taken;
        QJsonArray nodes;
        std::vector<float> matrices;
        for (const Joint& joint : joints) {
            int node = m_writing.scene.nodes.indexOf(joint.node);
            if (taken.contains(node))
                node = m_writing.addChild(node, "joint");
            if (!nodes.isEmpty() && rootOf(node) != rootOf(nodes.first().toInt()))
                joinRoots();
            taken.insert(node);
            nodes.append(node);
            for (int element = 0; element < 16; ++element)
                matrices.push_back(
                    float((element % 4 == 3 ? Mat4(1) : joint.inverseBind)[element / 4][element % 4]));
        }
        m_skins.push_back(joints);
        return m_output.add(
            "skins", {{"joints", nodes}, {"inverseBindMatrices", m_output.addFloats(matrices, 16, Use::Other)}});
    }

    /// Only a skin can say that nodes are bones, so a skeleton with no mesh gets one.
    void writeBareSkeletons() {
        std::map<int, QJsonArray> byRoot;
        for (int node = 0; node < m_writing.scene.nodes.size(); ++node) {
            if (m_writing.scene.nodes.at(node).isBone)
                byRoot[rootOf(node)].append(node);
        }
        for (const auto& [root, joints] : byRoot)
            m_output.add("skins", {{"joints", joints}});
    }

    QJsonObject primitiveOf(const Part& part) {
        const MaterialWriter::Written material = m_materials.use(part);
        const auto [entry, isNew] = m_primitives.try_emplace({part.mesh.get(), part.skin.get(), material.needsUvs});
        if (isNew) {
            entry->second = geometryOf(*part.mesh, material.needsUvs);
            if (!part.skin->isEmpty())
                addWeights(*part.skin, entry->second);
        }
        QJsonObject primitive = entry->second;
        if (material.index >= 0)
            primitive.insert("material", material.index);
        return primitive;
    }

    void write(const Group& group, int node) {
        const Part& first = *group.parts.front();
        QJsonArray primitives;
        for (const Part* part : group.parts)
            primitives.append(primitiveOf(*part));
        QJsonObject mesh{{"primitives", primitives}};
        if (!first.name.isEmpty())
            mesh.insert("name", first.name);
        if (group.morphs > 0) {
            const std::vector<double>& rest = m_writing.scene.nodes[first.node].weights;
            QJsonArray names;
            QJsonArray weights;
            for (const Morph& morph : first.mesh->morphs) {
                weights.append(std::size_t(names.size()) < rest.size() ? rest[names.size()] : 0);
                names.append(morph.name.isEmpty() ? QString("Morph %1").arg(names.size() + 1) : morph.name);
            }
            mesh.insert("weights", weights);
            mesh.insert("extras", QJsonObject{{"targetNames", names}});
            m_writing.morphing[first.node].emplace_back(node, int(group.morphs));
        }
        m_writing.nodes[node].json.insert("mesh", m_output.share("meshes", mesh));
        if (!group.joints.isEmpty())
            m_writing.nodes[node].json.insert("skin", skinFor(group.joints));
    }

    Writing& m_writing;
    Output& m_output;
    MaterialWriter m_materials;
    std::map<std::tuple<const Mesh*, const Skin*, bool>, QJsonObject> m_primitives;
    std::vector<QList<Joint>> m_skins;
};

} // namespace

void writeMeshes(Writing& writing) {
    MeshWriter(writing).run();
}

} // namespace keyloom::gltf
