#pragma once

#include "core/base/progress.h"
#include "core/formats/bvh/capture.h"
#include "core/pose/rig.h"

namespace keyloom::bvh {

struct SampledJoint {
    int node = -1;    ///< Its index in the scene; -1 for a root that only holds several others together.
    int parent = -1;  ///< Among the joints.
    Vec3 offset{0};   ///< From its parent at rest, in the world.
    Mat3 fromRest{1}; ///< Undoes the node's rotation at rest, in the world.
    RotationForm order = RotationForm::EulerYXZ;
    bool keepsAngles = false; ///< The node's own Euler angles mean the same in the file.
};

/// A joint within its parent, in metres and radians.
struct JointPose {
    Vec3 position{0};
    Vec3 angles{0};
};

struct Samples {
    double perFrame = 1; ///< Rows for each of the clip's frames.
    std::size_t rows = 0;
    std::vector<JointPose> poses; ///< Row by row.
    double stray = 0; ///< Metres: the furthest that straight lines between the rows were found from the motion.
};

/// Poses a scene's nodes as joints that have no scale, and no rotation at rest.
class SkeletonSampler {
public:
    /// `nodes` are indices, each followed by all below it. `clip` may be -1.
    SkeletonSampler(const Scene& scene, const std::vector<int>& nodes, int clip);

    const std::vector<SampledJoint>& joints() const { return m_joints; }
    /// Those whose scale or shear in the world changes in the clip.
    const QList<NodeId>& scalingNodes() const { return m_scaling; }

    /// Rows over the clip's range. Nothing as soon as they stray past `limit`, or if it is cancelled.
    std::optional<Samples> sample(double perFrame, double limit, const Progress& progress) const;

private:
    /// By joint, without scale, and with the rest rotation undone.
    std::vector<Mat4> worldsIn(const Pose& pose) const;
    Mat4 localOf(const std::vector<Mat4>& worlds, std::size_t joint) const;
    void survey();
    double strayBetween(const JointPose* from, const JointPose* to, double fraction, double frame) const;

    Rig m_rig;
    int m_clip;
    Range m_range;
    std::vector<SampledJoint> m_joints;
    QList<NodeId> m_scaling;
};

} // namespace keyloom::bvh
