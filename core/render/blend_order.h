#pragma once

#include "core/render/gl_cache.h"

namespace keyloom::gl {

/// These parts of the view's scene from far to near. Flat parts that are parallel, such as the layers of a cut-out
/// figure, are in the order of their planes from any side; those in one plane keep the scene's order.
std::vector<int> backToFront(const View& view, const std::vector<int>& parts, Cache& cache);

} // namespace keyloom::gl
