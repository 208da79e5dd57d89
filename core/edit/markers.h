#pragma once

#include "core/scene/clip.h"

namespace keyloom {

/// The index of the marker at `input`, or -1.
int markerAt(const Clip& clip, double input);
std::optional<double> neighbouringMarker(const Clip& clip, double input, Side side);

} // namespace keyloom
