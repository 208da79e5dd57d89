#include "widgets/curves/key_canvas.h"

#include "widgets/common/theme.h"
#include "widgets/curves/pixel_band.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

void paintBackground(QImage& image, const GraphView& view, const Clip& clip, const std::vector<Tick>& ticks) {
    const QRect& plot = view.plot;
    const auto onPlot = [&](double input) {
        return int(std::clamp<double>(view.input.toPixel(input), 0, plot.width()));
    };
    const int first = onPlot(clip.range.first);
    const int last = onPlot(clip.range.last);
    const PixelBand band(image);
    band.fill({0, plot.top(), plot.width(), 1}, theme::outOfRange);
    band.fill({first, plot.top(), last - first, 1}, theme::graph);
    for (const Tick& tick : ticks)
        band.fill({int(std::floor(tick.pixel)), plot.top(), 1, 1},
                  tick.label.isEmpty() ? theme::minorGrid : theme::majorGrid);
    band.repeatDownwards(plot.top());
    QPainter painter(&image);
    paintPreviewRange(painter, plot, view.input, clip);
}

} // namespace

KeyCanvas::KeyCanvas(EditorContext& context, QWidget* parent) : QWidget(parent), m_context(context) {
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(200, 80);
    connect(&context.document(), &Document::changed, this, &KeyCanvas::follow);
    connect(&context, &EditorContext::changed, this, &KeyCanvas::invalidate);
}

void KeyCanvas::follow(Changes changes) {
    if (changes != Change::Playhead)
        m_isPictureStale = true;
    // Keys that changed under a press, as by undo, are no longer the ones that were pressed.
    if ((changes & Change::Curves) && !m_context.document().gestureStart()) {
        m_press.reset();
        if (m_drag)
            m_drag->abandon();
    }
    if ((changes & Change::File) || ((changes & Change::Clips) && (changes & Change::Tracks)))
        frame(KeyFraming::Opening);
    update();
}

void KeyCanvas::invalidate() {
    m_isPictureStale = true;
    update();
}

void KeyCanvas::setView(const GraphView& view) {
    m_view = accepted(view);
    m_isFramed = false;
    invalidate();
}

void KeyCanvas::setValueAxis(const Axis& axis) {
    m_view.value = axis;
    invalidate();
}

Range KeyCanvas::selectedInputsToFrame() const {
    return selectedInputs(m_context.state()).value_or(Range());
}

Range KeyCanvas::inputsToFrame(KeyFraming framing) const {
    const EditState& state = m_context.state();
    const Clip& clip = state.activeClip();
    if (state.clip < 0)
        return {0, 100};
    if (framing == KeyFraming::SelectedKeys)
        return selectedInputsToFrame();
    if (framing == KeyFraming::Range)
        return clip.previewRange.value_or(clip.range);
    // A control's range gets room on both sides, since what its curves do beyond their keys really happens.
    const double margin = clip.isTimed() ? 0 : clip.range.length() * 0.15;
    Range inputs{clip.range.first - margin, clip.range.last + margin};
    for (const TrackId id : tracks()) {
        if (const Curve* curve = state.curve(id))
            inputs = inputs.united(keyRangeOf(*curve));
    }
    return inputs;
}

void KeyCanvas::frame(KeyFraming framing) {
    if (framing == KeyFraming::SelectedKeys && m_context.state().keys.isEmpty())
        framing = KeyFraming::All;
    Range inputs = inputsToFrame(framing);
    if (inputs.length() < 1e-6) {
        const Clip& clip = m_context.state().activeClip();
        const double half = clip.isTimed() ? 5 : std::max(clip.range.length(), 0.1) / 4;
        inputs = {inputs.first - half, inputs.last + half};
    }
    const double left = hasValues() ? 64 : 24;
    m_view.input = Axis::fitting(inputs, left, std::max(m_view.plot.right() - 30.0, left + 1));
    m_isFramed = framing == KeyFraming::Opening;
    setValueAxis(valueAxisFor(framing, inputs));
}

void KeyCanvas::refit() {
    if (m_isFramed)
        frame(KeyFraming::Opening);
    else
        setValueAxis(valueAxisFor(KeyFraming::Opening, {-infinity, infinity}));
}

void KeyCanvas::centreOnPlayhead() {
    GraphView view = m_view;
    view.input.pan(width() / 2.0 - view.input.toPixel(m_context.document().playhead()));
    setView(view);
}

void KeyCanvas::zoom(double factor) {
    GraphView view = m_view;
    const QPointF centre = underMouse() ? m_input.position : QPointF(view.plot.center());
    view.input.zoom(factor, centre.x());
    if (hasValues())
        view.value.zoom(factor, centre.y());
    setView(view);
}

QString KeyCanvas::emptyText() const {
    const EditState& state = m_context.state();
    if (state.scene.nodes.isEmpty())
        return tr("Open a file, or add something to the scene, to see its keys.");
    if (m_context.model().rowCount() > 0)
        return tr("These channels are hidden. Click an eye in the list to show one.");
    if (m_context.model().isSearching())
        return tr("No channel matches the search.");
    if (state.nodes.isEmpty())
        return tr("Select a bone or an object to see its keys.");
    if (!state.activeClip().isTimed())
        return tr("%1 does not move the selection. Choose Keys > Insert Keys to key it.")
            .arg(state.activeClip().control);
    return tr("The selection has no keys in this clip. Choose Keys > Insert Keys to key it.");
}

void KeyCanvas::paintPicture() {
    if (m_picture.size() != size() * devicePixelRatio())
        m_picture = QImage(size() * devicePixelRatio(), QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(devicePixelRatio());
    const Clip& clip = m_context.state().activeClip();
    const std::vector<Tick> ticks = m_context.units().ticks(m_view.input, -30, width() + 30, 58);
    paintBackground(m_picture, m_view, clip, ticks);
    paintKeys(m_picture);

    QPainter painter(&m_picture);
    painter.setFont(font());
    paintMarkers(painter, m_view.plot, m_view.input, clip);
    painter.setPen(theme::dimText);
    // The dope sheet's first rows are always full.
    if (!clip.isTimed())
        painter.drawText(m_view.plot.adjusted(0, 4, -8, -4),
                         Qt::AlignRight | (hasValues() ? Qt::AlignTop : Qt::AlignBottom), clip.control);
    if (tracks().isEmpty() && (hasValues() || m_context.model().rowCount() == 0))
        painter.drawText(m_view.plot, Qt::AlignCenter | Qt::TextWordWrap, emptyText());
    paintRuler(painter, QRect(0, 0, width(), rulerHeight), ticks);
}

void KeyCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(m_isPictureStale, false) || m_picture.devicePixelRatio() != devicePixelRatio())
        paintPicture();
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);
    const double playhead = m_context.document().playhead();
    if (m_context.state().clip >= 0)
        paintPlayhead(painter, rect(), m_view.input.toPixel(playhead),
                      m_context.units().playheadText(playhead, m_context.playback().isPlaying()));
    if (m_drag)
        m_drag->paint(painter);
}

void KeyCanvas::resizeEvent(QResizeEvent* /*event*/) {
    m_view.plot = rect().adjusted(0, rulerHeight, 0, 0);
    invalidate();
    if (m_isFramed)
        frame(KeyFraming::Opening);
}

} // namespace keyloom
