#pragma once

#include "core/scene/draw_state.h"
#include "core/scene/image.h"
#include "core/scene/material.h"

/// Formats that keep metal and roughness elsewhere than glTF does. A material keeps its file's own images, and its
/// reader notes what their channels mean.
namespace keyloom {

/// One channel of one of Scene::images.
struct ChannelMap {
    int image = -1;
    int channel = 0; ///< From 0 for red to 3 for alpha.
    bool operator==(const ChannelMap&) const = default;
};

/// The numbers are stored in projects: add to the end only.
enum class NormalPacking : std::uint8_t {
    Xyz,
    XyGloss,      ///< Gloss in alpha. Blue is not used.
    XyMetalGloss, ///< Metal in blue, and gloss in alpha.
};

/// A map here takes the place of the material's number.
struct ChannelLayout {
    NormalPacking normalPacking = NormalPacking::Xyz; ///< Of Material::normalImage.
    int xyNormalImage = -1;                           ///< A normal map of red and green only.
    ChannelMap metal;
    ChannelMap roughness;
    ChannelMap gloss; ///< Multiplies DrawState::gloss. Roughness is 1 less that product.
    int occlusionImage = -1;
    bool operator==(const ChannelLayout&) const = default;
};

/// Its key in a material's format data, where every format finds it.
inline constexpr QLatin1String channelLayoutKey("channel_layout");

ChannelLayout channelLayoutOf(const Material& material);
void setChannelLayout(Material& material, const ChannelLayout& layout);

/// Where each input of glTF's model comes from. A map that is not there reads 1.
struct MaterialInputs {
    int normalImage = -1;
    bool normalLacksZ = false;
    int occlusionImage = -1;
    ChannelMap metalMap;
    double metalScale = 0;
    ChannelMap roughnessMap;
    double roughnessScale = 1;
    double roughnessOffset = 0;

    double metallicAt(double texel) const { return metalScale * texel; }
    double roughnessAt(double texel) const { return roughnessOffset + roughnessScale * texel; }
};

/// A metal map whose image is missing makes nothing metal.
MaterialInputs inputsOf(const Material& material, const DrawState& state, const QList<Image>& images);

} // namespace keyloom
