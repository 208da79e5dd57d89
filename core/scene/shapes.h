#pragma once

#include "core/scene/mesh.h"

namespace keyloom {

enum class Shape : std::uint8_t { Cube, Sphere, Cylinder, Plane };

/// One unit across and centred on the origin, with Y up, normals and UVs.
Mesh shapeMesh(Shape shape);

} // namespace keyloom
