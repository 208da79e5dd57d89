#pragma once

#include "core/formats/fbx/bindings.h"
#include "core/formats/fbx/write/entry.h"

namespace keyloom::fbx {

std::int64_t ticksOf(double frame, double fps);

struct WrittenCurve {
    std::vector<Entry> fields; ///< Of its AnimationCurve.
    bool isCutShort = false;   ///< It goes on beyond its clip in a way that FBX lacks.
};

/// Whether FBX holds the length of every handle without rounding it.
bool hasExactWeights(const Curve& curve);
/// The same keys, with their handles as tangents. A span gets more keys only if its weights would be off by more
/// than `roundingSlack`. What gets keys stays within `slack`.
WrittenCurve writeCurve(const Curve& source, const Clip& clip, const PropertyBinding& binding, double slack,
                        double roundingSlack);

} // namespace keyloom::fbx
