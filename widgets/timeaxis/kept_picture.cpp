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

void KeptPicture::renew(const std::function<Painting()>& plan) {
    const QScopedValueRollback renewing(m_isRenewing, true);
    const double ratio = m_widget.devicePixelRatio();
    const QSize size = m_widget.size() * ratio;
    const bool isTrailing = !m_painting.await({});
    if (!std::exchange(m_isStale, false) &&
        (isTrailing || (m_shown.size() == size && m_shown.devicePixelRatio() == ratio)))
        return;

    const Painting painting = plan();
    const auto paint = [painting, size, ratio, image = m_spare](const Progress& /*progress*/) {
        QElapsedTimer clock;
        clock.start();
        if (image->size() != size)
            *image = QImage(size, QImage::Format_RGB32);
        image->setDevicePixelRatio(ratio);
        const bool isWhole = painting.paint(*image);
        return Painted{isWhole, clock.hasExpired(patienceForPicture.count())};
    };
    const auto show = [this](const Result<Painted>& painted) {
        if (!painted)
            return;
        m_shown.swap(*m_spare);
        m_isStale = m_isStale || !painted->isWhole;
        m_wasSlow = painted->wasSlow;
        if (!m_isRenewing)
            m_widget.update();
        else if (m_isStale)
            QTimer::singleShot(0, &m_widget, qOverload<>(&QWidget::update));
    };
    if (!painting.isHeavy && !isTrailing)
        return show(paint({}));
    m_painting.startLatest<Painted>({}, paint, show);
    if (!isTrailing && !m_wasSlow && (m_widget.underMouse() || QWidget::mouseGrabber() == &m_widget))
        m_painting.await(patienceForPicture);
}

void KeptPicture::draw(QPainter& painter) const {
    if (m_shown.deviceIndependentSize().toSize() != m_widget.size())
        painter.fillRect(m_widget.rect(), theme::outOfRange);
    painter.drawImage(0, 0, m_shown);
}

} // namespace keyloom
