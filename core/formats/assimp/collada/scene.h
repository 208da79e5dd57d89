#pragma once

#include "core/formats/assimp/conversion.h"

namespace keyloom::collada {

/// For a scene whose nodes and meshes Assimp has given: takes the names, joints, transforms and clips from
/// the document itself.
Status completeScene(assimp::Conversion& conversion);

} // namespace keyloom::collada
