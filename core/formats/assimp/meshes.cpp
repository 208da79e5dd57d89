#include "core/formats/assimp/conversion.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <unordered_map>

namespace keyloom::assimp {
namespace {

/// Normals and UVs that are not numbers are common, and harm nothing as zero.
float finiteOrZero(float number) {
    return std::isfinite(number) ? number : 0;
}

template <typename T>
void appendBytes(std::string& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
}

std::span<aiAnimMesh* const> targetsOf(const aiMesh& mesh) {
    return {mesh.mAnimMeshes, std::min<std::size_t>(mesh.mNumAnimMeshes, mostMorphs)};
}

/// Assimp's morph targets are whole shapes.
glm::vec3 shiftOf(const aiAnimMesh& target, const aiVector3D* shape, const aiVector3D* base, unsigned vertex) {
    const aiVector3D shift = shape && vertex < target.mNumVertices ? shape[vertex] - base[vertex] : aiVector3D();
    return {finiteOrZero(shift.x), finiteOrZero(shift.y), finiteOrZero(shift.z)};
}

void addRestWeights(Conversion& conversion, int index, const aiMesh& mesh) {
    Node node = conversion.scene.nodes.at(index);
    for (const aiAnimMesh* target : targetsOf(mesh).subspan(std::min(node.weights.size(), targetsOf(mesh).size())))
        node.weights.push_back(finiteOrZero(target->mWeight));
    conversion.scene.nodes.update(node);
}

struct Weights {
    QList<Joint> joints;
    std::vector<std::vector<Influence>> byVertex;
};

Weights weightsOf(const aiMesh& source, Conversion& conversion) {
    Weights weights;
    weights.byVertex.resize(source.HasBones() ? source.mNumVertices : 0);
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const NodeId node = conversion.nodeNamed(bone->mName);
        if (node == NodeId::None)
            continue;
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mWeights ? bone->mNumWeights : 0)) {
            if (weight.mWeight > 0 && weight.mVertexId < source.mNumVertices)
                weights.byVertex[weight.mVertexId].push_back(
                    {std::uint32_t(weights.joints.size()), weight.mWeight});
        }
        weights.joints.append({node, toMatrix(bone->mOffsetMatrix)});
    }
    return weights;
}

/// Builds the mesh for one kind of primitive. Most importers repeat a vertex for each face, and Assimp's own step
/// for joining them does not look at weights, so equal ones are joined here.
class MeshBuilder {
public:
    MeshBuilder(const aiMesh& source, const Weights& weights, unsigned uvSet, Primitive primitive)
        : m_source(source),
          m_weights(weights),
          m_uvs(source.mTextureCoords[source.HasTextureCoords(uvSet) ? uvSet : 0]),
          m_mesh{.primitive = primitive},
          m_skin{.joints = weights.joints, .firstInfluence = {0}} {
        for (const aiAnimMesh* target : targetsOf(source))
            m_mesh.morphs.append({toText(target->mName)});
    }

    void addCorner(unsigned vertex) {
        const glm::vec3 position(toVector(m_source.mVertices[vertex]));
        const aiVector3D rawNormal = m_source.mNormals ? m_source.mNormals[vertex] : aiVector3D();
        const glm::vec3 normal(finiteOrZero(rawNormal.x), finiteOrZero(rawNormal.y), finiteOrZero(rawNormal.z));
        const glm::vec2 uv =
            m_uvs ? glm::vec2(finiteOrZero(m_uvs[vertex].x), finiteOrZero(m_uvs[vertex].y)) : glm::vec2();
        const aiColor4D rawColour = m_source.mColors[0] ? m_source.mColors[0][vertex] : aiColor4D();
        const glm::vec4 colour(finiteOrZero(rawColour.r), finiteOrZero(rawColour.g), finiteOrZero(rawColour.b),
                               finiteOrZero(rawColour.a));
        const auto influences = m_skin.isEmpty() ? std::span<const Influence>() : m_weights.byVertex[vertex];

        std::string identity;
        appendBytes(identity, position);
        appendBytes(identity, normal);
        appendBytes(identity, uv);
        appendBytes(identity, colour);
        for (const Influence& influence : influences)
            appendBytes(identity, influence);
        for (const aiAnimMesh* target : targetsOf(m_source))
            appendBytes(identity, shiftOf(*target, target->mVertices, m_source.mVertices, vertex));
        const auto [entry, isNew] =
            m_numbers.try_emplace(std::move(identity), std::uint32_t(m_mesh.positions.size()));
        m_mesh.indices.push_back(entry->second);
        if (!isNew)
            return;

        m_mesh.positions.push_back(position);
        if (m_source.mNormals)
            m_mesh.normals.push_back(normal);
        if (m_uvs)
            m_mesh.uvs.push_back(uv);
        if (m_source.mColors[0])
            m_mesh.colours.push_back(colour);
        for (qsizetype morph = 0; morph < m_mesh.morphs.size(); ++morph) {
            const aiAnimMesh& target = *m_source.mAnimMeshes[morph];
            m_mesh.morphs[morph].positions.push_back(shiftOf(target, target.mVertices, m_source.mVertices, vertex));
            if (target.mNormals && m_source.mNormals)
                m_mesh.morphs[morph].normals.push_back(shiftOf(target, target.mNormals, m_source.mNormals, vertex));
        }
        m_skin.influences.insert(m_skin.influences.end(), influences.begin(), influences.end());
        m_skin.firstInfluence.push_back(std::uint32_t(m_skin.influences.size()));
    }

    Part finish() {
        return {.mesh = std::move(m_mesh), .skin = m_skin.isEmpty() ? Shared<Skin>() : std::move(m_skin)};
    }

private:
    const aiMesh& m_source;
    const Weights& m_weights;
    const aiVector3D* m_uvs;
    Mesh m_mesh;
    Skin m_skin;
    std::unordered_map<std::string, std::uint32_t> m_numbers;
};

/// A part, with no node yet, for each kind of primitive that the mesh has.
Result<QList<Part>> partsOf(const aiMesh& source, Conversion& conversion) {
    const Weights weights = weightsOf(source, conversion);
    const int material = source.mMaterialIndex < conversion.source.mNumMaterials ? int(source.mMaterialIndex) : -1;
    QList<Part> parts;
    for (const Primitive primitive : {Primitive::Triangles, Primitive::Lines, Primitive::Points}) {
        MeshBuilder builder(source, weights, conversion.materialUvSets.value(material), primitive);
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            for (const unsigned vertex :
                 std::span(face.mIndices, face.mNumIndices == cornerCount(primitive) ? face.mNumIndices : 0)) {
                if (vertex >= source.mNumVertices)
                    return fail(
                        Tr::tr("a face of mesh '%1' uses a vertex that does not exist").arg(toText(source.mName)));
                builder.addCorner(vertex);
            }
        }
        // A point cloud comes with no faces at all.
        for (unsigned vertex = 0;
             source.mNumFaces == 0 && primitive == Primitive::Points && vertex < source.mNumVertices; ++vertex)
            builder.addCorner(vertex);

        Part part = builder.finish();
        part.material = material;
        part.name = toText(source.mName);
        part.state = conversion.materialStates.value(material);
        if (!part.mesh->indices.empty())
            parts.append(part);
    }
    return parts;
}

} // namespace

Status convertMeshes(Conversion& conversion) {
    QList<QList<Part>> partsByMesh;

    QStringList withMoreUvs;
    QByteArray moreUvs;
    for (const aiMesh* source : std::span(conversion.source.mMeshes, conversion.source.mNumMeshes)) {
        const Result<QList<Part>> parts = partsOf(*source, conversion);
        if (!parts)
            return failure(parts);
        partsByMesh.append(*parts);

        if (source->GetNumUVChannels() > 1 || source->GetNumColorChannels() > 1)
            withMoreUvs.append(toText(source->mName));
        for (unsigned set = 0; set < source->GetNumUVChannels() && source->GetNumUVChannels() > 1; ++set)
            moreUvs.append(rawBytes(source->mTextureCoords[set], source->mNumVertices));
        for (unsigned set = 1; set < source->GetNumColorChannels(); ++set)
            moreUvs.append(rawBytes(source->mColors[set], source->mNumVertices));
    }
    for (int index = 0; index < conversion.scene.nodes.size(); ++index) {
        const aiNode& node = *conversion.sourceNodes[index];
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            if (mesh < conversion.source.mNumMeshes)
                addRestWeights(conversion, index, *conversion.source.mMeshes[mesh]);
            for (Part part : partsByMesh.value(mesh)) {
                part.node = conversion.scene.nodes.at(index).id;
                conversion.scene.parts.append(part);
            }
        }
    }

    if (!withMoreUvs.isEmpty())
        conversion.warnings.lose(
            Topic::Loss, Tr::tr("only one set of UVs and colours was kept for %1").arg(quotedList(withMoreUvs)),
            moreUvs);
    return {};
}

} // namespace keyloom::assimp
