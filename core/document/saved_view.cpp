#include "core/document/saved_view.h"

#include <algorithm>

namespace keyloom {
namespace {

/// Gives each path of names from a root a number, the same in every tree.
class PathNumbers {
public:
    /// By node index.
    std::vector<int> of(const NodeTree& nodes) {
        std::vector<int> paths(nodes.size());
        for (int node = 0; node < nodes.size(); ++node) {
            const int parent = nodes.parentIndex(node);
            const std::pair step(parent < 0 ? -1 : paths[parent], nodes.at(node).name);
            paths[node] = m_numbers.value(step, count());
            m_numbers.insert(step, paths[node]);
        }
        return paths;
    }
    int count() const { return int(m_numbers.size()); }

private:
    QHash<std::pair<int, QString>, int> m_numbers;
};

/// For each selected node one of its own in `nodes`: one with its path, or else one with its name.
QList<NodeId> namesakesIn(const NodeTree& nodes, const SavedView& place) {
    const auto isAlike = [](const Node& a, const Node& b) {
        return a.id == b.id && a.parent == b.parent && a.name == b.name;
    };
    if (place.selection.isEmpty() || std::ranges::equal(nodes, place.nodes, isAlike))
        return place.selection;
    PathNumbers numbers;
    const std::vector<int> oldPaths = numbers.of(place.nodes);
    const std::vector<int> paths = numbers.of(nodes);
    // The first in the tree is the last in each list.
    QHash<QString, std::vector<int>> byName;
    std::vector<std::vector<int>> byPath(numbers.count());
    for (const NodeId id : place.selection)
        byName.insert(place.nodes[id].name, {});
    for (int node = nodes.size() - 1; node >= 0; --node) {
        if (const auto namesakes = byName.find(nodes.at(node).name); namesakes != byName.end()) {
            namesakes->push_back(node);
            byPath[paths[node]].push_back(node);
        }
    }
    QList<NodeId> found;
    std::vector<bool> isTaken(nodes.size());
    const auto takeFrom = [&](std::vector<int>& candidates) {
        while (!candidates.empty() && isTaken[candidates.back()])
            candidates.pop_back();
        if (candidates.empty())
            return false;
        isTaken[candidates.back()] = true;
        found.append(nodes.at(candidates.back()).id);
        return true;
    };
    for (const NodeId id : place.selection) {
        if (!takeFrom(byPath[oldPaths[place.nodes.indexOf(id)]]))
            takeFrom(byName[place.nodes[id].name]);
    }
    return found;
}

} // namespace

SavedView savedViewOf(const Document& document) {
    return {document.state().activeClip().name, document.moment(), document.scene().nodes, document.state().nodes};
}

void returnTo(const SavedView& place, Document& document) {
    document.selectNodes(namesakesIn(document.scene().nodes, place));
    document.activateClip(document.scene().findClip(place.clip));
    for (auto control = place.moment.controls.begin(); control != place.moment.controls.end(); ++control)
        document.setControl(control.key(), control.value());
    document.setFrame(place.moment.frame);
}

} // namespace keyloom
