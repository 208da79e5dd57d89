#include "widgets/viewport/stage.h"

#include "core/base/tr.h"
#include "core/edit/keys/track_locks.h"
#include "widgets/style/message_list.h"

#include <algorithm>

namespace keyloom {

Posing Stage::beginPosing() const {
    playback.setPlaying(false);
    // This also ends a preview of bindings, whose pose is not the playhead's.
    document.setFrame(document.moment().frame);
    return posingOf(document, isAtRest);
}

bool Stage::edit(const QString& label, const Result<EditState>& after) const {
    return edit(label, after.map([&](const EditState& made) { return CheckedState(made, state().keys); }));
}

bool Stage::edit(const QString& label, const Result<CheckedState>& after) const {
    if (after)
        document.edit(label, *after);
    else
        announce(asSentence(after.error().message));
    return after.has_value();
}

void Stage::preview(const Result<EditState>& state) const {
    if (state)
        document.previewGesture(*state);
    else
        announce(asSentence(state.error().message));
}

void Stage::commitPose(const QList<NodeId>& nodes) const {
    const EditState* start = document.gestureStart();
    if (!start)
        return;
    const QList<Clip>& clips = state().scene.clips;
    const bool hasMotion =
        std::any_of(clips.begin(), clips.end(), [](const Clip& clip) { return !clip.tracks.isEmpty(); });
    const bool restChanged = !(start->scene.nodes == state().scene.nodes);
    document.commitGesture();
    if (const QString locks = lockNoticeOfNodes(state(), nodes); !locks.isEmpty() && !isAtRest)
        announce(locks);
    else if (restChanged && hasMotion && !isAtRest)
        announce(Tr::tr(
            "Channels with no keys changed at rest, for every frame and clip. Turn on Auto Key to animate them."));
}

void Stage::announce(const QString& message) const {
    Q_EMIT document.announced(message);
}

} // namespace keyloom
