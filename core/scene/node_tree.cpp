#include "core/scene/node_tree.h"

#include <algorithm>
#include <map>

namespace keyloom {

NodeId NodeTree::add(Node node) {
    Q_ASSERT(!contains(node.id) && (node.parent == NodeId::None || contains(node.parent)));
    if (node.id == NodeId::None)
        node.id = NodeId(m_indexById.size());
    const NodeId id = node.id;
    while (m_indexById.size() <= qsizetype(id))
        m_indexById.append(-1);
    m_indexById[qsizetype(id)] = size();
    m_nodes.append(std::move(node));
    return id;
}

void NodeTree::update(const Node& node) {
    Q_ASSERT(contains(node.id) && (*this)[node.id].parent == node.parent);
    m_nodes[indexOf(node.id)] = node;
}

void NodeTree::rearrange(const QList<Node>& nodes) {
    std::map<NodeId, std::vector<const Node*>> children;
    for (const Node& node : nodes)
        children[node.parent].push_back(&node);
    m_nodes.clear();
    m_indexById.fill(-1);
    std::vector<const Node*> waiting(children[NodeId::None].rbegin(), children[NodeId::None].rend());
    while (!waiting.empty()) {
        const Node* node = waiting.back();
        waiting.pop_back();
        add(*node);
        if (const auto below = children.find(node->id); below != children.end())
            waiting.insert(waiting.end(), below->second.rbegin(), below->second.rend());
    }
}

NodeId NodeTree::find(const QString& name) const {
    const auto found = std::find_if(begin(), end(), [&](const Node& node) { return node.name == name; });
    return found == end() ? NodeId::None : found->id;
}

bool NodeTree::isWithin(NodeId id, NodeId ancestor) const {
    while (id != ancestor && id != NodeId::None)
        id = (*this)[id].parent;
    return id == ancestor;
}

QStringList NodeTree::namesOf(const QList<NodeId>& ids) const {
    QStringList names;
    for (const NodeId id : ids)
        names.append((*this)[id].name);
    names.removeDuplicates();
    return names;
}

} // namespace keyloom
