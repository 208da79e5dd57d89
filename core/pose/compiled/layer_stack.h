#pragma once

#include "core/pose/compiled/node_block.h"
#include "core/pose/rig.h"

namespace keyloom::compiled {

/// The layers above the base for the nodes of one block, blended a channel at a time. It gives what
/// sampleTransform() does.
class LayerStack {
public:
    /// Whether a node's layers can be blended here.
    static bool suits(const Clip& clip, const Node& node);

    /// The nodes share one form. From `earlier`, which may be null, it takes the layers whose curves are unchanged.
    LayerStack(const Clip& clip, const NodeTree& tree, std::span<const int> nodes, LayerStack* earlier);

    /// `base` has its channels. Returns the lanes that it has no quick way for on this frame.
    Lanes blend(NodeBlock& base, const Clip& clip, const Moment& moment, Scratch& scratch);
    /// It has the blended channels and their matrices.
    const NodeBlock& result() const { return *m_result; }

private:
    struct Level {
        int layer = 0; ///< Into Clip::layers.
        std::unique_ptr<NodeBlock> sampler;
        std::array<Lanes, transformChannelCount> held; ///< By channel, of those that blend one by one.
        Lanes turns;                                   ///< Those whose rotation blends as a whole.
    };

    void blendChannel(Level& level, const Layer& layer, Channel channel, double weight);
    void blendTurns(Level& level, const Layer& layer, double weight, Scratch& scratch);

    std::vector<Level> m_levels;
    std::unique_ptr<NodeBlock> m_result;
};

} // namespace keyloom::compiled
