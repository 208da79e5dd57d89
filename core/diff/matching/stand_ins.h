#pragma once

#include "core/diff/matching/stage.h"

namespace keyloom::diff {

/// Adds points for each pair of nodes to both models, in order: the origin, and where `hasAxes` says so, three
/// points 10 cm along the axes. With `sharesScale`, a node that is larger in one scene has longer axes there.
void addNodePairs(Stage& stage, const std::vector<std::pair<NodeId, NodeId>>& pairs,
                  const std::function<bool(NodeId)>& hasAxes, bool sharesScale);
/// By node index: those that matter though nothing may be drawn on them. They are bones, cameras, and empty nodes
/// such as sockets.
std::vector<bool> markLocators(const Scene& scene);

/// Whether the node only marks the tip of a bone, in a format that must end every chain with one.
bool isBoneTip(const Model& model, int node);

/// For a node that the other scene may have under another name.
void addLoneNode(Stage& stage, Which side, int node);

/// Adds each light's position and, with `hasBeams`, a point 10 cm along its beam and one to its side.
void addLights(Stage& stage, Which side, bool hasBeams);

} // namespace keyloom::diff
