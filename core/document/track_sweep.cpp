#include "core/document/track_sweep.h"

#include "core/base/watched_work.h"
#include "core/scene/clip_sweep.h"

namespace keyloom {

void sweepTracks(EditState& state, const QList<TrackId>& tracks, const std::function<void(qsizetype)>& edit) {
    if (tracks.isEmpty())
        return;
    ClipSweep sweep(state.scene.clips[state.clip], tracks.size());
    for (qsizetype index = 0; index < tracks.size(); ++index) {
        checkpoint(std::size_t(index), std::size_t(tracks.size()));
        sweep.reach(state.scene.clips[state.clip], tracks[index].node);
        edit(index);
    }
    sweep.finish(state.scene.clips[state.clip]);
}

} // namespace keyloom
