#include "core/motion/landmarks.h"

#include "core/pose/rig.h"

#include <algorithm>

namespace keyloom {
namespace {

constexpr double bareNodeReach = 0.1;
/// An interval is halved, so many times at most, while it could hold a shift this much above the largest so far.
constexpr int mostHalvings = 8;
constexpr double gaugeRatio = 1.0005;
constexpr double gaugeMetres = 1e-9;

void addPart(const Scene& scene, const Part& part, std::vector<Box>& boxes) {
    const Mesh& mesh = *part.mesh;
    Box& own = boxes[scene.nodes.indexOf(part.node)];
    std::vector<Box*> jointBoxes;
    for (const Joint& joint : part.skin->joints)
        jointBoxes.push_back(&boxes[scene.nodes.indexOf(joint.node)]);
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        Box reach{mesh.positions[vertex], mesh.positions[vertex]};
        for (const Morph& morph : mesh.morphs) {
            reach.min += glm::min(Vec3(morph.positions[vertex]), Vec3(0));
            reach.max += glm::max(Vec3(morph.positions[vertex]), Vec3(0));
        }
        bool isSkinned = false;
        for (const Influence each :
             part.skin->isEmpty() ? std::span<const Influence>() : part.skin->influencesOn(vertex)) {
            isSkinned = isSkinned || each.weight > 0;
            for (int corner = 0; each.weight > 0 && corner < (mesh.morphs.isEmpty() ? 1 : 8); ++corner)
                jointBoxes[each.joint]->add(
                    transformPoint(part.skin->joints[each.joint].inverseBind, reach.corner(corner)));
        }
        if (!isSkinned)
            own.add(reach);
    }
}

/// By index, the nodes whose tracks differ in this clip, and all below them.
std::vector<int> nodesThatDiffer(const Rig& before, const Rig& after, int clip) {
    const NodeTree& tree = before.scene().nodes;
    std::vector<bool> differs(tree.size());
    std::vector<int> nodes;
    for (int node = 0; node < tree.size(); ++node) {
        const int parent = tree.parentIndex(node);
        differs[node] = (parent >= 0 && differs[parent]) ||
                        !std::ranges::equal(before.driversOf(node, clip), after.driversOf(node, clip),
                                            [](const Track* a, const Track* b) { return *a == *b; });
        if (differs[node])
            nodes.push_back(node);
    }
    return nodes;
}

/// Poses two motions of the same nodes side by side, and keeps the largest shift that it has seen.
class ShiftGauge {
public:
    ShiftGauge(const Rig& before, const Rig& after, int clip, std::vector<int> nodes)
        : m_before(before),
          m_after(after),
          m_clip(clip),
          m_nodes(std::move(nodes)),
          m_landmarks(landmarksOf(before, clip)) {}

    Shift worst() const { return m_worst; }

    /// Starts an interval here.
    void moveTo(double input) { look(m_input = input, m_gaps.back()); }

    /// Goes on to `input`. Each landmark's error on the way is near a cubic, so it stays within the distance that
    /// this returns: that of the furthest inner control point.
    double boundUpTo(double input) {
        std::swap(m_gaps.front(), m_gaps.back());
        for (std::size_t third = 1; third < m_gaps.size(); ++third)
            look(std::lerp(m_input, input, double(third) / 3), m_gaps[third]);
        m_input = input;
        double square = 0;
        for (std::size_t index = 0; index < m_gaps.front().size(); ++index) {
            for (const auto& [start, near, far, end] : {std::array{0, 1, 2, 3}, std::array{3, 2, 1, 0}}) {
                const Vec3 control = m_gaps[near][index] * 3.0 - m_gaps[far][index] * 1.5 +
                                     m_gaps[end][index] * (1.0 / 3) - m_gaps[start][index] * (5.0 / 6);
                square = std::max(square, glm::dot(control, control));
            }
        }
        return std::sqrt(square);
    }

    void search(Range interval, double bound, int halvings = 0) {
        if (!(bound > gaugeRatio * m_worst.distance + gaugeMetres) || halvings == mostHalvings)
            return;
        const double middle = (interval.first + interval.last) / 2;
        moveTo(interval.first);
        const double firstBound = boundUpTo(middle);
        const double secondBound = boundUpTo(interval.last);
        search({interval.first, middle}, firstBound, halvings + 1);
        search({middle, interval.last}, secondBound, halvings + 1);
    }

private:
    void look(double input, std::vector<Vec3>& gaps) {
        const Scene& scene = m_before.scene();
        const Moment moment = momentAt(scene, m_clip, input);
        // A control moves few of a cockpit's nodes.
        const bool posesAll = 8 * m_nodes.size() > std::size_t(scene.nodes.size());
        if (posesAll) {
            m_before.pose(moment, m_old);
            m_after.pose(moment, m_new);
        }
        gaps.clear();
        for (const int node : m_nodes) {
            const Mat4 difference = posesAll ? m_new.world[node] - m_old.world[node]
                                             : m_after.world(node, moment) - m_before.world(node, moment);
            for (const Vec3& point : m_landmarks[node]) {
                const Vec3& gap = gaps.emplace_back(transformPoint(difference, point));
                if (glm::dot(gap, gap) > m_worst.distance * m_worst.distance)
                    m_worst = {glm::length(gap), scene.nodes.at(node).id, input};
            }
        }
    }

    const Rig& m_before;
    const Rig& m_after;
    int m_clip;
    std::vector<int> m_nodes;
    Landmarks m_landmarks;
    Pose m_old;
    Pose m_new;
    double m_input = 0;
    std::array<std::vector<Vec3>, 4> m_gaps; ///< By landmark, at the ends and the thirds of the last interval.
    Shift m_worst;
};

} // namespace

Landmarks landmarksOf(const Rig& rig, int clip) {
    const Scene& scene = rig.scene();
    std::vector<Box> boxes(scene.nodes.size());
    for (const Part& part : scene.parts)
        addPart(scene, part, boxes);
    const Pose pose = rig.pose(momentAt(scene, clip, scene.clips[clip].range.first));

    Landmarks all(scene.nodes.size(), {Vec3(0)});
    const auto add = [&](int node, const Vec3& point) {
        if (std::ranges::find(all[node], point) == all[node].end())
            all[node].push_back(point);
    };
    for (int node = 0; node < scene.nodes.size(); ++node) {
        if (scene.nodes.at(node).isBone)
            add(node, scene.nodes.at(node).boneTail);
        for (int corner = 0; corner < 8 && !boxes[node].isEmpty(); ++corner)
            add(node, boxes[node].corner(corner));
        for (int axis = 0; axis < 3 && boxes[node].isEmpty(); ++axis) {
            const double scale = glm::length(Vec3(pose.world[node][axis]));
            add(node, Mat3(1)[axis] * (bareNodeReach / (scale > 1e-9 ? scale : scene.metresPerUnit())));
        }
    }
    for (const Light& light : scene.lights) {
        const int node = scene.nodes.indexOf(light.node);
        add(node, light.position);
        if (const double length = glm::length(Mat3(pose.world[node]) * light.direction);
            light.kind != LightKind::Point && length > 1e-9)
            add(node, light.position + light.direction * (bareNodeReach / length));
    }
    return all;
}

std::vector<double> leversOf(const Rig& rig, int clip) {
    const Scene& scene = rig.scene();
    const Landmarks landmarks = landmarksOf(rig, clip);
    const Pose pose = rig.pose(momentAt(scene, clip, scene.clips[clip].range.first));
    std::vector<double> levers(scene.nodes.size(), bareNodeReach);
    for (int node = scene.nodes.size() - 1; node >= 0; --node) {
        for (const Vec3& point : landmarks[node])
            levers[node] = std::max(levers[node], glm::length(Mat3(pose.world[node]) * point));
        if (const int parent = scene.nodes.parentIndex(node); parent >= 0)
            levers[parent] = std::max(levers[parent], levers[node] + glm::distance(originOf(pose.world[node]),
                                                                                   originOf(pose.world[parent])));
    }
    return levers;
}

Shift largestShift(const Rig& before, const Rig& after, int clip, std::span<const double> inputs,
                   const Progress& progress) {
    std::vector<int> nodes = nodesThatDiffer(before, after, clip);
    if (nodes.empty())
        return {};
    ShiftGauge gauge(before, after, clip, std::move(nodes));
    gauge.moveTo(inputs.front());
    std::vector<std::pair<double, std::size_t>> bounds;
    for (std::size_t end = 1; end < inputs.size() && !progress.isCancelled(); ++end) {
        progress.report(double(end) / double(inputs.size()));
        bounds.emplace_back(gauge.boundUpTo(inputs[end]), end);
    }
    std::ranges::sort(bounds, std::greater());
    for (auto each = bounds.begin(); each != bounds.end() && !progress.isCancelled(); ++each)
        gauge.search({inputs[each->second - 1], inputs[each->second]}, each->first);
    return gauge.worst();
}

} // namespace keyloom
