#pragma once

#include "core/io/format_plugin.h"

namespace keyloom::obj8 {

/// A scene that came from an OBJ8 goes back into its own lines, unless it is to be optimised. Any other is rebuilt
/// as animation contexts.
Result<Export> exportScene(const Scene& scene, const WriteRequest& request);

} // namespace keyloom::obj8
