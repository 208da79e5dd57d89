#pragma once

#include "core/edit/posing/posing.h"
#include "core/scene/shapes.h"

/// Building a rig, from state to state. What is added becomes the selection. Places are in the world.
namespace keyloom {

/// `wanted`, or with the first free number, as in "Cube.001".
QString unusedName(const NodeTree& nodes, const QString& wanted);

Mat4 fromWorldTo(const Scene& scene, NodeId parent, const Posing& posing);

/// Returns the matrix from the world to the parent's space.
Mat4 addNode(EditState& state, const QString& name, NodeId parent, const Vec3& place, const Posing& posing);
/// In a 2D scene, a joint.
EditState addEmpty(EditState state, const Vec3& place);
/// One metre across.
EditState addShape(EditState state, Shape shape, const Vec3& place);
EditState addBone(EditState state, NodeId parent, const Vec3& head, const Vec3& tail, const Posing& posing);

/// The selected nodes, and all below them.
EditState deleteNodes(EditState state);
/// With their meshes, lights, curves and bindings.
EditState duplicateNodes(EditState state);
/// Flips the selected nodes and their motion across their parents' X, and gives each the name of its other side, if
/// that is free.
EditState mirrorNodes(EditState state);

/// Hangs the nodes below `parent`, or at the top for None, before its child `before` or else last. They stay where
/// they are in the present pose, and their curves move them as before.
Result<EditState> reparentNodes(EditState state, const QList<NodeId>& nodes, NodeId parent, const Posing& posing,
                                NodeId before = NodeId::None);
/// Moves the selected nodes one place up or down among their siblings.
EditState reorderNodes(EditState state, Side side);

} // namespace keyloom
