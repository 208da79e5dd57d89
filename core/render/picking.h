#pragma once

#include "core/render/view.h"

namespace keyloom {

/// The node drawn at a pixel, or None. Bones and markers come first, since they are drawn in front of meshes.
NodeId pickNode(const View& view, const Vec2& pixel);

} // namespace keyloom
