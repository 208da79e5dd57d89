#pragma once

#include "core/scene/scene.h"

/// Which nodes are in which of a file's scenes. A tree of nodes is in a scene as a whole. The first of its nodes
/// that a scene or Scene::nodesInNoSubscene lists decides, and a tree with none of those is in every scene.
namespace keyloom {

/// By node index, the scenes that have the node, in order. A file with no list of scenes has scene 0.
std::vector<QList<int>> subscenesOfNodes(const Scene& scene);

/// The roots of the trees that the shown scene lacks.
QList<NodeId> unshownRoots(const Scene& scene);

/// For people: its name, or else its number.
QString subsceneLabel(const Scene& scene, int subscene);
QStringList subsceneLabels(const Scene& scene);

} // namespace keyloom
