#include "core/scene/subscenes.h"

#include "core/base/tr.h"

#include <numeric>

namespace keyloom {

std::vector<QList<int>> subscenesOfNodes(const Scene& scene) {
    const NodeTree& nodes = scene.nodes;
    std::vector<std::optional<QList<int>>> listed(nodes.size());
    for (const NodeId id : scene.nodesInNoSubscene) {
        if (nodes.contains(id))
            listed[nodes.indexOf(id)].emplace();
    }
    for (int subscene = 0; subscene < scene.subscenes.size(); ++subscene) {
        for (const NodeId id : scene.subscenes[subscene].nodes) {
            if (!nodes.contains(id))
                continue;
            std::optional<QList<int>>& own = listed[nodes.indexOf(id)];
            if (!own || !own->endsWith(subscene))
                (own ? *own : own.emplace()).append(subscene);
        }
    }
    std::vector<int> roots(nodes.size());
    for (int node = 0; node < nodes.size(); ++node) {
        roots[node] = nodes.parentIndex(node) < 0 ? node : roots[nodes.parentIndex(node)];
        if (!listed[roots[node]])
            listed[roots[node]] = listed[node];
    }
    QList<int> every(std::max<qsizetype>(scene.subscenes.size(), 1));
    std::iota(every.begin(), every.end(), 0);
    std::vector<QList<int>> all;
    all.reserve(roots.size());
    for (const int root : roots)
        all.push_back(listed[root].value_or(every));
    return all;
}

QList<NodeId> unshownRoots(const Scene& scene) {
    QList<NodeId> roots;
    if (scene.subscenes.size() <= 1 && scene.nodesInNoSubscene.empty())
        return roots;
    const std::vector<QList<int>> subscenes = subscenesOfNodes(scene);
    for (int node = 0; node < scene.nodes.size(); ++node) {
        if (scene.nodes.parentIndex(node) < 0 && !subscenes[node].contains(scene.shownSubscene))
            roots.append(scene.nodes.at(node).id);
    }
    return roots;
}

QString subsceneLabel(const Scene& scene, int subscene) {
    const QString name = scene.subscenes.value(subscene).name;
    return name.isEmpty() ? Tr::tr("Scene %1").arg(subscene + 1) : name;
}

QStringList subsceneLabels(const Scene& scene) {
    QStringList labels;
    for (int subscene = 0; subscene < scene.subscenes.size(); ++subscene)
        labels.append(subsceneLabel(scene, subscene));
    return labels;
}

} // namespace keyloom
