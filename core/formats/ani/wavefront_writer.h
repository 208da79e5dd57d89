#pragma once

#include "core/io/files.h"
#include "core/scene/scene.h"

namespace keyloom::ani {

/// The scene's meshes as `stem`.obj, with `stem`.mtl and its textures. Each stays in its object's own space, turned
/// to Y up as Blender's exporter does it.
QList<OutputFile> writeWavefront(const Scene& flat, const QString& stem);

} // namespace keyloom::ani
