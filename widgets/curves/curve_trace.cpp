#include "widgets/curves/curve_trace.h"

#include "core/curve/evaluate.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// Draws from left to right into spans. X counts strips from the first, and Y device pixels.
class Pen {
public:
    Pen(std::span<TracedSpan> spans, double x, double y)
        : m_spans(spans.data()), m_count(double(spans.size())), m_x(x), m_y(y), m_top(y), m_bottom(y) {}

    void lineTo(double x, double y) {
        if (x >= m_edge && m_edge <= m_count) {
            const double slope = x > m_x ? (y - m_y) / (x - m_x) : 0;
            for (const double last = std::min(x, m_count); m_edge <= last; ++m_edge) {
                const double crossing = m_y + slope * (m_edge - m_x);
                if (m_edge > 0)
                    *m_spans++ = {bounded(std::min(m_top, crossing)), bounded(std::max(m_bottom, crossing))};
                m_top = m_bottom = crossing;
            }
        }
        touch(y);
        m_x = x;
        m_y = y;
    }

    /// Covers this height too in the strip where the pen is.
    void touch(double y) {
        m_top = std::min(m_top, y);
        m_bottom = std::max(m_bottom, y);
    }

    double y() const { return m_y; }

private:
    /// In this order, what is not a number comes out as the lower bound.
    static float bounded(double y) { return float(std::min(1e5, std::max(-1e5, y))); }

    TracedSpan* m_spans;
    double m_count;
    double m_edge = 0; ///< The next edge between strips.
    double m_x;
    double m_y;
    double m_top;
    double m_bottom;
};

/// Longer handles are shortened before a segment is evaluated.
bool staysWithin(Point leaving, Point arriving, double first, double last) {
    return std::max(std::abs(leaving.input - first), std::abs(last - arriving.input)) <= last - first;
}

class Tracer {
public:
    Tracer(const PlottedCurve& plotted, const TraceArea& area, std::span<TracedSpan> spans)
        : m_curve(plotted.curve),
          m_x{plotted.input.fromPixel(area.firstColumn / area.ratio),
              plotted.input.pixelsPerUnit * area.ratio * area.stripsPerColumn},
          m_y{plotted.value.origin, plotted.value.pixelsPerUnit * area.ratio},
          m_spans(spans),
          m_end(double(spans.size())),
          m_isRough(area.stripsPerColumn == 1) {}

    void trace() const {
        const std::span<const double> inputs = m_curve.inputs();
        const double first = m_x.toPixel(inputs.front());
        const double last = m_x.toPixel(inputs.back());
        Pen pen(m_spans, 0, heightAt(0));
        if (m_curve.rules().loopPeriod != 0 || first >= m_end || last <= 0)
            return traceBeyond(pen, 0, m_end);
        std::size_t key = 0;
        if (first > 0) {
            traceBeyond(pen, 0, first);
        } else {
            key = std::ranges::partition_point(inputs, [&](double input) { return m_x.toPixel(input) <= 0; }) -
                  inputs.begin() - 1;
            pen = Pen(m_spans, m_x.toPixel(inputs[key]), m_y.toPixel(m_curve.values()[key]));
        }
        traceKeys(pen, key);
        if (last < m_end)
            traceBeyond(pen, last, m_end);
        pen.lineTo(m_end + 1, pen.y());
    }

private:
    double heightAt(double x) const { return m_y.toPixel(valueAt(m_curve, m_x.fromPixel(x))); }

    void traceBeyond(Pen& pen, double from, double to) const {
        const CurveRules& rules = m_curve.rules();
        const bool repeats = rules.before.mode != CycleMode::None || rules.after.mode != CycleMode::None ||
                             rules.loopPeriod != 0 || rules.wrapLength != 0;
        const double step = m_isRough ? 3 : 1;
        for (double x = from + step; repeats && x < to; x += step)
            pen.lineTo(x, heightAt(x));
        pen.lineTo(to, heightAt(to));
    }

    void traceKeys(Pen& shared, std::size_t key) const {
        // Copies, which the compiler can keep in registers.
        Pen pen = shared;
        const Axis toX = m_x;
        const Axis toY = m_y;
        const double* inputs = m_curve.inputs().data();
        const double* values = m_curve.values().data();
        const Curve::Style* styles = m_curve.styles().data();
        const PieceTable<Curve::Handles>& handles = m_curve.handles();
        const bool hasHandles = !handles.empty();
        const std::size_t count = m_curve.size();
        const double narrow = m_isRough ? 7 : 3;
        double x = toX.toPixel(inputs[key]);
        pen.lineTo(x, toY.toPixel(values[key]));
        for (; key + 1 < count && x < m_end; ++key) {
            const double left = std::exchange(x, toX.toPixel(inputs[key + 1]));
            // A narrow segment that cannot overshoot covers what its chord does.
            const bool isChord = x - left < narrow && styles[key].right == HandleType::AutoClamped &&
                                 styles[key + 1].left == HandleType::AutoClamped;
            if (styles[key].toNext == Interpolation::Constant) {
                pen.lineTo(x, pen.y());
            } else if (styles[key].toNext == Interpolation::ConstantNext) {
                pen.lineTo(left, toY.toPixel(values[key + 1]));
            } else if (styles[key].toNext == Interpolation::Bezier && hasHandles && !isChord && x > left) {
                if (x - left < 1.5 &&
                    staysWithin(handles[key].right, handles[key + 1].left, inputs[key], inputs[key + 1])) {
                    // All that shows of it is how far it overshoots.
                    const double start = values[key];
                    const double end = values[key + 1];
                    const double leaving = handles[key].right.value;
                    const double arriving = handles[key + 1].left.value;
                    pen.touch(toY.toPixel((8 * start + 12 * leaving + 6 * arriving + end) * (1.0 / 27)));
                    pen.touch(toY.toPixel((start + 6 * leaving + 12 * arriving + 8 * end) * (1.0 / 27)));
                } else {
                    shared = pen;
                    traceBezier(shared, key, left, x);
                    pen = shared;
                }
            }
            pen.lineTo(x, toY.toPixel(values[key + 1]));
        }
        shared = pen;
    }

    /// All but the last chord.
    void traceBezier(Pen& pen, std::size_t key, double left, double right) const {
        const PieceTable<Curve::Handles>& handles = m_curve.handles();
        std::array<Point, 4> points{m_curve.point(key), handles[key].right, handles[key + 1].left,
                                    m_curve.point(key + 1)};
        const double length = points[3].input - points[0].input;
        const bool isCut = right - left > 64 && (left < 0 || right > m_end);
        Range part{0, 1};
        if (isCut || std::abs(points[1].input - points[0].input) > length ||
            std::abs(points[3].input - points[2].input) > length) {
            const BezierSegment segment = bezierSegment(m_curve, key);
            points = segment.points();
            part = {left < -1 ? segment.parameterAt(m_x.fromPixel(-1)) : 0,
                    right > m_end + 1 ? segment.parameterAt(m_x.fromPixel(m_end + 1)) : 1};
        }
        for (Point& point : points)
            point = {m_x.toPixel(point.input), m_y.toPixel(point.value)};
        const Point linear = (points[1] - points[0]) * 3;
        const Point square = (points[2] - points[1]) * 3 - linear;
        const Point cube = points[3] - points[0] - linear - square;
        // Chords stray from a cubic by an eighth of its greatest second derivative, over the square of their count.
        const auto size = [](Point point) { return std::abs(point.input) + std::abs(point.value); };
        const double bend = std::max(size(square), size(square + cube * 3)) / 4;
        const double most = std::clamp((right - left) / (m_isRough ? 4 : 1), 3.0, 2000.0);
        const int chords = int(std::min(most, std::sqrt(bend / (m_isRough ? 0.7 : 0.08)) * part.length() + 1));
        const double step = part.length() / std::max(chords, 1);
        for (int chord = part.first > 0 ? 0 : 1; chord < chords + (part.last < 1 ? 1 : 0); ++chord) {
            const double t = part.first + chord * step;
            const Point at = ((cube * t + square) * t + linear) * t + points[0];
            pen.lineTo(at.input, at.value);
        }
    }

    const Curve& m_curve;
    Axis m_x;
    Axis m_y;
    std::span<TracedSpan> m_spans;
    double m_end;
    bool m_isRough;
};

} // namespace

void traceCurve(const PlottedCurve& plotted, const TraceArea& area, std::span<TracedSpan> spans) {
    Tracer(plotted, area, spans).trace();
}

} // namespace keyloom
