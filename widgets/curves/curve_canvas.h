#pragma once

#include "widgets/curves/graph_drags.h"

#include <QWidget>

namespace keyloom {

/// The graph of the curve editor: it shows the given tracks and turns the mouse into drags.
class CurveCanvas final : public QWidget {
    Q_OBJECT

public:
    explicit CurveCanvas(Document& document, QWidget* parent = nullptr);

    const QList<TrackId>& tracks() const { return m_tracks; }
    /// Frames them, if they are others than before.
    void setTracks(const QList<TrackId>& tracks);
    Graph graph() const { return {m_document.state(), m_tracks, m_view}; }

    void frameAll() { frame(Graph::Framing::All); }
    void frameSelected();
    void setSnapping(bool snaps) { m_input.snaps = snaps; }

    QSize sizeHint() const override { return {800, 280}; }

Q_SIGNALS:
    void menuRequested(const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A left press that becomes a click or, after a few pixels, a drag.
    struct Press {
        QPointF position;
        std::optional<KeyRef> key;
        std::optional<HandleRef> handle;
    };

    void follow(Changes changes);
    void frame(Graph::Framing framing);
    void setView(const GraphView& view);
    void pressLeft(const QMouseEvent& event);
    void click(const Press& press, Qt::KeyboardModifiers modifiers);
    void moveDrag();
    void endDrag(bool keeps);
    void insertKeyAt(QPointF position);
    QString hint() const;
    DragContext context() { return {m_document, m_view, m_tracks}; }

    Document& m_document;
    QList<TrackId> m_tracks;
    GraphView m_view;
    bool m_isFramed = true; ///< The user has not moved the view, so it follows the widget's size.
    QImage m_picture;       ///< Everything under the playhead; null when out of date.
    std::optional<Press> m_press;
    std::unique_ptr<Drag> m_drag;
    DragInput m_input;
};

} // namespace keyloom
