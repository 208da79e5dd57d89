#pragma once

#include "core/document/document.h"
#include "widgets/common/ruler.h"

#include <QWidget>

namespace keyloom {

/// The active clip's range as a ruler to scrub, with a mark at each key of the selected nodes.
class TimeSlider final : public QWidget {
    Q_OBJECT

public:
    explicit TimeSlider(Document& document, QWidget* parent = nullptr);

    Axis axis() const;
    QSize sizeHint() const override { return {300, rulerHeight + 8}; }

Q_SIGNALS:
    void scrubbed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void paintKeyMarks(QPainter& painter) const;

    Document& m_document;
    QPixmap m_picture; ///< Everything under the playhead; null when out of date.
};

} // namespace keyloom
