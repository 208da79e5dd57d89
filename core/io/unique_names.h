#pragma once

#include "core/scene/node_tree.h"

#include <QMap>

namespace keyloom {

/// Export::nodeNames for a format in which names may repeat: only the nodes that a name identifies.
QMap<NodeId, QString> unrepeatedNames(const NodeTree& nodes);

} // namespace keyloom
