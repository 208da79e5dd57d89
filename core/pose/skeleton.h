#pragma once

#include "core/pose/rig.h"

namespace keyloom {

/// In a 2D scene, every node but a sprite is a joint.
inline bool isJoint(const Scene& scene, const Node& node) {
    return scene.isFlat ? !node.sprite : node.isBone;
}

/// In the world. A joint with no length has its tail at its head.
struct BoneSegment {
    int node = 0;
    Vec3 head{0};
    Vec3 tail{0};
};

/// Of the joints that show. A 2D joint has a bone to each joint below it or, with none, to its own tail.
std::vector<BoneSegment> boneSegments(const Scene& scene, const Pose& pose);

/// The axis that a node's keys turn it about, if there is only one, in the space that its location is in.
std::optional<Vec3> hingeAxis(const Scene& scene, const Node& node);
/// The same for every node, in one pass over the clips.
std::vector<std::optional<Vec3>> hingeAxes(const Scene& scene);

} // namespace keyloom
