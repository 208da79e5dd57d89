#pragma once

#include "core/scene/scene.h"

namespace keyloom::diff {

/// The scene with the same pose on every key, where Euler angles that have a linear key on every frame turn as
/// quaternions in between. Nothing if it has no such angles.
std::optional<Scene> withBakedEulersSlerped(Scene scene);

} // namespace keyloom::diff
