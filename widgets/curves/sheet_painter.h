#pragma once

#include "core/edit/edit_state.h"
#include "widgets/timeaxis/ruler.h"

#include <QImage>

namespace keyloom {

struct SheetRow {
    enum class Kind : std::uint8_t { Summary, Node, Track };

    Kind kind = Kind::Track;
    QRect area;
    bool isChosen = false;
    QList<TrackId> tracks; ///< The visible ones that it stands for.
};

/// The rows' stripes, holds and keys, over the background that is in `image`.
void paintSheet(QImage& image, const std::vector<SheetRow>& rows, const EditState& state, const Axis& axis);

} // namespace keyloom
