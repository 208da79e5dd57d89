#include "core/document/view_place.h"

namespace keyloom {
namespace {

QStringList pathOf(const NodeTree& nodes, NodeId id) {
    QStringList names;
    for (; id != NodeId::None; id = nodes[id].parent)
        names.append(nodes[id].name);
    return names;
}

} // namespace

ViewPlace placeIn(const Document& document) {
    ViewPlace place{document.state().activeClip().name, document.moment()};
    for (const NodeId id : document.state().nodes)
        place.nodePaths.append(pathOf(document.scene().nodes, id));
    return place;
}

void returnTo(const ViewPlace& place, Document& document) {
    const NodeTree nodes = document.scene().nodes;
    QMultiHash<QString, NodeId> byName;
    for (int index = nodes.size() - 1; index >= 0; --index)
        byName.insert(nodes.at(index).name, nodes.at(index).id);
    QList<NodeId> selection;
    for (const QStringList& path : place.nodePaths) {
        const QList<NodeId> namesakes = byName.values(path.front());
        const auto same = std::ranges::find_if(namesakes, [&](NodeId id) { return pathOf(nodes, id) == path; });
        if (!namesakes.isEmpty())
            selection.append(same == namesakes.end() ? namesakes.front() : *same);
        byName.remove(path.front(), selection.value(selection.size() - 1));
    }
    document.selectNodes(selection);
    document.activateClip(document.scene().findClip(place.clip));
    for (auto control = place.moment.controls.begin(); control != place.moment.controls.end(); ++control)
        document.setControl(control.key(), control.value());
    document.setFrame(place.moment.frame);
}

} // namespace keyloom
