#pragma once

#include "core/motion/scope.h"

/// Edits that hold in full over a range of a clip, and fade out on either side of it.
namespace keyloom {

struct Falloff {
    Range full;
    double fade = 0; ///< On each side, in the clip's input.
};

struct Offset {
    Vec3 move{0};         ///< In the world, in metres.
    Vec3 turn{0};         ///< Radians about the world's X, then Y, then Z, through the node's origin.
    double hingeTurn = 0; ///< Radians about its own axis, for a node that has an axis and an angle.
};

/// A node below another of `nodes` only follows that one.
Result<Edited> offsetRange(const Scene& scene, int clip, const QList<NodeId>& nodes, const Offset& offset,
                           const Falloff& falloff);

struct Pin {
    NodeId foot = NodeId::None;
    double at = 0; ///< The input whose place the foot keeps.
    int bones = 2; ///< How many nodes above it may turn.
    bool holdsRotation = true;
};

/// Turns the bones above a node so that it stays in one place in the world. The summary says how well it does.
Result<Edited> pinFoot(const Scene& scene, int clip, const Pin& pin, const Falloff& falloff);

} // namespace keyloom
