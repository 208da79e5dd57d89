#pragma once

#include "core/render/view.h"

namespace keyloom {

/// Towards the strongest light of the built-in environment, in the world. It casts the ground shadow.
inline const Vec3 keyLightDirection = glm::normalize(Vec3(-0.3, 0.8, 0.52));

/// One light as material.frag reads it, in the camera's space.
struct ShaderLight {
    glm::vec4 place;    ///< The direction towards it and 0, or its position and 1.
    glm::vec4 strength; ///< Its colour times its intensity, and its radius in radians.
    glm::vec4 axis;     ///< Where a spot points, and 1 over the range or 0.
    glm::vec4 cone;     ///< A scale and an offset that take the cosine from the axis to the share of light.
};

struct Lighting {
    std::vector<ShaderLight> lights;
    double skyStrength = 1;
};

/// The built-in environment, or the scene's lights if the view asks for them and there are any. Files count light
/// in many units, so those are exposed for the strongest of them at the camera's target.
Lighting lightingOf(const View& view);

} // namespace keyloom
