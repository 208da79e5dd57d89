#pragma once

#include "core/scene/node.h"

namespace keyloom {

/// A scene's nodes, with every parent before its children. An index is a position in that order, and -1 means none.
class NodeTree {
public:
    /// Appends a node, whose parent must be here already. One with no id is given a new one.
    NodeId add(Node node);
    /// Replaces the node with this id. Its parent must stay the same.
    void update(const Node& node);
    /// Replaces all nodes with these, which may have other parents and come in any order, but must form a tree.
    /// Siblings keep the order given. The ids of nodes that are left out are not used again.
    void rearrange(const QList<Node>& nodes);

    int size() const { return int(m_nodes.size()); }
    bool isEmpty() const { return m_nodes.isEmpty(); }
    auto begin() const { return m_nodes.begin(); }
    auto end() const { return m_nodes.end(); }

    const Node& at(int index) const { return m_nodes[index]; }
    const Node& operator[](NodeId id) const { return m_nodes[indexOf(id)]; }
    int indexOf(NodeId id) const { return qsizetype(id) < m_indexById.size() ? m_indexById[qsizetype(id)] : -1; }
    int parentIndex(int index) const { return indexOf(m_nodes[index].parent); }
    bool contains(NodeId id) const { return indexOf(id) >= 0; }

    /// The first node of this name, or None.
    NodeId find(const QString& name) const;
    /// Whether `id` is `ancestor` or lies below it.
    bool isWithin(NodeId id, NodeId ancestor) const;
    /// Each name once.
    QStringList namesOf(const QList<NodeId>& ids) const;

    bool operator==(const NodeTree& other) const { return m_nodes == other.m_nodes; }

private:
    QList<Node> m_nodes;
    QList<int> m_indexById{-1};
};

} // namespace keyloom
