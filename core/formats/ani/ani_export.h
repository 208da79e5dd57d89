#pragma once

#include "core/io/format_plugin.h"

namespace keyloom::ani {

/// Any scene as keyframe text and a Wavefront OBJ. Curves that the format can hold are written as they are; the
/// motion of every other node is baked to world space.
Result<Export> exportScene(const Scene& scene, const WriteRequest& request);

} // namespace keyloom::ani
