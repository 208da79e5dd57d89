#pragma once

#include "core/io/format_plugin.h"

namespace keyloom::ani {

/// The objects and curves of an .ani text, with no meshes. Comments are kept as the scene's format data.
Result<Scene> parse(const QByteArray& text, const QString& clipName, Warnings& warnings, const Progress& progress);

} // namespace keyloom::ani
