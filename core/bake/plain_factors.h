#pragma once

#include "core/scene/transform.h"

#include <vector>

namespace keyloom {

/// Transforms with quaternions whose product, the outermost first, is the matrix: none, one, or for a shear two.
std::vector<Transform> plainFactors(const Mat4& matrix);

} // namespace keyloom
