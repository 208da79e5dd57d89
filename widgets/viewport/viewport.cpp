#include "widgets/viewport/viewport.h"

#include "core/operations/pictures.h"
#include "core/pose/geometry.h"
#include "core/render/picking.h"
#include "widgets/common/message_list.h"
#include "widgets/common/panel.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QOpenGLContext>
#include <QPainter>

namespace keyloom {
namespace {

QSurfaceFormat wantedFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    format.setStencilBufferSize(8);
    format.setSamples(4);
    return format;
}

Vec2 pixelOf(const QSinglePointEvent& event) {
    return {event.position().x(), event.position().y()};
}

} // namespace

Viewport::Viewport(Document& document, QWidget* parent) : QOpenGLWidget(parent), m_document(document) {
    setFormat(wantedFormat());
    setAccessibleName(tr("Viewport"));
    setStatusTip(
        tr("Click selects, and Shift+click adds. Drag to orbit; Shift+drag or right drag pans; the wheel zooms."));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 120);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & Change::File) {
            m_camera = {.size = m_camera.size};
            frameAll();
        }
        if (changes & ~(Change::SelectedKeys | Change::Saved))
            update();
    });
}

Viewport::~Viewport() {
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

bool Viewport::isSupported() {
    QOpenGLContext probe;
    probe.setFormat(wantedFormat());
    return probe.create() && !probe.isOpenGLES() && probe.format().version() >= std::pair(3, 3);
}

void Viewport::releaseRenderer() {
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

View Viewport::view() const {
    return {m_document.scene(), m_document.pose(),        m_camera,
            m_display,          m_document.state().nodes, devicePixelRatio()};
}

void Viewport::setCamera(const Camera& camera) {
    m_camera = camera;
    m_camera.size = {std::max(width(), 1), std::max(height(), 1)};
    m_isFramed = false;
    Q_EMIT cameraChanged();
    update();
}

void Viewport::setDisplay(const DisplayOptions& display) {
    m_display = display;
    update();
}

void Viewport::frameAll() {
    Camera camera = m_camera;
    camera.frame(clipBounds(m_document.rig(), m_document.moment()));
    setCamera(camera);
    m_isFramed = true;
}

void Viewport::frameSelected() {
    Camera camera = m_camera;
    camera.frame(worldBounds(m_document.scene(), m_document.pose(), m_document.state().nodes));
    setCamera(camera);
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    Result<std::unique_ptr<Renderer>> renderer = Renderer::create();
    if (renderer)
        m_renderer = std::move(*renderer);
    else
        m_failure = asSentence(renderer.error().message);
}

void Viewport::resizeGL(int width, int height) {
    m_camera.size = {std::max(width, 1), std::max(height, 1)};
    if (m_isFramed)
        frameAll();
}

void Viewport::paintGL() {
    QPainter painter(this);
    if (m_renderer) {
        painter.beginNativePainting();
        m_renderer->draw(view());
        painter.endNativePainting();
        paintAxes(painter);
    } else {
        painter.fillRect(rect(), theme::base);
    }
    painter.setPen(theme::text);
    if (!m_renderer || m_document.scene().nodes.isEmpty())
        painter.drawText(rect().adjusted(20, 0, -20, -height() / 2), Qt::AlignCenter | Qt::TextWordWrap,
                         m_renderer ? tr("Open an animated file from the File menu, or drop one here.")
                                    : m_failure);
}

void Viewport::paintAxes(QPainter& painter) const {
    const QPointF centre(40, height() - 40);
    const Mat3 toView = glm::transpose(m_camera.axes());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int axis = 0; axis < 3; ++axis) {
        const QPointF direction(toView[axis].x, -toView[axis].y);
        painter.setPen(QPen(theme::channelColour(channelOf(Property::Location, axis)), 1.5));
        painter.drawLine(centre, centre + direction * 20);
        painter.drawText(QRectF(centre + direction * 29 - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter,
                         QString("XYZ"[axis]));
    }
}

void Viewport::enterEvent(QEnterEvent* /*event*/) {
    takeFocusOnHover(this);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_lastPointer = pixelOf(*event);
    m_isClick = event->buttons() == Qt::LeftButton;
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const Vec2 step = pixelOf(*event) - m_lastPointer;
    if (event->buttons() == Qt::NoButton || (m_isClick && glm::length(step) <= 3))
        return;
    m_isClick = false;
    m_lastPointer = pixelOf(*event);

    // Blender's and Maya's gestures do not collide, so both work.
    const bool alt = event->modifiers() & Qt::AltModifier;
    const bool right = event->buttons() & Qt::RightButton;
    Camera camera = m_camera;
    if ((event->modifiers() & Qt::ControlModifier) || (alt && right))
        camera.zoom(std::exp((step.x - step.y) / 200), camera.size / 2.0);
    else if ((event->modifiers() & Qt::ShiftModifier) || right || (alt && (event->buttons() & Qt::MiddleButton)))
        camera.pan(step);
    else
        camera.orbit(step);
    setCamera(camera);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_isClick, false))
        pick(pixelOf(*event), event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier));
}

void Viewport::pick(const Vec2& pixel, bool toggles) {
    const NodeId node = pickNode(view(), pixel);
    QList<NodeId> nodes = toggles ? m_document.state().nodes : QList<NodeId>();
    if (node != NodeId::None && nodes.removeAll(node) == 0)
        nodes.append(node);
    m_document.selectNodes(nodes);
}

void Viewport::wheelEvent(QWheelEvent* event) {
    Camera camera = m_camera;
    camera.zoom(std::pow(1.0012, event->angleDelta().y()), pixelOf(*event));
    setCamera(camera);
}

} // namespace keyloom
