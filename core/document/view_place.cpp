#include "core/document/view_place.h"

namespace keyloom {
namespace {

QStringList pathOf(const NodeTree& nodes, NodeId id) {
    QStringList names;
    for (; id != NodeId::None; id = nodes[id].parent)
        names.append(nodes[id].name);
    return names;
}

/// For each path a node of its own: one with that path, or else one with its name.
QList<NodeId> nodesAt(const QList<QStringList>& paths, const NodeTree& nodes) {
    // The first in the tree is the last in each list.
    QHash<QString, QList<NodeId>> byName;
    QHash<QStringList, QList<NodeId>> byPath;
    for (const QStringList& path : paths)
        byName.insert(path.front(), {});
    for (int index = nodes.size() - 1; index >= 0; --index) {
        const Node& node = nodes.at(index);
        if (const auto namesakes = byName.find(node.name); namesakes != byName.end()) {
            namesakes->append(node.id);
            byPath[pathOf(nodes, node.id)].append(node.id);
        }
    }
    QList<NodeId> found;
    std::vector<bool> isTaken(nodes.size());
    const auto takeFrom = [&](QList<NodeId>& candidates) {
        while (!candidates.isEmpty() && isTaken[nodes.indexOf(candidates.back())])
            candidates.removeLast();
        if (!candidates.isEmpty())
            isTaken[nodes.indexOf(found.emplace_back(candidates.back()))] = true;
        return !candidates.isEmpty();
    };
    for (const QStringList& path : paths) {
        if (!takeFrom(byPath[path]))
            takeFrom(byName[path.front()]);
    }
    return found;
}

} // namespace

ViewPlace placeIn(const Document& document) {
    ViewPlace place{document.state().activeClip().name, document.moment()};
    for (const NodeId id : document.state().nodes)
        place.nodePaths.append(pathOf(document.scene().nodes, id));
    return place;
}

void returnTo(const ViewPlace& place, Document& document) {
    document.selectNodes(nodesAt(place.nodePaths, document.scene().nodes));
    document.activateClip(document.scene().findClip(place.clip));
    for (auto control = place.moment.controls.begin(); control != place.moment.controls.end(); ++control)
        document.setControl(control.key(), control.value());
    document.setFrame(place.moment.frame);
}

} // namespace keyloom
