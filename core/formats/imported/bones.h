#pragma once

#include "core/scene/scene.h"

namespace keyloom::imported {

/// Files seldom say which nodes are bones, and never how long: this works both out from skins and motion.
void markBones(Scene& scene);
/// For a file that does say which they are, by node index.
void markBones(Scene& scene, const std::vector<bool>& isBone);

} // namespace keyloom::imported
