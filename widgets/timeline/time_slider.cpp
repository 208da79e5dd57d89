#include "widgets/timeline/time_slider.h"

#include "core/document/key_commands.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>

namespace keyloom {

TimeSlider::TimeSlider(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setAccessibleName(tr("Time slider"));
    setStatusTip(tr("Drag to scrub; with Ctrl, between frames too."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes & (Change::Clips | Change::Curves | Change::Selection))
            m_picture = {};
        update();
    });
}

Axis TimeSlider::axis() const {
    const Range range = m_document.state().activeClip().range;
    return Axis::fitting({range.first, range.length() > 0 ? range.last : range.first + 1}, 20, width() - 20);
}

void TimeSlider::paintKeyMarks(QPainter& painter) const {
    const Axis place = axis();
    std::vector<bool> marked(width());
    for (const TrackId id : tracksOfSelection(m_document.state())) {
        for (const double input : m_document.state().curve(id)->inputs()) {
            if (const double x = place.toPixel(input); x >= 0 && x < width())
                marked[std::size_t(x)] = true;
        }
    }
    for (int x = 0; x < width(); ++x) {
        if (marked[x])
            painter.fillRect(x, rulerHeight + 1, 2, height() - rulerHeight - 3, theme::selection);
    }
}

void TimeSlider::paintEvent(QPaintEvent* /*event*/) {
    const Clip& clip = m_document.state().activeClip();
    const bool hasClip = m_document.state().clip >= 0;
    if (m_picture.size() != size() * devicePixelRatio()) {
        m_picture = QPixmap(size() * devicePixelRatio());
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(theme::ruler);
        QPainter painter(&m_picture);
        painter.setFont(font());
        if (hasClip)
            paintRuler(painter, {0, 0, width(), rulerHeight},
                       ticksOf(axis(), 12, width() - 12, 48, clip.isTimed() ? 1 : 0));
        paintKeyMarks(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (hasClip)
        paintPlayhead(painter, rect(), axis().toPixel(m_document.playhead()),
                      playheadLabel(m_document.playhead(), clip));
}

void TimeSlider::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimeSlider::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton))
        return;
    Q_EMIT scrubbed();
    const Clip& clip = m_document.state().activeClip();
    const double input = axis().fromPixel(event->position().x());
    const bool isFree = event->modifiers() & Qt::ControlModifier;
    m_document.setPlayhead(
        std::clamp(isFree ? input : snappedInput(input, clip, axis()), clip.range.first, clip.range.last));
}

} // namespace keyloom
