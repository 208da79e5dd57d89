#pragma once

#include "core/motion/landmarks.h"

namespace keyloom {

struct MorphFit {
    QMap<TrackId, Curve> curves; ///< Those that lost keys.
    Shift shift;                 ///< The most that they move a vertex.
};

/// Fewer keys for the morph weights of the scope, whose keys must all be among `inputs`. The curves of each node
/// share `tolerance`, in metres.
MorphFit fitMorphWeights(const Rig& rig, const Scope& scope, std::span<const double> inputs, double tolerance);

} // namespace keyloom
