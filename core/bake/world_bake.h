#pragma once

#include "core/pose/rig.h"

#include <functional>
#include <optional>

namespace keyloom {

struct BakeSettings {
    int clip = -1;
    Range range;
    double tolerance = 0.001; ///< Metres.
    Mat4 fromWorld{1};        ///< A rotation into the axes that the curves should be in.
    /// Whether the node may get other axes, with its meshes turned to match, where that keeps its curves exact.
    bool mayTurnMesh = false;
};

/// A node's motion with no parent.
struct WorldMotion {
    /// Location, XYZ Euler rotation and scale, in the order of channelsOf(RotationForm::EulerXYZ).
    std::array<Curve, 9> curves;
    /// By curve: it has a key on every frame, and no cycles, and waits to be reduced. The others are the scene's
    /// own curves in other axes and units, or a single key.
    std::array<bool, 9> isTraced{};
    /// To be baked into the node's meshes: scale, shear and mirroring that never change.
    Mat4 meshMatrix{1};
    /// What must stay within the tolerance, in the space of these curves: the meshes, and 10 cm along each axis.
    Box reach;
    /// By curve, a change too small to matter.
    std::array<double, 9> slacks{};
    /// The node stood in that space already, so what was not traced has its own numbers.
    bool isOwn = false;
    /// The node shears by a changing amount, which these curves cannot follow.
    bool losesShear = false;
    /// A curve that was traced goes on changing beyond the range.
    bool isCutShort = false;
};

/// Of the tolerance, the most that bakeToWorld() uses, with room to round every curve by its slack.
inline constexpr double worldBakeShare = 0.05;

/// Exact curves where there are any that `canKeep` accepts, and traced ones elsewhere. `extent` is in the node's
/// space. It fails if there is too much to trace.
std::optional<WorldMotion> bakeToWorld(const Rig& rig, int node, const Box& extent, const BakeSettings& settings,
                                       const std::function<bool(const Curve&)>& canKeep);

/// Linear keys with no cycles or extrapolation that stay within `slack` of `curve` over the range.
Curve bakeCurve(const Curve& curve, Range range, double slack);

} // namespace keyloom
