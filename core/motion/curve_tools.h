#pragma once

#include "core/curve/key_edits.h"
#include "core/motion/scope.h"

/// Tools that work on each curve of a scope by itself.
namespace keyloom {

/// `amount` runs from -1, the value of the key before, to 1, that of the key after.
Result<Edited> blendKeys(const Scene& scene, int clip, const QMap<TrackId, KeyMask>& keys, double amount);

/// Both keep each key's input, and the keys at the ends of a span. `steps` and the cutoff count in sampleStep().
Result<Edited> smoothGaussian(const Scene& scene, const Scope& scope, double steps);
Result<Edited> smoothButterworth(const Scene& scene, const Scope& scope, double cyclesPerStep);

/// Replaces each span with plain keys `spacing` apart. A whole curve is baked over the clip's range too, cycles and
/// all.
Result<Edited> bakeKeys(const Scene& scene, const Scope& scope, double spacing);

} // namespace keyloom
