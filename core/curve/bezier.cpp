#include "core/curve/bezier.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

Point shortened(Point key, Point handle, double limit) {
    const double reach = std::abs(handle.input - key.input);
    return reach > limit ? key + (handle - key) * (limit / reach) : handle;
}

Point mix(Point from, Point to, double fraction) {
    return from + (to - from) * fraction;
}

} // namespace

BezierSegment::BezierSegment(Point start, Point startHandle, Point endHandle, Point end)
    : m_points{start, shortened(start, startHandle, end.input - start.input),
               shortened(end, endHandle, end.input - start.input), end} {}

double BezierSegment::parameterAt(double input) const {
    const double length = m_points[3].input - m_points[0].input;
    const double target = (input - m_points[0].input) / length;
    const double first = (m_points[1].input - m_points[0].input) / length;
    const double second = (m_points[2].input - m_points[0].input) / length;
    const double linear = 3 * first;
    const double square = 3 * second - 6 * first;
    const double cube = 1 + 3 * (first - second);

    // Newton's method inside a shrinking bracket: the slope can be zero, or negative under a backward handle.
    double low = 0;
    double high = 1;
    double t = target;
    for (int step = 0; step < 64; ++step) {
        const double miss = ((cube * t + square) * t + linear) * t - target;
        if (std::abs(miss) < 1e-15)
            break;
        (miss < 0 ? low : high) = t;
        const double slope = (3 * cube * t + 2 * square) * t + linear;
        const double newton = slope > 0 ? t - miss / slope : low;
        t = newton > low && newton < high ? newton : (low + high) / 2;
    }
    return t;
}

Point BezierSegment::pointAt(double parameter) const {
    return splitAt(parameter)[3];
}

std::pair<double, double> BezierSegment::valueRange() const {
    double low = std::min(m_points[0].value, m_points[3].value);
    double high = std::max(m_points[0].value, m_points[3].value);
    const double first = m_points[1].value - m_points[0].value;
    const double second = m_points[2].value - m_points[1].value;
    const double third = m_points[3].value - m_points[2].value;

    // Roots of the derivative a t^2 + 2 b t + first, in the form that stays accurate as a nears zero.
    const double a = first - 2 * second + third;
    const double b = second - first;
    const double discriminant = b * b - a * first;
    if (discriminant >= 0) {
        const double q = -(b + std::copysign(std::sqrt(discriminant), b));
        for (const double t : {a != 0 ? q / a : 0, q != 0 ? first / q : 0}) {
            if (t > 0 && t < 1) {
                low = std::min(low, pointAt(t).value);
                high = std::max(high, pointAt(t).value);
            }
        }
    }
    return {low, high};
}

std::array<Point, 7> BezierSegment::splitAt(double parameter) const {
    const Point first = mix(m_points[0], m_points[1], parameter);
    const Point middle = mix(m_points[1], m_points[2], parameter);
    const Point last = mix(m_points[2], m_points[3], parameter);
    const Point before = mix(first, middle, parameter);
    const Point after = mix(middle, last, parameter);
    return {m_points[0], first, before, mix(before, after, parameter), after, last, m_points[3]};
}

} // namespace keyloom
