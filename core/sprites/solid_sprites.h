#pragma once

#include "core/io/format_info.h"
#include "core/io/format_plugin.h"

namespace keyloom {

struct SolidScene {
    Scene scene;
    double scale = 1; ///< What lengths in the world, and so the tolerance, were multiplied by.
    QList<Loss> losses;
    QStringList notes;
};

/// For a format that does not hold "sprites": each becomes a plain textured quad, by the options
/// "pixels-per-metre" and "layer-gap". Any other scene or format passes through.
Result<SolidScene> withSolidSprites(const Scene& scene, const FormatInfo& format, const Options& options);

/// The format's write options, less those two where they would do nothing to this scene.
QList<OptionSpec> relevantWriteOptions(const Scene& scene, const FormatInfo& format);

} // namespace keyloom
