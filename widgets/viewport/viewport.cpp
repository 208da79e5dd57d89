#include "widgets/viewport/viewport.h"

#include "core/operations/pictures.h"
#include "core/pose/geometry.h"
#include "core/render/picking.h"

#include <QMouseEvent>
#include <QPainter>

namespace keyloom {

Viewport::Viewport(Document& document, QWidget* parent) : SceneView(parent), m_document(document) {
    setAccessibleName(tr("Viewport"));
    setMouseTracking(true);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        const QString& path = m_document.origin().path;
        if ((changes & Change::File) && (path.isEmpty() || path != m_path)) {
            setFlat(m_document.scene().isFlat);
            setCamera({});
            frameAll();
        }
        m_path = path;
        if (changes & ~(Change::SelectedKeys | Change::Saved))
            update();
    });
}

View Viewport::view() const {
    return {.scene = m_document.scene(),
            .pose = m_document.pose(),
            .camera = camera(),
            .display = m_display,
            .selection = m_document.state().nodes,
            .pixelRatio = devicePixelRatio(),
            .highlights = m_tool ? m_tool->highlights() : std::vector<Highlight>(),
            .controls = m_document.moment().controls};
}

void Viewport::setDisplay(const DisplayOptions& display) {
    m_display = display;
    update();
}

void Viewport::setTool(ViewportTool* tool) {
    if (std::exchange(m_isToolDragging, false))
        m_tool->cancel();
    m_tool = tool;
    update();
}

void Viewport::frameAll() {
    frame(clipBounds(m_document.rig(), m_document.moment()));
}

void Viewport::frameSelected() {
    frame(worldBounds(m_document.scene(), m_document.pose(), m_document.state().nodes));
}

void Viewport::paintOver(QPainter& painter, const View& view) {
    if (view.scene.nodes.isEmpty())
        painter.drawText(rect().adjusted(20, 0, -20, -height() / 2), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Open an animated file from the File menu, or drop one here."));
    if (m_tool)
        m_tool->paint(painter, view);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (std::exchange(m_isToolDragging, false))
        m_tool->cancel();
    else if (m_tool && event->buttons() == Qt::LeftButton && !(event->modifiers() & Qt::AltModifier))
        m_isToolDragging = m_tool->press({view(), pixelOf(*event), event->modifiers()});
    if (!m_isToolDragging)
        SceneView::mousePressEvent(event);
    update();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (m_isToolDragging) {
        m_tool->drag({view(), pixelOf(*event), event->modifiers()});
        update();
    } else if (m_tool && event->buttons() == Qt::NoButton) {
        if (m_tool->hover({view(), pixelOf(*event), event->modifiers()}))
            update();
        setCursor(m_tool->cursor());
        Q_EMIT m_document.hinted(m_tool->hint());
    } else {
        SceneView::mouseMoveEvent(event);
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_isToolDragging, false))
        m_tool->release({view(), pixelOf(*event), event->modifiers()});
    else
        SceneView::mouseReleaseEvent(event);
    update();
}

void Viewport::clicked(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    if (m_tool)
        return m_tool->click({view(), pixel, modifiers});
    const NodeId node = pickNode(view(), pixel);
    QList<NodeId> nodes =
        modifiers & (Qt::ShiftModifier | Qt::ControlModifier) ? m_document.state().nodes : QList<NodeId>();
    if (node != NodeId::None && nodes.removeAll(node) == 0)
        nodes.append(node);
    m_document.selectNodes(nodes);
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (m_tool && m_tool->wheel({view(), pixelOf(*event), event->modifiers()}, event->angleDelta().y() / 120.0))
        update();
    else
        SceneView::wheelEvent(event);
}

} // namespace keyloom
