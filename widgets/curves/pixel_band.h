#pragma once

#include <QColor>
#include <QImage>

#include <functional>

namespace keyloom {

/// Some columns of an opaque image, to draw straight into: QPainter is too slow for a million keys. Counts are in
/// device pixels.
struct PixelBand {
    explicit PixelBand(QImage& image)
        : pixels(reinterpret_cast<QRgb*>(image.bits())),
          stride(image.bytesPerLine() / qsizetype(sizeof(QRgb))),
          end(image.width()),
          height(image.height()),
          ratio(image.devicePixelRatio()) {}

    QRgb& at(int column, int row) const { return pixels[row * stride + column]; }
    /// `area` is in the widget's pixels. QPainter would wake a pool of threads for each line of a grid.
    void fill(const QRect& area, const QColor& colour) const;

    QRgb* pixels;
    qsizetype stride;
    int first = 0;
    int end;
    int height;
    double ratio;
};

/// Draws the whole image, in bands side by side on as many threads as there are if `isHeavy`.
void drawInBands(QImage& image, bool isHeavy, const std::function<void(const PixelBand&)>& draw);

/// `alpha` runs from 0 to 256.
inline QRgb blended(QRgb under, QRgb over, unsigned alpha) {
    const unsigned redBlue = ((under & 0xff00ff) * (256 - alpha) + (over & 0xff00ff) * alpha) >> 8;
    const unsigned green = ((under & 0xff00) * (256 - alpha) + (over & 0xff00) * alpha) >> 8;
    return 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00);
}

enum class KeyShape : std::uint8_t { Circle, DottedCircle, Square, ClippedDiamond, Diamond };

/// A key's mark, drawn once and copied many times.
class KeyStamp {
public:
    KeyStamp(KeyShape shape, double radius, const QColor& fill, const QColor& rim, double ratio);
    /// Centred on a place in the widget's pixels.
    void press(const PixelBand& band, QPointF centre) const;

private:
    QImage m_image;
};

} // namespace keyloom
