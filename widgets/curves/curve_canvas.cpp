#include "widgets/curves/curve_canvas.h"

#include "core/document/key_commands.h"
#include "widgets/common/panel.h"
#include "widgets/common/theme.h"
#include "widgets/curves/graph_painter.h"

#include <QMouseEvent>

#include <cmath>

namespace keyloom {
namespace {

/// So that a click never nudges a key.
constexpr double dragThreshold = 3;

/// A control's range gets room on both sides, since what its curves do beyond their keys really happens.
std::optional<Range> inputsToShow(const EditState& state) {
    const Range range = state.activeClip().range;
    const double margin = state.activeClip().isTimed() ? 0 : range.length() * 0.15;
    return state.clip < 0 ? std::nullopt : std::optional(Range{range.first - margin, range.last + margin});
}

} // namespace

CurveCanvas::CurveCanvas(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setAccessibleName(tr("Curves"));
    setStatusTip(tr(
        "Drag a key or handle to move it (X or Y locks an axis, Esc cancels). Double-click a curve to add a key. "
        "Middle drag or Alt+drag pans; the wheel zooms."));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(200, 100);
    connect(&document, &Document::changed, this, &CurveCanvas::follow);
}

void CurveCanvas::follow(Changes changes) {
    if (changes != Change::Playhead)
        m_picture = {};
    // Keys that changed under a press, as by undo, are no longer the ones that were pressed.
    if ((changes & Change::Curves) && !m_document.gestureStart()) {
        m_press.reset();
        m_drag.reset();
    }
    if ((changes & Change::File) || ((changes & Change::Clips) && (changes & Change::Tracks)))
        frame(Graph::Framing::Moving);
    update();
}

void CurveCanvas::setTracks(const QList<TrackId>& tracks) {
    const bool hasNew =
        std::any_of(tracks.begin(), tracks.end(), [&](TrackId id) { return !m_tracks.contains(id); });
    const bool hidesSome = std::any_of(m_tracks.cbegin(), m_tracks.cend(), [&](TrackId id) {
        return m_document.state().curve(id) && !tracks.contains(id);
    });
    m_tracks = tracks;
    m_picture = {};
    update();
    if (!hasNew && !hidesSome)
        return;
    // Time stays where the user put it; only the values are fitted to the other curves.
    const GraphView framed = graph().framed(Graph::Framing::Moving, inputsToShow(m_document.state()));
    m_view = {m_isFramed ? framed.input : m_view.input, framed.value, framed.plot};
}

void CurveCanvas::setView(const GraphView& view) {
    m_view = view;
    m_isFramed = false;
    m_picture = {};
    update();
}

void CurveCanvas::frame(Graph::Framing framing) {
    setView(graph().framed(framing, inputsToShow(m_document.state())));
    m_isFramed = true;
}

void CurveCanvas::frameSelected() {
    if (m_document.state().keys.isEmpty())
        frameAll();
    else
        setView(graph().framed(Graph::Framing::SelectedKeys, std::nullopt));
}

QString CurveCanvas::hint() const {
    if (m_document.scene().nodes.isEmpty())
        return tr("Open a file to see its curves.");
    if (m_document.state().nodes.isEmpty())
        return tr("Select a bone or an object to see its curves.");
    if (!m_document.state().activeClip().isTimed())
        return tr("%1 does not move the selection. Press I to key it.")
            .arg(m_document.state().activeClip().control);
    return tr("The selection has no curves in this clip. Press I to key it.");
}

bool CurveCanvas::event(QEvent* event) {
    if (event->type() == QEvent::Enter)
        takeFocusOnHover(this);
    if (event->type() == QEvent::FocusOut && m_drag)
        endDrag(true);
    // During a drag, keys belong to the drag and not to the menus.
    if (event->type() == QEvent::ShortcutOverride && m_drag)
        event->accept();
    return QWidget::event(event);
}

void CurveCanvas::paintEvent(QPaintEvent* /*event*/) {
    const EditState& state = m_document.state();
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatio()) {
        const bool allAngles = std::all_of(m_tracks.cbegin(), m_tracks.cend(), [&](TrackId id) {
            return state.curve(id) && state.displayFactorOf(id) != 1;
        });
        m_picture = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        paintGraph(m_picture, font(), graph(), state.activeClip(), allAngles ? QString(QChar(0xB0)) : QString());
    }
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);
    if (state.clip >= 0)
        paintPlayhead(painter, rect(), m_view.input.toPixel(m_document.playhead()),
                      playheadLabel(m_document.playhead(), state.activeClip()));
    if (m_tracks.isEmpty()) {
        painter.setPen(theme::dimText);
        painter.drawText(m_view.plot, Qt::AlignCenter, hint());
    }
    if (m_drag)
        m_drag->paint(painter);
}

void CurveCanvas::resizeEvent(QResizeEvent* /*event*/) {
    m_view.plot = rect().adjusted(0, rulerHeight, 0, 0);
    m_picture = {};
    if (m_isFramed)
        frame(Graph::Framing::Moving);
}

void CurveCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_drag || m_press) {
        if (event->button() == Qt::RightButton)
            endDrag(false);
        return;
    }
    const Qt::MouseButton button = event->button();
    const bool alt = event->modifiers() & Qt::AltModifier;
    const bool control = event->modifiers() & Qt::ControlModifier;
    m_input = {event->position(), event->modifiers(), m_input.snaps};
    if ((button == Qt::MiddleButton && control) || (button == Qt::RightButton && alt))
        m_drag = dragZoom(m_view, event->position());
    else if (button == Qt::MiddleButton || (button == Qt::LeftButton && alt))
        m_drag = dragPan(m_view, event->position());
    else if (button == Qt::LeftButton ? event->position().y() < rulerHeight
                                      : bool(event->modifiers() & Qt::ShiftModifier))
        m_drag = dragPlayhead(context());
    else if (button == Qt::LeftButton)
        pressLeft(*event);
    else if (button == Qt::RightButton && control)
        insertKeyAt(event->position());
    else if (button == Qt::RightButton)
        Q_EMIT menuRequested(event->globalPosition().toPoint());
    if (m_drag)
        moveDrag();
}

void CurveCanvas::pressLeft(const QMouseEvent& event) {
    Press press{event.position(), graph().keyAt(event.position()), graph().handleAt(event.position())};
    if (press.handle)
        press.key = press.handle->key;
    const EditState& state = m_document.state();
    if (press.key && (event.modifiers() & Qt::ShiftModifier) && !press.handle)
        m_document.selectKeys(withKey(state, state.keys, *press.key, !isSelected(state.keys, *press.key)));
    else if (press.key && !isSelected(state.keys, *press.key))
        m_document.selectKeys(withKey(state, {}, *press.key, true));
    m_press = press;
}

void CurveCanvas::click(const Press& press, Qt::KeyboardModifiers modifiers) {
    if (press.handle || (modifiers & (Qt::ShiftModifier | Qt::ControlModifier)))
        return;
    m_document.selectKeys(press.key ? withKey(m_document.state(), {}, *press.key, true) : KeySelection());
}

void CurveCanvas::mouseMoveEvent(QMouseEvent* event) {
    m_input.position = event->position();
    m_input.modifiers = event->modifiers();
    if (m_press && QLineF(m_press->position, event->position()).length() > dragThreshold) {
        const Press press = *m_press;
        m_press.reset();
        if (press.handle)
            m_drag = dragHandle(context(), *press.handle, press.position);
        else if (press.key && isSelected(m_document.state().keys, *press.key))
            m_drag = dragKeys(context(), *press.key, press.position);
        else
            m_drag = dragBox(context(), press.position);
    }
    if (m_drag) {
        moveDrag();
    } else if (!m_press) {
        const bool isOverPoint = graph().keyAt(event->position()) || graph().handleAt(event->position());
        setCursor(isOverPoint ? Qt::SizeAllCursor : Qt::ArrowCursor);
    }
}

void CurveCanvas::moveDrag() {
    const GraphView before = m_view;
    m_drag->move(m_input);
    if (m_view != before)
        setView(m_view);
    update();
}

void CurveCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        return;
    if (const std::optional<Press> press = std::exchange(m_press, std::nullopt))
        click(*press, event->modifiers());
    endDrag(true);
}

void CurveCanvas::endDrag(bool keeps) {
    m_press.reset();
    if (const std::unique_ptr<Drag> drag = std::move(m_drag))
        keeps ? drag->finish() : drag->cancel();
    update();
}

void CurveCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    const bool isOnBareCurve = m_view.plot.contains(position.toPoint()) && !graph().keyAt(position) &&
                               !graph().handleAt(position) && graph().curveAt(position);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && isOnBareCurve)
        insertKeyAt(position);
    else
        mousePressEvent(event);
}

void CurveCanvas::insertKeyAt(QPointF position) {
    const std::optional<TrackId> track = graph().curveAt(position);
    const double input = m_view.input.fromPixel(position.x());
    const EditState& state = m_document.state();
    if (track)
        m_document.edit(tr("Insert Key"),
                        insertKeys(state, {*track},
                                   m_input.snaps ? snappedInput(input, state.activeClip(), m_view.input) : input));
}

void CurveCanvas::wheelEvent(QWheelEvent* event) {
    // Some systems turn the wheel sideways while a modifier is held.
    const double factor = std::pow(1.0015, event->angleDelta().y() + event->angleDelta().x());
    GraphView view = m_view;
    if (!(event->modifiers() & Qt::ShiftModifier))
        view.input.zoom(factor, event->position().x());
    if (!(event->modifiers() & Qt::ControlModifier))
        view.value.zoom(factor, event->position().y());
    setView(view);
}

void CurveCanvas::keyPressEvent(QKeyEvent* event) {
    if (!m_drag) {
        QWidget::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Escape) {
        endDrag(false);
    } else if (event->key() == Qt::Key_X || event->key() == Qt::Key_Y) {
        const Qt::Orientation axis = event->key() == Qt::Key_X ? Qt::Horizontal : Qt::Vertical;
        m_input.lockedTo = m_input.lockedTo == axis ? std::nullopt : std::optional(axis);
        moveDrag();
    }
}

} // namespace keyloom
