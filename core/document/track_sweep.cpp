#include "core/document/track_sweep.h"

#include "core/base/watched_work.h"

#include <algorithm>

namespace keyloom {

// Adding or removing a track moves all those after it, so they are kept aside until their node's turn.
void sweepTracks(EditState& state, const QList<TrackId>& tracks, const std::function<void(qsizetype)>& edit) {
    constexpr qsizetype mostInPlace = 200;
    const auto clipTracks = [&]() -> QList<Track>& { return state.scene.clips[state.clip].tracks; };
    const QList<Track> aside = tracks.size() > mostInPlace ? state.activeClip().tracks : QList<Track>();
    if (!aside.isEmpty()) {
        clipTracks() = {};
        clipTracks().reserve(aside.size());
    }
    auto next = aside.begin();
    for (qsizetype index = 0; index < tracks.size(); ++index) {
        checkpoint(std::size_t(index), std::size_t(tracks.size()));
        for (; next != aside.end() && next->id.node <= tracks[index].node; ++next)
            clipTracks().append(*next);
        edit(index);
    }
    if (aside.isEmpty())
        return;
    std::copy(next, aside.end(), std::back_inserter(clipTracks()));
    // Views tell at a glance that a shared list is unchanged.
    if (std::as_const(clipTracks()) == aside)
        clipTracks() = aside;
}

} // namespace keyloom
