#include "core/render/gl_cache.h"

#include "core/base/thread_priority.h"
#include "core/image/image_codec.h"
#include "core/scene/texture_baking.h"

#include <QThread>

#include <algorithm>
#include <bit>
#include <functional>
#include <unordered_set>

namespace keyloom::gl {
namespace {

QImage chequered(int side, QRgb first, QRgb second) {
    QImage image(side, side, QImage::Format_RGBA8888);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            image.setPixelColor(x, y, (x / 8 + y / 8) % 2 == 0 ? first : second);
    }
    return image;
}

Result<QImage> pixelsFor(const QByteArray& bytes, Texture::Use use) {
    Result<QImage> pixels = decodeImage(bytes);
    if (pixels)
        pixels->convertTo(Texture::formatFor(use));
    return pixels;
}

bool isUnderWay(const std::future<Result<QImage>>& decoding) {
    return decoding.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
}

/// The object for `source`, which `make` fills in the first time.
template <typename Store, typename Source, typename Make>
auto& fetch(Store& store, const void* key, const Source& source, Make make) {
    const auto [entry, isNew] = store.try_emplace(key);
    if (isNew) {
        entry->second.first = source;
        make(entry->second.second);
    }
    return entry->second.second;
}

} // namespace

Cache::Cache() : m_white(chequered(1, 0xffffff, 0xffffff)) {}

const Texture& Cache::placeholder() {
    return m_placeholder ? *m_placeholder
                         : m_placeholder.emplace(chequered(64, 0xd040c0, 0x402040), Texture::Use::Sprite);
}

void Cache::keepFor(const View& view) {
    m_isDecoding = m_hasTakenDecoded = false;
    std::erase_if(m_abandoned, std::not_fn(isUnderWay));
    std::unordered_set<const void*> used;
    const auto isUnused = [&](const auto& entry) { return !used.contains(entry.first); };
    for (const auto& heat : view.heat)
        used.insert(heat.get());
    std::erase_if(m_heats, isUnused);

    decltype(m_known) wanted{{view.scene.parts, view.scene.images}};
    for (const Ghost& ghost : view.ghosts) {
        if (&ghost.scene != &view.scene)
            wanted.emplace_back(ghost.scene.parts, ghost.scene.images);
    }
    const auto isSame = [](const auto& a, const auto& b) {
        return a.first.constData() == b.first.constData() && a.second.constData() == b.second.constData();
    };
    if (std::equal(wanted.cbegin(), wanted.cend(), m_known.cbegin(), m_known.cend(), isSame))
        return;
    m_known = wanted;
    QList<QList<Part>> lists;
    for (const auto& [parts, images] : std::as_const(m_known)) {
        lists.append(parts);
        for (const Part& part : parts)
            used.insert({part.mesh.get(), part.skin.get()});
        for (const Image& image : images)
            used.insert(image.bytes.constData());
    }
    m_meshes.keepFor(lists);
    std::erase_if(m_skins, isUnused);
    std::erase_if(m_morphs, isUnused);
    std::erase_if(m_bounds, isUnused);
    std::erase_if(m_attributes, [&](const auto& entry) { return !used.contains(entry.second.first.get()); });
    for (auto& entry : m_decoding) {
        if (isUnused(entry))
            m_abandoned.push_back(std::move(entry.second.second));
    }
    std::erase_if(m_decoding, isUnused);
    for (auto& textures : m_textures)
        std::erase_if(textures, isUnused);
}

const Table& Cache::skin(const Shared<Skin>& skin) {
    return *fetch(m_skins, skin.get(), skin, [&](auto& made) {
        const auto vertices = std::uint32_t(skin->firstInfluence.size() - 1);
        std::vector<glm::uvec2> entries;
        entries.reserve(vertices + skin->influences.size());
        for (std::uint32_t vertex = 0; vertex < vertices; ++vertex)
            entries.emplace_back(vertices + skin->firstInfluence[vertex],
                                 vertices + skin->firstInfluence[vertex + 1]);
        for (const Influence influence : skin->influences)
            entries.emplace_back(influence.joint, std::bit_cast<std::uint32_t>(influence.weight));
        for (const float share : skin->dualQuaternionShares)
            entries.emplace_back(std::bit_cast<std::uint32_t>(share), 0);
        made.emplace(GL_RG32UI).upload(entries, GL_STATIC_DRAW);
    });
}

const Table& Cache::morphs(const Shared<Mesh>& mesh) {
    return *fetch(m_morphs, mesh.get(), mesh, [&](auto& made) {
        std::vector<glm::vec3> offsets;
        for (const Morph& morph : mesh->morphs) {
            for (int shape = -1; shape < morph.inBetweens.size(); ++shape) {
                for (const std::vector<glm::vec3>* array : {&morph.positionsOf(shape), &morph.normalsOf(shape)}) {
                    const std::size_t end = offsets.size() + mesh->positions.size();
                    offsets.insert(offsets.end(), array->begin(), array->end());
                    offsets.resize(end, glm::vec3(0));
                }
            }
        }
        made.emplace(GL_R32F).upload(offsets, GL_STATIC_DRAW);
    });
}

const Table* Cache::uvSet(const Shared<Mesh>& mesh, int set) {
    const VertexAttribute* uvs = uvSetOf(*mesh, set);
    if (!uvs)
        return nullptr;
    return &*fetch(m_attributes, uvs->values.data(), mesh,
                   [&](auto& made) { made.emplace(GL_RG32F).upload(uvs->values, GL_STATIC_DRAW); });
}

const Table& Cache::attribute(const Shared<Mesh>& mesh, const VertexAttribute& attribute) {
    return *fetch(m_attributes, attribute.values.data(), mesh,
                  [&](auto& made) { made.emplace(GL_R32F).upload(attribute.values, GL_STATIC_DRAW); });
}

const Box& Cache::bounds(const Shared<Mesh>& mesh) {
    return *fetch(m_bounds, mesh.get(), mesh, [&](auto& made) { made = boundsOf(*mesh); });
}

const Sampler& Cache::sampler(const TextureMapping& mapping) {
    return m_samplers.try_emplace({mapping.wrapS, mapping.wrapT, mapping.magFilter, mapping.minFilter}, mapping)
        .first->second;
}

const Table& Cache::heat(const Shared<std::vector<float>>& heat) {
    return *fetch(m_heats, heat.get(), heat,
                  [&](auto& made) { made.emplace(GL_R32F).upload(*heat, GL_STATIC_DRAW); });
}

std::optional<Result<QImage>> Cache::decoded(const QByteArray& bytes, Texture::Use use) {
    constexpr qsizetype quickBytes = 64 << 10;
    // A plain picture can be large in a small file.
    const auto isSmall = [](QSize size) { return size.width() <= 1024 && size.height() <= 1024; };
    if (!m_decodesInBackground || (bytes.size() <= quickBytes && isSmall(imageSize(bytes))))
        return pixelsFor(bytes, use);
    const auto isBusy = [](const auto& entry) { return isUnderWay(entry.second.second); };
    const auto decode = [bytes, use] {
        giveWayToTheWindow();
        return pixelsFor(bytes, use);
    };
    const auto found = m_decoding.find(bytes.constData());
    // One a frame, since uploading a large image takes tens of milliseconds too.
    if (found != m_decoding.end() && !isBusy(*found) && !std::exchange(m_hasTakenDecoded, true))
        return m_decoding.extract(found).mapped().second.get();
    if (found == m_decoding.end() &&
        std::ranges::count_if(m_decoding, isBusy) + std::ssize(m_abandoned) < QThread::idealThreadCount())
        m_decoding[bytes.constData()] = {bytes, std::async(std::launch::async, decode)};
    m_isDecoding = true;
    return std::nullopt;
}

bool Cache::isWaiting() const {
    return m_isDecoding && !m_hasTakenDecoded && std::ranges::all_of(m_abandoned, isUnderWay) &&
           std::ranges::all_of(m_decoding, [](const auto& entry) { return isUnderWay(entry.second.second); });
}

const Texture* Cache::texture(const Scene& scene, int image, Texture::Use use) {
    if (image < 0 || scene.images[image].bytes.isEmpty())
        return nullptr;
    const QByteArray& bytes = scene.images[image].bytes;
    auto& store = m_textures[std::size_t(use)];
    std::optional<Result<QImage>> pixels;
    if (!store.contains(bytes.constData())) {
        pixels = decoded(bytes, use);
        if (!pixels)
            return nullptr;
    }
    const std::optional<Texture>& texture = fetch(store, bytes.constData(), bytes, [&](auto& made) {
        if (*pixels)
            made.emplace(**pixels, use);
    });
    return texture ? &*texture : nullptr;
}

} // namespace keyloom::gl
