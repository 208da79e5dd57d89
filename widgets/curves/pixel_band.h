#pragma once

#include <QColor>
#include <QImage>

#include <array>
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

    /// Copies a row, in the widget's pixels, into all below it.
    void repeatDownwards(int row) const;
    /// The band without the rows above and below `area`, which is in the widget's pixels.
    PixelBand levelWith(const QRect& area) const;

    QRgb* pixels;
    qsizetype stride;
    int first = 0;
    int end;
    int top = 0; ///< Only fill() and KeyStamp heed it.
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

/// Does what blended() does to four pixels in a row, in a form that compilers turn into vector instructions.
class PixelBlender {
public:
    static constexpr int width = 4;

    /// A pixel that is given none stays as it is.
    void setColour(int pixel, QRgb colour);
    void spreadOver(QRgb* pixels) const;

private:
    std::array<std::uint16_t, width * sizeof(QRgb)> m_alphas{};
    std::array<std::uint16_t, width * sizeof(QRgb)> m_weightedInk{};
};

enum class KeyShape : std::uint8_t { Circle, DottedCircle, Square, ClippedDiamond, Diamond };

/// A key's mark, drawn once and copied many times.
class KeyStamp {
public:
    KeyStamp(KeyShape shape, double radius, const QColor& fill, const QColor& rim, double ratio);
    /// Centred on a place in the widget's pixels.
    void press(const PixelBand& band, QPointF centre) const;

private:
    struct Mark {
        QImage image;
        QList<PixelBlender> blenders; ///< The image again, by row.
    };

    Mark m_mark;
};

} // namespace keyloom
