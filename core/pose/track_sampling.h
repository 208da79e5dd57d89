#pragma once

#include "core/pose/rig.h"

/// The evaluator's first two stages for one object: sampling one clip's tracks on it, and blending that clip's
/// layers. `tracks` is what Clip::tracksOf() gives, and the last parameter holds the value so far.
namespace keyloom {

void sampleTransform(const Clip& clip, std::span<const Track> tracks, const Moment& moment, RotationForm form,
                     Transform& transform);
/// For any channel but a rotation's.
void sampleChannel(const Clip& clip, std::span<const Track> tracks, const Moment& moment, Channel channel,
                   double& value);

} // namespace keyloom
