#pragma once

#include "core/scene/scene.h"

namespace keyloom {

/// The metres in one unit of a tolerance that a user types: a metre, or in a 2D scene a pixel.
inline double toleranceUnit(const Scene& scene) {
    return scene.isFlat ? scene.metresPerUnit() : 1;
}

inline double defaultTypedTolerance(const Scene& scene) {
    return scene.isFlat ? 0.1 : 0.001;
}

/// In metres.
inline double defaultTolerance(const Scene& scene) {
    return defaultTypedTolerance(scene) * toleranceUnit(scene);
}

} // namespace keyloom
