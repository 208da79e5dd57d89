#pragma once

#include "core/motion/scope.h"

/// A flip is a jump in a rotation's numbers that is no jump in the rotation: a whole turn, the other set of Euler
/// angles for the same pose, or a quaternion's change of sign. Between the two keys the node goes the long way.
namespace keyloom {

enum class FlipSearch : std::uint8_t {
    AllKeys,
    /// Only between keys at most a frame and a half apart, where nobody means a spin. Controls have none such.
    CloseKeys,
};

/// Removes a node's flips from a clip, keeping the pose on every key, and returns the input of the key after each.
/// It takes no notice of locks.
std::vector<double> repairFlips(Clip& clip, const Node& node, FlipSearch search);

/// For each node that has a rotation curve in the scope, along its whole length.
Result<Edited> repairFlips(const Scene& scene, const Scope& scope, FlipSearch search);

} // namespace keyloom
