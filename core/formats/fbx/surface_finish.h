#pragma once

#include "core/formats/fbx/property_map.h"
#include "core/scene/material.h"

/// Metal and roughness, which FBX has only as Phong's numbers or as a vendor's own properties.
namespace keyloom::fbx {

/// From the properties, and from the textures that the material's format data holds already.
void readFinish(Material& material, const PropertyMap& properties);
/// Changes only what does not say the material's numbers already.
void writeFinish(const Material& material, PropertyMap& properties);
/// Without those that the material's numbers say in full.
PropertyMap withoutFinish(PropertyMap properties);

} // namespace keyloom::fbx
