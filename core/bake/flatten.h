#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

/// For formats that know a node only as offset * T * R * S, with one curve on each channel.
namespace keyloom {

struct FlattenSettings {
    bool keepsPivots = false; ///< And inherit modes.
    bool keepsLayers = false;
    double tolerance = 0.0002; ///< Metres.
    Progress progress;
    bool keepsStillPivots = false; ///< Those that have no keys, on a node that takes its parent's scale plainly.
    bool keepsStepsToNext = false;
};

struct Flattened {
    Scene scene;
    QList<NodeId> folded; ///< Their pivots or inherit mode went into their channels.
    QStringList merged;   ///< The clips whose layers became one.
};

/// The same motion over each clip's range and keys, in curves on the base layers of plain nodes. Nodes keep their
/// ids and their world matrices, and a curve that needs no change stays as it is. Where an inherit mode undoes an
/// uneven scale, a further node above does that.
Result<Flattened> flattened(const Scene& scene, const FlattenSettings& settings);

} // namespace keyloom
