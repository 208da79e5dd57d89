#include "core/io/unique_names.h"

#include <QHash>

namespace keyloom {

QMap<NodeId, QString> unrepeatedNames(const NodeTree& nodes) {
    QHash<QString, int> uses;
    for (const Node& node : nodes)
        ++uses[node.name];
    QMap<NodeId, QString> names;
    for (const Node& node : nodes) {
        if (!node.name.isEmpty() && uses.value(node.name) == 1)
            names.insert(node.id, node.name);
    }
    return names;
}

} // namespace keyloom
