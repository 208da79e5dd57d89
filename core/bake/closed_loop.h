#pragma once

#include "core/scene/clip.h"

namespace keyloom {

/// For formats whose clips do not wrap: one lap as a plain clip, with one more frame that equals the first.
Clip closedLoop(const Clip& clip);

} // namespace keyloom
