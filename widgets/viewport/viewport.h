#pragma once

#include "core/document/document.h"
#include "widgets/common/scene_view.h"
#include "widgets/common/viewport_tool.h"

namespace keyloom {

/// The document's scene, with a tool on the left button.
class Viewport final : public SceneView {
    Q_OBJECT

public:
    explicit Viewport(Document& document, QWidget* parent = nullptr);

    View view() const override;
    const DisplayOptions& display() const { return m_display; }
    void setDisplay(const DisplayOptions& display);

    /// Null leaves clicks that select. The tool must last until another is set.
    void setTool(ViewportTool* tool);

    /// Holds the whole of the playing clip.
    void frameAll();
    void frameSelected();

protected:
    void paintOver(QPainter& painter, const View& view) override;
    void clicked(const Vec2& pixel, Qt::KeyboardModifiers modifiers) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Document& m_document;
    DisplayOptions m_display;
    ViewportTool* m_tool = nullptr;
    bool m_isToolDragging = false;
    QString m_path;
};

} // namespace keyloom
