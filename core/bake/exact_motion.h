#pragma once

#include "core/pose/rig.h"

#include <optional>

/// A node's world motion as its own and its ancestors' curves, scaled and shifted, wherever that is exact.
namespace keyloom {

struct ExactSettings {
    int clip = -1;
    Mat4 fromWorld{1};
    /// What a file's rounding may leave of an axis that is meant to be square to another: metres and radians.
    double distanceSlack = 1e-6;
    double angleSlack = 1e-6;
    /// Whether the node may get other axes, with its meshes turned to match, if only that is exact.
    bool mayTurnMesh = false;
};

/// Exact if nothing that turns or scales carries the node's origin round, and each axis draws on curves that are
/// keyed alike. A channel that never changes has one key.
std::optional<std::array<Curve, 3>> exactLocation(const Rig& rig, int node, const ExactSettings& settings);

struct ExactOrientation {
    std::array<Curve, 3> angles; ///< XYZ Euler.
    std::array<Curve, 3> scales;
    Mat4 meshMatrix{1}; ///< What never changes, and is to be baked into the node's meshes.
};

/// Exact if the angles that change, in the node and its ancestors, turn about axes that nest as those of XYZ Euler
/// angles do, and any scale that changes comes before them.
std::optional<ExactOrientation> exactOrientation(const Rig& rig, int node, const ExactSettings& settings);

} // namespace keyloom
