#pragma once

#include "core/scene/scene.h"

/// Changes to which nodes a scene has, which keep all that refers to them valid.
namespace keyloom {

/// Node indices, each followed by all below it.
std::vector<int> depthFirstOrder(const NodeTree& nodes);

/// Marks, by node index, these nodes and all below them.
std::vector<bool> markSubtrees(const NodeTree& nodes, const QList<NodeId>& roots);

/// Marks, by node index, those with no part and no light on or below them.
std::vector<bool> markEmptyBranches(const Scene& scene);

/// Removes these nodes and all below them, with all that hangs on them or drives them.
/// A skin's lost joint gives way to its nearest remaining ancestor, or else to the part's own node.
void eraseNodes(Scene& scene, const QList<NodeId>& roots);

/// Only what hangs on `root` and below it. Ancestors and joints stay as bare nodes, with their motion. Ids stay.
Scene subtreeOf(const Scene& scene, NodeId root);

/// Drops the materials and images that nothing refers to, in a scene with no sprites. An image that no material has
/// in a slot stays if it has format data, through which a format's further maps find it.
void dropUnusedMaterials(Scene& scene);

enum class ClipMerging : std::uint8_t { ControlsOnly, AlsoByName };

/// Adds all of `other` below `parent`, taking its channels as they are: the caller sees to units and axes. Clips of
/// the same control become one. What its shown scene lacks comes in hidden. Returns the new id of each of its
/// nodes.
QMap<NodeId, NodeId> append(Scene& scene, const Scene& other, NodeId parent = NodeId::None,
                            ClipMerging merging = ClipMerging::ControlsOnly);

/// Sets Node::geometric, and moves the node's meshes to match. Both the old and the new one must have an inverse.
void setGeometricTransform(Scene& scene, NodeId id, const Transform& geometric);

} // namespace keyloom
