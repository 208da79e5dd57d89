#pragma once

#include "core/bake/motion_plan.h"

/// Animation contexts: the tree of commands that is left once everything that never moves has been baked into what
/// it carries.
namespace keyloom {

/// What an item needs of the frame that it is written in.
enum class FrameNeed : std::uint8_t {
    None,        ///< Any matrix can be baked into it.
    Orientation, ///< It is aimed by its frame's axes.
    Origin,      ///< It depends on its frame's origin as well.
};

/// Something to draw or place.
struct ContextItem {
    int node = 0;
    FrameNeed need = FrameNeed::None;
    bool keepsOrder = false; ///< What is seen depends on what is drawn before it.
    int sortKey = 0;         ///< Items with the same key end up side by side where order allows.
};

struct ContextEntry {
    int child = -1; ///< A context, or else an item.
    int item = -1;
    Mat4 bake{1}; ///< From the item's node to the context.
};

struct Context {
    Command command; ///< Leads from the parent to this. The root has none.
    int node = -1;   ///< The first that needed this command.
    std::vector<ContextEntry> entries;
    bool keepsOrder = false; ///< So does an item in it or below it.
};

struct ContextTree {
    std::vector<Context> contexts; ///< The root first. Only those that it leads to count.
    QList<NodeId> sheared;         ///< They turn under a scale that is not uniform, which no command can follow.
};

/// The items must be in drawing order.
ContextTree buildContexts(const Scene& scene, const MotionPlan& plan, std::span<const ContextItem> items);

} // namespace keyloom
