#pragma once

#include "core/scene/scene.h"

namespace keyloom {

/// In Scene::lengthUnit().
inline double defaultTypedTolerance(const Scene& scene) {
    return scene.isFlat ? 0.1 : 0.001;
}

/// In metres.
inline double defaultTolerance(const Scene& scene) {
    return defaultTypedTolerance(scene) * scene.lengthUnit();
}

} // namespace keyloom
