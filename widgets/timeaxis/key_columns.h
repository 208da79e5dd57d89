#pragma once

#include "core/edit/edit_state.h"
#include "widgets/timeaxis/ruler.h"

#include <vector>

namespace keyloom {

/// The keys in one pixel column of a time line. The first that was found gives the look.
struct KeyColumn {
    bool hasKey = false;
    bool isSelected = false;
    bool isBreakdown = false;
    Curve::Style style;
};

/// One entry for each of `width` pixels. The cost follows the pixels rather than the keys.
std::vector<KeyColumn> keyColumns(const EditState& state, const QList<TrackId>& tracks, const Axis& axis,
                                  int width);

} // namespace keyloom
