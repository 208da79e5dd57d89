#include "widgets/curves/curve_raster.h"

#include "widgets/curves/curve_trace.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace keyloom {
namespace {

/// A smooth stroke covers each pixel column in this many strips, which softens steep lines.
constexpr int strips = 3;

/// The device columns from the first key to the last.
Range keyedColumns(const PlottedCurve& plotted, double ratio) {
    const Range inputs = keyRangeOf(plotted.curve);
    return {plotted.input.toPixel(inputs.first) * ratio - 1, plotted.input.toPixel(inputs.last) * ratio};
}

bool isInGap(int column, double ratio) {
    return int(column / ratio) % 9 >= 6;
}

/// What a round pen covers in one strip, as it is drawn along the spans around it.
TracedSpan underPen(const TracedSpan* span, std::span<const float> penHeights) {
    TracedSpan covered{span->top - penHeights[0], span->bottom + penHeights[0]};
    for (int offset = 1; offset < int(penHeights.size()); ++offset) {
        covered.top = std::min(covered.top, std::min(span[-offset].top, span[offset].top) - penHeights[offset]);
        covered.bottom =
            std::max(covered.bottom, std::max(span[-offset].bottom, span[offset].bottom) + penHeights[offset]);
    }
    return covered;
}

void coverColumn(const PixelBand& band, int column, const std::array<TracedSpan, strips>& covered, QRgb ink,
                 float strength) {
    const auto [highestTop, lowestTop] = std::minmax({covered[0].top, covered[1].top, covered[2].top});
    const auto [highestBottom, lowestBottom] =
        std::minmax({covered[0].bottom, covered[1].bottom, covered[2].bottom});
    const int endRow = std::min(band.height, int(lowestBottom) + 1);
    const int solidRow = int(lowestTop) + 1;
    const int solidEnd = std::min(endRow, int(highestBottom));
    const auto solid = unsigned(strength * 256);
    for (int row = std::max(0, int(highestTop)); row < endRow; ++row) {
        for (; row >= solidRow && row + 1 < solidEnd; ++row)
            band.at(column, row) = blended(band.at(column, row), ink, solid);
        float coverage = 0;
        for (const TracedSpan& span : covered)
            coverage += std::max(0.0F, std::min(span.bottom, float(row + 1)) - std::max(span.top, float(row)));
        band.at(column, row) =
            blended(band.at(column, row), ink, unsigned(coverage * strength * (256.0F / strips)));
    }
}

} // namespace

void strokeSmoothly(const PixelBand& band, const CurveStroke& stroke) {
    const double radius = stroke.width * band.ratio / 2;
    std::vector<float> penHeights;
    for (int offset = 0; offset < radius * strips; ++offset)
        penHeights.push_back(float(std::sqrt(radius * radius - std::pow(double(offset) / strips, 2))));
    const int margin = int(radius) + 1;
    std::vector<TracedSpan> spans(std::size_t(band.end - band.first + 2 * margin) * strips);
    traceCurve(*stroke.plotted, {band.ratio, band.first - margin, strips}, spans);

    const Range keyed = keyedColumns(*stroke.plotted, band.ratio);
    const QRgb ink = stroke.colour.rgb();
    const float alpha = stroke.colour.alphaF();
    for (int column = band.first; column < band.end; ++column) {
        if (stroke.isDashed && isInGap(column, band.ratio))
            continue;
        std::array<TracedSpan, strips> covered;
        for (int strip = 0; strip < strips; ++strip)
            covered[strip] = underPen(&spans[(column - band.first + margin) * strips + strip], penHeights);
        coverColumn(band, column, covered, ink, column >= keyed.first && column <= keyed.last ? alpha : alpha / 2);
    }
}

void strokeCrowd(const PixelBand& band, std::span<const CurveStroke> strokes, const QColor& background) {
    const int width = band.end - band.first;
    const int words = band.height / 64 + 1;
    const auto height = float(band.height);
    std::vector<TracedSpan> spans(std::size_t(std::max(width, 0)));
    std::vector<std::uint64_t> inked(spans.size() * std::size_t(words)); // A bit for each pixel, column by column.
    for (auto stroke = strokes.rbegin(); stroke != strokes.rend(); ++stroke) {
        traceCurve(*stroke->plotted, {band.ratio, band.first}, spans);
        const Range keyed = keyedColumns(*stroke->plotted, band.ratio);
        const QRgb ink = blended(background.rgb(), stroke->colour.rgb(), unsigned(stroke->colour.alpha()));
        const QRgb faintInk = blended(background.rgb(), ink, 128);
        for (int index = 0; index < width; ++index) {
            const int column = band.first + index;
            if (spans[index].bottom < 0 || spans[index].top >= height ||
                (stroke->isDashed && isInGap(column, band.ratio)))
                continue;
            const int top = int(std::max(spans[index].top, 0.0F));
            const int bottom = int(std::min(spans[index].bottom, height - 1));
            std::uint64_t wanted = ~std::uint64_t(0) << (top % 64);
            for (int word = top / 64; word <= bottom / 64; ++word, wanted = ~std::uint64_t(0)) {
                wanted &= ~std::uint64_t(0) >> (63 - std::min(bottom - word * 64, 63));
                std::uint64_t& taken = inked[std::size_t(index) * words + word];
                for (std::uint64_t fresh = wanted & ~taken; fresh != 0; fresh &= fresh - 1)
                    band.at(column, word * 64 + std::countr_zero(fresh)) =
                        column >= keyed.first && column <= keyed.last ? ink : faintInk;
                taken |= wanted;
            }
        }
    }
}

} // namespace keyloom
