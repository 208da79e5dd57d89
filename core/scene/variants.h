#pragma once

#include "core/scene/scene.h"

/// Material variants. A part's own material and state are those of the variant that shows, so nothing that draws or
/// writes a part has to know of the others.
namespace keyloom {

/// Gives each part its look in this variant, or for -1 in none. Edits stay with the look that they were made to.
void showVariant(Scene& scene, int variant);

/// A part of `from`, with its variants numbered as those of the same names in `scene`, which gains any that it
/// lacks. It has its look in the variant that `scene` shows.
Part withVariantsOf(Scene& scene, const Scene& from, Part part);

QStringList variantNames(const Scene& scene);

} // namespace keyloom
