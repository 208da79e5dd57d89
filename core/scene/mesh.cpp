#include "core/scene/mesh.h"

#include "core/scene/used_vertices.h"

#include <algorithm>

namespace keyloom {

Box boundsOf(const Mesh& mesh) {
    Box box;
    for (const glm::vec3& position : mesh.positions)
        box.add(Vec3(position));
    return box;
}

Mesh transformed(Mesh mesh, const Mat4& matrix) {
    if (matrix == Mat4(1))
        return mesh;
    for (glm::vec3& position : mesh.positions)
        position = transformPoint(matrix, position);
    const Mat3 forNormals = normalMatrix(matrix);
    for (Morph& morph : mesh.morphs) {
        for (glm::vec3& shift : morph.positions)
            shift = Mat3(matrix) * Vec3(shift);
        for (std::size_t vertex = 0; vertex < std::min(morph.normals.size(), mesh.normals.size()); ++vertex) {
            const Vec3 normal = mesh.normals[vertex];
            morph.normals[vertex] =
                unitOrZero(forNormals * (normal + Vec3(morph.normals[vertex]))) - unitOrZero(forNormals * normal);
        }
    }
    for (glm::vec3& normal : mesh.normals)
        normal = unitOrZero(forNormals * Vec3(normal));
    if (glm::determinant(Mat3(matrix)) < 0) {
        for (std::size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle)
            std::swap(mesh.indices[3 * triangle + 1], mesh.indices[3 * triangle + 2]);
    }
    return mesh;
}

Mesh morphed(Mesh mesh, std::span<const double> weights) {
    const QList<Morph> morphs = std::exchange(mesh.morphs, {});
    for (std::size_t index = 0; index < std::min(weights.size(), std::size_t(morphs.size())); ++index) {
        const Morph& morph = morphs[qsizetype(index)];
        const auto weight = float(weights[index]);
        if (weight == 0)
            continue;
        for (std::size_t vertex = 0; vertex < morph.positions.size(); ++vertex)
            mesh.positions[vertex] += morph.positions[vertex] * weight;
        for (std::size_t vertex = 0; vertex < std::min(morph.normals.size(), mesh.normals.size()); ++vertex)
            mesh.normals[vertex] += morph.normals[vertex] * weight;
    }
    for (std::size_t vertex = 0; vertex < mesh.normals.size() && !morphs.isEmpty(); ++vertex)
        mesh.normals[vertex] = unitOrZero(mesh.normals[vertex]);
    return mesh;
}

Mesh subMesh(const Mesh& mesh, std::span<const std::uint32_t> indices) {
    Mesh part{.primitive = mesh.primitive, .indices = {indices.begin(), indices.end()}};
    const UsedVertices used = renumberVertices(part.indices);
    const auto cut = [&]<typename Array>(const Array& whole) {
        Array piece;
        if (whole.empty())
            return piece;
        piece.reserve(used.count);
        for (const auto& [first, end] : used.runs)
            piece.insert(piece.end(), whole.begin() + first, whole.begin() + end);
        return piece;
    };

    part.positions = cut(mesh.positions);
    part.normals = cut(mesh.normals);
    part.uvs = cut(mesh.uvs);
    part.colours = cut(mesh.colours);
    for (const Morph& morph : mesh.morphs)
        part.morphs.append({.name = morph.name, .positions = cut(morph.positions), .normals = cut(morph.normals)});
    return part;
}

} // namespace keyloom
