#pragma once

#include "core/motion/scope.h"

namespace keyloom {

/// The Euler order that keeps a node furthest from gimbal lock, in all its clips.
RotationForm safestEulerOrder(const Scene& scene, NodeId node);

enum class KeyDensity : std::uint8_t {
    EveryFrame, ///< Exact on each frame and key, and within the tolerance between them unless it is spherical.
    AsBefore,   ///< Curves that had few keys get few again, within 0.006 degrees.
};

/// Rewrites a node's rotation, at rest and in every clip, in another form with the same motion and no flips. It
/// fails, and changes nothing, if a rotation curve of the node is locked, or several controls turn the node.
/// `tolerance` is in radians.
Status changeRotationForm(Scene& scene, NodeId node, RotationForm form, KeyDensity density,
                          double tolerance = 1e-6);

} // namespace keyloom
