#include "widgets/curves/sheet_painter.h"

#include "core/base/parallel.h"
#include "core/curve/holds.h"
#include "widgets/curves/pixel_band.h"
#include "widgets/style/theme.h"
#include "widgets/timeaxis/key_columns.h"

#include <algorithm>
#include <map>

namespace keyloom {
namespace {

/// With more keys than this in a row, their marks cover whatever lies between them.
constexpr std::size_t mostKeysWithHolds = 12'000;
/// Keys that are closer than this many pixels run together into a bar.
constexpr int leastMarkSpacing = 4;
/// Pixels beyond each side, from where a mark can still reach in.
constexpr int markMargin = 8;
constexpr QColor plainKey(0xc4, 0xc9, 0xd2);
constexpr QColor hold(0xc4, 0xc9, 0xd2, 70);
constexpr QColor notBezier(0x6f, 0xd0, 0x7a, 170);

KeyShape shapeOf(const KeyColumn& column, SheetRow::Kind kind) {
    if (kind != SheetRow::Kind::Track || column.style.toNext != Interpolation::Bezier)
        return KeyShape::Diamond;
    // The less automatic of its two handles decides.
    constexpr std::array shapes{KeyShape::Diamond, KeyShape::ClippedDiamond, KeyShape::Square,
                                KeyShape::DottedCircle, KeyShape::Circle};
    return shapes.at(std::size_t(std::min(column.style.left, column.style.right)));
}

void paintSegments(const PixelBand& band, const SheetRow& row, const EditState& state, const Axis& axis) {
    const Range inputs{axis.fromPixel(0), axis.fromPixel(row.area.width())};
    std::vector<const Curve*> curves;
    std::size_t count = 0;
    for (const TrackId id : row.tracks) {
        const std::span<const double> keys = curves.emplace_back(state.curve(id))->inputs();
        count += std::ranges::upper_bound(keys, inputs.last) - std::ranges::lower_bound(keys, inputs.first);
        if (count > mostKeysWithHolds)
            return;
    }
    const int middle = row.area.center().y();
    const auto fill = [&](double from, double to, int top, int height, const QColor& colour) {
        const auto [left, right] =
            std::pair(std::max(axis.toPixel(from), -1.0), std::min(axis.toPixel(to), row.area.width() + 1.0));
        if (right - left >= leastMarkSpacing)
            band.fill({int(left), middle + top, int(right - left), height}, colour);
    };
    for (const auto& [from, to] : commonHolds(curves, inputs.first, inputs.last))
        fill(from, to, -3, 8, theme::shade(hold));
    if (row.kind != SheetRow::Kind::Track || curves.empty())
        return;
    // A line for linear segments, and a lower one for steps.
    const Curve& curve = *curves.front();
    std::size_t key = std::max<std::ptrdiff_t>(
                          std::ranges::upper_bound(curve.inputs(), inputs.first) - curve.inputs().begin(), 1) -
                      1;
    while (key + 1 < curve.size() && curve.inputs()[key] <= inputs.last) {
        const std::size_t first = key;
        const Interpolation kind = curve.interpolation(first);
        while (key + 1 < curve.size() && curve.inputs()[key] <= inputs.last && curve.interpolation(key) == kind)
            ++key;
        if (kind != Interpolation::Bezier)
            fill(curve.inputs()[first], curve.inputs()[key], kind == Interpolation::Linear ? 1 : 5,
                 kind == Interpolation::Linear ? 1 : 2, theme::shade(notBezier));
    }
}

void paintMarks(const PixelBand& band, const SheetRow& row, const EditState& state,
                const std::vector<KeyColumn>& columns) {
    const bool isDim = std::ranges::all_of(row.tracks, [&](TrackId id) {
        const Track& track = *state.activeClip().find(id);
        return track.isLocked || track.isMuted;
    });
    const auto colourOf = [&](const KeyColumn& column) {
        const QColor colour =
            column.isSelected ? theme::selection : (column.isBreakdown ? theme::breakdown : theme::shade(plainKey));
        return isDim ? colour.darker(190) : colour;
    };
    const int middle = row.area.center().y() + 1;
    const int count = int(columns.size());
    std::map<std::tuple<KeyShape, bool, bool>, std::optional<KeyStamp>> stamps;
    for (const bool selected : {false, true}) {
        for (int first = 0; first < count; ++first) {
            const KeyColumn& column = columns[first];
            if (!column.hasKey || column.isSelected != selected)
                continue;
            int last = first;
            for (int next = first + 1; next < std::min(last + leastMarkSpacing, count); ++next) {
                if (columns[next].hasKey && columns[next].isSelected != column.isSelected)
                    break;
                last = columns[next].hasKey ? next : last;
            }
            const double radius = (row.kind == SheetRow::Kind::Track ? 5.5 : 6.5) - (column.isBreakdown ? 1.5 : 0);
            const KeyShape shape = shapeOf(column, row.kind);
            std::optional<KeyStamp>& stamp = stamps[{shape, selected, column.isBreakdown}];
            if (!stamp)
                stamp.emplace(shape, radius, colourOf(column), theme::key, band.ratio);
            stamp->press(band, QPointF(first - markMargin, middle));
            if (last > first) {
                stamp->press(band, QPointF(last - markMargin, middle));
                band.fill({first - markMargin, middle - 4, last - first + 1, 9}, colourOf(column));
            }
            first = last;
        }
    }
}

} // namespace

void paintSheet(QImage& image, const std::vector<SheetRow>& rows, const EditState& state, const Axis& axis) {
    Axis shifted = axis;
    shifted.pan(markMargin);
    const PixelBand whole(image);
    forEachInParallel(rows.size(), [&](std::size_t index) {
        const SheetRow& row = rows[index];
        const PixelBand band = whole.levelWith(row.area);
        if (row.isChosen)
            band.fill(row.area, QColor(theme::accent.red(), theme::accent.green(), theme::accent.blue(), 36));
        else if (row.kind != SheetRow::Kind::Track)
            band.fill(row.area, theme::shade(QColor(255, 255, 255, row.kind == SheetRow::Kind::Summary ? 22 : 11)));
        band.fill({0, row.area.bottom(), row.area.width(), 1}, theme::shade(QColor(0, 0, 0, 50)));
        paintSegments(band, row, state, axis);
        paintMarks(band, row, state, keyColumns(state, row.tracks, shifted, row.area.width() + 2 * markMargin));
    });
}

} // namespace keyloom
