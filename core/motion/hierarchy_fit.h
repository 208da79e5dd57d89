#pragma once

#include "core/base/progress.h"
#include "core/motion/scope.h"

namespace keyloom {

/// Few Bezier keys for each span of the scope, which together keep every landmark within `tolerance` metres of its
/// place at each of `inputs`. The spans must be of transform channels with curves of their own, and must start and
/// end on two different inputs.
///
/// The curves share one budget: each is fitted inside what the others have left at each frame, in rounds that let
/// each take a little more.
Result<QMap<TrackId, std::vector<Key>>> fitHierarchy(const Rig& rig, const Scope& scope,
                                                     std::span<const double> inputs, double tolerance,
                                                     const Progress& progress);

} // namespace keyloom
