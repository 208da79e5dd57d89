#pragma once

#include "core/scene/math.h"

#include <span>
#include <vector>

namespace keyloom::studio {

/// One frame of a track, and how far each of its numbers may be missed there.
struct Sample {
    Vec4 value{0};
    double slack = 0;
};

/// The fewest of the samples, both ends among them, such that straight lines between them miss no other.
std::vector<int> fewestKeys(std::span<const Sample> samples);

/// The same where the first sample follows the last again. There is a key on the first sample or on `likelyKey`,
/// whichever needs fewer.
std::vector<int> fewestLoopKeys(std::span<const Sample> samples, int likelyKey);

} // namespace keyloom::studio
