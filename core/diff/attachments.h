#pragma once

#include "core/scene/scene.h"

namespace keyloom {

/// In a scene made of several files, the one that brought a node in, and whose lines the node's are. Null for the
/// main file's nodes, which include those that hold the others.
inline const ImportRecord* attachmentOf(const Scene& scene, NodeId node) {
    if (scene.imports.isEmpty() || !scene.nodes.contains(node))
        return nullptr;
    for (NodeId above = scene.nodes[node].parent; above != NodeId::None; above = scene.nodes[above].parent) {
        for (const ImportRecord& record : scene.imports) {
            if (record.node == above)
                return &record;
        }
    }
    return nullptr;
}

/// Its path, or an empty string.
inline QString attachedFileOf(const Scene& scene, NodeId node) {
    const ImportRecord* record = attachmentOf(scene, node);
    return record ? record->path : QString();
}

} // namespace keyloom
