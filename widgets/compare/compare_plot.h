#pragma once

#include "core/document/compare_session.h"
#include "widgets/timeaxis/ruler.h"

#include <QWidget>

namespace keyloom {

/// Lines over the input that the playhead is on, under a ruler. Dragging moves the playhead.
class ComparePlot final : public QWidget {
    Q_OBJECT

public:
    struct Line {
        std::vector<Point> points;
        QColor colour;
        bool isFilled = false; ///< Down to 0.
        bool isDashed = false;
        std::vector<Point> keys;
    };
    struct Contents {
        Range range;
        std::vector<Line> lines;
        std::function<QString(double)> label; ///< Of a value.
        QString whenEmpty;
    };

    ComparePlot(CompareSession& session, const QString& accessibleName, QWidget* parent = nullptr);

    void setContents(const Contents& contents);
    const Contents& contents() const { return m_contents; }
    Axis inputAxis() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void paintLines(QPainter& painter) const;

    CompareSession& m_session;
    Contents m_contents;
};

} // namespace keyloom
