#include "core/export/binding_losses.h"

#include "core/base/number_text.h"
#include "core/pose/rig.h"

#include <algorithm>

namespace keyloom {
namespace {

constexpr int bindingSamples = 97;

class BindingMeasure {
public:
    BindingMeasure(const Scene& timed, const Scene& bound, const QString& clock, double tolerance)
        : m_timed(timed), m_bound(bound), m_clock(clock), m_tolerance(tolerance), m_reach(timed.nodes.size(), 0.1) {
        for (const Binding& binding : timed.bindings)
            m_start.insert(binding.control, m_start.value(binding.control, binding.from));
        m_rest = m_timed.pose({});
        for (const Part& part : timed.parts) {
            const int own = timed.nodes.indexOf(part.node);
            const Box box = boundsOf(*part.mesh);
            for (int node = own; node >= 0 && !box.isEmpty(); node = timed.nodes.parentIndex(node)) {
                for (const Vec3& corner : {box.min, box.max})
                    m_reach[node] = std::max(m_reach[node], glm::distance(transformPoint(m_rest.world[own], corner),
                                                                          originOf(m_rest.world[node])));
            }
        }
    }

    void run(int index, QList<Loss>& losses) const {
        const Scene& scene = m_timed.scene();
        const Clip& clip = scene.clips[index];
        double largest = 0;
        QList<NodeId> off;
        QList<NodeId> cut;
        for (int node = 0; node < scene.nodes.size(); ++node) {
            const NodeId id = scene.nodes.at(node).id;
            if (m_timed.driversOf(node, index).empty())
                continue;
            const QList<Binding> bindings = bindingsOn(id, clip);
            double gap = 0;
            for (const Binding& binding : bindings)
                gap = std::max(gap, gapUnder(binding, bindings, index, node));
            largest = std::max(largest, gap);
            if (gap > m_tolerance)
                off.append(id);
            if (movesOutside(bindings, index, node))
                cut.append(id);
        }
        if (!off.isEmpty())
            losses.append(
                {true, Tr::tr("on its control, the clip '%1' leaves %2 up to %3 off, since another clip or "
                              "binding moves the same")
                           .arg(clip.name, quotedList(scene.nodes.namesOf(off)), distanceText(largest))});
        if (!cut.isEmpty())
            losses.append({false, Tr::tr("what %1 do in the frames of '%2' that no binding covers was left out")
                                      .arg(quotedList(scene.nodes.namesOf(cut)), clip.name)});
    }

private:
    /// The clip's innermost ones, each with its frames; or else the clock.
    QList<Binding> bindingsOn(NodeId node, const Clip& clip) const {
        const Scene& scene = m_timed.scene();
        QList<Binding> found;
        for (bool isAbove = false; found.isEmpty() && !isAbove;) {
            for (Binding binding : scene.bindings) {
                binding.frames = binding.frames.value_or(clip.range);
                if (binding.clip == clip.name && binding.node == node)
                    found.append(binding);
            }
            isAbove = node == NodeId::None;
            node = isAbove ? node : scene.nodes[node].parent;
        }
        if (found.isEmpty())
            found.append(
                {.control = m_clock, .to = std::max(clip.range.length(), 1.0) / clip.fps, .frames = clip.range});
        return found;
    }

    static double valueFor(const Binding& binding, double frame) {
        const Range frames = binding.frames.value_or(Range());
        return std::lerp(binding.from, binding.to,
                         frames.length() > 0 ? std::clamp((frame - frames.first) / frames.length(), 0.0, 1.0) : 0);
    }

    /// How far two local matrices of a node can put what it carries apart.
    double distance(const Mat4& a, const Mat4& b, int node) const {
        const int parent = m_timed.scene().nodes.parentIndex(node);
        const Mat3 above(parent < 0 ? m_timed.scene().toWorld : m_rest.world[parent]);
        double turned = 0;
        for (int axis = 0; axis < 3; ++axis) {
            if (const double length = std::max(glm::length(Vec3(a[axis])), glm::length(Vec3(b[axis]))); length > 0)
                turned = std::max(turned, glm::distance(Vec3(a[axis]), Vec3(b[axis])) / length);
        }
        return glm::length(above * Vec3(a[3] - b[3])) + turned * m_reach[node];
    }

    /// Through the nodes that binding has put above it.
    Mat4 boundLocal(const Node& node, const ControlValues& controls) const {
        const NodeTree& nodes = m_bound.scene().nodes;
        Mat4 local(1);
        for (NodeId id = node.id; id != node.parent && id != NodeId::None; id = nodes[id].parent)
            local = m_bound.local(nodes.indexOf(id), {.controls = controls}) * local;
        return local;
    }

    /// Where several bindings share a clip, their controls may be at rest, or as far along as the frame is.
    double gapUnder(const Binding& binding, const QList<Binding>& all, int clip, int node) const {
        const Range frames = binding.frames.value_or(Range());
        double largest = 0;
        for (int step = 0; step < bindingSamples; ++step) {
            const double frame = std::lerp(frames.first, frames.last, (step + 0.37) / bindingSamples);
            ControlValues alone = m_start;
            alone.insert(binding.control, valueFor(binding, frame));
            ControlValues together = m_start;
            for (const Binding& each : all)
                together.insert(each.control, valueFor(each, frame));
            const Mat4 wanted = m_timed.local(node, {clip, frame, alone});
            const Node& own = m_timed.scene().nodes.at(node);
            double gap = distance(wanted, boundLocal(own, alone), node);
            if (all.size() > 1)
                gap = std::min(gap, distance(wanted, boundLocal(own, together), node));
            largest = std::max(largest, gap);
        }
        return largest;
    }

    bool movesOutside(const QList<Binding>& bindings, int clip, int node) const {
        const Range range = m_timed.scene().clips[clip].range;
        for (int step = 0; step <= bindingSamples; ++step) {
            const double frame = std::lerp(range.first, range.last, double(step) / bindingSamples);
            const auto nearestIn = [&](const Binding& binding) {
                const Range frames = binding.frames.value_or(range);
                return std::clamp(frame, frames.first, frames.last);
            };
            const double nearest = nearestIn(std::ranges::min(
                bindings, {}, [&](const Binding& each) { return std::abs(nearestIn(each) - frame); }));
            if (nearest != frame && distance(m_timed.local(node, {clip, frame}),
                                             m_timed.local(node, {clip, nearest}), node) > m_tolerance)
                return true;
        }
        return false;
    }

    const Rig m_timed;
    const Rig m_bound;
    QString m_clock;
    double m_tolerance;
    std::vector<double> m_reach; ///< By node: from its origin to the furthest that it carries, in metres.
    ControlValues m_start;
    Pose m_rest;
};

} // namespace

QList<Loss> bindingLosses(const Scene& timed, const Scene& bound, const QList<int>& clips, const QString& clock,
                          double tolerance) {
    QList<Loss> losses;
    if (clips.isEmpty())
        return losses;
    const BindingMeasure measure(timed, bound, clock, tolerance);
    for (int clip = 0; clip < timed.clips.size(); ++clip) {
        if (clips.contains(clip))
            measure.run(clip, losses);
    }
    return losses;
}

} // namespace keyloom
