#pragma once

#include "core/io/format_plugin.h"

namespace keyloom::studio {

Result<Export> exportScene(const Scene& scene, const WriteRequest& request);

} // namespace keyloom::studio
