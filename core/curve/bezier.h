#pragma once

#include "core/curve/key.h"

#include <array>
#include <utility>

namespace keyloom {

/// The cubic between two keys, read as a function of its input.
class BezierSegment {
public:
    /// Each handle is shortened, on its own and keeping its slope, until it reaches no further than the segment is
    /// long.
    BezierSegment(Point start, Point startHandle, Point endHandle, Point end);

    const std::array<Point, 4>& points() const { return m_points; }

    /// The parameter in 0..1 at which the cubic reaches `input`, which must lie between the keys.
    double parameterAt(double input) const;
    Point pointAt(double parameter) const;
    double valueAt(double input) const { return pointAt(parameterAt(input)).value; }

    /// The lowest and highest value on the segment.
    std::pair<double, double> valueRange() const;
    /// Control points of the two halves, which share the middle one.
    std::array<Point, 7> splitAt(double parameter) const;

private:
    std::array<Point, 4> m_points;
};

} // namespace keyloom
