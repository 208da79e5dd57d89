#pragma once

#include "core/scene/mesh.h"

namespace keyloom::diff {

/// Whether two vertices have the same further attributes, and the same from each morph target. Those with a role
/// pair in their order, whatever their names. Tangents are compared in the world, through the two matrices.
bool attributesAgree(const Mesh& a, std::uint32_t inA, const Mesh& b, std::uint32_t inB, const Mat3& worldA,
                     const Mat3& worldB);

} // namespace keyloom::diff
