#pragma once

#include "core/io/format_plugin.h"

namespace keyloom::obj8 {

/// Each transform, each run of hides and shows, each draw and each light becomes a node; each dataref, a clip.
/// Textures are looked for in `folder`.
Result<Scene> parse(const QByteArray& text, const QString& folder, Warnings& warnings, const Progress& progress);

/// The simulator takes a texture's extension as a hint, and tries these.
inline QStringList textureExtensions() {
    return {"dds", "png", "bmp"};
}

} // namespace keyloom::obj8
