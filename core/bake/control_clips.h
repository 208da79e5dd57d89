#pragma once

#include "core/scene/scene.h"

/// For formats that have time, but no controls.
namespace keyloom {

/// A time clip of the control's name, which goes through the control's range in two seconds. It fails if a curve
/// loops too often in that range.
Result<Clip> timeClipOf(const Clip& driven);
/// The values that its first and last frame stand for.
Range sweptRange(const Clip& driven);

/// Gives each node the rest values that it has while every control is 0, and no hide and show rules.
void settleControls(Scene& scene);

} // namespace keyloom
