#pragma once

#include "core/scene/sprite.h"

#include <QWidget>

namespace keyloom {

/// An image with its frames. Dragging on it draws a new frame, and a click chooses one.
class FrameCanvas final : public QWidget {
    Q_OBJECT

public:
    explicit FrameCanvas(QImage sheet);

    void setAtlas(const Atlas& atlas, int current);
    /// From the atlas's pixels to the widget's.
    QTransform toWidget() const;
    QSize sizeHint() const override { return {560, 440}; }

Q_SIGNALS:
    void drawn(const QRect& area);
    void chosen(int frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPoint onSheet(const QPointF& position) const;

    QImage m_sheet;
    Atlas m_atlas;
    int m_current = -1;
    QPointF m_pressed;
    QRect m_drawing;
};

} // namespace keyloom
