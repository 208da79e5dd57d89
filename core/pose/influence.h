#pragma once

#include "core/scene/scene.h"

/// Which nodes move what.
namespace keyloom {

/// By node index, a number from 0 that nodes share if they move and hide as one, or -1 for those that never do
/// either.
std::vector<int> animationContexts(const Scene& scene);

/// For each vertex of a skinned part, the share of its weight that these nodes have.
std::vector<float> weightShares(const Part& part, const QList<NodeId>& nodes);

} // namespace keyloom
