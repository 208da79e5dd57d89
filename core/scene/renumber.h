#pragma once

#include "core/scene/scene.h"

/// Giving nodes other ids, so that two scenes can speak of the same nodes.
namespace keyloom {

using NodeMap = QMap<NodeId, NodeId>;

/// The id that the next new node would get: above all that the tree has ever held.
NodeId nextId(const NodeTree& nodes);
/// Makes sure that no new node gets an id below `next`.
void reserveIds(NodeTree& nodes, NodeId next);

/// Gives each node of the scene that `ids` lacks a new id, from `next` up.
NodeMap completed(NodeMap ids, const NodeTree& nodes, NodeId next);
NodeMap inverted(const NodeMap& ids);
/// `ids` must hold every node; other objects that it lacks keep their ids. Import baselines are not changed.
Scene renumbered(Scene scene, const NodeMap& ids);

} // namespace keyloom
