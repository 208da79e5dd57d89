#pragma once

#include "core/io/format_info.h"
#include "core/io/format_plugin.h"

namespace keyloom {

struct HeldContent {
    Scene scene;
    QList<Loss> losses;
};

/// What the scene shows, for a format that lacks `scenes`, `variants` or `texture transforms`: one scene, one
/// variant, and UVs with the transforms baked in. Its materials say metal and roughness in the format's own way.
HeldContent withHeldContentOnly(Scene scene, const FormatInfo& format);

} // namespace keyloom
