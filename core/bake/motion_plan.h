#pragma once

#include "core/bake/command.h"
#include "core/base/progress.h"
#include "core/pose/rig.h"

namespace keyloom {

/// A node's matrix in its parent, as before * commands * after.
struct NodeMotion {
    Mat4 before{1};
    std::vector<Command> commands;
    Mat4 after{1};
};

struct MotionPlan {
    std::vector<NodeMotion> nodes; ///< By node index.
    QList<NodeId> scaled;          ///< Their scale changes, and was fixed at its start.
    QList<NodeId> cutShort;        ///< Their cycles cannot be a table's loop, and stop at their keys.
};

struct PlanSettings {
    double tolerance = 0.001; ///< Metres, for any vertex, with the errors of all the tables above it added up.
    bool thinsTables = false; ///< Curves that are tables already may lose keys too.
    QString clock;            ///< The control that counts seconds.
    Moment start;
    Progress progress;
};

/// Turns the curves of a scene that has only control clips into tables.
Result<MotionPlan> planMotion(const Rig& rig, const PlanSettings& settings);

} // namespace keyloom
