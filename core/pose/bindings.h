#pragma once

#include "core/pose/rig.h"

namespace keyloom {

/// A scene with no time in it.
struct BoundScene {
    /// Its nodes keep their ids. Where several controls turn or slide one node, further nodes stand above it.
    Scene scene;
    Moment start;       ///< Each bound control at its first frame.
    QList<int> clips;   ///< The time clips whose motion is in it.
    QStringList looped; ///< The names of those that run on the clock.
};

/// Puts each time clip under the controls that the scene's bindings name. Motion with no binding loops on the
/// control `clock`, which counts seconds. An unbound clip is left out if it would move a node that another already
/// moves; `preferredClip` gets the first turn.
BoundScene applyBindings(const Scene& scene, const QString& clock, int preferredClip = -1);

} // namespace keyloom
