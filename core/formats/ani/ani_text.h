#pragma once

#include "core/scene/scene.h"

namespace keyloom::ani {

/// Whether the format can say all that these rules mean for this curve.
bool holdsRulesOf(const Curve& curve);

/// The same motion, in keys that writeText() need not respell.
Curve withWritableHandles(const Curve& curve);

/// The text of a scene that the format holds as it is: no parents, XYZ Euler, Z up, and one clip, whose curves pass
/// holdsRulesOf(). `respelledKeys` counts the keys that had to be written another way to keep the motion.
QByteArray writeText(const Scene& flat, int& respelledKeys);

} // namespace keyloom::ani
