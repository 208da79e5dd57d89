#pragma once

#include "core/diff/matching/stage.h"

namespace keyloom::diff {

/// Marks, by side and part, the instances of a mesh that lie alike in both scenes and so tell nothing that the
/// first and the outermost of them do not. It marks none unless that spares much work.
std::array<std::vector<bool>, 2> markRepeats(const Stage& stage);

} // namespace keyloom::diff
