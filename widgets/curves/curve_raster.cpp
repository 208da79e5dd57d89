#include "widgets/curves/curve_raster.h"

#include "core/curve/evaluate.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// Each pixel column is covered in this many strips, which smooths steep lines.
constexpr int strips = 3;

struct Span {
    float top = 0;
    float bottom = 0;

    void include(float y) {
        top = std::min(top, y);
        bottom = std::max(bottom, y);
    }
};

/// What the curve covers in each strip, in device pixels.
std::vector<Span> spansOf(const PlottedCurve& plotted, QSize size, double ratio) {
    const auto heightOf = [&](double value) {
        return float(std::clamp(plotted.value.toPixel(value) * ratio, -1e5, 1e5));
    };
    const auto heightAt = [&](double column) {
        return heightOf(valueAt(plotted.curve, plotted.input.fromPixel(column / ratio)));
    };

    std::vector<Span> spans;
    spans.reserve(std::size_t(size.width()) * strips);
    float left = heightAt(0);
    for (int column = 0; column < size.width(); ++column) {
        const float right = heightAt(column + 1);
        // Where it is steep it may be a step, which must stay upright.
        const bool isSteep = std::abs(right - left) > 6;
        float from = left;
        for (int strip = 1; strip <= strips; ++strip) {
            const float fraction = float(strip) / strips;
            const float to = isSteep ? heightAt(double(column) + fraction) : std::lerp(left, right, fraction);
            spans.push_back({std::min(from, to), std::max(from, to)});
            from = to;
        }
        left = right;
    }
    const auto [first, end] = plotted.keysBetween(0, size.width() / ratio);
    for (std::size_t key = first; key < end; ++key) {
        const double strip = plotted.input.toPixel(plotted.curve.inputs()[key]) * ratio * strips;
        spans[std::size_t(std::clamp(strip, 0.0, double(spans.size() - 1)))].include(
            heightOf(plotted.curve.values()[key]));
    }
    return spans;
}

/// The span of a round pen drawn along the spans near `strip`.
Span underPen(const std::vector<Span>& spans, int strip, std::span<const float> penHeights) {
    Span covered = spans[strip];
    const int radius = int(penHeights.size()) - 1;
    for (int other = std::max(strip - radius, 0); other <= std::min(strip + radius, int(spans.size()) - 1);
         ++other) {
        covered.include(spans[other].top - penHeights[std::abs(other - strip)]);
        covered.include(spans[other].bottom + penHeights[std::abs(other - strip)]);
    }
    return covered;
}

QRgb blended(QRgb under, QRgb over, float alpha) {
    const auto mix = [&](int from, int to) { return int(float(from) + float(to - from) * alpha); };
    return qRgb(mix(qRed(under), qRed(over)), mix(qGreen(under), qGreen(over)), mix(qBlue(under), qBlue(over)));
}

} // namespace

void strokeCurve(QImage& image, const PlottedCurve& plotted, const QColor& colour, double width) {
    if (image.isNull())
        return;
    const double ratio = image.devicePixelRatio();
    const std::vector<Span> spans = spansOf(plotted, image.size(), ratio);
    const double radius = width * ratio / 2;
    std::vector<float> penHeights;
    for (int offset = 0; offset < radius * strips; ++offset)
        penHeights.push_back(float(std::sqrt(radius * radius - std::pow(double(offset) / strips, 2))));

    const Range keyed{plotted.keyPixel(0).x() * ratio, plotted.keyPixel(plotted.curve.size() - 1).x() * ratio};
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype stride = image.bytesPerLine() / qsizetype(sizeof(QRgb));
    const QRgb ink = colour.rgb();
    for (int column = 0; column < image.width(); ++column) {
        std::array<Span, strips> covered;
        for (int strip = 0; strip < strips; ++strip)
            covered[strip] = underPen(spans, column * strips + strip, penHeights);
        const float strength =
            colour.alphaF() / strips * (column + 1 >= keyed.first && column <= keyed.last ? 1.0F : 0.5F);
        const int firstRow = std::max(0, int(std::ranges::min(covered, {}, &Span::top).top));
        const int lastRow = std::min(image.height() - 1, int(std::ranges::max(covered, {}, &Span::bottom).bottom));
        for (int row = firstRow; row <= lastRow; ++row) {
            float coverage = 0;
            for (const Span& span : covered)
                coverage += std::max(0.0F, std::min(span.bottom, float(row + 1)) - std::max(span.top, float(row)));
            QRgb& pixel = pixels[row * stride + column];
            pixel = blended(pixel, ink, coverage * strength);
        }
    }
}

} // namespace keyloom
