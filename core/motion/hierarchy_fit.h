#pragma once

#include "core/base/progress.h"
#include "core/motion/scope.h"

namespace keyloom {

/// Curves with fewer keys for the spans of the scope, which together keep every landmark within `tolerance` metres
/// of its place, on frames and between them. The spans must be of transform channels with curves of their own. A
/// curve that can lose no key is left out.
///
/// The curves share one budget: each is fitted inside what the others have left, in rounds that let each take a
/// little more.
Result<QMap<TrackId, Curve>> fitHierarchy(const Rig& rig, const Scope& scope, double tolerance,
                                          const Progress& progress);

} // namespace keyloom
