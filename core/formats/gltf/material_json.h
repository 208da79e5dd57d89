#pragma once

#include "core/formats/gltf/pointers.h"

/// Between the fields of a material and the JSON that it keeps.
namespace keyloom::gltf {

/// The material's numbers, and the UV sets and samplers of the images that it has, from its kept JSON.
void readKeptMaterial(Material& material);

/// A textureInfo with the mapping's UV set and sampler. `use` has a texture mark.
QCborMap withMapping(QCborMap use, const TextureMapping& mapping);
/// The same without them, and without its image.
QCborMap withoutMapping(QCborMap use);

/// Readers compute tangents only for a material that has a normal map, so without one these need the mesh's own.
inline constexpr std::array<QStringView, 2> tangentUsers{
    u"extensions/KHR_materials_clearcoat/clearcoatNormalTexture", u"extensions/KHR_materials_anisotropy"};
inline bool needsTangents(const QCborMap& material) {
    return !has(material, u"normalTexture") && (has(material, tangentUsers[0]) || has(material, tangentUsers[1]));
}

/// The keys of the images that a marked texture has, with its plain source first.
QStringList imageKeysOf(const QCborValue& texture);

/// Projects of format 1 have in their materials' and lights' format data what the model now holds.
Scene withCurrentFormatData(Scene scene);

} // namespace keyloom::gltf
