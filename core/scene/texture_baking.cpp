#include "core/scene/texture_baking.h"

#include <map>

namespace keyloom {
namespace {

bool liesAlike(const TextureMapping& a, const TextureMapping& b) {
    return a.uvSet == b.uvSet && a.offset == b.offset && a.rotation == b.rotation && a.scale == b.scale;
}

TextureMapping leadingMapping(const Material& material) {
    const auto* slot = std::ranges::find_if(mapSlots, [&](MapSlot each) { return material.*each.image >= 0; });
    return slot == mapSlots.end() ? TextureMapping() : material.*slot->mapping;
}

/// The first set changes places with the one that is used.
Mesh withMappedUvs(Mesh mesh, const TextureMapping& mapping) {
    if (const VertexAttribute* set = uvSetOf(mesh, mapping.uvSet)) {
        std::vector<float>& numbers = mesh.attributes[set - mesh.attributes.constData()].values;
        mesh.uvs.resize(mesh.positions.size());
        for (std::size_t index = 0; index < numbers.size(); ++index)
            std::swap(numbers[index], mesh.uvs[index / 2][int(index % 2)]);
    }
    const Mat3 matrix = mapping.matrix();
    for (glm::vec2& uv : mesh.uvs)
        uv = Vec2(matrix * Vec3(uv, 1));
    return mesh;
}

} // namespace

const VertexAttribute* uvSetOf(const Mesh& mesh, int set) {
    for (const VertexAttribute& attribute : mesh.attributes) {
        if (attribute.role == VertexAttribute::Role::Uv && attribute.width == 2 && set > 0 && --set == 0)
            return &attribute;
    }
    return nullptr;
}

bool hasOneMapping(const Material& material) {
    const TextureMapping leading = leadingMapping(material);
    return std::ranges::all_of(mapSlots, [&](MapSlot slot) {
        return material.*slot.image < 0 || liesAlike(material.*slot.mapping, leading);
    });
}

void bakeMappings(Scene& scene, const QList<int>& materials) {
    std::map<int, TextureMapping> baked;
    for (const int index : materials) {
        Material material = scene.materials.at(index);
        const TextureMapping leading = leadingMapping(material);
        if (!liesAlike(leading, {}))
            baked.emplace(index, leading);
        for (const MapSlot slot : mapSlots) {
            TextureMapping& mapping = material.*slot.mapping;
            if (!liesAlike(mapping, leading))
                material.*slot.image = -1;
            mapping = material.*slot.image < 0 ? TextureMapping()
                                               : TextureMapping{.wrapS = mapping.wrapS,
                                                                .wrapT = mapping.wrapT,
                                                                .magFilter = mapping.magFilter,
                                                                .minFilter = mapping.minFilter};
        }
        material.emission *= std::exchange(material.emissionStrength, 1);
        if (material != scene.materials.at(index))
            scene.materials[index] = material;
    }
    if (baked.empty())
        return;
    // The old parts keep their meshes' addresses taken.
    const QList<Part> old = scene.parts;
    std::map<std::pair<const Mesh*, int>, Shared<Mesh>> meshes;
    for (Part& part : scene.parts) {
        if (!baked.contains(part.material))
            continue;
        const auto [entry, isNew] = meshes.try_emplace({part.mesh.get(), part.material});
        if (isNew)
            entry->second = withMappedUvs(*part.mesh, baked[part.material]);
        part.mesh = entry->second;
    }
}

} // namespace keyloom
