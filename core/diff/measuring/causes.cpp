#include "core/diff/measuring/causes.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

constexpr std::size_t mostBodiesCompared = 64;

int leafOf(const Model& model, int point) {
    const Element& element = model.elementAt(point);
    return element.joints.empty() ? element.node : model.bodies[model.points[point].body].node;
}

/// From the root down.
std::vector<int> nodesAbove(const Model& model, int point) {
    std::vector<int> nodes;
    for (int node = leafOf(model, point); node >= 0; node = model.scene().nodes.parentIndex(node))
        nodes.push_back(node);
    std::ranges::reverse(nodes);
    return nodes;
}

/// Then the two chains' nodes answer to each other one by one, and so do their spaces.
bool isSameStructure(const Stage& stage, const Pair& pair) {
    std::array<Vec3, 2> locals;
    for (const Which side : bothSides) {
        const Model& model = stage.models[side];
        const Element& element = model.elementAt(pair.points[side]);
        const WeldedVertex& spot = model.points[pair.points[side]];
        locals[side] = element.kind == ElementKind::Surface
                           ? Vec3(model.scene().parts[element.index].mesh->positions[spot.vertex])
                       : element.kind == ElementKind::Light ? model.scene().lights[element.index].position
                                                            : Vec3(0);
    }
    const auto& [a, b] = stage.models;
    return a.scene().source.format == b.scene().source.format &&
           glm::distance(locals[A], locals[B]) <= stage.noise &&
           nodesAbove(a, pair.points[A]).size() == nodesAbove(b, pair.points[B]).size();
}

std::vector<Pair> fewPairs(const Link& link, const Peak& peak) {
    std::vector<Pair> pairs{peak.pair};
    for (std::size_t probe = 0; probe < link.probes.size(); probe += link.probes.size() / 3 + 1)
        pairs.push_back(link.probes[probe]);
    return pairs;
}

class CauseFinder {
public:
    CauseFinder(Stage& stage, Sweeper& sweeper, const Link& link, const Peak& peak, const Carrier* carrier)
        : m_stage(stage),
          m_sweeper(sweeper),
          m_link(link),
          m_peak(peak),
          m_carrier(carrier ? *carrier : Carrier()),
          m_pairs(fewPairs(link, peak)),
          m_threshold(std::max(stage.tolerance / 2, 0.2 * peak.distance)) {}

    std::optional<Cause> byNode() {
        if (!isSameStructure(m_stage, m_peak.pair))
            return std::nullopt;
        std::array<Poser, 2>& posers = m_sweeper.pose(m_peak.moment(m_stage));
        const Mat4 correction = m_carrier.correction(posers);
        const std::vector<int> ours = nodesAbove(m_stage.models[A], m_peak.pair.points[A]);
        const std::vector<int> theirs = nodesAbove(m_stage.models[B], m_peak.pair.points[B]);
        const Vec3 inA = posers[A].position(m_peak.pair.points[A]);
        const Vec3 inB = transformPoint(correction, posers[B].position(m_peak.pair.points[B]));
        for (std::size_t step = 0; step < ours.size(); ++step) {
            if (ours[step] <= m_stage.models[A].bodies[m_carrier.bodies[A]].node)
                continue;
            const Mat4 a = posers[A].nodeWorld(ours[step]);
            const Mat4 b = correction * posers[B].nodeWorld(theirs[step]);
            const double gap = isInvertible(a)   ? glm::distance(transformPoint(b * glm::inverse(a), inA), inA)
                               : isInvertible(b) ? glm::distance(transformPoint(a * glm::inverse(b), inB), inB)
                                                 : 0;
            if (gap > m_threshold)
                return Cause{isDriven(A, ours[step]) || isDriven(B, theirs[step]) ? Cause::Kind::Moves
                                                                                  : Cause::Kind::Placed,
                             {ours[step], theirs[step]},
                             false,
                             true};
        }
        return std::nullopt;
    }

    /// Compares what each body has done since the reference moment, which baking and re-nesting leave alone.
    Cause byMotion(const Mat4& placement) {
        followChains();
        std::array<std::size_t, 2> agreed{0, 0};
        for (std::size_t a = 0; a < m_chains[A].size(); ++a) {
            for (std::size_t b = 0; b < m_chains[B].size(); ++b) {
                if (gap([&](std::size_t moment) {
                        return std::array{m_changes[A][a][moment], m_changes[B][b][moment]};
                    }) <= m_threshold)
                    agreed = {std::max(agreed[A], a), std::max(agreed[B], b)};
            }
        }
        const auto [a, b] = m_peak.pair.points;
        const Cause own{m_link.deforms && placement == Mat4(1) ? Cause::Kind::Deforms : Cause::Kind::Placed,
                        {m_stage.models[A].elementAt(a).node, m_stage.models[B].elementAt(b).node},
                        true};
        if (agreed[A] + 1 == m_chains[A].size() && agreed[B] + 1 == m_chains[B].size())
            return own;
        const auto restUnderPlacement = [&](std::size_t moment) {
            const auto rest = [&](Which side) {
                return glm::inverse(m_changes[side][agreed[side]][moment]) * m_changes[side].back()[moment];
            };
            const Mat4 map = m_correction * placement;
            return std::array{map * rest(A), rest(B) * map};
        };
        if (placement != Mat4(1) && gap(restUnderPlacement) <= m_threshold)
            return own;
        if (m_chains[A].size() == m_chains[B].size())
            agreed[A] = agreed[B] = std::min(agreed[A], agreed[B]);
        Cause cause;
        for (const Which side : bothSides) {
            if (agreed[side] + 1 < m_chains[side].size())
                cause.nodes[side] = m_stage.models[side].bodies[m_chains[side][agreed[side] + 1]].node;
        }
        return cause;
    }

private:
    bool isDriven(Which side, int node) const {
        const Body& body = m_stage.models[side].bodies[m_stage.models[side].bodyOfNode[node]];
        return body.node == node && !body.inputs.empty();
    }

    void followChains() {
        std::vector<MomentPair> moments{m_stage.scoutMoments[m_stage.reference], m_peak.moment(m_stage)};
        moments.insert(moments.end(), m_stage.scoutMoments.begin(), m_stage.scoutMoments.end());
        m_correction = m_carrier.correction(m_sweeper.pose(moments.front()));
        for (const Which side : bothSides) {
            const Model& model = m_stage.models[side];
            std::vector<int>& chain = m_chains[side] = model.chain(m_link.bodies[side]);
            std::erase_if(chain, [&](int body) {
                return body <= m_carrier.bodies[side] || model.bodies[body].inputs.empty();
            });
            chain.erase(chain.begin(), chain.end() - std::ptrdiff_t(std::min(chain.size(), mostBodiesCompared)));
            chain.insert(chain.begin(), m_carrier.bodies[side]);
            m_changes[side].resize(chain.size());
        }
        for (const MomentPair& moment : moments) {
            std::array<Poser, 2>& posers = m_sweeper.pose(moment);
            for (const Which side : bothSides) {
                const auto change = [&](int body) {
                    const Mat4& start = m_stage.scouts[side][m_stage.reference].world(body);
                    return isInvertible(start) ? posers[side].world(body) * glm::inverse(start) : Mat4(1);
                };
                const Mat4 carried = change(m_carrier.bodies[side]);
                const Mat4 toA = side == A || !isInvertible(m_correction) ? Mat4(1) : m_correction;
                const Mat4 undo = toA * (isInvertible(carried) ? glm::inverse(carried) : Mat4(1));
                for (std::size_t step = 0; step < m_chains[side].size(); ++step)
                    m_changes[side][step].push_back(undo * change(m_chains[side][step]) * glm::inverse(toA));
            }
        }
    }

    /// How far apart two maps take the link's points, over all moments.
    template <typename Maps>
    double gap(Maps mapsAt) const {
        double furthest = 0;
        for (std::size_t moment = 0; moment < m_changes[A].front().size() && furthest <= m_threshold; ++moment) {
            const auto [a, b] = mapsAt(moment);
            for (const Pair& pair : m_pairs) {
                const Vec3& place = m_stage.places[A][pair.points[A]];
                furthest = std::max(furthest, glm::distance(transformPoint(a, place), transformPoint(b, place)));
            }
        }
        return furthest;
    }

    Stage& m_stage;
    Sweeper& m_sweeper;
    const Link& m_link;
    const Peak& m_peak;
    Carrier m_carrier;
    std::vector<Pair> m_pairs;
    double m_threshold;
    Mat4 m_correction{1};                     ///< In the reference moment.
    std::array<std::vector<int>, 2> m_chains; ///< The carrier, then the driven bodies down to the link's.
    std::array<std::vector<std::vector<Mat4>>, 2> m_changes; ///< By place in the chain, then by moment.
};

} // namespace

Cause findCause(Stage& stage, Sweeper& sweeper, const Link& link, const Mat4& placement, const Peak& peak,
                const Carrier* carrier) {
    CauseFinder finder(stage, sweeper, link, peak, carrier);
    const std::optional<Cause> cause = finder.byNode();
    return cause ? *cause : finder.byMotion(placement);
}

std::optional<Carrier> asCarrier(Stage& stage, const Link& link) {
    if (isSameStructure(stage, link.probes.front()) && isSameStructure(stage, link.probes.back()))
        return Carrier{link.bodies};
    std::array<std::vector<Vec3>, 2> places;
    for (const Which side : bothSides) {
        for (const Pair& pair : link.probes)
            places[side].push_back(stage.places[side][pair.points[side]]);
    }
    const Mat4& inA = stage.scouts[A][stage.reference].world(link.bodies[A]);
    if (spanningPoints(places[B]).size() < 3 || !isInvertible(inA))
        return std::nullopt;
    return Carrier{link.bodies, glm::inverse(inA) * fitMap(places[B], places[A]) *
                                    stage.scouts[B][stage.reference].world(link.bodies[B])};
}

std::optional<double> findShift(Stage& stage, Sweeper& sweeper, const Link& link, const Peak& peak,
                                std::optional<double> likely) {
    const ComparedInput& input = stage.inputs.at(peak.input);
    const Range range = peak.swept;
    const std::vector<Pair> pairs = fewPairs(link, peak);
    const double enough = std::max(stage.tolerance, 0.02 * peak.distance);
    std::array<Poser, 2>& posers = sweeper.pose(peak.background);
    const auto error = [&](double shift, int steps, double giveUp) {
        double furthest = 0;
        for (int step = -2; step <= steps && furthest <= giveUp; ++step) {
            // The peak first, as each side sees it.
            double at = step < 0 ? peak.at - (step == -1 ? shift : 0)
                                 : range.first + range.length() * (step + 0.37) / (steps + 1);
            at = input.playsWholeFrames ? std::round(at) : at;
            posers[A].change(peak.input, input, at);
            posers[B].change(peak.input, input, at + shift);
            for (const Pair& pair : pairs)
                furthest = std::max(furthest, glm::distance(posers[A].position(pair.points[A]),
                                                            posers[B].position(pair.points[B])));
        }
        return furthest;
    };
    if (likely && error(*likely, 150, enough) <= enough)
        return likely;

    std::pair<double, double> best{peak.distance, 0};
    const auto offer = [&](double shift) { best = std::min(best, {error(shift, 16, best.first), shift}); };
    double step = range.length() / 80;
    for (int index = -40; index <= 40; ++index) {
        offer(index * step);
        if (!input.isControl)
            offer(index);
    }
    for (int round = 0; round < 16 && !input.playsWholeFrames; ++round) {
        step /= 2;
        const double middle = best.second;
        offer(middle - step);
        offer(middle + step);
    }
    return best.second != 0 && error(best.second, 150, enough) <= enough ? std::optional(best.second)
                                                                         : std::nullopt;
}

} // namespace keyloom::diff
