#pragma once

#include "widgets/curves/curve_raster.h"
#include "widgets/curves/editor_context.h"

#include <QImage>

namespace keyloom {

/// The graph's value grid, ghosts, curves, handles, keys and labels, over the background that is in `image`.
void paintGraph(QImage& image, const QFont& font, const Graph& graph, const EditorContext& context, Crowd& crowd);

} // namespace keyloom
