#pragma once

#include "core/render/view.h"

namespace keyloom {

/// In clip space.
Mesh backgroundMesh();

/// The ground plane, or the plane that an orthographic view faces squarely. Positions are relative to the camera's
/// target.
Mesh gridMesh(const View& view);
/// The world distance between its lines: a power of ten of metres or, in a 2D scene, of pixels.
double gridSpacing(const Scene& scene, const Camera& camera);

} // namespace keyloom
