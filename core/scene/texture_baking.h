#pragma once

#include "core/scene/scene.h"

/// Texture mappings, for whatever knows only one set of UVs and no transform.
namespace keyloom {

/// The numbers of a UV set other than 0, which is Mesh::uvs: the mesh's attributes of that role, counted from 1.
/// Null if it has no such set.
const VertexAttribute* uvSetOf(const Mesh& mesh, int set);

/// Whether all of a material's images use the same UVs and transform.
bool hasOneMapping(const Material& material);

/// For each of these materials: takes the UV set and transform of its first image into the UVs of its parts, drops
/// the images that lie otherwise, and multiplies its emission by its strength.
void bakeMappings(Scene& scene, const QList<int>& materials);

} // namespace keyloom
