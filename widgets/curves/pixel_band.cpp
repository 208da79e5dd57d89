#include "widgets/curves/pixel_band.h"

#include "core/base/parallel.h"

#include <QHash>
#include <QPainter>
#include <QThread>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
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

unsigned alphaOf(QRgb colour) {
    return qAlpha(colour) + (qAlpha(colour) >> 7);
}

int glazesAcross(const QImage& image) {
    return (image.width() + PixelBlender::width - 1) / PixelBlender::width;
}

QList<PixelBlender> glazesOf(const QImage& image) {
    QList<PixelBlender> blenders(qsizetype(glazesAcross(image)) * image.height());
    for (int row = 0; row < image.height(); ++row) {
        for (int column = 0; column < image.width(); ++column)
            blenders[row * glazesAcross(image) + column / PixelBlender::width].setColour(
                column % PixelBlender::width, image.pixel(column, row));
    }
    return blenders;
}

int devicePixelWithin(int pixel, double ratio, int low, int high) {
    return int(std::clamp<double>(std::round(pixel * ratio), low, high));
}

} // namespace

void PixelBlender::setColour(int pixel, QRgb colour) {
    const auto ink = std::bit_cast<std::array<std::uint8_t, sizeof(QRgb)>>(colour | 0xff000000);
    for (std::size_t byte = 0; byte < ink.size(); ++byte) {
        m_alphas[pixel * ink.size() + byte] = std::uint16_t(alphaOf(colour));
        m_weightedInk[pixel * ink.size() + byte] = std::uint16_t(ink[byte] * alphaOf(colour));
    }
}

inline void PixelBlender::spreadOver(QRgb* pixels) const {
    std::array<std::uint8_t, width * sizeof(QRgb)> bytes;
    std::memcpy(bytes.data(), pixels, bytes.size());
    for (std::size_t byte = 0; byte < bytes.size(); ++byte)
        bytes[byte] = std::uint16_t(bytes[byte] * std::uint16_t(256 - m_alphas[byte]) + m_weightedInk[byte]) >> 8;
    std::memcpy(pixels, bytes.data(), bytes.size());
}

void PixelBand::fill(const QRect& area, const QColor& colour) const {
    const int left = devicePixelWithin(area.x(), ratio, first, end);
    const int count = devicePixelWithin(area.x() + area.width(), ratio, first, end) - left;
    const int firstRow = devicePixelWithin(area.y(), ratio, top, height);
    const int endRow = devicePixelWithin(area.y() + area.height(), ratio, top, height);
    const QRgb ink = colour.rgba();
    PixelBlender blender;
    for (int pixel = 0; pixel < PixelBlender::width; ++pixel)
        blender.setColour(pixel, ink);
    for (int row = firstRow; row < endRow && count > 0; ++row) {
        QRgb* line = &at(left, row);
        if (qAlpha(ink) == 255 && row > firstRow) {
            std::copy_n(line - stride, count, line);
            continue;
        }
        int column = 0;
        for (; column + PixelBlender::width <= count; column += PixelBlender::width)
            blender.spreadOver(line + column);
        for (; column < count; ++column)
            line[column] = blended(line[column], ink, alphaOf(ink));
    }
}

void PixelBand::repeatDownwards(int row) const {
    const int source = devicePixelWithin(row, ratio, top, height);
    for (int below = source + 1; below < height; ++below)
        std::copy_n(&at(first, source), end - first, &at(first, below));
}

PixelBand PixelBand::levelWith(const QRect& area) const {
    PixelBand level = *this;
    level.top = devicePixelWithin(area.y(), ratio, top, height);
    level.height = devicePixelWithin(area.y() + area.height(), ratio, top, height);
    return level;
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
    static QHash<std::pair<quint64, quint64>, Mark> drawn;
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    const int halfPixels = int(std::lround(radius * 2));
    Mark& mark = drawn[{quint64(fill.rgba()) << 32 | rim.rgba(),
                        quint64(ratio * 100) << 32 | quint64(halfPixels) << 8 | quint64(shape)}];
    if (mark.image.isNull()) {
        mark.image = drawMark(shape, halfPixels / 2.0, fill, rim, ratio);
        mark.blenders = glazesOf(mark.image);
    }
    m_mark = mark;
}

void KeyStamp::press(const PixelBand& band, QPointF centre) const {
    if (!(std::abs(centre.x()) < 1e5 && std::abs(centre.y()) < 1e5))
        return;
    const int side = m_mark.image.width();
    const int left = int(std::floor(centre.x() * band.ratio)) - side / 2;
    const int top = int(std::floor(centre.y() * band.ratio)) - side / 2;
    const int firstColumn = std::max(left, band.first);
    const int endColumn = std::min(left + side, band.end);
    const int across = glazesAcross(m_mark.image);
    const bool isWhole = left >= band.first && left + across * PixelBlender::width <= band.end;
    const auto* inks = reinterpret_cast<const QRgb*>(m_mark.image.constBits());
    for (int row = std::max(top, band.top); row < std::min(top + side, band.height); ++row) {
        QRgb* line = &band.at(0, row);
        if (isWhole) {
            const PixelBlender* blender = &m_mark.blenders[qsizetype(row - top) * across];
            for (int column = left; column < endColumn; column += PixelBlender::width)
                blender++->spreadOver(line + column);
            continue;
        }
        for (int column = firstColumn; column < endColumn; ++column) {
            const QRgb ink = inks[(row - top) * side + column - left];
            line[column] = blended(line[column], ink, alphaOf(ink));
        }
    }
}

} // namespace keyloom
