#include "core/formats/gltf/gltf_words.h"
#include "core/formats/gltf/material_json.h"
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
        const std::vector<Json>& nodes = m_asset.list("nodes");
        for (int index = 0; index < int(nodes.size()) && m_asset.status(); ++index) {
            m_mesh = m_asset.indexIn("meshes", nodes[index]["mesh"]);
            for (const NodeId id : m_mesh < 0 ? QList<NodeId>() : m_reading.showersOf(index))
                attach(nodes[index], id);
            m_reading.request.progress.report(0.5 * double(index) / double(nodes.size()));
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
            const bool isSkinned = !joints.isEmpty() && primitive["attributes"]["JOINTS_0"];
            const Shared<Mesh> mesh = meshOf(primitive, isSkinned);
            if (!m_asset.status())
                break;
            if (mesh->indices.empty()) {
                m_reading.warnings.lose(Topic::Loss,
                                        Tr::tr("a primitive of %1 that draws nothing was left out")
                                            .arg(m_asset.describe("mesh", "meshes", m_mesh)),
                                        {}, m_asset.lineOf(primitive));
                continue;
            }
            entry->second.append(
                {.mesh = mesh,
                 .skin = isSkinned ? skinOf(primitive, joints, mesh->positions.size()) : Shared<Skin>(),
                 .material = material,
                 .state = m_reading.materialStates.value(material),
                 .sourceLine = m_asset.lineOf(primitive),
                 .formatData = keeping(keptOf(primitive, isSkinned ? skin : -1)),
                 .name = source()["name"].string(),
                 .variants = variantsOf(primitive)});
            if (!primitive["attributes"]["TANGENT"])
                noteLackOfTangents(entry->second.back());
        }
        return entry->second;
    }

    /// What needs tangents then goes out as it came in, without them.
    void noteLackOfTangents(const Part& part) {
        for (const VariantMaterial& look : QList{VariantMaterial{-1, part.material}} + part.variants) {
            QCborMap kept = keptIn(m_scene.materials.value(look.material).formatData);
            if (!needsTangents(kept) || has(kept, u"$without_tangents"))
                continue;
            put(kept, u"$without_tangents", true);
            m_scene.materials[look.material].formatData = keeping(kept);
        }
    }

    /// A part keeps its primitive's JSON, and within it that of its mesh, its skin and its accessors.
    QCborMap keptOf(const Json& primitive, int skinIndex) {
        Keeper& keeper = m_reading.keeper;
        QCborMap kept =
            keeper.kept(primitive, "meshes",
                        {"attributes", "indices", "material", "mode", "targets", "KHR_draco_mesh_compression"});
        take(kept, u"extensions/KHR_materials_variants/mappings");
        putAny(kept, u"$mesh", keeper.kept(source(), "meshes", {"name", "primitives"}));
        if (skinIndex >= 0) {
            const Json skin = m_asset.list("skins")[skinIndex];
            QCborMap json = keeper.kept(skin, "skins", {"joints", "inverseBindMatrices"});
            putAny(json, u"$matrices", keeper.headerOf(skin["inverseBindMatrices"]));
            putAny(kept, u"$skin", json);
        }
        QCborMap headers;
        for (const auto& [key, accessor] : primitive["attributes"].members()) {
            const QString name = key.string();
            const Json stored = m_asset.itemOf("accessors", accessor);
            const bool isFloatPair =
                stored["componentType"].number(0) == double(Float) && name.startsWith("TEXCOORD_");
            const bool isModelled = name == "POSITION" || name == "NORMAL" || name == "TANGENT" || isFloatPair ||
                                    (skinIndex >= 0 && isOfSkin(name));
            if (const QCborMap header = keeper.headerOf(accessor, !isModelled);
                !header.isEmpty() || name.startsWith("JOINTS_"))
                headers.insert(name, header);
        }
        putAny(headers, u"indices", keeper.headerOf(primitive["indices"]));
        putAny(kept, u"$accessors", headers);
        putAny(kept, u"$targets", targetHeadersOf(primitive));
        m_asset.spend(double(kept.toCborValue().toCbor().size()), primitive);
        return kept;
    }

    /// Empty if no morph target's accessor is sparse or has a name.
    QCborArray targetHeadersOf(const Json& primitive) {
        QCborArray all;
        bool saysAnything = false;
        for (const Json& target : primitive["targets"].items()) {
            QCborMap headers;
            for (const auto& [key, accessor] : target.members()) {
                QCborMap header = m_reading.keeper.headerOf(accessor);
                if (m_asset.itemOf("accessors", accessor)["sparse"])
                    put(header, u"$sparse", true);
                if (!header.isEmpty())
                    headers.insert(key.string(), header);
            }
            saysAnything = saysAnything || !headers.isEmpty();
            all.append(headers);
        }
        return saysAnything ? all : QCborArray();
    }

    QList<VariantMaterial> variantsOf(const Json& primitive) {
        std::map<int, VariantMaterial> looks;
        for (const Json& mapping : primitive["extensions"]["KHR_materials_variants"]["mappings"].items()) {
            const int material = m_asset.indexIn("materials", mapping["material"]);
            const FormatData kept = keeping(m_reading.keeper.kept(mapping, "meshes", {"material", "variants"}));
            for (const Json& reference : mapping["variants"].items()) {
                if (const int variant = m_asset.indexIn("variants", reference); variant >= 0 && material >= 0)
                    looks.try_emplace(variant,
                                      VariantMaterial{variant, material, m_reading.materialStates[material], kept});
            }
        }
        QList<VariantMaterial> sorted;
        for (const auto& [variant, look] : looks)
            sorted.append(look);
        return sorted;
    }

    static bool isOfSkin(const QString& name) { return name.startsWith("JOINTS_") || name.startsWith("WEIGHTS_"); }

    VertexAttribute attributeOf(const QString& name, const Json& accessor, std::size_t vertices, bool isOfMorph) {

        const Role role = name == "TANGENT"              ? Role::Tangent
                          : name.startsWith("TEXCOORD_") ? Role::Uv
                                                         : (name.startsWith("COLOR_") ? Role::Colour : Role::Other);
        const int width = role == Role::Uv ? 2 : m_asset.widthOf(accessor);
        VertexAttribute attribute{name, role, width, m_asset.floats(accessor, width)};
        if (attribute.values.size() != vertices * width)
            refuse(Tr::tr("the attributes of %1 have different counts"), accessor);
        std::ranges::replace_if(
            attribute.values, [](float number) { return !std::isfinite(number); }, 0.0F);
        for (std::size_t v = 1; role == Role::Uv && v < attribute.values.size(); v += 2)
            attribute.values[v] = (isOfMorph ? 0.0F : 1.0F) - attribute.values[v];
        return attribute;
    }

    /// Those that `isRead` leaves, with the sets of one kind in order.
    template <typename Test>
    QList<VertexAttribute> furtherAttributes(const Json& group, std::size_t vertices, bool isOfMorph, Test isRead) {
        QList<VertexAttribute> all;
        for (const auto& [key, accessor] : group.members()) {
            if (!isRead(key.string()) && m_asset.status())
                all.append(attributeOf(key.string(), accessor, vertices, isOfMorph));
        }
        std::ranges::sort(all, {}, [](const VertexAttribute& each) {
            return std::tuple(each.role, each.name.size(), each.name);
        });
        return all;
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

    Mesh meshOf(const Json& primitive, bool isSkinned) {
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
        mesh.uvs = vectors<2>(attributes["TEXCOORD_0"], count);
        for (glm::vec2& uv : mesh.uvs)
            uv.y = 1 - uv.y;
        mesh.attributes = furtherAttributes(attributes, count, false, [&](const QString& name) {
            return name == "POSITION" || name == "NORMAL" || name == "TEXCOORD_0" || name == "COLOR_0" ||
                   (isSkinned && isOfSkin(name));
        });
        // A file that has only a later set of UVs must not have that taken for the first.
        if (mesh.uvs.empty() && attributes["TEXCOORD_1"])
            mesh.uvs.resize(count, glm::vec2(0, 1));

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
        const Json namer = source()["extras"]["targetNames"] ? source() : primitive;
        const std::vector<Json> names = targets.empty() ? targets : namer["extras"]["targetNames"].items();
        const std::size_t count = mesh.positions.size();
        for (std::size_t index = 0; index < targets.size(); ++index) {
            if (!targets[index]["POSITION"] && !m_asset.spend(double(count * sizeof(glm::vec3)), primitive))
                return;
            Morph morph{index < names.size() ? names[index].string() : QString(),
                        vectors<3>(targets[index]["POSITION"], count),
                        vectors<3>(mesh.normals.empty() ? Json() : targets[index]["NORMAL"], count),
                        furtherAttributes(targets[index], count, true, [](const QString& name) {
                            return name == "POSITION" || name == "NORMAL";
                        })};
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
            Joint joint{idOfItem(ObjectKind::Node, m_asset.indexIn("nodes", nodes[each]))};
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
