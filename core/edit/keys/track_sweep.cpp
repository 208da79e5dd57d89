#include "core/edit/keys/track_sweep.h"

#include "core/base/watched_work.h"
#include "core/scene/clip_sweep.h"

namespace keyloom {

void sweepTracks(EditState& state, const QList<TrackId>& tracks, const std::function<void(qsizetype)>& edit) {
    // A scene may have no clip, until an edit gives it one.
    Clip none;
    const auto swept = [&, clip = state.clip]() -> Clip& { return clip < 0 ? none : state.scene.clips[clip]; };
    ClipSweep sweep(swept(), tracks.size());
    for (qsizetype index = 0; index < tracks.size(); ++index) {
        checkpoint(std::size_t(index), std::size_t(tracks.size()));
        sweep.reach(swept(), tracks[index].object);
        edit(index);
    }
    sweep.finish(swept());
}

} // namespace keyloom
