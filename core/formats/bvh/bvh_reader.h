#pragma once

#include "core/formats/bvh/capture.h"
#include "core/io/options.h"

namespace keyloom::bvh {

/// A bone for each joint, and one clip with a linear key for each value.
Scene sceneOf(const Capture& capture, const Options& options, Warnings& warnings);

} // namespace keyloom::bvh
