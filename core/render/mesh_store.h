#pragma once

#include "core/render/gl_objects.h"
#include "core/scene/part.h"

#include <memory>
#include <unordered_map>

namespace keyloom::gl {

/// The bits of mesh.vert's `has`.
enum Has : std::uint8_t { HasNormals = 1, HasUvs = 2, HasColours = 4, HasSkin = 8, HasHeat = 16 };

/// What drawing needs to know of a part's mesh, in one place.
struct StoredMesh {
    const MeshBuffers* buffers = nullptr;
    MeshSlice slice;
    std::uint8_t has = 0;
    bool hasMorphs = false;
};

/// The meshes of some lists of parts on the GPU. Those that arrive together share their buffers.
class MeshStore {
public:
    /// Uploads what is new in these lists, and drops what none of them has.
    void keepFor(const QList<QList<Part>>& lists);
    /// `parts` must be one of those lists.
    const StoredMesh& of(const QList<Part>& parts, int index) const;

private:
    struct Pack {
        MeshBuffers buffers;
        std::size_t vertices = 0;
        std::size_t verticesInUse = 0;
    };
    struct Entry {
        Shared<Mesh> source; ///< Held so that its address, the key, cannot be used again.
        std::shared_ptr<Pack> pack;
        StoredMesh stored;
        bool isUsed = true;
    };

    void dropUnused(const QList<QList<Part>>& lists);
    void upload(const std::vector<const Mesh*>& meshes);

    std::unordered_map<const Mesh*, Entry> m_entries;
    std::vector<std::pair<const Part*, std::vector<StoredMesh>>> m_byPart; ///< For each list, by its first part.
};

} // namespace keyloom::gl
