#pragma once

#include "widgets/curves/graph.h"

#include <QImage>

namespace keyloom {

/// Strokes a curve straight into an opaque image, at a cost set by the image's width rather than by a path: each
/// pixel column covers the curve's lowest to highest value there, so a one-frame spike stays visible at any zoom.
/// Beyond its keys the curve is drawn fainter.
void strokeCurve(QImage& image, const PlottedCurve& plotted, const QColor& colour, double width);

} // namespace keyloom
