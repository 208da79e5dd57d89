#include "widgets/timeaxis/kept_picture.h"

#include "widgets/style/theme.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QScopedValueRollback>
#include <QWidget>

namespace keyloom {
namespace {

/// Waiting keeps the picture under the pointer in step with what a drag draws over it.
constexpr std::chrono::milliseconds patienceForPicture(25);

struct Painted {
    bool isWhole = true;
    bool wasSlow = false;
};

} // namespace

bool isHeavy(const EditState& state, const QList<TrackId>& tracks) {
    constexpr std::size_t mostKeys = 100'000;
    constexpr std::size_t keysPerCurve = 200; // What a curve costs by itself.
    std::size_t keys = 0;
    return std::any_of(tracks.begin(), tracks.end(), [&](TrackId id) {
        const Curve* curve = state.curve(id);
        return (keys += keysPerCurve + (curve ? curve->size() : 0)) > mostKeys;
    });
}

QFont fontForWorker(const QWidget& widget) {
    QFont font;
    font.fromString(widget.font().toString());
    return font;
}

void KeptPicture::invalidate() {
    m_isStale = true;
    m_widget.update();
}

void KeptPicture::fit(QImage& image) const {
    if (const QSize size = m_widget.size() * m_widget.devicePixelRatio(); image.size() != size)
        image = QImage(size, QImage::Format_RGB32);
    image.setDevicePixelRatio(m_widget.devicePixelRatio());
}

void KeptPicture::renew(const std::function<Painting()>& plan) {
    const QScopedValueRollback awaited(m_isAwaited, true);
    if (!m_painting.await({}))
        return;
    const bool fits = m_shown.size() == m_widget.size() * m_widget.devicePixelRatio() &&
                      m_shown.devicePixelRatio() == m_widget.devicePixelRatio();
    if (!std::exchange(m_isStale, false) && fits)
        return;
    if (const Painting painting = plan(); painting.isHeavy) {
        paintInWorker(painting);
        if (!m_wasSlow && (m_widget.underMouse() || QWidget::mouseGrabber() == &m_widget))
            m_painting.await(patienceForPicture);
    } else {
        *m_spare = {};
        fit(m_shown);
        m_isStale = !painting.paint(m_shown);
    }
    if (m_isStale)
        QTimer::singleShot(0, &m_widget, qOverload<>(&QWidget::update));
}

void KeptPicture::paintInWorker(const Painting& painting) {
    fit(*m_spare);
    m_painting.start<Painted>(
        {},
        [paint = painting.paint, image = m_spare](const Progress& /*progress*/) {
            QElapsedTimer clock;
            clock.start();
            const bool isWhole = paint(*image);
            return Painted{isWhole, clock.hasExpired(patienceForPicture.count())};
        },
        [this](const Result<Painted>& painted) {
            if (!painted)
                return;
            m_shown.swap(*m_spare);
            m_isStale = m_isStale || !painted->isWhole;
            m_wasSlow = painted->wasSlow;
            if (!m_isAwaited)
                m_widget.update();
        });
}

void KeptPicture::draw(QPainter& painter) const {
    if (m_shown.deviceIndependentSize().toSize() != m_widget.size())
        painter.fillRect(m_widget.rect(), theme::outOfRange);
    painter.drawImage(0, 0, m_shown);
}

} // namespace keyloom
