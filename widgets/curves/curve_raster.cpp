#include "widgets/curves/curve_raster.h"

#include "widgets/curves/curve_trace.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <unordered_set>

namespace keyloom {
namespace {

/// A smooth stroke covers each pixel column in this many strips, which softens steep lines.
constexpr int strips = 3;
/// What a layer traces in one painting: a span for each curve and column, and one for every few keys.
constexpr double mostSpansAtOnce = 4e6;

/// A curve's middle stands for the whole. Handles that are not clamped must be looked at.
double keysPerSpan(const Curve& curve) {
    const Curve::Style style = curve.styles()[curve.size() / 2];
    return style.toNext == Interpolation::Bezier && style.right != HandleType::AutoClamped ? 1.5 : 4;
}

/// The device columns from the first key to the last.
Range keyedColumns(const PlottedCurve& plotted, double ratio) {
    const Range inputs = keyRangeOf(plotted.curve);
    return {plotted.input.toPixel(inputs.first) * ratio - 1, plotted.input.toPixel(inputs.last) * ratio};
}

bool isInGap(int column, double ratio) {
    return int(column / ratio) % 9 >= 6;
}

/// By stroke: whether it is a level line, as a single key makes, that a later one covers exactly. Keying a large
/// scene makes those by the thousand.
std::vector<bool> coveredStrokes(std::span<const CurveStroke> strokes, double ratio) {
    std::vector<bool> covered(strokes.size());
    std::unordered_set<int> rows;
    for (std::size_t stroke = strokes.size(); stroke-- > 0;) {
        const PlottedCurve& plotted = *strokes[stroke].plotted;
        if (plotted.curve.size() != 1 || !plotted.curve.isConstant() || strokes[stroke].isDashed)
            continue;
        const double y = std::clamp(plotted.keyPixel(0).y() * ratio, -2.0, 1e5);
        covered[stroke] = !rows.insert(int(std::floor(y))).second;
    }
    return covered;
}

/// Rows that one word covers.
constexpr int shortSpan = 8;

/// Into columns of inks, each of which has `shortSpan` spare rows. Most spans are short, and a call to fill each
/// would cost more than the filling.
void fillSpans(std::span<const TracedSpan> spans, std::uint8_t* column, int height, std::uint8_t ink) {
    static constexpr std::array<std::uint8_t, 2 * std::size_t(shortSpan)> ramp{255, 255, 255, 255,
                                                                               255, 255, 255, 255};
    const std::uint64_t inks = ink * std::uint64_t(0x0101010101010101);
    for (const TracedSpan& span : spans) {
        const int top = std::max(int(span.top), 0);
        const int length = std::min(int(span.bottom + 1), height) - top;
        if (length > shortSpan) {
            std::memset(column + top, ink, length);
        } else if (length > 0) {
            const auto mask = qFromLittleEndian<quint64>(&ramp[shortSpan - length]);
            qToLittleEndian<quint64>((qFromLittleEndian<quint64>(column + top) & ~mask) | (inks & mask),
                                     column + top);
        }
        column += height + shortSpan;
    }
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

/// For strokes that look and lie as the last ones did.
Range CurveLayer::staleColumns(std::span<const CurveStroke> strokes, const Sources& sources) const {
    Range columns{infinity, -infinity};
    const Range reach = sources.reach.united(m_sources.reach);
    for (std::size_t stroke = 0; stroke < strokes.size(); ++stroke) {
        const PlottedCurve& plotted = *strokes[stroke].plotted;
        if (&plotted.curve == m_curves[stroke])
            continue;
        if (sources.starts[stroke] != m_sources.starts[stroke])
            return {-infinity, infinity};
        columns = columns.united(
            {plotted.input.toPixel(reach.first) * m_ratio - 2, plotted.input.toPixel(reach.last) * m_ratio + 2});
    }
    return columns;
}

void CurveLayer::prepare(const QImage& image, std::span<const CurveStroke> strokes, Sources sources,
                         const QColor& background) {
    m_inks = {0};
    const auto inkOf = [&](QRgb colour) {
        const auto known = std::size_t(std::ranges::find(m_inks, colour) - m_inks.begin());
        if (known == m_inks.size() && known < 256)
            m_inks.push_back(colour);
        return std::uint8_t(std::min(known, m_inks.size() - 1));
    };
    const std::vector<bool> covered = coveredStrokes(strokes, image.devicePixelRatio());
    std::vector<Line> lines;
    lines.reserve(strokes.size());
    for (const CurveStroke& stroke : strokes) {
        const QRgb colour = blended(background.rgb(), stroke.colour.rgb(), unsigned(stroke.colour.alpha()));
        lines.push_back({stroke.plotted->input, stroke.plotted->value, stroke.isDashed, covered[lines.size()],
                         inkOf(colour), inkOf(blended(background.rgb(), colour, 128))});
    }
    const bool isAlike = lines == m_lines && image.size() == m_size && image.devicePixelRatio() == m_ratio;
    const Range changed = isAlike ? staleColumns(strokes, sources) : Range{-infinity, infinity};
    m_staleColumns = isComplete() ? changed : changed.united(m_staleColumns);
    m_firstLine = changed.length() > 0 ? 0 : m_endLine;
    const double width = std::clamp<double>(m_staleColumns.length(), 1, std::max(image.width(), 1));
    m_endLine = m_firstLine;
    for (double spans = 0; m_endLine < lines.size() && spans < mostSpansAtOnce; ++m_endLine) {
        if (lines[m_endLine].isCovered)
            continue;
        const PlottedCurve& plotted = *strokes[m_endLine].plotted;
        const Range keyed = keyedColumns(plotted, image.devicePixelRatio());
        spans += width +
                 double(plotted.curve.size()) * std::min(1.0, width / keyed.length()) / keysPerSpan(plotted.curve);
    }
    m_lines = std::move(lines);
    m_curves.clear();
    for (const CurveStroke& stroke : strokes)
        m_curves.push_back(&stroke.plotted->curve);
    m_sources = std::move(sources);
    m_size = image.size();
    m_ratio = image.devicePixelRatio();
    m_picture.resize(strokes.empty() ? 0 : std::size_t(m_size.width()) * std::size_t(m_size.height()));
}

void CurveLayer::trace(const PixelBand& band, std::span<const CurveStroke> strokes) {
    const auto width = std::size_t(band.end - band.first);
    const auto height = std::size_t(band.height);
    const std::size_t stride = height + shortSpan;
    std::vector<std::uint8_t> columns(width * stride); // So that a span is one fill.
    std::vector<TracedSpan> spans(width);
    for (std::size_t stroke = m_firstLine; stroke < m_endLine; ++stroke) {
        const Line line = m_lines[stroke];
        if (line.isCovered)
            continue;
        traceCurve(*strokes[stroke].plotted, {band.ratio, band.first}, spans);
        const Range keyed = keyedColumns(*strokes[stroke].plotted, band.ratio);
        const auto indexOf = [&](double column) {
            return std::size_t(std::clamp(column - band.first, 0.0, double(width)));
        };
        const std::size_t firstKeyed = indexOf(std::ceil(keyed.first));
        const std::size_t endKeyed = indexOf(std::floor(keyed.last) + 1);
        for (std::size_t index = 0; index < width && line.isDashed; ++index) {
            if (isInGap(band.first + int(index), band.ratio))
                spans[index] = {-2, -2};
        }
        const auto fill = [&](std::size_t first, std::size_t end, std::uint8_t ink) {
            fillSpans(std::span(spans).subspan(first, end - first), columns.data() + first * stride, band.height,
                      ink);
        };
        fill(0, firstKeyed, line.faintInk);
        fill(firstKeyed, endKeyed, line.ink);
        fill(endKeyed, width, line.faintInk);
    }
    for (std::size_t row = 0; row < height; ++row) {
        std::uint8_t* line = &m_picture[row * std::size_t(m_size.width()) + std::size_t(band.first)];
        const std::uint8_t* inks = &columns[row];
        if (m_firstLine == 0)
            std::memset(line, 0, width);
        for (std::size_t index = 0; index < width; ++index) {
            const std::uint8_t ink = inks[index * stride];
            line[index] = ink | (line[index] & -int(ink == 0));
        }
    }
}

void CurveLayer::draw(const PixelBand& band, std::span<const CurveStroke> strokes) {
    const int width = band.end - band.first;
    if (strokes.empty() || width <= 0)
        return;
    PixelBand stale = band;
    stale.first = int(std::clamp<double>(m_staleColumns.first, band.first, band.end));
    stale.end = int(std::clamp<double>(m_staleColumns.last, band.first, band.end));
    if (stale.first < stale.end)
        trace(stale, strokes);
    const QRgb* inks = m_inks.data();
    for (int row = 0; row < band.height; ++row) {
        QRgb* line = &band.at(band.first, row);
        const std::uint8_t* picture =
            &m_picture[std::size_t(row) * std::size_t(m_size.width()) + std::size_t(band.first)];
        for (int index = 0; index < width; ++index) {
            const std::uint8_t ink = picture[index];
            line[index] = inks[ink] | (line[index] & -QRgb(ink == 0));
        }
    }
}

} // namespace keyloom
