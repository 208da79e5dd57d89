#include "core/image/atlas.h"

#include <algorithm>
#include <numeric>

namespace keyloom {
namespace {

constexpr int margin = 4;

/// Fills rows from the tallest picture down.
std::optional<AtlasLayout> packOnto(QSize sheet, const QList<QSize>& sizes, const std::vector<int>& tallestFirst) {
    AtlasLayout layout{sheet, QList<QRect>(sizes.size())};
    QPoint corner;
    int rowHeight = 0;
    for (const int index : tallestFirst) {
        const QSize padded = sizes[index] + QSize(2 * margin, 2 * margin);
        if (corner.x() + padded.width() > sheet.width())
            corner = {0, corner.y() + std::exchange(rowHeight, 0)};
        if (!QRect({}, sheet).contains(QRect(corner, padded)))
            return std::nullopt;
        layout.places[index] = {corner + QPoint(margin, margin), sizes[index]};
        corner.rx() += padded.width();
        rowHeight = std::max(rowHeight, padded.height());
    }
    return layout;
}

} // namespace

std::optional<AtlasLayout> packAtlas(const QList<QSize>& sizes, int largestSide) {
    std::vector<int> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](int index) { return sizes[index].height(); });
    for (int side = 32; side <= largestSide; side *= 2) {
        for (const QSize sheet : {QSize(side, side / 2), QSize(side, side)}) {
            if (std::optional<AtlasLayout> layout = packOnto(sheet, sizes, order))
                return layout;
        }
    }
    return std::nullopt;
}

QImage drawAtlas(const AtlasLayout& layout, const QList<QImage>& pictures) {
    QImage sheet(layout.size, QImage::Format_ARGB32);
    sheet.fill(Qt::black);
    for (int index = 0; index < pictures.size(); ++index) {
        const QRect place = layout.places[index];
        const QImage picture = pictures[index]
                                   .scaled(place.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                   .convertToFormat(sheet.format());
        for (int y = -margin; y < place.height() + margin; ++y) {
            const auto* from =
                reinterpret_cast<const QRgb*>(picture.constScanLine(std::clamp(y, 0, place.height() - 1)));
            auto* to = reinterpret_cast<QRgb*>(sheet.scanLine(place.y() + y)) + place.x();
            for (int x = -margin; x < place.width() + margin; ++x)
                to[x] = from[std::clamp(x, 0, place.width() - 1)];
        }
    }
    return sheet;
}

} // namespace keyloom
