#pragma once

#include "core/analysis/moments.h"
#include "core/base/progress.h"

namespace keyloom {

/// The worst disagreement between two scenes.
struct Gap {
    double distance = 0; ///< Metres; infinite where something shows on one side only.
    QString part;        ///< The name of the node that it is on.
    NodeId node = NodeId::None;
    Moment at; ///< In the first scene.
};

struct Gaps {
    Gap largest;
    Gap ofNodes; ///< Leaving the meshes aside: how well a skeleton survives where its skin does not.
    QMap<NodeId, double> byNode; ///< The largest on each node of the first scene.
};

struct DistanceRequest {
    std::vector<MomentPair> moments;
    /// Nodes known to be the same in both scenes. They count as their origin and, if they have no mesh, three
    /// points 10 cm along their axes.
    std::vector<std::pair<NodeId, NodeId>> sameNodes;
    double tolerance = 0.001; ///< Vertices this close in the first moment may be the same one.
    Progress progress;
};

/// How far apart two scenes that should move alike ever get, measured in world space on their nodes and, if both
/// have meshes, on their vertices.
Result<Gaps> largestGaps(const Rig& a, const Rig& b, const DistanceRequest& request);

} // namespace keyloom
