#pragma once

#include "core/scene/scene.h"

/// Between glTF's metal and roughness model and the other ways of saying the same. Images are repacked only where
/// their channels mean something else, and those that nothing reads afterwards are dropped.
namespace keyloom {

/// With no ChannelLayout and no gloss left. A material whose parts differ in gloss becomes several.
Scene withGltfMaterials(Scene scene);

/// As X-Plane has them: roughness becomes the parts' gloss, and maps of metal and roughness go into the normal
/// map's blue and alpha. A material with no such maps cannot say that it is metal, and keeps that number.
Scene withGlossMaterials(Scene scene);

} // namespace keyloom
