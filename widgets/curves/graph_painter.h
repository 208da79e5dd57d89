#pragma once

#include "widgets/curves/curve_raster.h"
#include "widgets/curves/editor_context.h"

#include <QFont>
#include <QImage>

namespace keyloom {

/// All that the graph's picture is made from, as copies, so that a worker can paint it.
struct GraphContent {
    EditState state;
    QList<TrackId> tracks;
    GraphView view;
    EditorOptions options;
    GhostCurves ghosts;
    QList<HandleRef> handles;
    Clip atGestureStart; ///< Empty if no gesture is under way.
    Range gestureReach;
    QFont font;
};

/// The graph's value grid, ghosts, curves, handles, keys and labels, over the background that is in `image`.
/// Returns false if curves are left for another call.
bool paintGraph(QImage& image, const GraphContent& content, const ValueScales& scales, CurveLayer& layer);

} // namespace keyloom
