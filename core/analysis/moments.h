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

} // namespace keyloom
