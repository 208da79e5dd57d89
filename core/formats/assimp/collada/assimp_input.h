#pragma once

#include "core/formats/assimp/collada/document.h"

#include <assimp/scene.h>

/// Assimp refuses a file for animation that it does not understand and for any morph, and crashes on a skew. So it
/// gets the document without them.
namespace keyloom::collada {

/// In UTF-8.
QByteArray textForAssimp(const Document& document);

/// Gives the meshes that Assimp made of that text their morph targets.
Status addMorphTargets(const aiScene& scene, const Document& document);

} // namespace keyloom::collada
