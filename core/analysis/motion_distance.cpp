#include "core/analysis/motion_distance.h"

#include "core/analysis/probes.h"

#include <algorithm>
#include <set>

namespace keyloom {
namespace {

struct Worst {
    double distance = 0;
    std::size_t moment = 0;
};

/// Follows probes of one scene and their candidates in the other through the moments.
class MatchTracker {
public:
    explicit MatchTracker(std::vector<ProbeMatch> matches) : m_matches(std::move(matches)) {
        for (const ProbeMatch& match : m_matches)
            m_worst.emplace_back(match.candidates.size());
    }

    void visit(std::size_t moment, const ProbePlacer& from, const ProbePlacer& to) {
        for (std::size_t index = 0; index < m_matches.size(); ++index) {
            const ProbeMatch& match = m_matches[index];
            if (!from.shows(match.probe))
                continue;
            const Vec3 position = from.position(match.probe);
            for (std::size_t each = 0; each < match.candidates.size(); ++each) {
                const Probe& candidate = match.candidates[each];
                const double distance =
                    to.shows(candidate) ? glm::distance(position, to.position(candidate)) : infinity;
                if (!(distance <= m_worst[index][each].distance))
                    m_worst[index][each] = {std::isnan(distance) ? infinity : distance, moment};
            }
        }
    }

    /// A probe is as far off as the candidate that stays closest to it.
    void raise(Gaps& gaps, const Scene& a, const std::vector<MomentPair>& moments, bool probesAreInA) const {
        for (std::size_t index = 0; index < m_matches.size(); ++index) {
            const auto best = std::ranges::min_element(m_worst[index], {}, &Worst::distance);
            const ProbeMatch& match = m_matches[index];
            const Probe& inA = probesAreInA ? match.probe : match.candidates[best - m_worst[index].begin()];
            const Node& node = a.nodes.at(inA.node);
            gaps.byNode[node.id] = std::max(gaps.byNode[node.id], best->distance);
            if (best->distance > gaps.largest.distance)
                gaps.largest = {best->distance, node.name, node.id, moments[best->moment].a};
        }
    }

private:
    std::vector<ProbeMatch> m_matches;
    std::vector<std::vector<Worst>> m_worst;
};

/// Points cannot be told apart while their node is scaled to nothing, so pair them when the fewest are.
const MomentPair& momentForPairing(const Rig& rig, const std::vector<MomentPair>& moments) {
    const MomentPair* best = &moments.front();
    std::ptrdiff_t fewest = rig.scene().nodes.size() + 1;
    for (std::size_t index = 0; index < moments.size() && fewest > 0; index += moments.size() / 16 + 1) {
        const std::ptrdiff_t flat =
            std::ranges::count_if(rig.pose(moments[index].a).world, std::not_fn(isInvertible));
        if (flat < fewest) {
            fewest = flat;
            best = &moments[index];
        }
    }
    return *best;
}

} // namespace

Result<Gaps> largestGaps(const Rig& a, const Rig& b, const DistanceRequest& request) {
    const MomentPair& pairing = momentForPairing(a, request.moments);
    const ProbePlacer firstA(a, pairing.a);
    const ProbePlacer firstB(b, pairing.b);
    const double radius = 2 * request.tolerance;

    std::vector<ProbeMatch> matches = matchVertices(a.scene(), firstA, b.scene(), firstB, radius);
    std::set<int> measuredByMesh;
    for (const ProbeMatch& match : matches)
        measuredByMesh.insert(match.probe.node);
    std::vector<ProbeMatch> nodeMatches;
    for (const auto& [inA, inB] : request.sameNodes) {
        const int node = a.scene().nodes.indexOf(inA);
        const std::array<Probe, 4> ours = axisProbes(node, firstA);
        const std::array<Probe, 4> theirs = axisProbes(b.scene().nodes.indexOf(inB), firstB);
        for (std::size_t index = 0; index < (measuredByMesh.contains(node) ? 1 : ours.size()); ++index)
            nodeMatches.push_back({ours[index], {theirs[index]}});
    }
    MatchTracker nodes(std::move(nodeMatches));
    MatchTracker forwards(std::move(matches));
    MatchTracker backwards(matchVertices(b.scene(), firstB, a.scene(), firstA, radius));

    for (std::size_t moment = 0; moment < request.moments.size(); ++moment) {
        if (request.progress.isCancelled())
            return cancelled();
        request.progress.report(double(moment) / double(request.moments.size()));
        const ProbePlacer placedA(a, request.moments[moment].a);
        const ProbePlacer placedB(b, request.moments[moment].b);
        nodes.visit(moment, placedA, placedB);
        forwards.visit(moment, placedA, placedB);
        backwards.visit(moment, placedB, placedA);
    }
    Gaps gaps;
    nodes.raise(gaps, a.scene(), request.moments, true);
    gaps.ofNodes = gaps.largest;
    forwards.raise(gaps, a.scene(), request.moments, true);
    backwards.raise(gaps, a.scene(), request.moments, false);
    return gaps;
}

} // namespace keyloom
