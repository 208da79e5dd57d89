#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

namespace keyloom::studio {

struct FitRequest {
    double tolerance = 0.1; ///< Pixels, for every sprite corner on every frame.
    bool thinsAll = false;  ///< Also the tracks that Studio could play as they are.
    Progress progress;
};

struct FittedClip {
    /// Its keys are linear and on whole frames, and the four curves of a tint share theirs.
    Clip clip;
    int fittedTracks = 0;
};

/// For a scene as flattened() makes it.
Result<FittedClip> onWholeFrames(const Scene& scene, int clip, const FitRequest& request);

/// Fails if posing the scene on every frame of the clip would take too long.
Status checkBakeSize(const Scene& scene, const Clip& clip);

} // namespace keyloom::studio
