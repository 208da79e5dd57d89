#pragma once

#include "core/scene/scene.h"

#include <functional>

namespace keyloom {

/// For adding or removing tracks on many nodes. Each would move all the tracks after it, so those are kept aside
/// until their node's turn. With the nodes in order of id, the time grows with their count and not with its square.
class ClipSweep {
public:
    /// A few edits are quicker in place.
    ClipSweep(Clip& clip, qsizetype editCount);

    /// Gives the clip back its tracks up to the last of `node`.
    void reach(Clip& clip, NodeId node);
    /// Gives it all the rest.
    void finish(Clip& clip);

private:
    QList<Track> m_aside;
    qsizetype m_next = 0;
};

/// Calls `edit` on each node, in order of id. It sees that node's tracks in every clip, but not those of later
/// nodes.
void sweepNodes(Scene& scene, QList<NodeId> nodes, const std::function<void(NodeId)>& edit);

} // namespace keyloom
