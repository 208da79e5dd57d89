#include "widgets/assets/frame_canvas.h"

#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace keyloom {
namespace {

QRectF areaOf(const AtlasFrame& frame) {
    const QSizeF size(frame.size.x, frame.size.y);
    return {QPointF(frame.corner.x, frame.corner.y), frame.isRotated ? size.transposed() : size};
}

} // namespace

FrameCanvas::FrameCanvas(QImage sheet) : m_sheet(std::move(sheet)) {
    setAccessibleName(tr("Sheet"));
    setCursor(Qt::CrossCursor);
    setMinimumSize(260, 220);
}

void FrameCanvas::setAtlas(const Atlas& atlas, int current) {
    m_atlas = atlas;
    m_atlas.size = glm::clamp(atlas.size, 1.0, 1e6);
    m_current = current;
    update();
}

QTransform FrameCanvas::toWidget() const {
    const double scale = std::min((width() - 20) / m_atlas.size.x, (height() - 20) / m_atlas.size.y);
    return {scale, 0, 0, scale, (width() - m_atlas.size.x * scale) / 2, (height() - m_atlas.size.y * scale) / 2};
}

QPoint FrameCanvas::onSheet(const QPointF& position) const {
    const QPoint point = toWidget().inverted().map(position).toPoint();
    return {std::clamp(point.x(), 0, int(m_atlas.size.x)), std::clamp(point.y(), 0, int(m_atlas.size.y))};
}

void FrameCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::ruler);
    const QTransform transform = toWidget();
    const QRectF whole = transform.mapRect(QRectF(0, 0, m_atlas.size.x, m_atlas.size.y));
    painter.fillRect(whole, QColor(0x56, 0x5b, 0x66));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, transform.m11() < 2);
    painter.drawImage(whole, m_sheet);
    for (int frame = 0; frame < m_atlas.frames.size(); ++frame) {
        painter.setPen(frame == m_current ? QPen(theme::selection, 2) : QPen(theme::text, 1));
        painter.drawRect(transform.mapRect(areaOf(m_atlas.frames.at(frame))));
    }
    painter.setPen(QPen(theme::selection, 1, Qt::DashLine));
    if (!m_drawing.isEmpty())
        painter.drawRect(transform.mapRect(QRectF(m_drawing)));
}

void FrameCanvas::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->position();
}

void FrameCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton) || (event->position() - m_pressed).manhattanLength() <= 3)
        return;
    m_drawing = QRectF(onSheet(m_pressed), onSheet(event->position())).normalized().toRect();
    update();
}

void FrameCanvas::mouseReleaseEvent(QMouseEvent* event) {
    update();
    if (const QRect area = std::exchange(m_drawing, {}); !area.isEmpty()) {
        Q_EMIT drawn(area);
        return;
    }
    int found = -1;
    for (int frame = 0; frame < m_atlas.frames.size(); ++frame) {
        if (toWidget().mapRect(areaOf(m_atlas.frames.at(frame))).contains(event->position()))
            found = frame;
    }
    Q_EMIT chosen(found);
}

} // namespace keyloom
