#include "core/render/mesh_store.h"

#include <algorithm>

namespace keyloom::gl {
namespace {

/// Buffers stay of a size that any driver can find room for.
constexpr std::size_t mostVerticesInPack = 1 << 20;

std::uint8_t arraysOf(const Mesh& mesh) {
    return (mesh.normals.empty() ? 0 : HasNormals) | (mesh.uvs.empty() ? 0 : HasUvs) |
           (mesh.colours.empty() ? 0 : HasColours);
}

} // namespace

void MeshStore::dropUnused(const QList<QList<Part>>& lists) {
    for (auto& [mesh, entry] : m_entries) {
        entry.isUsed = false;
        entry.pack->verticesInUse = 0;
    }
    for (const QList<Part>& parts : lists) {
        for (const Part& part : parts) {
            const auto known = m_entries.find(part.mesh.get());
            if (known != m_entries.end() && !std::exchange(known->second.isUsed, true))
                known->second.pack->verticesInUse += part.mesh->positions.size();
        }
    }
    // The last meshes of a pack move to a new one, rather than keep all its memory.
    std::erase_if(m_entries, [](const auto& each) {
        const Entry& entry = each.second;
        return !entry.isUsed || 2 * entry.pack->verticesInUse < entry.pack->vertices;
    });
}

void MeshStore::upload(const std::vector<const Mesh*>& meshes) {
    for (std::size_t first = 0, end = 0; first < meshes.size(); first = end) {
        const auto pack = std::make_shared<Pack>();
        while (end < meshes.size() && pack->vertices < mostVerticesInPack)
            pack->vertices += meshes[end++]->positions.size();
        const std::span packed = std::span(meshes).subspan(first, end - first);
        const std::vector<MeshSlice> slices = pack->buffers.upload(packed, GL_STATIC_DRAW);
        for (std::size_t index = 0; index < packed.size(); ++index) {
            Entry& entry = m_entries[packed[index]];
            entry.pack = pack;
            entry.stored = {&pack->buffers, slices[index], arraysOf(*entry.source),
                            !entry.source->morphs.isEmpty()};
        }
    }
}

void MeshStore::keepFor(const QList<QList<Part>>& lists) {
    dropUnused(lists);
    std::array<std::vector<const Mesh*>, HasSkin> newByArrays;
    for (const QList<Part>& parts : lists) {
        for (const Part& part : parts) {
            if (m_entries.try_emplace(part.mesh.get(), Entry{part.mesh}).second)
                newByArrays.at(arraysOf(*part.mesh)).push_back(part.mesh.get());
        }
    }
    for (const std::vector<const Mesh*>& meshes : newByArrays)
        upload(meshes);

    m_byPart.clear();
    for (const QList<Part>& parts : lists) {
        std::vector<StoredMesh>& stored = m_byPart.emplace_back(parts.constData(), 0).second;
        for (const Part& part : parts)
            stored.push_back(m_entries[part.mesh.get()].stored);
    }
}

const StoredMesh& MeshStore::of(const QList<Part>& parts, int index) const {
    return std::ranges::find(m_byPart, parts.constData(), &decltype(m_byPart)::value_type::first)->second[index];
}

} // namespace keyloom::gl
