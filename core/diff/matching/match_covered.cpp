#include "core/diff/matching/matching.h"

#include <algorithm>
#include <set>

namespace keyloom::diff {
namespace {

/// Finds the points of one side's pieces among all points of the other.
class PointCoverage {
public:
    /// In any moment but the reference, it looks only among pieces that have no twin.
    PointCoverage(Stage& stage, Matching& matching, PairChecker& checker, Which side, int scout)
        : m_stage(stage),
          m_matching(matching),
          m_checker(checker),
          m_side(side),
          m_far(other(side)),
          m_scout(scout) {
        std::vector<BoxTree::Item> items;
        for (int point = 0; point < int(stage.places[m_far].size()); ++point) {
            if (scout == stage.reference || !isOnTwin(point))
                items.push_back({{placeOf(m_far, point), placeOf(m_far, point)}, point});
        }
        m_tree = BoxTree(std::move(items));
    }

    /// Looks where the twins on the piece's own body went. The scout must be the reference.
    void coverAsKin(int piece) {
        if (!m_ties)
            findTies();
        const IndexRange patch = m_stage.models[m_side].pieces[piece].points;
        const Element& element = m_stage.models[m_side].elementAt(patch.first);
        const auto [first, end] = m_ties->equal_range(element.body);
        for (auto each = first; each != end && !element.deforms; ++each) {
            const Tie& tie = each->second;
            std::vector<int> chosen;
            for (int point = patch.first; point < patch.end() && (chosen.empty() || chosen.back() >= 0); ++point) {
                const Vec3 place = transformPoint(tie.map, placeOf(m_side, point));
                chosen.push_back(m_tree
                                     .nearest(place, m_stage.radius,
                                              [&](int candidate) {
                                                  const Element& theirs =
                                                      m_stage.models[m_far].elementAt(candidate);
                                                  return theirs.body == tie.farBody && theirs.isLike(element)
                                                             ? glm::distance(place, placeOf(m_far, candidate))
                                                             : infinity;
                                              })
                                     .id);
            }
            if (chosen.back() >= 0)
                return accept(piece, chosen, tie.placement, tie.scout);
        }
    }

    void cover(int piece, bool alikeOnly) {
        const IndexRange patch = m_stage.models[m_side].pieces[piece].points;
        std::vector<std::vector<int>> candidates;
        for (int point = patch.first; point < patch.end(); ++point) {
            if (candidates.emplace_back(candidatesFor(point)).empty())
                return;
        }
        const bool deforms = m_stage.models[m_side].elementAt(patch.first).deforms ||
                             m_stage.models[m_far].elementAt(candidates.front().front()).deforms;
        const std::vector<int> chosen =
            alikeOnly && !deforms ? byBody(patch, candidates) : byPoint(patch, candidates, alikeOnly, deforms);
        if (chosen.empty())
            return;
        accept(piece, chosen, 0, m_scout);
        m_matching.pieces[m_side][piece].isAlike = alikeOnly;
        m_matching.pieces[m_side][piece].isHollow = alikeOnly && isHollow(piece, chosen.front());
    }

private:
    /// How the twins of one body lie on those of another.
    struct Tie {
        int farBody = 0;
        int placement = 0;
        int scout = 0;
        Mat4 map{1}; ///< From this side's places to the other's.
    };
    static constexpr std::size_t mostTiesOfBody = 8;

    Vec3 placeOf(Which side, int point) const {
        return m_scout == m_stage.reference ? m_stage.places[side][point]
                                            : m_stage.scouts[side][m_scout].position(point);
    }

    bool isOnTwin(int farPoint) const {
        return m_matching.pieces[m_far][m_stage.models[m_far].points[farPoint].piece].how == Matched::Twin;
    }

    /// Whether the point's piece is accounted for.
    bool isSpokenFor(int farPoint) const {
        const PieceMatch& match = m_matching.pieces[m_far][m_stage.models[m_far].points[farPoint].piece];
        return match.how == Matched::Twin || match.how == Matched::Copy || (match.isAlike && !match.isHollow);
    }

    void accept(int piece, const std::vector<int>& chosen, int placement, int scout) {
        std::ranges::copy(chosen,
                          m_matching.partners[m_side].begin() + m_stage.models[m_side].pieces[piece].points.first);
        m_matching.pieces[m_side][piece] = {Matched::Covered, -1, placement, scout};
    }

    bool isHollow(int piece, int partner) {
        if (!m_faces)
            m_faces = faceTree(m_stage, m_far, [](int) { return true; });
        const Model& far = m_stage.models[m_far];
        const Vec3 centre = centreOf(cornersOf(m_stage, m_side, m_stage.models[m_side].pieces[piece].faces.first));
        const auto distanceTo = [&](int face) {
            return far.points[far.faces[face].points[0]].body == far.points[partner].body
                       ? distanceToTriangle(cornersOf(m_stage, m_far, face), centre)
                       : infinity;
        };
        return m_faces->nearest(centre, m_stage.radius, distanceTo).id < 0;
    }

    void findTies() {
        m_ties.emplace();
        std::set<std::array<int, 4>> known;
        for (std::size_t piece = 0; piece < m_matching.pieces[m_side].size(); ++piece) {
            const PieceMatch& match = m_matching.pieces[m_side][piece];
            if (match.how != Matched::Twin)
                continue;
            const Element& ours = m_stage.models[m_side].elements[m_stage.models[m_side].pieces[piece].element];
            const Element& theirs =
                m_stage.models[m_far].elements[m_stage.models[m_far].pieces[match.twin].element];
            if (ours.deforms || theirs.deforms ||
                !known.insert({ours.body, theirs.body, match.placement, match.scout}).second ||
                m_ties->count(ours.body) >= mostTiesOfBody)
                continue;
            const auto sinceReference = [&](Which side, int body) {
                return m_stage.scouts[side][match.scout].world(body) *
                       glm::inverse(m_stage.scouts[side][m_stage.reference].world(body));
            };
            const Mat4& placement = m_matching.placements[match.placement];
            m_ties->emplace(ours.body, Tie{theirs.body, match.placement, match.scout,
                                           glm::inverse(sinceReference(m_far, theirs.body)) *
                                               (m_side == A ? placement : glm::inverse(placement)) *
                                               sinceReference(m_side, ours.body)});
        }
    }

    Pair pairOf(int point, int candidate) const {
        return {m_side == A ? std::array{point, candidate} : std::array{candidate, point}};
    }

    /// Points of one rigid body move together, so only its nearest can be the best.
    std::vector<int> candidatesFor(int point) const {
        const Model& far = m_stage.models[m_far];
        const Element& element = m_stage.models[m_side].elementAt(point);
        const Vec3 place = placeOf(m_side, point);
        std::vector<std::pair<double, int>> near;
        m_tree.within(place, m_stage.radius, [&](int candidate) {
            if (far.elementAt(candidate).isLike(element))
                near.emplace_back(glm::distance(place, placeOf(m_far, candidate)), candidate);
        });
        std::ranges::sort(near);
        std::vector<int> found;
        for (const auto& [distance, candidate] : near) {
            const int body = far.points[candidate].body;
            const auto equals =
                std::ranges::count_if(found, [&](int each) { return far.points[each].body == body; });
            if (equals < (far.elementAt(candidate).deforms ? 4 : 1))
                found.push_back(candidate);
        }
        return found;
    }

    /// Takes each point from a body that keeps its share of them in place; the largest share first.
    std::vector<int> byBody(IndexRange patch, const std::vector<std::vector<int>>& candidates) {
        std::map<int, std::vector<Pair>> byBody;
        for (int point = 0; point < patch.count; ++point) {
            for (const int candidate : candidates[point])
                byBody[m_stage.models[m_far].points[candidate].body].push_back(
                    pairOf(patch.first + point, candidate));
        }
        std::vector<const std::vector<Pair>*> shares;
        for (const auto& [body, pairs] : byBody)
            shares.push_back(&pairs);
        std::ranges::stable_sort(shares, std::greater(), &std::vector<Pair>::size);
        std::vector<int> chosen(patch.count, -1);
        for (const std::vector<Pair>* share : shares) {
            const auto isNew = [&](const Pair& pair) { return chosen[pair.points[m_side] - patch.first] < 0; };
            if (std::ranges::none_of(*share, isNew) || !m_checker.scoutsAgree(*share) ||
                (shares.size() > 1 && !m_checker.sweepAgrees(*share)))
                continue;
            for (const Pair& pair : *share) {
                if (isNew(pair))
                    chosen[pair.points[m_side] - patch.first] = pair.points[m_far];
            }
        }
        return std::ranges::min(chosen) < 0 ? std::vector<int>() : chosen;
    }

    std::vector<int> byPoint(IndexRange patch, const std::vector<std::vector<int>>& candidates, bool alikeOnly,
                             bool deforms) {
        std::vector<int> chosen;

        for (int point = 0; point < patch.count; ++point) {
            std::tuple<bool, double, int> best{true, infinity, candidates[point].front()};
            for (const int candidate : candidates[point]) {
                const auto [a, b] = pairOf(patch.first + point, candidate).points;
                const double distance = m_stage.scoutedDistance(a, b);
                // What leaves a piece that is accounted for merely touches it.
                const bool isOut =
                    distance > 2 * m_stage.tolerance && (alikeOnly || (!deforms && isSpokenFor(candidate)));
                best = std::min(best, {isOut, distance, candidate});
            }
            const auto [isOut, distance, candidate] = best;
            if (isOut)
                return {};

            chosen.push_back(candidate);
        }
        return chosen;
    }

    Stage& m_stage;
    Matching& m_matching;
    PairChecker& m_checker;
    Which m_side;
    Which m_far;
    int m_scout;
    BoxTree m_tree;
    std::optional<BoxTree> m_faces;
    std::optional<std::multimap<int, Tie>> m_ties;
};

void coverEach(Stage& stage, Matching& matching, PairChecker& checker, int scout,
               const std::function<void(PointCoverage&, int piece)>& cover) {
    for (const Which side : bothSides) {
        std::vector<int> open = matching.openPieces(side);
        std::erase_if(open, [&](int piece) { return stage.models[side].pieces[piece].faces.count == 0; });
        if (open.empty())
            continue;
        PointCoverage coverer(stage, matching, checker, side, scout);
        for (const int piece : open) {
            if (!stage.progress.isCancelled())
                cover(coverer, piece);
        }
    }
}

} // namespace

void matchCovered(Stage& stage, Matching& matching, PairChecker& checker, bool alikeOnly) {
    const int scouts = int(stage.scoutMoments.size());
    for (int round = 0; round < (alikeOnly ? 1 : scouts); ++round)
        coverEach(stage, matching, checker, (stage.reference + round) % scouts,
                  [&](PointCoverage& coverer, int piece) { coverer.cover(piece, alikeOnly); });
}

void matchKin(Stage& stage, Matching& matching, PairChecker& checker) {
    coverEach(stage, matching, checker, stage.reference, &PointCoverage::coverAsKin);
}

} // namespace keyloom::diff
