#include "core/formats/obj8/merged_vertices.h"

#include <QHashFunctions>

#include <array>
#include <bit>
#include <limits>

namespace keyloom::obj8 {
namespace {

class VertexSet {
public:
    explicit VertexSet(std::size_t most) : m_table(std::bit_ceil(2 * most + 1), none) {
        vertices.positions.reserve(most);
        vertices.normals.reserve(most);
        vertices.uvs.reserve(most);
    }

    std::uint32_t add(const glm::vec3& position, const glm::vec3& normal, const glm::vec2& uv) {
        // Zero has no sign in the file.
        const std::array<glm::vec4, 2> key{glm::vec4(position, uv.x) + 0.0F, glm::vec4(normal, uv.y) + 0.0F};
        for (std::size_t place = qHashBits(key.data(), sizeof key, 1);; ++place) {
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

    Mesh vertices;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    std::vector<std::uint32_t> m_table;
};

} // namespace

std::vector<Shared<Mesh>> withMergedVertices(const std::vector<Shared<Mesh>>& meshes) {
    std::size_t count = 0;
    for (const Shared<Mesh>& mesh : meshes)
        count += mesh->positions.size();

    VertexSet set(count);
    std::vector<Shared<Mesh>> merged;
    std::vector<std::uint32_t> places;
    for (const Shared<Mesh>& mesh : meshes) {
        if (mesh->primitive != Primitive::Triangles) {
            merged.push_back(mesh);
            continue;
        }
        places.clear();
        for (std::size_t vertex = 0; vertex < mesh->positions.size(); ++vertex)
            places.push_back(set.add(mesh->positions[vertex], mesh->normals[vertex],
                                     mesh->uvs.empty() ? glm::vec2(0) : mesh->uvs[vertex]));
        Mesh faces{.indices = mesh->indices};
        for (std::uint32_t& index : faces.indices)
            index = places[index];
        merged.emplace_back(std::move(faces));
    }
    merged.emplace_back(std::move(set.vertices));
    return merged;
}

} // namespace keyloom::obj8
