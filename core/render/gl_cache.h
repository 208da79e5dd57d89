#pragma once

#include "core/render/mesh_store.h"
#include "core/render/view.h"

#include <future>
#include <map>
#include <unordered_map>

namespace keyloom::gl {

/// Uploads a view's meshes, and its skins, morph targets, images and heat when first asked for. It keeps them while
/// a view has them.
class Cache {
public:
    Cache();

    /// Drops what neither the view's scene nor its ghosts have.
    void keepFor(const View& view);

    const StoredMesh& mesh(const Scene& scene, int part) const { return m_meshes.of(scene.parts, part); }
    /// Laid out as mesh.vert says.
    const Table& skin(const Shared<Skin>& skin);
    const Table& morphs(const Shared<Mesh>& mesh);
    /// Null for set 0, which the mesh's own buffers hold, and for one that it lacks.
    const Table* uvSet(const Shared<Mesh>& mesh, int set);
    /// One of the mesh's attributes other than a UV set, a number to an entry.
    const Table& attribute(const Shared<Mesh>& mesh, const VertexAttribute& attribute);
    const Box& bounds(const Shared<Mesh>& mesh);
    const Sampler& sampler(const TextureMapping& mapping);
    const Table& heat(const Shared<std::vector<float>>& heat);
    /// Null where there is no image, or none that can be read, or it is still being decoded.
    const Texture* texture(const Scene& scene, int image, Texture::Use use);
    /// From now on, large images are decoded on other threads.
    void decodeInBackground() { m_decodesInBackground = true; }
    /// Whether a texture was withheld for that reason since keepFor().
    bool isDecoding() const { return m_isDecoding; }
    /// Whether another frame would neither get a texture nor start one.
    bool isWaiting() const;

    const Texture& white() const { return m_white; }
    /// For a sprite whose picture is missing or damaged.
    const Texture& placeholder();

private:
    /// The source is held so that its address, the key, cannot be used again.
    template <typename Source, typename Object>
    using Store = std::unordered_map<const void*, std::pair<Source, std::optional<Object>>>;

    /// Nothing while it is under way.
    std::optional<Result<QImage>> decoded(const QByteArray& bytes, Texture::Use use);

    MeshStore m_meshes;
    Store<Shared<Skin>, Table> m_skins;
    Store<Shared<Mesh>, Table> m_morphs;
    Store<Shared<Mesh>, Table> m_attributes; ///< By the address of their numbers.
    Store<Shared<Mesh>, Box> m_bounds;
    std::map<std::tuple<Wrap, Wrap, TextureFilter, TextureFilter>, Sampler> m_samplers;
    Store<Shared<std::vector<float>>, Table> m_heats;
    std::array<Store<QByteArray, Texture>, 3> m_textures; ///< By Texture::Use.
    QList<std::pair<QList<Part>, QList<Image>>> m_known;
    std::unordered_map<const void*, std::pair<QByteArray, std::future<Result<QImage>>>> m_decoding;
    /// Of images that are gone. Destroying one before it is ready would wait for it.
    std::vector<std::future<Result<QImage>>> m_abandoned;
    bool m_decodesInBackground = false;
    bool m_isDecoding = false;
    bool m_hasTakenDecoded = false;
    Texture m_white;
    std::optional<Texture> m_placeholder;
};

} // namespace keyloom::gl
