#pragma once

#include "core/io/format_registry.h"

namespace keyloom {

/// Reads a file for a user: as FormatRegistry::read(), and with a warning for each image that cannot be shown.
Result<Import> openFile(const FormatRegistry& formats, const QString& path, const Options& options = {},
                        const Progress& progress = {});

/// The time clip of this name, or with no name the first (-1 if there is none). The error lists those there are.
Result<int> chooseClip(const Scene& scene, const QString& name);

/// Reads CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop], and adds it to the scene. It
/// replaces a binding of the same control, clip and node.
Status addBinding(Scene& scene, const QString& text, int defaultClip);

} // namespace keyloom
