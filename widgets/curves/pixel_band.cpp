#include "widgets/curves/pixel_band.h"

#include "core/base/parallel.h"

#include <QHash>
#include <QPainter>
#include <QThread>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace keyloom {
namespace {

QImage drawMark(KeyShape shape, double radius, const QColor& fill, const QColor& rim, double ratio) {
    const int side = int(std::ceil((radius + 0.5) * ratio)) * 2 + 1;
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(radius * ratio, radius * ratio);
    painter.setPen(QPen(rim, 1.1 / radius));
    painter.setBrush(fill);
    switch (shape) {
    case KeyShape::Square: painter.drawRect(QRectF(-0.75, -0.75, 1.5, 1.5)); break;
    case KeyShape::Diamond: painter.drawPolygon(QPolygonF({{0, -1}, {1, 0}, {0, 1}, {-1, 0}})); break;
    case KeyShape::ClippedDiamond:
        painter.drawPolygon(QPolygonF({{0, -1}, {0.7, -0.35}, {0.7, 0.35}, {0, 1}, {-0.7, 0.35}, {-0.7, -0.35}}));
        break;
    default: painter.drawEllipse(QPointF(), 0.85, 0.85);
    }
    if (shape == KeyShape::DottedCircle)
        painter.drawEllipse(QPointF(), 0.12, 0.12);
    painter.end();
    return image.convertToFormat(QImage::Format_ARGB32);
}

} // namespace

void PixelBand::fill(const QRect& area, const QColor& colour) const {
    const auto within = [this](int pixel, int low, int high) {
        return int(std::clamp<double>(std::round(pixel * ratio), low, high));
    };
    const int left = within(area.x(), first, end);
    const int count = within(area.x() + area.width(), first, end) - left;
    const int bottom = within(area.y() + area.height(), 0, height);
    const QRgb ink = colour.rgb();
    const auto alpha = unsigned(colour.alpha() + (colour.alpha() >> 7));
    for (int row = within(area.y(), 0, height), top = row; row < bottom && count > 0; ++row) {
        QRgb* line = &at(left, row);
        if (alpha == 256 && row > top) {
            std::copy_n(line - stride, count, line);
            continue;
        }
        // Most of what lies below is of one colour.
        QRgb under = line[0];
        QRgb mixed = blended(under, ink, alpha);
        for (int column = 0; column < count; ++column) {
            if (line[column] != under)
                mixed = blended(under = line[column], ink, alpha);
            line[column] = mixed;
        }
    }
}

void drawInBands(QImage& image, bool isHeavy, const std::function<void(const PixelBand&)>& draw) {
    if (image.isNull())
        return;
    const PixelBand whole(image);
    // More bands than threads, so that one that is kept waiting holds up little.
    const int count = isHeavy ? std::clamp(QThread::idealThreadCount() * 2, 1, whole.end / 64 + 1) : 1;
    std::vector<PixelBand> bands(std::size_t(count), whole);
    for (int index = 0; index < count; ++index) {
        bands[index].first = whole.end * index / count;
        bands[index].end = whole.end * (index + 1) / count;
    }
    forEachInParallel(bands.size(), [&](std::size_t index) { draw(bands[index]); });
}

KeyStamp::KeyStamp(KeyShape shape, double radius, const QColor& fill, const QColor& rim, double ratio) {
    static QHash<std::pair<quint64, quint64>, QImage> drawn;
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    const int halfPixels = int(std::lround(radius * 2));
    QImage& image = drawn[{quint64(fill.rgba()) << 32 | rim.rgba(),
                           quint64(ratio * 100) << 32 | quint64(halfPixels) << 8 | quint64(shape)}];
    if (image.isNull())
        image = drawMark(shape, halfPixels / 2.0, fill, rim, ratio);
    m_image = image;
}

void KeyStamp::press(const PixelBand& band, QPointF centre) const {
    if (!(std::abs(centre.x()) < 1e5 && std::abs(centre.y()) < 1e5))
        return;
    const int side = m_image.width();
    const int left = int(std::floor(centre.x() * band.ratio)) - side / 2;
    const int top = int(std::floor(centre.y() * band.ratio)) - side / 2;
    const int firstColumn = std::max(left, band.first);
    const int endColumn = std::min(left + side, band.end);
    const auto* mark = reinterpret_cast<const QRgb*>(m_image.constBits());
    for (int row = std::max(top, 0); row < std::min(top + side, band.height); ++row) {
        QRgb* line = &band.at(0, row);
        for (int column = firstColumn; column < endColumn; ++column) {
            const QRgb ink = mark[(row - top) * side + column - left];
            if (const int alpha = qAlpha(ink); alpha > 0)
                line[column] = alpha == 255 ? ink : blended(line[column], ink, alpha + (alpha >> 7));
        }
    }
}

} // namespace keyloom
