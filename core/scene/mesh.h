#pragma once

#include "core/scene/node.h"

#include <vector>

namespace keyloom {

/// The numbers are stored in projects: add to the end only.
enum class Primitive : std::uint8_t { Triangles, Lines, Points };

constexpr std::size_t cornerCount(Primitive primitive) {
    return 3 - std::size_t(primitive);
}

/// Numbers on each vertex, beyond its position, its normal, and its first UVs and colour.
struct VertexAttribute {
    /// The numbers are stored in projects: add to the end only. A tangent's fourth number is its handedness.
    enum class Role : std::uint8_t { Other, Uv, Colour, Tangent };

    QString name;
    Role role = Role::Other;
    int width = 1; ///< Numbers for each vertex.
    std::vector<float> values;
    FormatData formatData;

    std::span<const float> at(std::size_t vertex) const { return std::span(values).subspan(vertex * width, width); }
    bool operator==(const VertexAttribute&) const = default;
};

/// A shape that a mesh blends towards, by the weight that its node has at the same index.
struct Morph {
    QString name;
    std::vector<glm::vec3> positions; ///< What a weight of 1 adds to each vertex, before any skinning.
    std::vector<glm::vec3> normals;   ///< Likewise, or empty.
    QList<VertexAttribute>
        attributes; ///< What it adds to the first numbers of the mesh's attributes of those names.
    FormatData formatData;

    bool operator==(const Morph&) const = default;
};

/// Each vertex array is empty or has an entry per position. Front faces wind counter-clockwise, and UV (0, 0) is
/// the image's bottom left.
struct Mesh {
    Primitive primitive = Primitive::Triangles;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec4> colours;
    std::vector<std::uint32_t> indices;
    QList<Morph> morphs;
    QList<VertexAttribute> attributes;
    FormatData formatData;

    std::size_t triangleCount() const { return primitive == Primitive::Triangles ? indices.size() / 3 : 0; }
    bool operator==(const Mesh&) const = default;
};

struct Joint {
    NodeId node = NodeId::None;
    Mat4 inverseBind{1}; ///< From the mesh's space to the joint's.
    bool operator==(const Joint&) const = default;
};

struct Influence {
    std::uint32_t joint = 0;
    float weight = 0;
    bool operator==(const Influence&) const = default;
};

/// Binds a mesh's vertices to any number of joints each. A vertex with none follows the part's own node.
struct Skin {
    QList<Joint> joints;
    std::vector<Influence> influences;
    std::vector<std::uint32_t> firstInfluence; ///< Per vertex, and one more for the end.
    FormatData formatData;

    bool isEmpty() const { return joints.isEmpty(); }
    std::span<const Influence> influencesOn(std::size_t vertex) const {
        return std::span(influences)
            .subspan(firstInfluence[vertex], firstInfluence[vertex + 1] - firstInfluence[vertex]);
    }
    bool operator==(const Skin&) const = default;
};

Box boundsOf(const Mesh& mesh);

/// The mesh with `matrix` baked in. Under a mirror the winding is reversed, so that front faces stay in front.
Mesh transformed(Mesh mesh, const Mat4& matrix);

/// The mesh blended by these weights, with no morph targets left.
Mesh morphed(Mesh mesh, std::span<const double> weights);

/// The primitives given by `indices` into `mesh`, with only the vertices that they use, in their order.
Mesh subMesh(const Mesh& mesh, std::span<const std::uint32_t> indices);

} // namespace keyloom
