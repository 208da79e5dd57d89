#include "core/scene/mesh.h"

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
    Mesh part{.primitive = mesh.primitive};
    for (const Morph& morph : mesh.morphs)
        part.morphs.append({morph.name});
    if (indices.empty())
        return part;
    // Indexing from the lowest keeps the cost with the part's size where a large mesh is cut into runs.
    const auto [lowest, highest] = std::ranges::minmax(indices);
    std::vector<std::uint32_t> renumbered(highest - lowest + 1, 0);
    for (const std::uint32_t index : indices)
        renumbered[index - lowest] = 1;
    const auto used = std::size_t(std::ranges::count(renumbered, 1U));
    part.positions.reserve(used);
    part.normals.reserve(mesh.normals.empty() ? 0 : used);
    part.uvs.reserve(mesh.uvs.empty() ? 0 : used);
    for (std::uint32_t vertex = lowest; vertex <= highest; ++vertex) {
        if (renumbered[vertex - lowest] == 0)
            continue;
        renumbered[vertex - lowest] = std::uint32_t(part.positions.size());
        part.positions.push_back(mesh.positions[vertex]);
        if (!mesh.normals.empty())
            part.normals.push_back(mesh.normals[vertex]);
        if (!mesh.uvs.empty())
            part.uvs.push_back(mesh.uvs[vertex]);
        if (!mesh.colours.empty())
            part.colours.push_back(mesh.colours[vertex]);
        for (qsizetype morph = 0; morph < mesh.morphs.size(); ++morph) {
            part.morphs[morph].positions.push_back(mesh.morphs[morph].positions[vertex]);
            if (!mesh.morphs[morph].normals.empty())
                part.morphs[morph].normals.push_back(mesh.morphs[morph].normals[vertex]);
        }
    }
    part.indices.reserve(indices.size());
    for (const std::uint32_t index : indices)
        part.indices.push_back(renumbered[index - lowest]);
    return part;
}

} // namespace keyloom
