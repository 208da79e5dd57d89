#include "core/analysis/probes.h"

#include "core/pose/geometry.h"

#include <algorithm>
#include <unordered_map>

namespace keyloom {
namespace {

constexpr std::size_t mostProbesPerSkin = 2'000;
/// Each costs a pass over all vertices, and a few are enough to show how far off a mesh is.
constexpr int mostNearestSearches = 256;

Probe vertexProbe(const Scene& scene, int partIndex, std::uint32_t vertex) {
    const Part& part = scene.parts[partIndex];
    return {scene.nodes.indexOf(part.node), part.mesh->positions[vertex], part.skin->isEmpty() ? -1 : partIndex,
            vertex};
}

Probe lightProbe(const Scene& scene, const Light& light) {
    return {scene.nodes.indexOf(light.node), light.position};
}

/// Any vertex of a skin may be the one that strays, so they are taken evenly as well.
std::vector<std::uint32_t> probeVertices(const Part& part) {
    std::vector<std::uint32_t> vertices = outermostVertices(*part.mesh);
    if (!part.skin->isEmpty()) {
        std::vector<std::uint32_t> used = part.mesh->indices;
        std::ranges::sort(used);
        used.erase(std::unique(used.begin(), used.end()), used.end());
        for (std::size_t index = 0; index < used.size(); index += used.size() / mostProbesPerSkin + 1)
            vertices.push_back(used[index]);
    }
    return vertices;
}

/// Finds the probes near a point with one look-up, by listing each in every cell that its radius touches.
class ProbeGrid {
public:
    explicit ProbeGrid(double radius) : m_radius(radius) {}

    void add(std::size_t probe, const Vec3& position) {
        const Box around{position - m_radius, position + m_radius};
        for (int corner = 0; corner < 8; ++corner) {
            std::vector<std::size_t>& cell = m_cells[cellOf(around.corner(corner))];
            if (cell.empty() || cell.back() != probe)
                cell.push_back(probe);
        }
    }

    std::span<const std::size_t> near(const Vec3& position) const {
        const auto cell = m_cells.find(cellOf(position));
        return cell == m_cells.end() ? std::span<const std::size_t>() : cell->second;
    }

private:
    std::size_t cellOf(const Vec3& position) const {
        const Vec3 cell = glm::floor(position / (4 * m_radius)) + 0.0;
        return qHashMulti(0, cell.x, cell.y, cell.z);
    }

    double m_radius;
    std::unordered_map<std::size_t, std::vector<std::size_t>> m_cells;
};

template <typename Visit>
void forEachVertex(const Scene& scene, const ProbePlacer& placed, Visit visit) {
    for (int part = 0; part < scene.parts.size(); ++part) {
        for (std::uint32_t vertex = 0; vertex < scene.parts[part].mesh->positions.size(); ++vertex) {
            const Probe probe = vertexProbe(scene, part, vertex);
            visit(probe, placed.position(probe));
        }
    }
    for (const Light& light : scene.lights)
        visit(lightProbe(scene, light), placed.position(lightProbe(scene, light)));
}

void matchWithNearest(ProbeMatch& match, const Vec3& position, const Scene& to, const ProbePlacer& placedTo) {
    double nearest = infinity;
    forEachVertex(to, placedTo, [&](const Probe& candidate, const Vec3& at) {
        if (const double distance = glm::distance(at, position); distance < nearest) {
            nearest = distance;
            match.candidates = {candidate};
        }
    });
}

} // namespace

ProbePlacer::ProbePlacer(const Rig& rig, const Moment& moment)
    : m_pose(rig.pose(moment)), m_skinnedParts(rig.scene().parts.size()) {
    for (int index = 0; index < rig.scene().parts.size(); ++index) {
        if (const Part& part = rig.scene().parts[index]; !part.skin->isEmpty())
            m_skinnedParts[index].emplace(rig.scene(), part, m_pose);
    }
}

Vec3 ProbePlacer::position(const Probe& probe) const {
    if (probe.skinnedPart >= 0) {
        if (const std::optional<PosedPart>& part = m_skinnedParts[probe.skinnedPart])
            return part->position(probe.vertex);
    }
    return transformPoint(m_pose.world[probe.node], probe.local);
}

std::vector<ProbeMatch> matchVertices(const Scene& from, const ProbePlacer& placedFrom, const Scene& to,
                                      const ProbePlacer& placedTo, double radius) {
    std::vector<ProbeMatch> matches;
    std::vector<Vec3> positions;
    ProbeGrid grid(radius);
    const auto add = [&](const Probe& probe) {
        matches.push_back({probe});
        positions.push_back(placedFrom.position(probe));
        grid.add(matches.size() - 1, positions.back());
    };
    // What the other side lacks altogether is a loss, and no distance.
    for (int part = 0; part < from.parts.size() && !to.parts.isEmpty(); ++part) {
        for (const std::uint32_t vertex : probeVertices(from.parts[part]))
            add(vertexProbe(from, part, vertex));
    }
    for (int light = 0; light < from.lights.size() && !to.lights.isEmpty(); ++light)
        add(lightProbe(from, from.lights[light]));

    forEachVertex(to, placedTo, [&](const Probe& candidate, const Vec3& at) {
        for (const std::size_t index : grid.near(at)) {
            const double distance = glm::distance(at, positions[index]);
            std::vector<Probe>& candidates = matches[index].candidates;
            // Vertices of one rigid node move together, so only its nearest can be the best.
            const bool joinsLast = !candidates.empty() && candidate.skinnedPart < 0 &&
                                   candidates.back().skinnedPart < 0 && candidates.back().node == candidate.node;
            if (!joinsLast && distance <= radius)
                candidates.push_back(candidate);
            else if (joinsLast && distance < glm::distance(placedTo.position(candidates.back()), positions[index]))
                candidates.back() = candidate;
        }
    });

    const auto strays =
        std::ranges::count_if(matches, [](const ProbeMatch& match) { return match.candidates.empty(); });
    for (std::size_t index = 0, stray = 0; index < matches.size(); ++index) {
        if (matches[index].candidates.empty() && stray++ % (strays / mostNearestSearches + 1) == 0)
            matchWithNearest(matches[index], positions[index], to, placedTo);
    }
    std::erase_if(matches, [](const ProbeMatch& match) { return match.candidates.empty(); });
    return matches;
}

std::array<Probe, 4> axisProbes(int node, const ProbePlacer& placed) {
    const Mat4& world = placed.pose().world[node];
    const Mat3 toLocal = isInvertible(world) ? glm::inverse(decompose(world).stretch) : Mat3(0);
    return {Probe{node}, Probe{node, toLocal[0] * 0.1}, Probe{node, toLocal[1] * 0.1},
            Probe{node, toLocal[2] * 0.1}};
}

} // namespace keyloom
