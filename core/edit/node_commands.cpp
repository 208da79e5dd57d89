#include "core/edit/node_commands.h"

#include "core/edit/keys/key_commands.h"

namespace keyloom {

EditState renameNode(EditState state, NodeId node, const QString& name) {
    Node renamed = state.scene.nodes[node];
    renamed.name = name;
    state.scene.nodes.update(renamed);
    return state;
}

EditState setClipRange(EditState state, Range range) {
    if (state.clip >= 0 && range.length() >= 0)
        state.scene.clips[state.clip].setTiming(range, state.activeClip().wraps);
    return state;
}

} // namespace keyloom
