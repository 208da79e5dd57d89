#pragma once

#include "core/pose/pose_change.h"

/// A pose as text, so that it can pass between clips, files and windows. Nodes go by name.
namespace keyloom {

inline constexpr auto poseMimeType = "application/x-keyloom-pose";

QByteArray poseText(const Scene& scene, const PoseValues& pose);

struct PastedPose {
    PoseValues values;
    QStringList unmatched; ///< Names that the scene lacks.
};

/// A rotation goes into its node's form. Fails, saying why, if nothing fits.
Result<PastedPose> pastedPose(const Rig& rig, const Moment& moment, const QByteArray& text);

} // namespace keyloom
