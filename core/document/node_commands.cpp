#include "core/document/node_commands.h"

#include "core/document/key_commands.h"

namespace keyloom {

EditState renameNode(EditState state, NodeId node, const QString& name) {
    Node renamed = state.scene.nodes[node];
    renamed.name = name;
    state.scene.nodes.update(renamed);
    return state;
}

EditState setChannel(EditState state, TrackId id, double value, Transform values, double input) {
    if (state.curve(id)) {
        values[id.channel] = value;
        return keyChannels(std::move(state), id.node, {id.channel}, values, input);
    }
    Node node = state.scene.nodes[id.node];
    node.rest[id.channel] = value;
    state.scene.nodes.update(node);
    return state;
}

EditState setClipRange(EditState state, Range range) {
    if (state.clip >= 0 && range.length() >= 0)
        state.scene.clips[state.clip].setTiming(range, state.activeClip().wraps);
    return state;
}

} // namespace keyloom
