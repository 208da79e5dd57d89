#pragma once

#include "core/scene/scene.h"

namespace keyloom::obj8 {

/// See FormatPlugin::comparable(). Of the source text, the conditions and the further maps count.
Scene comparableScene(Scene scene);

} // namespace keyloom::obj8
