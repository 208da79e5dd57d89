#pragma once

#include "core/document/document.h"
#include "core/render/renderer.h"

#include <QOpenGLWidget>

namespace keyloom {

/// The posed scene, with a camera to move round it and clicks that select.
class Viewport final : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(Document& document, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Whether this system can give the OpenGL that a viewport needs. Without it, none must be made: Qt would draw
    /// the whole window through OpenGL.
    static bool isSupported();

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    const DisplayOptions& display() const { return m_display; }
    void setDisplay(const DisplayOptions& display);

    /// Holds the whole of the playing clip.
    void frameAll();
    void frameSelected();

Q_SIGNALS:
    void cameraChanged();

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
    void enterEvent(QEnterEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    View view() const;
    void pick(const Vec2& pixel, bool toggles);
    void releaseRenderer();
    void paintAxes(QPainter& painter) const;

    Document& m_document;
    std::unique_ptr<Renderer> m_renderer;
    QString m_failure;
    Camera m_camera;
    DisplayOptions m_display;
    bool m_isFramed = true; ///< The user has not moved the camera, so it follows the widget's size.
    Vec2 m_lastPointer{0};
    bool m_isClick = false;
};

} // namespace keyloom
