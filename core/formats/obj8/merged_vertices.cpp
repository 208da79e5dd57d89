#include "core/formats/obj8/merged_vertices.h"

#include <QHashFunctions>

#include <array>
#include <bit>
#include <limits>

namespace keyloom::obj8 {
namespace {

std::uint32_t hashOf(const glm::vec3& position, const glm::vec3& normal, const glm::vec2& uv) {
    // Zero has no sign in the file.
    const std::array<glm::vec4, 2> key{glm::vec4(position, uv.x) + 0.0F, glm::vec4(normal, uv.y) + 0.0F};
    return std::uint32_t(qHashBits(key.data(), sizeof key, 1));
}

class VertexSet {
public:
    explicit VertexSet(std::size_t most) : m_table(std::bit_ceil(2 * most + 1), none) {
        vertices.positions.reserve(most);
        vertices.normals.reserve(most);
        vertices.uvs.reserve(most);
    }

    /// Gives the place in the set of each of the mesh's vertices.
    std::vector<std::uint32_t> add(const Mesh& mesh) {
        const auto uvAt = [&](std::size_t vertex) { return mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[vertex]; };
        // All hashes come first, so that the table is fetched ahead and no probe waits for memory.
        std::vector<std::uint32_t> places(mesh.positions.size());
        for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
            places[vertex] = hashOf(mesh.positions[vertex], mesh.normals[vertex], uvAt(vertex));
            __builtin_prefetch(&m_table[places[vertex] & (m_table.size() - 1)]);
        }
        for (std::size_t vertex = 0; vertex < places.size(); ++vertex)
            places[vertex] = insert(places[vertex], mesh.positions[vertex], mesh.normals[vertex], uvAt(vertex));
        return places;
    }

    Mesh vertices;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t insert(std::size_t hash, const glm::vec3& position, const glm::vec3& normal,
                         const glm::vec2& uv) {
        for (std::size_t place = hash;; ++place) {
            std::uint32_t& entry = m_table[place & (m_table.size() - 1)];
            if (entry == none) {
                entry = std::uint32_t(vertices.positions.size());
                vertices.positions.push_back(position);
                vertices.normals.push_back(normal);
                vertices.uvs.push_back(uv);
                return entry;
            }
            if (vertices.positions[entry] == position && vertices.normals[entry] == normal &&
                vertices.uvs[entry] == uv)
                return entry;
        }
    }

    std::vector<std::uint32_t> m_table;
};

} // namespace

std::vector<Shared<Mesh>> withMergedVertices(const std::vector<Shared<Mesh>>& meshes) {
    std::size_t count = 0;
    for (const Shared<Mesh>& mesh : meshes)
        count += mesh->positions.size();

    VertexSet set(count);
    std::vector<Shared<Mesh>> merged;
    for (const Shared<Mesh>& mesh : meshes) {
        if (mesh->primitive != Primitive::Triangles) {
            merged.push_back(mesh);
            continue;
        }
        const std::vector<std::uint32_t> places = set.add(*mesh);
        Mesh faces{.indices = mesh->indices};
        for (std::uint32_t& index : faces.indices)
            index = places[index];
        merged.emplace_back(std::move(faces));
    }
    merged.emplace_back(std::move(set.vertices));
    return merged;
}

} // namespace keyloom::obj8
