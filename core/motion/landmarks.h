#pragma once

#include "core/base/progress.h"
#include "core/motion/scope.h"

namespace keyloom {

/// For each node by index, points in its own space that stand for all that it carries: its origin, a bone's tail,
/// its lights and 10 cm down their beams, and the corners of a box round the vertices that it moves. No vertex can
/// stray further than the furthest of them. A node with no vertices gets a point 10 cm along each axis, so that its
/// turning counts.
using Landmarks = std::vector<std::vector<Vec3>>;

Landmarks landmarksOf(const Rig& rig, int clip);

/// By node index: how far from it, in metres, anything that it carries can be, with its joints stretched out.
std::vector<double> leversOf(const Rig& rig, int clip);

/// How far apart two motions of the same nodes come.
struct Shift {
    double distance = 0; ///< Metres.
    NodeId node = NodeId::None;
    double input = 0;
};

/// The furthest that a landmark of `after` is from its place in `before`, from the first of these inputs of the
/// clip to the last. The motion must have no corner between two of them.
Shift largestShift(const Rig& before, const Rig& after, int clip, std::span<const double> inputs,
                   const Progress& progress = {});

} // namespace keyloom
