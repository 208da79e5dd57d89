#pragma once

#include "core/edit/posing/posing.h"

/// Changes to what a node turns about. Its meshes, picture, lights and children stay where they are in the present
/// pose, and its curves then turn them about the new pivot.
namespace keyloom {

/// `place` is in the world.
Result<EditState> movePivot(EditState state, NodeId id, const Vec3& place, const Posing& posing);
/// Turns a hinge's axis, or else the node's own axes, about a direction in the world.
Result<EditState> turnPivot(EditState state, NodeId id, const Vec3& axis, double radians, const Posing& posing);

} // namespace keyloom
