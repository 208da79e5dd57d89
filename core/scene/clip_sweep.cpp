#include "core/scene/clip_sweep.h"

#include <algorithm>

namespace keyloom {

ClipSweep::ClipSweep(Clip& clip, qsizetype editCount) {
    constexpr qsizetype mostInPlace = 200;
    if (editCount <= mostInPlace)
        return;
    m_aside.swap(clip.tracks);
    clip.tracks.reserve(m_aside.size());
}

void ClipSweep::reach(Clip& clip, NodeId node) {
    for (; m_next < m_aside.size() && m_aside.at(m_next).id.object <= node; ++m_next)
        clip.tracks.append(m_aside.at(m_next));
}

void ClipSweep::finish(Clip& clip) {
    if (m_aside.isEmpty())
        return;
    reach(clip, m_aside.constLast().id.object);
    // Views tell at a glance that a shared list is unchanged.
    if (std::as_const(clip.tracks) == m_aside)
        clip.tracks = m_aside;
}

void sweepNodes(Scene& scene, QList<NodeId> nodes, const std::function<void(NodeId)>& edit) {
    std::ranges::sort(nodes);
    std::vector<ClipSweep> sweeps;
    for (Clip& clip : scene.clips)
        sweeps.emplace_back(clip, nodes.size());
    for (const NodeId node : std::as_const(nodes)) {
        for (qsizetype clip = 0; clip < scene.clips.size(); ++clip)
            sweeps[clip].reach(scene.clips[clip], node);
        edit(node);
    }
    for (qsizetype clip = 0; clip < scene.clips.size(); ++clip)
        sweeps[clip].finish(scene.clips[clip]);
}

} // namespace keyloom
