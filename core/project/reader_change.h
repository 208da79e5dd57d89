#pragma once

#include "core/scene/scene.h"

/// For a project that recorded an FBX, BVH or COLLADA file as Assimp read it. Keyloom's own readers spell the same
/// file in other names, frame numbers and channels, and none of that is a change of the source.
namespace keyloom::merging {

bool hasOtherReader(const Scene& base, const Scene& fresh);

/// Assimp started every take of an FBX at frame 0.
bool countsFromZero(const Scene& base);

/// Assimp named a COLLADA node by its id.
std::vector<std::pair<NodeId, NodeId>> pairsByFormerNames(const Scene& base, const Scene& fresh);

/// Counts the frames of `base`, and of what the project has of it, as `theirs` does. All have the project's ids.
void adoptFrameNumbers(Scene& project, Scene& base, const Scene& theirs, const ImportRecord& record);

/// Whether the node has the same place in its parent, at rest and at every key that either scene gives it.
bool movesAlike(const Scene& base, const Scene& theirs, NodeId node);

} // namespace keyloom::merging
