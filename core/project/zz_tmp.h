#pragma once
#include "core/scene/renumber.h"
namespace keyloom {
inline NodeMap pairNodes(const Scene& a, const Scene& b) {
    NodeMap m;
    for (const Node& n : a.nodes)
        if (auto o = b.nodes.find(n.name); o != NodeId::None && !m.values().contains(o))
            m.insert(n.id, o);
    return m;
}
} // namespace keyloom
