#pragma once

#include "core/scene/clip.h"

namespace keyloom {

/// For formats whose clips do not wrap: one lap as a plain clip, with one more frame that equals the first.
Clip closedLoop(const Clip& clip);

/// The curve with each input multiplied by `factor`, which must be above 0, and then moved by `offset`.
Curve retimed(const Curve& curve, double offset, double factor = 1);

} // namespace keyloom
