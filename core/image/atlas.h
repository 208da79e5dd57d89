#pragma once

#include <QImage>
#include <QList>

#include <optional>

namespace keyloom {

/// Where pictures lie on one sheet, each inside a margin.
struct AtlasLayout {
    QSize size; ///< Powers of two.
    QList<QRect> places;
};

/// Nothing if they do not fit on a sheet of `largestSide`.
std::optional<AtlasLayout> packAtlas(const QList<QSize>& sizes, int largestSide);

/// Each picture is stretched to its place, and its edge repeated through the margin so that filtering brings in no
/// neighbour.
QImage drawAtlas(const AtlasLayout& layout, const QList<QImage>& pictures);

} // namespace keyloom
