#pragma once

#include "core/io/format_plugin.h"

namespace keyloom::ani {

/// Gives the objects of `scene` the meshes that `meshes` has under their names. Meshes of other names become
/// objects that stand still. With `bakedFrame`, the pose of that frame is taken out of the vertices.
void attachMeshes(Scene& scene, const Scene& meshes, std::optional<double> bakedFrame, Warnings& warnings);

/// An object's name as Wavefront exporters write it.
QString meshNameFor(const QString& objectName);

} // namespace keyloom::ani
