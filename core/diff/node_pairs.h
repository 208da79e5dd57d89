#pragma once

#include "core/scene/scene.h"

namespace keyloom {

/// Finds the nodes of `a` again in `b`, each at most once: by guid, by path, by name, by their meshes, by their
/// paired children, and last by their place under a paired parent. Nodes with no counterpart are left out. `known`
/// pairs come first.
QMap<NodeId, NodeId> pairNodes(const Scene& a, const Scene& b,
                               const std::vector<std::pair<NodeId, NodeId>>& known = {});
/// By guid, path and name only.
QMap<NodeId, NodeId> pairNodesByName(const Scene& a, const Scene& b);

} // namespace keyloom
