#pragma once

#include "widgets/curves/graph.h"

#include <QImage>

namespace keyloom {

/// All of the graph that does not move with the playhead: grid, curves, handles, keys and rulers. `valueSuffix`
/// follows each label of the value axis.
void paintGraph(QImage& image, const QFont& font, const Graph& graph, const Clip& clip, const QString& valueSuffix);

} // namespace keyloom
