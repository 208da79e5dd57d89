#pragma once

#include "core/scene/format_data.h"
#include "core/scene/math.h"
#include "core/scene/node.h"
#include "core/scene/texture_mapping.h"

#include <algorithm>
#include <array>
#include <optional>

namespace keyloom {

/// Colours are linear; images are indices into Scene::images, or -1.
struct Material {
    static constexpr ObjectKind objectKind = ObjectKind::Material;

    QString name;
    Vec4 colour{0.6, 0.6, 0.6, 1}; ///< Multiplies the image.
    Vec3 emission{0};              ///< Multiplies the emission image.
    int image = -1;
    int emissionImage = -1;
    int normalImage = -1;
    bool glowsOnlyAtNight = false;
    bool isUnlit = false;
    FormatData formatData;
    ObjectId id = ObjectId::None;
    // The rest of glTF's metal and roughness model.
    double metallic = 0;          ///< Multiplies the blue of the metal and roughness image.
    double roughness = 1;         ///< Multiplies its green.
    double emissionStrength = 1;  ///< Multiplies `emission`.
    double normalScale = 1;       ///< Multiplies the X and Y of the normal image.
    double occlusionStrength = 1; ///< From 0 for no occlusion to 1 for the red of the occlusion image.
    int metalRoughnessImage = -1;
    int occlusionImage = -1;
    TextureMapping colourMapping;
    TextureMapping emissionMapping;
    TextureMapping normalMapping;
    TextureMapping metalRoughnessMapping;
    TextureMapping occlusionMapping;
    /// Only where it is keyed. It then replaces DrawState::alphaCutoff.
    std::optional<double> alphaCutoff;
    /// Further numbers of its format that are keyed, such as an index of refraction.
    QList<CustomProperty> customProperties;

    bool operator==(const Material&) const = default;
};

/// One of a material's images, and how it lies.
struct MapSlot {
    int Material::*image;
    TextureMapping Material::*mapping;
};
inline constexpr std::array<MapSlot, 5> mapSlots{
    {{&Material::image, &Material::colourMapping},
     {&Material::emissionImage, &Material::emissionMapping},
     {&Material::normalImage, &Material::normalMapping},
     {&Material::metalRoughnessImage, &Material::metalRoughnessMapping},
     {&Material::occlusionImage, &Material::occlusionMapping}}};

inline bool hasInSlot(const Material& material, int image) {
    return std::ranges::any_of(mapSlots, [&](MapSlot slot) { return material.*slot.image == image; });
}

} // namespace keyloom
