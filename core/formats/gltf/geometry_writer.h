#pragma once

#include "core/formats/gltf/output.h"

namespace keyloom::gltf {

/// A primitive with the part's vertices, weights, indices and morph targets.
QCborMap writeGeometry(const Part& part, bool needsUvs, Output& output);

} // namespace keyloom::gltf
