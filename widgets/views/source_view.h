#pragma once

#include "core/diff/report/source_lines.h"

#include <QAbstractScrollArea>

namespace keyloom {

/// Shows the lines of a file, read-only. It paints just what is in sight, so a file's size costs nothing here.
class SourceView final : public QAbstractScrollArea {
    Q_OBJECT

public:
    struct Mark {
        LineSpan lines;
        QColor colour;
    };

    explicit SourceView(const QString& accessibleName, QWidget* parent = nullptr);

    /// `whenEmpty` is shown in place of no lines.
    void setLines(const SourceLines& lines, const QString& whenEmpty = {});
    const SourceLines& lines() const { return m_lines; }
    void setMarks(const QList<Mark>& marks);
    const QList<Mark>& marks() const { return m_marks; }

    int currentLine() const { return m_current; }
    /// Makes it the current line, and scrolls to it unless it is in sight.
    void showLine(int line);
    /// In the viewport.
    QRect lineRect(int line) const;

Q_SIGNALS:
    /// By the mouse or the keys.
    void lineChosen(int line);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 2; }
    int rowCount() const { return std::max(1, viewport()->height() / rowHeight()); }
    double characterWidth() const { return QFontMetricsF(font()).horizontalAdvance('0'); }
    int gutterWidth() const;
    void updateScrollBars();
    void choose(int line, bool extends);
    void paintText(QPainter& painter, int line) const;
    void copy() const;

    SourceLines m_lines;
    QString m_whenEmpty;
    QList<Mark> m_marks;
    int m_current = 0;
    int m_anchor = 0; ///< The other end of the selected lines.
};

} // namespace keyloom
