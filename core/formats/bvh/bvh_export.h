#pragma once

#include "core/io/format_plugin.h"

namespace keyloom::bvh {

/// One clip on one hierarchy, whose joints rest along the world's axes as the format demands.
Result<Export> exportScene(const Scene& scene, const WriteRequest& request);

} // namespace keyloom::bvh
