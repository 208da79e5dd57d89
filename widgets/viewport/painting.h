#pragma once

#include "core/render/gizmo.h"

#include <QPainter>

/// What tools and overlays paint over the scene.
namespace keyloom {

inline QPointF pointOf(const Vec2& pixel) {
    return {pixel.x, pixel.y};
}

/// Plain text on a dark plate, to read on any picture. `align` says which of its sides or corners is at `anchor`.
QRectF tagRect(const QPainter& painter, const QPointF& anchor, const QString& text, Qt::Alignment align);
void paintTag(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour);
/// Beside the pointer.
void paintReadout(QPainter& painter, const Vec2& pixel, const QString& text);

/// With a dark edge.
void paintLine(QPainter& painter, const QPolygonF& line, const QColor& colour, double width = 2);
void paintDot(QPainter& painter, const QPointF& centre, double radius, const QColor& colour);

void paintGrips(QPainter& painter, const std::vector<GripShape>& shapes, const std::optional<Grip>& lit);
QColor axisColour(int axis);

} // namespace keyloom
