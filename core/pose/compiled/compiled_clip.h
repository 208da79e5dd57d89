#pragma once

#include "core/pose/compiled/layer_stack.h"
#include "core/pose/compiled/node_block.h"
#include "core/pose/rig.h"

namespace keyloom {

/// A scene with one of its time clips, or with none, laid out for Rig::pose(). One thread uses it at a time, always
/// with the rig that it was made for or a copy of that.
class CompiledClip {
public:
    /// From `earlier`, which may be null, it takes the blocks whose curves are unchanged.
    CompiledClip(const Rig& rig, int clip, CompiledClip* earlier);

    void pose(const Rig& rig, const Moment& moment, Pose& posed);

private:
    struct Block {
        std::unique_ptr<compiled::NodeBlock> sampler;
        std::vector<int> nodes;                       ///< By lane.
        std::size_t endNode = 0;                      ///< The nodes before this one need no later block.
        std::unique_ptr<compiled::LayerStack> layers; ///< Null for nodes that have only the base layer.
    };
    /// A local matrix that a constraint has put in the place of a node's own.
    struct Solved {
        Mat4 local;
        int node = 0;
        lanes::Link replaced;
    };
    class SolvedPose;
    /// Where a node's channels come from.
    struct Slot {
        const compiled::NodeBlock* block = nullptr; ///< Null to sample it by itself.
        std::size_t lane = 0;
    };
    /// The nodes that controls alone move are sampled again only when one of theirs changes.
    struct Controlled {
        QString name;
        std::vector<int> nodes;
        std::optional<double> value;
    };

    void addBlocks(RotationForm form, std::span<const int> nodes,
                   std::span<const compiled::NodeBlock::Tracks> tracks, const Clip* layered, CompiledClip* earlier);
    compiled::Lanes sample(Block& block, const Moment& moment);
    /// The world matrices of these nodes, from their links.
    void multiplyOut(std::size_t first, std::size_t end, Pose& posed) const;
    void planConstraints(const Rig& rig);
    void solveConstraints(const Rig& rig, const Moment& moment, Pose& posed);
    void addControlled(const Rig& rig, int node, QHash<QString, std::size_t>& known);
    void findAppearanceChanges(const Rig& rig, const Clip& clip);
    /// Makes the node's link use a matrix of its own, instead of its block's.
    void place(const Rig& rig, int node, const Moment& moment, bool isFromBlock);
    void linkToBlock(int node);
    void placeChanged(const Rig& rig, const Moment& moment);
    void poseAppearance(const Rig& rig, const Moment& moment, Pose& posed) const;

    Scene m_scene; ///< Links point into it.
    Clip m_playing;
    std::vector<Block> m_blocks;
    std::vector<Slot> m_slots; ///< By node, as are the next three.
    std::vector<lanes::Link> m_links;
    std::vector<Mat4> m_locals;
    std::vector<InheritedScale> m_scales; ///< Empty unless some node has an inherit mode.
    std::vector<int> m_placedAlways;      ///< In order.
    std::vector<int> m_placedOnce;        ///< For the last pose only, or not yet at all.
    std::vector<Controlled> m_controlled;
    std::vector<bool> m_isSwitched; ///< By node: it is hidden at rest, or keys can hide it.
    QList<NodeId> m_unshownRoots;
    std::vector<ObjectId> m_keyedMaterials;
    bool m_changesAppearance = false;
    std::unique_ptr<compiled::Scratch> m_scratch;
    std::vector<bool> m_followsConstraint;            ///< By node: a constraint moves it, or one above it.
    std::vector<std::pair<int, int>> m_followingRuns; ///< Of those nodes, each from its first to past its last.
    std::vector<Solved> m_solved; ///< During a pose. Links point into it, so it has room for all.
};

} // namespace keyloom
