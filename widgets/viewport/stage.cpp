#include "widgets/viewport/stage.h"

namespace keyloom {

RunOptions Stage::beginPosing(const QString& label) const {
    playback.setPlaying(false);
    // This also ends a preview of bindings, whose pose is not the playhead's.
    document.setFrame(document.moment().frame);
    return {label, isAtRest};
}

void Stage::announce(const QString& message) const {
    Q_EMIT document.announced(message);
}

} // namespace keyloom
