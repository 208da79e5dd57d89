#pragma once

#include "core/pose/rig.h"

namespace keyloom {

struct BakeSettings {
    int clip = -1;
    Range range;
    double tolerance = 0.001; ///< Metres.
    Mat4 fromWorld{1};        ///< A rotation into the axes that the curves should be in.
};

/// A node's motion with no parent, as plain curves.
struct WorldMotion {
    /// Location, XYZ Euler rotation and scale, in the order of channelsOf(RotationForm::EulerXYZ).
    std::array<Curve, 9> curves;
    /// To be baked into the node's meshes: scale, shear and mirroring that never change.
    Mat4 meshMatrix{1};
    /// The node shears by a changing amount, which these curves cannot follow.
    bool losesShear = false;
};

/// Keeps everything in `extent` (in the node's space), and points 10 cm along its axes, within the tolerance.
WorldMotion bakeToWorld(const Rig& rig, int node, const Box& extent, const BakeSettings& settings);

/// A curve with no cycles or extrapolation that stays within `slack` of `curve` over the range.
Curve bakeCurve(const Curve& curve, Range range, double slack);

} // namespace keyloom
