#pragma once

#include "core/diff/comparison.h"

namespace keyloom::diff {

/// Fills in the comparison's scenes, inputs and opening moment, and reports clips that only one side has and
/// changes of length. Where only one scene has time, its clips are put under the other's controls.
void pairInputs(const Scene& a, const Scene& b, const CompareOptions& options, Comparison& comparison);

/// The opening moment, then a few in which every input has some other value.
std::vector<MomentPair> scoutMoments(const Comparison& comparison);

} // namespace keyloom::diff
