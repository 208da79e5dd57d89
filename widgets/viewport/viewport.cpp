#include "widgets/viewport/viewport.h"

#include "core/inspect/pictures.h"
#include "core/pose/geometry.h"
#include "core/render/picking.h"
#include "core/sprites/sprite_edits.h"
#include "widgets/style/theme.h"
#include "widgets/viewport/painting.h"
#include "widgets/viewport/transform_tools.h"

#include <QDataStream>
#include <QFileInfo>
#include <QImageReader>
#include <QMimeData>
#include <QMouseEvent>

#include <algorithm>

namespace keyloom {
namespace {

QStringList imageFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() &&
            QImageReader::supportedImageFormats().contains(QFileInfo(url.path()).suffix().toLower().toUtf8()))
            paths.append(url.toLocalFile());
    }
    return paths;
}

bool isForTool(const QMouseEvent& press) {
    return press.buttons() == Qt::LeftButton && !(press.modifiers() & Qt::AltModifier);
}

} // namespace

Viewport::Viewport(Stage& stage, QWidget* parent)
    : SceneView(parent), m_stage(stage), m_document(stage.document), m_overlays(stage, *this) {
    setAccessibleName(tr("Viewport"));
    setMouseTracking(true);
    setAcceptDrops(true);
    connect(&m_document, &Document::changed, this, &Viewport::follow);
    connect(&m_document, &Document::viewFlagsChanged, this, &Viewport::readViewFlags);
}

void Viewport::readViewFlags() {
    const ViewFlags& flags = m_document.viewFlags();
    OverlayOptions shown = overlays();
    shown.hidden = {flags.hiddenNodes.begin(), flags.hiddenNodes.end()};
    shown.isolated = {flags.isolatedNodes.begin(), flags.isolatedNodes.end()};
    // The flags of a deleted node wait for an undo.
    const auto isGone = [this](NodeId id) { return !m_document.scene().nodes.contains(id); };
    shown.hidden.removeIf(isGone);
    shown.isolated.removeIf(isGone);
    m_overlays.setOptions(shown);
    Q_EMIT overlaysChanged();
    update();
}

void Viewport::follow(Changes changes) {
    m_overlays.follow(changes);
    if (!m_dragging && changes != Change::Playhead)
        m_pathKeys.cancel();
    if (std::exchange(m_stage.isAtRest, m_document.isAtRest()) != m_document.isAtRest() ||
        (changes & Change::Structure))
        readViewFlags();
    // A tool may hold on to nodes that are gone.
    if (changes & Change::Structure)
        endDrag(false);
    // A file that is read again keeps its view.
    const QString& path = m_document.origin().path;
    if ((changes & Change::File) && (path.isEmpty() || path != m_path)) {

        setFlat(m_document.scene().isFlat);
        setCamera({});
        frameAll();
    } else if ((changes & Change::File) && isFlat() != m_document.scene().isFlat) {
        setFlat(m_document.scene().isFlat);
    }
    m_path = path;
    if ((changes & Change::Appearance) && m_document.scene().isFlat && !m_document.gestureStart()) {
        const auto prepare = [work = preparationForPicking(m_document.scene())](const Progress& progress) {
            work(progress);
            return true;
        };
        m_preparing.start<bool>({}, prepare, [](const Result<bool>&) {});
    }
    const bool isPosed = !m_document.state().unkeyed.isEmpty();
    if (changes == Change::Playhead && !isPosed && m_unkeyedAt && m_unkeyedAt != m_document.playhead())
        m_stage.announce(tr("The pose was not keyed, so it is gone. Undo and then Redo bring it back."));
    m_unkeyedAt = isPosed ? std::optional(m_document.playhead()) : std::nullopt;

    if (const QString notices = m_overlays.notices().join(' '); notices != accessibleDescription())
        setAccessibleDescription(notices);
    if (changes & ~(Change::SelectedKeys | Change::Saved))
        update();
}

View Viewport::plainView() const {
    return {.scene = m_document.scene(),
            .pose = m_overlays.pose(),
            .camera = camera(),
            .display = m_display,
            .selection = m_document.state().nodes,
            .pixelRatio = devicePixelRatio(),
            .controls = m_document.moment().controls,
            .lights = posedLights(m_document.rig(), m_document.moment(), m_display)};
}

View Viewport::view() const {
    View shown = plainView();
    m_overlays.addTo(shown);
    for (const Highlight& highlight : m_tool->highlights())
        shown.highlights.push_back(highlight);
    return shown;
}

void Viewport::setDisplay(const DisplayOptions& display) {
    m_display = display;
    Q_EMIT overlaysChanged();
    update();
}

void Viewport::setOverlays(const OverlayOptions& overlays) {
    // Qt 6.4 compares an emptied list with a new one through a null pointer.
    const bool hidesOthers = overlays.hidden != this->overlays().hidden ||
                             !std::ranges::equal(overlays.isolated, this->overlays().isolated);
    ViewFlags flags = m_document.viewFlags();
    flags.hiddenNodes = {overlays.hidden.begin(), overlays.hidden.end()};
    flags.isolatedNodes = {overlays.isolated.begin(), overlays.isolated.end()};
    std::ranges::sort(flags.hiddenNodes);
    m_overlays.setOptions(overlays);
    if (hidesOthers)
        m_document.setViewFlags(flags);
    Q_EMIT overlaysChanged();
    update();
}

void Viewport::setTool(ViewportTool& tool) {
    endDrag(false);
    m_tool = &tool;
    showHint();
    update();
}

void Viewport::grab(TransformTool& tool) {
    endDrag(false);
    if (const QPoint cursor = mapFromGlobal(QCursor::pos()); !underMouse())
        m_pointer = {cursor.x(), cursor.y()};
    if (m_document.state().nodes.isEmpty())
        return m_stage.announce(tr("Select something first."));
    if (!tool.grab({plainView(), m_pointer}))
        return;
    m_dragging = &tool;
    m_isGrabbing = true;
    setFocus();
    grabMouse();
    showHint();
    update();
}

void Viewport::endDrag(bool isConfirmed, Qt::KeyboardModifiers modifiers) {
    if (std::exchange(m_isGrabbing, false))
        releaseMouse();
    ViewportTool* tool = std::exchange(m_dragging, nullptr);
    if (!tool)
        return;
    if (isConfirmed)
        tool->release({plainView(), m_pointer, modifiers});
    else
        tool->cancel();
    showHint();
    update();
}

void Viewport::frameAll() {
    const Scene& scene = m_document.scene();
    if (scene.isFlat && scene.parts.isEmpty())
        return showActualSize();
    if (!overlays().isolated.isEmpty() || !overlays().hidden.isEmpty() || m_stage.isAtRest)
        return frame(worldBounds(scene, m_overlays.pose()));
    Box box = clipBounds(m_document.rig(), m_document.moment());
    // With every part hidden, the view waits where they will appear.
    const View shown = plainView();
    if (!scene.parts.isEmpty() &&
        std::none_of(scene.parts.begin(), scene.parts.end(), [&](const Part& part) { return shown.holds(part); })) {
        Pose all = m_document.pose();
        all.visible.assign(all.visible.size(), true);
        box = worldBounds(scene, all);
    }
    frame(box);
}

void Viewport::frameSelected() {
    frame(worldBounds(m_document.scene(), m_overlays.pose(), m_document.state().nodes));
}

void Viewport::showActualSize() {
    Camera moved = camera();
    moved.setPixelSize(m_document.scene().metresPerUnit());
    setCamera(moved);
}

void Viewport::showHint() {
    const ViewportTool& tool = m_dragging ? *m_dragging : (m_pathKeys.isOnKey() ? m_pathKeys : *m_tool);
    setCursor(tool.cursor());
    if (underMouse() || m_dragging)
        Q_EMIT m_document.hinted(tool.hint());
}

void Viewport::paintNotices(QPainter& painter, const View& view) const {
    QPointF anchor(width() / 2.0, 6);
    for (const QString& notice : m_overlays.notices()) {
        QStringList lines = notice.split('\n');
        for (QString& line : lines)
            line = painter.fontMetrics().elidedText(line, Qt::ElideMiddle, width() - 24);
        const QRectF rect = tagRect(painter, anchor, lines.join('\n'), Qt::AlignTop);
        paintTag(painter, rect, lines.join('\n'), theme::viewportSelection);
        anchor.setY(rect.bottom() + 3);
    }
    if (m_document.autoKeys() && !m_stage.isAtRest) {
        painter.setPen(QPen(QColor(230, 70, 70), 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
    if (view.scene.isFlat) {
        const QString zoom =
            tr("%1%").arg(qRound(100 * view.scene.metresPerUnit() / camera().pixelSizeAt(camera().target)));
        paintTag(painter,
                 tagRect(painter, QPointF(width() - 6, height() - 6), zoom, Qt::AlignRight | Qt::AlignBottom), zoom,
                 theme::viewportText.darker(135));
    }
}

void Viewport::paintOver(QPainter& painter, const View& view) {
    if (view.scene.nodes.isEmpty())
        painter.drawText(
            rect().adjusted(20, 0, -20, -height() / 2), Qt::AlignCenter | Qt::TextWordWrap,
            view.scene.isFlat
                ? tr("Import pictures in the Assets panel and drag them here, or drop image files here.")
                : tr("Open an animated file from the File menu, or drop one here.\nTo start from nothing, use "
                     "Add."));
    m_overlays.paint(painter, view);
    if (!m_dragging)
        m_pathKeys.paint(painter, view);
    m_lookThrough.paint(painter);
    (m_dragging ? m_dragging : m_tool)->paint(painter, view);
    paintNotices(painter, view);
}

bool Viewport::event(QEvent* event) {
    // During a drag, keys belong to the tool and not to the menus.
    if (event->type() == QEvent::ShortcutOverride && m_dragging) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut && m_isGrabbing)
        endDrag(false);
    else if (event->type() == QEvent::Leave && !m_dragging)
        Q_EMIT m_document.hinted({});
    return SceneView::event(event);
}

ViewportTool* Viewport::takePress(const Pointer& pointer) {
    m_pathKeys.hover(pointer);
    if ((!m_pathKeys.isOnKey() || m_pathKeys.isOnPresentKey()) && m_tool->press(pointer)) {
        m_pathKeys.cancel();
        return m_tool;
    }
    return m_pathKeys.press(pointer) ? &m_pathKeys : nullptr;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_pointer = pixelOf(*event);
    if (m_dragging)
        return endDrag(m_isGrabbing && event->button() == Qt::LeftButton);
    m_dragging = isForTool(*event) ? takePress({plainView(), m_pointer, event->modifiers()}) : nullptr;
    if (!m_dragging)
        SceneView::mousePressEvent(event);
    showHint();
    update();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = pixelOf(*event);
    if (m_dragging) {
        m_dragging->drag({plainView(), m_pointer, event->modifiers()});
        update();
    } else if (event->buttons() != Qt::NoButton) {
        return SceneView::mouseMoveEvent(event);
    } else {
        const bool isLit = m_pathKeys.hover({plainView(), m_pointer, event->modifiers()});
        if (m_tool->hover({plainView(), m_pointer, event->modifiers()}) || isLit)
            update();
    }
    showHint();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_dragging || m_isGrabbing)
        return SceneView::mouseReleaseEvent(event);
    m_pointer = pixelOf(*event);
    endDrag(true, event->modifiers());
}

void Viewport::clicked(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    m_tool->click({plainView(), pixel, modifiers});
    update();
}

void Viewport::menuRequested(const QPoint& globalPosition) {
    Q_EMIT menuWanted(globalPosition);
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if ((m_dragging ? m_dragging : m_tool)
            ->wheel({plainView(), pixelOf(*event), event->modifiers()}, event->angleDelta().y() / 120.0))
        update();
    else if (!m_dragging)
        SceneView::wheelEvent(event);
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (!m_dragging)
        SceneView::keyPressEvent(event);
    else if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        endDrag(event->key() != Qt::Key_Escape);
    else if (m_dragging->key({plainView(), m_pointer, event->modifiers()}, *event))
        update();
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (m_dragging && event->key() == Qt::Key_Control &&
        m_dragging->key({plainView(), m_pointer, event->modifiers()}, *event))
        update();
}

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    if (isFlat() && (event->mimeData()->hasFormat(pictureMimeType) || !imageFilesIn(*event->mimeData()).isEmpty()))
        event->acceptProposedAction();
}

void Viewport::dropEvent(QDropEvent* event) {
    const Vec3 place = pointFacing(camera(), {event->position().x(), event->position().y()}, Vec3(0));
    QList<int> pictures;
    QDataStream stream(event->mimeData()->data(pictureMimeType));
    stream >> pictures;
    event->acceptProposedAction();
    setFocus();
    if (pictures.isEmpty()) {
        Q_EMIT artDropped(imageFilesIn(*event->mimeData()), place);
        return;
    }
    if (m_document.run("addSprite", {{"pictures", pictures}, {"place", place}}, m_stage.beginPosing()))
        Q_EMIT spritesAdded();
}

} // namespace keyloom
