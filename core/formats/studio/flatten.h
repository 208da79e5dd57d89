#pragma once

#include "core/io/format_plugin.h"
#include "core/scene/sprites.h"

namespace keyloom::studio {

struct FlatScene {
    /// In pixels, with only plain 2D nodes and time clips. Each clip has a whole rate, and runs from 0 to a whole
    /// frame.
    Scene scene;
    double pixelsPerMetre = defaultPixelsPerMetre; ///< Of the scene that it was made from.
    bool wasProjected = false;                     ///< It then has a key on every frame.
};

/// The scene as near as Studio can hold it, with what that costs added to the report. A 3D scene is seen from the
/// front.
Result<FlatScene> flattened(const Scene& scene, const WriteRequest& request, Export& report);

} // namespace keyloom::studio
