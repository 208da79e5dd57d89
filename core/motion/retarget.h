#pragma once

#include "core/base/progress.h"
#include "core/motion/scope.h"

namespace keyloom {

enum class Retargeting : std::uint8_t {
    SameAxes, ///< Each bone takes its namesake's rotation in its parent. The rest poses may differ.
    FromRest, ///< Each bone turns in the world as far from rest as its namesake. The bones' axes may differ.
};

struct Retargeted {
    Scene scene; ///< With the new clip last.
    int matched = 0;
    QStringList
        unmatchedSources; ///< Moving nodes of the source that have no namesake, so their motion is not here.
    QStringList unmatchedTargets; ///< Bones here that the source lacks, which stay at rest in their parents.
    double scale = 1;             ///< This skeleton's size over the source's, by which travel was scaled.
};

/// Adds a time clip of `source` to `scene`, pairing nodes by name: exactly, or else whatever their letter case,
/// punctuation and namespace ("mixamorig:Left_Arm" is "LeftArm"). Bones keep their own lengths.
Result<Retargeted> retargetClip(const Scene& scene, const Scene& source, int sourceClip, Retargeting method,
                                const Progress& progress = {});

/// What was brought over, with every unmatched name.
QString retargetText(const Retargeted& result);

} // namespace keyloom
