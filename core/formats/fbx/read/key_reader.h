#pragma once

#include "core/curve/curve.h"
#include "core/formats/fbx/read/record.h"

namespace keyloom::fbx {

/// From a file's times and values to a track's.
struct KeyUnits {
    double ticksPerSecond = 1;
    double fps = 1;
    double factor = 1;
    double offset = 0;

    /// A time that misses a whole frame only by its rounding is on it.
    double frameOf(std::int64_t ticks) const;
    auto operator<=>(const KeyUnits&) const = default;
};

/// Whether an AnimationCurve, or a Channel of version 6, has any.
bool hasKeys(const Record& curve);
/// Reads curves one after another. Baked ones share their times, which are then unpacked only once.
class CurveReader {
public:
    /// Its keys as they are, with the tangents of every mode as Bezier handles.
    Curve read(const Record& record, const KeyUnits& units);

private:
    std::vector<std::int64_t> timesOf(const Record& list);

    Value m_lastList;
    std::vector<std::int64_t> m_lastTimes;
};

} // namespace keyloom::fbx
