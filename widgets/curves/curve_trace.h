#pragma once

#include "widgets/curves/graph.h"

#include <span>

namespace keyloom {

/// The rows that a curve covers in one upright strip of the picture, in device pixels.
struct TracedSpan {
    float top = 0;
    float bottom = 0;
};

struct TraceArea {
    double ratio = 1;    ///< Device pixels to a pixel.
    int firstColumn = 0; ///< In device pixels.
    int stripsPerColumn = 1;
};

/// Fills a span for each strip, from the curve's lowest to its highest value there, so that a one-frame spike stays
/// visible at any zoom.
void traceCurve(const PlottedCurve& plotted, const TraceArea& area, std::span<TracedSpan> spans);

} // namespace keyloom
