#include "core/bake/contexts.h"

#include <algorithm>

namespace keyloom {
namespace {

using Kind = Command::Kind;

/// Metres and radians too small to spend a command on, even over a long chain.
constexpr double negligible = 1e-7;

/// Commands from the world to a frame, as a list that shares its start with its parent's.
struct Path {
    Command last;
    int node = -1;
    std::shared_ptr<const Path> before;
};

/// A node's space: world = the path's commands * bake.
struct Frame {
    std::shared_ptr<const Path> path;
    Mat4 bake{1};
    bool mayBeHidden = false;
    bool shears = false;
    int node = -1;

    void push(Command command) { path = std::make_shared<const Path>(Path{std::move(command), node, path}); }

    void moveOriginHere() {
        push(Command::move(originOf(bake)));
        bake[3] = Vec4(0, 0, 0, 1);
    }

    void slide(Command command) {
        for (TableKey& key : command.keys)
            key.value = Mat3(bake) * key.value;
        push(std::move(command));
    }

    /// bake * R(axis) = T(pivot) * R(baked axis) * T(-pivot) * bake, so long as the bake keeps that turn rigid.
    void turn(Command command) {
        const Mat3 linear(bake);
        const Vec3 axis = glm::normalize(command.axis);
        const Vec3 baked = unitOrZero(linear * axis) * (glm::determinant(linear) < 0 ? -1.0 : 1.0);
        if (glm::length(glm::cross(originOf(bake), baked)) > negligible)
            moveOriginHere();
        const Mat3 mismatch = rotationAbout(baked, 1) * linear - linear * rotationAbout(axis, 1);
        if (!isNear(Mat4(mismatch), Mat4(Mat3(0)), 1e-4 * glm::length(linear * axis))) {
            // The best that can be done is to be right at the first key.
            shears = true;
            const double first = command.keys.front().value.x;
            bake = bake * command.matrix();
            for (TableKey& key : command.keys)
                key.value.x -= first;
        }
        command.axis = baked;
        push(std::move(command));
    }

    void apply(const Command& command) {
        if (command.isStatic())
            bake = bake * command.matrix();
        else if (command.kind == Kind::Translate)
            slide(command);
        else
            turn(command);
    }

    void apply(const VisibilityRule& rule) {
        if (float(rule.from) > float(rule.to) || (rule.shows && !mayBeHidden))
            return;
        mayBeHidden = true;
        push(Command::rule(rule));
    }

    void satisfy(FrameNeed need) {
        if (need == FrameNeed::Origin && glm::length(originOf(bake)) > negligible)
            moveOriginHere();
        const Command aim = Command::turn(decompose(bake).rotation);
        if (need != FrameNeed::None && aim.keys.front().value.x > negligible) {
            bake = glm::inverse(aim.matrix()) * bake;
            push(aim);
        }
    }
};

class TreeBuilder {
public:
    explicit TreeBuilder(std::span<const ContextItem> items) : m_items(items), m_contexts(1) {}

    void add(int item, const Frame& frame) {
        std::vector<const Path*> steps;
        for (const Path* step = frame.path.get(); step; step = step->before.get())
            steps.push_back(step);
        const bool keepsOrder = m_items[item].keepsOrder;
        int context = 0;
        for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
            context = childFor(context, **step, keepsOrder);
            m_contexts[context].keepsOrder = m_contexts[context].keepsOrder || keepsOrder;
        }
        m_contexts[context].entries.push_back({.item = item, .bake = frame.bake});
    }

    std::vector<Context> finish() {
        // Children come after their parents, and are finished first.
        for (auto context = m_contexts.rbegin(); context != m_contexts.rend(); ++context) {
            absorbPivot(*context);
            sortFreeRuns(context->entries);
        }
        return std::move(m_contexts);
    }

private:
    bool isFixed(const ContextEntry& entry) const {
        return entry.child >= 0 ? m_contexts[entry.child].keepsOrder : m_items[entry.item].keepsOrder;
    }

    /// An item that must keep its place can only join a context that nothing has come after.
    int childFor(int parent, const Path& step, bool keepsOrder) {
        const std::vector<ContextEntry>& entries = m_contexts[parent].entries;
        for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
            if (entry->child >= 0 && m_contexts[entry->child].command.isSameAs(step.last))
                return entry->child;
            if (keepsOrder)
                break;
        }
        m_contexts[parent].entries.push_back({.child = int(m_contexts.size())});
        m_contexts.push_back({step.last, step.node});
        return int(m_contexts.size()) - 1;
    }

    bool isPivot(const ContextEntry& entry) const {
        return entry.child >= 0 && m_contexts[entry.child].command.kind == Kind::Translate &&
               m_contexts[entry.child].command.isStatic();
    }

    /// A slide can end on the pivot of the turn that follows it, which saves the translation in between.
    void absorbPivot(Context& slide) {
        const auto canShift = [&](const ContextEntry& entry) {
            return entry.child >= 0 ? isPivot(entry) : m_items[entry.item].need != FrameNeed::Origin;
        };
        const auto pivot =
            std::ranges::find_if(slide.entries, [&](const ContextEntry& entry) { return isPivot(entry); });
        if (slide.command.kind != Kind::Translate || slide.command.isStatic() || pivot == slide.entries.end() ||
            !std::ranges::all_of(slide.entries, canShift))
            return;
        const Context absorbed = m_contexts[pivot->child];
        const Vec3 offset = absorbed.command.keys.front().value;
        for (TableKey& key : slide.command.keys)
            key.value += offset;
        for (ContextEntry& entry : slide.entries) {
            if (entry.child >= 0)
                m_contexts[entry.child].command.keys.front().value -= offset;
            else
                entry.bake = translation(-offset) * entry.bake;
        }
        slide.entries.insert(slide.entries.erase(pivot), absorbed.entries.begin(), absorbed.entries.end());
    }

    /// Between the entries that must stay where they are: a context's own items first, by state, then its children.
    void sortFreeRuns(std::vector<ContextEntry>& entries) const {
        const auto rank = [&](const ContextEntry& entry) {
            return entry.child >= 0 ? std::numeric_limits<int>::max() : m_items[entry.item].sortKey;
        };
        for (auto first = entries.begin(); first != entries.end();) {
            const auto fixed =
                std::find_if(first, entries.end(), [&](const ContextEntry& entry) { return isFixed(entry); });
            std::ranges::stable_sort(first, fixed, {}, rank);
            first = fixed == entries.end() ? fixed : fixed + 1;
        }
    }

    std::span<const ContextItem> m_items;
    std::vector<Context> m_contexts;
};

} // namespace

ContextTree buildContexts(const Scene& scene, const MotionPlan& plan, std::span<const ContextItem> items) {
    std::vector<Frame> frames;
    frames.reserve(scene.nodes.size());
    for (int node = 0; node < scene.nodes.size(); ++node) {
        const int parent = scene.nodes.parentIndex(node);
        Frame frame = parent < 0 ? Frame{.bake = scene.toWorld} : frames[parent];
        frame.node = node;
        // Rules first, so that parts which hide together can share them whatever their motion.
        for (const VisibilityRule& rule : scene.nodes.at(node).visibility)
            frame.apply(rule);
        frame.bake = frame.bake * plan.nodes[node].before;
        for (const Command& command : plan.nodes[node].commands)
            frame.apply(command);
        frame.bake = frame.bake * plan.nodes[node].after;
        frames.push_back(frame);
    }

    ContextTree tree;
    TreeBuilder builder(items);
    for (int item = 0; item < std::ssize(items); ++item) {
        Frame frame = frames[items[item].node];
        frame.satisfy(items[item].need);
        builder.add(item, frame);
        if (frame.shears)
            tree.sheared.append(scene.nodes.at(items[item].node).id);
    }
    tree.contexts = builder.finish();
    return tree;
}

} // namespace keyloom
