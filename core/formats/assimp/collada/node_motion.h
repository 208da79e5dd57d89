#pragma once

#include "core/formats/assimp/collada/transform_stack.h"

namespace keyloom::collada {

/// A clip's curves for one node.
struct NodeMotion {
    std::vector<Track> tracks; ///< Their ids have only a channel.
    bool isTraced = false;     ///< The keys are not the file's own.
    bool losesShear = false;
};

/// With only what lies in the clip's range, if the clip is a passage.
Curve withinClip(const Curve& curve, const ClipKeys& clip);

/// Gives `node` the stack's transform, and returns its motion in each clip. Curves stay as they are where the
/// steps fit the node's channels. Keyed matrices are decomposed at their keys, and anything else is traced.
Result<std::vector<NodeMotion>> convertStack(const Stack& stack, const Animation& animation, Node& node);

} // namespace keyloom::collada
