#include "widgets/viewport/painting.h"

#include "widgets/style/theme.h"

namespace keyloom {
namespace {

constexpr QColor edge(12, 13, 16, 150);

void paintArmEnd(QPainter& painter, const GripShape& shape, const QColor& colour) {
    const Vec2 end = shape.points.back();
    const Vec2 along = glm::normalize(end - shape.points.front());
    const Vec2 across(-along.y, along.x);
    painter.setPen(QPen(edge, 1));
    painter.setBrush(colour);
    if (shape.grip.motion == GripMotion::Move)
        painter.drawPolygon(QPolygonF({pointOf(end + along * 6.0), pointOf(end - along * 7.0 + across * 5.0),
                                       pointOf(end - along * 7.0 - across * 5.0)}));
    else
        painter.drawRect(QRectF(pointOf(end - 4.5), QSizeF(9, 9)));
    painter.setPen(colour);
    painter.drawText(QRectF(pointOf(end + along * 14.0 - 8.0), QSizeF(16, 16)), Qt::AlignCenter,
                     QString("XYZ"[shape.grip.axis]));
}

} // namespace

QColor axisColour(int axis) {
    return theme::channelColour(channelOf(Property::Location, axis));
}

QRectF tagRect(const QPainter& painter, const QPointF& anchor, const QString& text, Qt::Alignment align) {
    const QSizeF size = painter.fontMetrics().size(0, text) + QSize(10, 4);
    const auto share = [&](Qt::Alignment low, Qt::Alignment high) {
        return align & low ? 0 : (align & high ? 1 : 0.5);
    };
    return {anchor - QPointF(size.width() * share(Qt::AlignLeft, Qt::AlignRight),
                             size.height() * share(Qt::AlignTop, Qt::AlignBottom)),
            size};
}

void paintTag(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(19, 20, 23, 200));
    painter.drawRoundedRect(rect, 4, 4);
    painter.setPen(colour);
    painter.drawText(rect, Qt::AlignCenter, text);
}

void paintReadout(QPainter& painter, const Vec2& pixel, const QString& text) {
    QRectF rect = tagRect(painter, pointOf(pixel + 16.0), text, Qt::AlignLeft | Qt::AlignTop);
    const QRect room = painter.window();
    rect.moveTo(std::max(0.0, std::min(rect.left(), room.width() - rect.width())),
                std::max(0.0, std::min(rect.top(), room.height() - rect.height())));
    paintTag(painter, rect, text, theme::viewportText);
}

void paintLine(QPainter& painter, const QPolygonF& line, const QColor& colour, double width) {
    for (const QPen& pen : {QPen(edge, width + 2), QPen(colour, width)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
}

void paintDot(QPainter& painter, const QPointF& centre, double radius, const QColor& colour) {
    painter.setPen(QPen(edge, 1));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

void paintGrips(QPainter& painter, const std::vector<GripShape>& shapes, const std::optional<Grip>& lit) {
    for (const GripShape& shape : shapes) {
        const bool isLit = shape.grip == lit;
        QColor colour = shape.grip.hold == Grip::Hold::Free ? theme::viewportText : axisColour(shape.grip.axis);
        if (isLit)
            colour = QColor(255, 235, 140);
        QPolygonF outline;
        for (const Vec2& point : shape.points)
            outline.append(pointOf(point));
        if (shape.isArea) {
            painter.setPen(QPen(colour, 1.3));
            colour.setAlpha(isLit ? 150 : 60);
            painter.setBrush(colour);
            painter.drawPolygon(outline);
            continue;
        }
        paintLine(painter, outline, colour, isLit ? 3 : 2);
        if (shape.grip.motion != GripMotion::Rotate && shape.points.front() != shape.points.back())
            paintArmEnd(painter, shape, colour);
    }
}

} // namespace keyloom
