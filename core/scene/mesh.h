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

/// A shape that a morph target passes through, at a weight other than 0 and 1.
struct InBetween {
    QString name;
    double weight = 0.5;
    std::vector<glm::vec3> positions; ///< As the morph target's, and so are the normals.
    std::vector<glm::vec3> normals;

    bool operator==(const InBetween&) const = default;
};

/// How much of one of a morph target's shapes is added: -1 is the target itself, and the others are its
/// in-betweens.
struct ShapeShare {
    int shape = -1;
    double factor = 0;
};

/// A shape that a mesh blends towards, by the weight that its node has at the same index.
struct Morph {
    QString name;
    std::vector<glm::vec3> positions; ///< What a weight of 1 adds to each vertex, before any skinning.
    std::vector<glm::vec3> normals;   ///< Likewise, or empty.
    QList<VertexAttribute>
        attributes; ///< What it adds to the first numbers of the mesh's attributes of those names.
    FormatData formatData;
    QList<InBetween> inBetweens; ///< By rising weight.

    /// A weight blends the two shapes round it. Beyond the outermost, the last two carry on.
    std::array<ShapeShare, 2> sharesAt(double weight) const;
    const std::vector<glm::vec3>& positionsOf(int shape) const {
        return shape < 0 ? positions : inBetweens[shape].positions;
    }
    const std::vector<glm::vec3>& normalsOf(int shape) const {
        return shape < 0 ? normals : inBetweens[shape].normals;
    }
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
    /// Per vertex, from 0 for linear blending to 1 for dual quaternions; empty if all are linear.
    std::vector<float> dualQuaternionShares;
    /// If set, the skinned mesh also moves as its own node has since it stood here, as in Maya. This is that node's
    /// world matrix without Scene::toWorld, and has an inverse.
    std::optional<Mat4> nodeAtBinding;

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
