#include "core/formats/gltf/gltf_words.h"
#include "core/formats/gltf/reading.h"

#include <cmath>
#include <numeric>

namespace keyloom::gltf {
namespace {

enum Mode : std::uint8_t { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

/// Strips, fans and loops as separate lines or triangles.
std::vector<std::uint32_t> separated(std::vector<std::uint32_t> indices, Mode mode) {
    if (mode == Points || mode == Lines || mode == Triangles) {
        indices.resize(indices.size() - indices.size() % (mode == Triangles ? 3 : mode + 1));
        return indices;
    }
    if (mode == LineLoop && indices.size() > 1)
        indices.push_back(indices.front());
    std::vector<std::uint32_t> all;
    for (std::size_t last = mode < Triangles ? 1 : 2; last < indices.size(); ++last) {
        if (mode < Triangles)
            all.insert(all.end(), {indices[last - 1], indices[last]});
        else if (mode == TriangleFan)
            all.insert(all.end(), {indices[last - 1], indices[last], indices[0]});
        else
            all.insert(all.end(), {indices[last - 2], indices[last - 1 + last % 2], indices[last - last % 2]});
    }
    return all;
}

class MeshReader {
public:
    explicit MeshReader(Reading& reading) : m_reading(reading), m_asset(reading.asset), m_scene(reading.scene) {}

    void run() {
        for (std::size_t index = 0; index < m_reading.nodes.size() && m_asset.status(); ++index) {
            const Json node = m_asset.list("nodes")[index];
            m_mesh = m_asset.indexIn("meshes", node["mesh"]);
            if (m_mesh >= 0 && m_reading.nodes[index] != NodeId::None)
                attach(node, m_reading.nodes[index]);
            m_reading.request.progress.report(0.5 * double(index) / double(m_reading.nodes.size()));
        }
    }

private:
    Json source() { return m_asset.list("meshes")[m_mesh]; }
    void refuse(const QString& message, const Json& where) {
        m_asset.refuse(message.arg(m_asset.describe("mesh", "meshes", m_mesh)), where);
    }

    void attach(const Json& nodeSource, NodeId id) {
        Node node = m_scene.nodes[id];
        for (Part part : partsWith(m_asset.indexIn("skins", nodeSource["skin"]))) {
            part.node = id;
            if (!m_asset.spend(double(sizeof(Part) + part.mesh->morphs.size() * sizeof(double)), nodeSource))
                return;
            m_scene.parts.append(part);
            node.weights.resize(std::max<std::size_t>(node.weights.size(), part.mesh->morphs.size()));
        }
        const std::vector<Json> weights = (nodeSource["weights"] ? nodeSource : source())["weights"].items();
        for (std::size_t morph = 0; morph < std::min(weights.size(), node.weights.size()); ++morph)
            node.weights[morph] = weights[morph].number(0);
        m_scene.nodes.update(node);
    }

    /// With no node yet. Nodes that use the same mesh share it.
    const QList<Part>& partsWith(int skin) {
        const auto [entry, isNew] = m_parts.try_emplace({m_mesh, skin});
        const QList<Joint> joints = isNew && skin >= 0 ? jointsOf(skin) : QList<Joint>();
        for (const Json& primitive : isNew ? source()["primitives"].items() : std::vector<Json>()) {
            const int material = m_asset.indexIn("materials", primitive["material"]);
            const Shared<Mesh> mesh = meshOf(primitive, m_reading.materialMappings.value(material));
            if (mesh->indices.empty() || !m_asset.status())
                continue;
            entry->second.append(
                {.mesh = mesh,
                 .skin = joints.isEmpty() ? Shared<Skin>() : skinOf(primitive, joints, mesh->positions.size()),
                 .material = material,
                 .state = m_reading.materialStates.value(material),
                 .sourceLine = m_asset.lineOf(primitive),
                 .name = source()["name"].string()});
        }
        return entry->second;
    }

    /// Empty, or one for each vertex. Normals and UVs that are not numbers are common, and harm nothing as zero.
    template <glm::length_t Size>
    std::vector<glm::vec<Size, float>> vectors(const Json& accessor, std::optional<std::size_t> vertices,
                                               int width = Size) {
        const std::vector<float> numbers = m_asset.floats(accessor, width);
        if (accessor && vertices && numbers.size() != *vertices * width) {
            refuse(Tr::tr("the attributes of %1 have different counts"), accessor);
            return {};
        }
        std::vector all(numbers.size() / width, glm::vec<Size, float>(1));
        for (std::size_t index = 0; index < all.size(); ++index) {
            for (int part = 0; part < width; ++part) {
                const float number = numbers[index * width + part];
                all[index][part] = std::isfinite(number) || !vertices ? number : 0;
            }
        }
        return all;
    }

    Mesh meshOf(const Json& primitive, const Mapping& mapping) {
        if (primitive["extensions"]["KHR_draco_mesh_compression"])
            decompress(primitive, m_asset);
        const Json attributes = primitive["attributes"];
        const double mode = primitive["mode"].number(Triangles);
        if (mode < 0 || mode > double(TriangleFan)) {
            refuse(Tr::tr("a primitive of %1 has no valid mode"), primitive);
            return {};
        }
        Mesh mesh{.primitive = Mode(mode) == Points
                                   ? Primitive::Points
                                   : (Mode(mode) < Triangles ? Primitive::Lines : Primitive::Triangles),
                  .positions = vectors<3>(attributes["POSITION"], std::nullopt)};
        const std::size_t count = mesh.positions.size();
        if (count == 0)
            return {};
        mesh.normals = vectors<3>(attributes["NORMAL"], count);
        mesh.colours =
            vectors<4>(attributes["COLOR_0"], count, m_asset.widthOf(attributes["COLOR_0"]) == 3 ? 3 : 4);
        mesh.uvs = vectors<2>(attributes["TEXCOORD_" + std::to_string(mapping.set)], count);
        for (glm::vec2& uv : mesh.uvs) {
            const Vec3 moved = mapping.transform * Vec3(uv, 1);
            uv = Vec2(moved.x, 1 - moved.y);
        }

        std::vector<std::uint32_t> indices = m_asset.integers(primitive["indices"], 1);
        if (!primitive["indices"]) {
            indices.resize(count);
            std::iota(indices.begin(), indices.end(), 0);
        }
        if (std::ranges::any_of(indices, [&](std::uint32_t index) { return index >= count; }))
            refuse(Tr::tr("an index of %1 is out of range: it names a vertex that does not exist"), primitive);
        if (m_asset.spend(double(indices.size()) * (Mode(mode) == Triangles ? 4 : 12), primitive))
            mesh.indices = separated(std::move(indices), Mode(mode));
        readMorphs(primitive, mesh);
        return mesh;
    }

    void readMorphs(const Json& primitive, Mesh& mesh) {
        const std::vector<Json> targets = primitive["targets"].items();
        if (targets.size() > std::size_t(mostMorphs))
            return refuse(Tr::tr("%1 has more morph targets than the limit of 65,471"), primitive);
        const std::vector<Json> names = targets.empty() ? targets : source()["extras"]["targetNames"].items();
        const std::size_t count = mesh.positions.size();
        for (std::size_t index = 0; index < targets.size(); ++index) {
            if (!targets[index]["POSITION"] && !m_asset.spend(double(count * sizeof(glm::vec3)), primitive))
                return;
            Morph morph{index < names.size() ? names[index].string() : QString(),
                        vectors<3>(targets[index]["POSITION"], count),
                        vectors<3>(mesh.normals.empty() ? Json() : targets[index]["NORMAL"], count)};
            if (!m_asset.status())
                return;
            morph.positions.resize(count, glm::vec3(0));
            mesh.morphs.append(std::move(morph));
        }
    }

    QList<Joint> jointsOf(int index) {
        const Json skin = m_asset.list("skins")[index];
        const std::vector<Json> nodes = skin["joints"].items();
        const std::vector<float> matrices = m_asset.floats(skin["inverseBindMatrices"], 16);
        if (skin["inverseBindMatrices"] && matrices.size() < 16 * nodes.size())
            m_asset.refuse(Tr::tr("%1 has fewer inverse bind matrices than joints")
                               .arg(m_asset.describe("skin", "skins", index)),
                           skin);
        QList<Joint> joints;
        for (std::size_t each = 0; each < nodes.size() && m_asset.spend(sizeof(Joint), skin); ++each) {
            Joint joint{m_reading.nodes[m_asset.indexIn("nodes", nodes[each])]};
            for (int element = 0; element < 16 && !matrices.empty(); ++element) {
                if (element % 4 < 3)
                    joint.inverseBind[element / 4][element % 4] = matrices[16 * each + element];
            }
            joints.append(joint);
        }
        return joints;
    }

    Shared<Skin> skinOf(const Json& primitive, const QList<Joint>& joints, std::size_t vertices) {
        std::vector<std::pair<std::vector<std::uint32_t>, std::vector<float>>> sets;
        const Json attributes = primitive["attributes"];
        while (const Json accessor = attributes["JOINTS_" + std::to_string(sets.size())]) {
            const Json weights = attributes["WEIGHTS_" + std::to_string(sets.size())];
            sets.emplace_back(m_asset.integers(accessor, 4), m_asset.floats(weights, 4));
            if (sets.back().first.size() != 4 * vertices || sets.back().second.size() != 4 * vertices) {
                refuse(Tr::tr("the attributes of %1 have different counts"), accessor);
                return {};
            }
        }
        if (sets.empty())
            return {};
        Skin skin{.joints = joints, .firstInfluence = {0}};
        for (std::size_t vertex = 0; vertex < vertices; ++vertex) {
            for (const auto& [indices, weights] : sets) {
                for (std::size_t slot = 4 * vertex; slot < 4 * vertex + 4; ++slot) {
                    if (weights[slot] > 0)
                        skin.influences.push_back({indices[slot], weights[slot]});
                }
            }
            skin.firstInfluence.push_back(std::uint32_t(skin.influences.size()));
        }
        if (std::ranges::any_of(skin.influences, [&](Influence each) { return each.joint >= joints.size(); }))
            refuse(Tr::tr("a vertex of %1 names a joint that its skin does not have"), primitive);
        return skin;
    }

    Reading& m_reading;
    Asset& m_asset;
    Scene& m_scene;
    int m_mesh = -1; ///< The one being read.
    std::map<std::pair<int, int>, QList<Part>> m_parts;
};

} // namespace

void readMeshes(Reading& reading) {
    MeshReader(reading).run();
}

} // namespace keyloom::gltf
