#pragma once

#include "core/pose/rig.h"

namespace keyloom {

/// For formats that cannot skin: each triangle of a skinned mesh moves to its strongest bone. The pieces fit
/// together exactly in the given moment, and part at the joints in others.
Scene withRigidSkins(const Rig& rig, const Moment& moment);

/// The nodes that carry a skinned mesh.
QList<NodeId> skinnedNodes(const Scene& scene);

} // namespace keyloom
