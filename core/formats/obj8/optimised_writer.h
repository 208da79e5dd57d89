#pragma once

#include "core/bake/motion_plan.h"
#include "core/formats/obj8/file_writer.h"
#include "core/formats/obj8/texture_sets.h"

namespace keyloom::obj8 {

struct OptimisedFile {
    FileWriter file;
    QList<NodeId> sheared;
    int drawsKeptInOrder = 0;
};

/// Writes the set's parts and the given lights in animation contexts, with all that never moves baked in, and with
/// draws sorted and merged where their order cannot show.
OptimisedFile writeOptimised(const Scene& scene, const MotionPlan& plan, const TextureSet& set,
                             const QList<Light>& lights);

} // namespace keyloom::obj8
