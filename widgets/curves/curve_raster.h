#pragma once

#include "widgets/curves/graph.h"
#include "widgets/curves/pixel_band.h"

#include <span>

/// Strokes curves straight into an image, at a cost set by its size rather than by a path. Beyond its keys a curve
/// is drawn fainter.
namespace keyloom {

struct CurveStroke {
    const PlottedCurve* plotted = nullptr;
    QColor colour;
    double width = 1.5;
    bool isDashed = false;
};

/// With a round, antialiased pen.
void strokeSmoothly(const PixelBand& band, const CurveStroke& stroke);
/// For hundreds of curves: one pixel wide, and the last on top. A colour's alpha mixes
/// it with `background`.
void strokeCrowd(const PixelBand& band, std::span<const CurveStroke> strokes, const QColor& background);

} // namespace keyloom
