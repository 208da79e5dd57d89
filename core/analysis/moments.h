#pragma once

#include "core/pose/rig.h"

namespace keyloom {

/// The same instant in two scenes.
struct MomentPair {
    Moment a;
    Moment b;
};

/// Instants at which to compare a time clip of each scene, paired by seconds: on and between frames, and on and
/// between keys. A clip of -1 stands for a scene at rest. Very long clips are sampled more thinly.
std::vector<MomentPair> clipMoments(const Scene& a, int clipOfA, const Scene& b, int clipOfB);

/// Values of a scene's controls, the same for both sides, that between them try every key, the stretches between
/// keys, just beyond the ends, a later lap of each loop, and both sides of each hide and show. All controls vary at
/// once, so their number does not add to the cost. A bound clip is tried only over its binding's range.
std::vector<MomentPair> controlMoments(const Scene& scene);

} // namespace keyloom
