#include "core/diff/matching/matching.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

/// Of a heap of equal pieces that all move differently, only so many are weighed against each other.
constexpr std::size_t mostRivals = 32;

/// Pairs the pieces that coincide in one scout moment.
class TwinRound {
public:
    TwinRound(Stage& stage, Matching& matching, PairChecker& checker, int scout, bool takesFlat, bool takesHollow)
        : m_stage(stage), m_matching(matching), m_checker(checker), m_scout(scout) {
        for (const Which side : bothSides) {
            const Model& model = stage.models[side];
            std::vector<BoxTree::Item> items;
            m_places[side].resize(model.pieces.size());
            for (int piece = 0; piece < int(model.pieces.size()); ++piece) {
                const IndexRange patch = model.pieces[piece].points;
                const Matched how = matching.pieces[side][piece].how;
                if ((how != Matched::No && !(takesHollow && matching.pieces[side][piece].isHollow)) ||
                    (!takesFlat && !isInvertible(stage.scouts[side][scout].world(model.points[patch.first].body))))
                    continue;
                for (int point = patch.first; point < patch.end(); ++point)
                    m_places[side][piece].push_back(scout == stage.reference
                                                        ? stage.places[side][point]
                                                        : stage.scouts[side][scout].position(point));
                const Vec3 centre = centreOf(m_places[side][piece]);
                items.push_back({{centre, centre}, piece});
                m_taken[side].push_back(piece);
            }
            m_trees[side] = BoxTree(std::move(items));
        }
    }

    /// Pieces that stay together; where several lie in one place, those that also look alike come first.
    void pairAlike(bool looksCount) {
        for (const bool needsName : {true, false}) {
            pairEach([&](const Offer& offer) {
                return (!offer.isContested || offer.isNamed || !needsName) && m_checker.scoutsAgree(offer.pairs) &&
                       (!offer.isContested || (looksAlike(offer) && m_checker.sweepAgrees(offer.pairs)));
            });
        }
        if (looksCount)
            pairEach([&](const Offer& offer) {
                return offer.isContested && looksAlike(offer) &&
                       m_checker.scouted(offer.pairs) <= 2 * m_stage.tolerance && isOnlyLookAlike(offer);
            });
        pairEach([&](const Offer& offer) {
            return offer.isContested && m_checker.scoutsAgree(offer.pairs) && m_checker.sweepAgrees(offer.pairs);
        });
    }

    void pairAny() {
        m_goesByScouts = true;
        const auto isWanted = [&](const Offer& offer) {
            return m_matching.isOpen(A, offer.pieces[A]) || m_matching.isOpen(B, offer.pieces[B]);
        };
        pairEach([&](const Offer& offer) {
            return isWanted(offer) && (!offer.isContested || hasNoBetterSuitor(offer));
        });
        pairEach(isWanted);
    }

    /// Pieces left over that lie on a twin of their own side and move with it, perhaps to show in its stead.
    void findCopies() {
        for (const Which side : bothSides) {
            for (const int piece : m_taken[side]) {
                for (const int twin : m_matching.isOpen(side, piece) ? near(side, piece) : std::vector<int>()) {
                    const PieceMatch& pair = m_matching.pieces[other(side)][twin];
                    const auto offer = offerOf(side == A ? std::array{piece, twin} : std::array{twin, piece});
                    if (pair.how != Matched::Twin || !offer || !looksAlike(*offer) ||
                        m_checker.scouted(offer->pairs) > 2 * m_stage.tolerance)
                        continue;
                    Correspondence own;
                    own[side] = offer->found[side];
                    join(m_matching, patchesOf(offer->pieces), own);
                    m_matching.pieces[side][piece] = {Matched::Copy, twin, 0, m_scout};
                    std::vector<int>& bodies = m_matching.copies[side][twin];
                    if (bodies.empty())
                        bodies.push_back(thingOf(side, pair.twin).body);
                    bodies.push_back(thingOf(side, piece).body);
                    break;
                }
            }
        }
    }

private:
    struct Offer {
        std::array<int, 2> pieces{};
        Correspondence found;
        std::vector<Pair> pairs;
        bool isNamed = false;
        bool isContested = false;
    };

    const Element& thingOf(Which side, int piece) const {
        return m_stage.models[side].elements[m_stage.models[side].pieces[piece].element];
    }

    std::array<IndexRange, 2> patchesOf(std::array<int, 2> pieces) const {
        return {m_stage.models[A].pieces[pieces[A]].points, m_stage.models[B].pieces[pieces[B]].points};
    }

    bool isFree(Which side, int piece) const { return m_matching.pieces[side][piece].how != Matched::Twin; }
    bool looksAlike(const Offer& offer) const { return lookAlike(m_stage, offer.pieces[A], offer.pieces[B]); }

    /// Then its material says which it is, whenever it shows.
    bool isOnlyLookAlike(const Offer& offer) const {
        return std::ranges::count_if(near(A, offer.pieces[A]),
                                     [&](int b) { return lookAlike(m_stage, offer.pieces[A], b); }) == 1 &&
               std::ranges::count_if(near(B, offer.pieces[B]),
                                     [&](int a) { return lookAlike(m_stage, a, offer.pieces[B]); }) == 1;
    }

    /// The other side's pieces of as many points, with their centre in the same place.
    std::vector<int> near(Which side, int piece) const {
        std::vector<int> found;
        const Which far = other(side);
        m_trees[far].within(centreOf(m_places[side][piece]), m_stage.radius, [&](int candidate) {
            if (m_places[far][candidate].size() == m_places[side][piece].size() &&
                thingOf(far, candidate).isLike(thingOf(side, piece)))
                found.push_back(candidate);
        });
        return found;
    }

    std::optional<Offer> offerOf(std::array<int, 2> pieces) const {
        std::optional<Correspondence> found =
            coincide(m_places[A][pieces[A]], m_places[B][pieces[B]], m_stage.radius);
        const Element& ours = thingOf(A, pieces[A]);
        const Element& theirs = thingOf(B, pieces[B]);
        // Points of a skin may lie in one place and still part, so the nearest need not be the same one.
        if (!found || ((ours.deforms || theirs.deforms) && !std::ranges::is_sorted((*found)[A], std::less_equal())))
            return std::nullopt;
        Offer offer{pieces, std::move(*found), {}, haveSameName(m_stage, ours, theirs)};
        const auto [a, b] = patchesOf(pieces);
        for (int point = 0; point < a.count; ++point)
            offer.pairs.push_back({{a.first + point, b.first + offer.found[A][point]}});
        return offer;
    }

    /// How far apart the pieces' centres get.
    double scouted(std::array<int, 2> pieces) {
        const std::array<IndexRange, 2> patches = patchesOf(pieces);
        double furthest = 0;
        for (std::size_t scout = 0; scout < m_stage.scoutMoments.size(); ++scout) {
            Vec3 apart(0);
            for (int point = 0; point < patches[A].count; ++point)
                apart += m_stage.scouts[A][scout].position(patches[A].first + point) -
                         m_stage.scouts[B][scout].position(patches[B].first + point);
            furthest = std::max(furthest, glm::length(apart) / patches[A].count);
        }
        return furthest;
    }

    bool hasNoBetterSuitor(const Offer& offer) {
        const double own = scouted(offer.pieces);
        const std::vector<int> suitors = near(B, offer.pieces[B]);
        return suitors.size() > mostRivals || std::ranges::none_of(suitors, [&](int suitor) {
                   return isFree(A, suitor) && scouted({suitor, offer.pieces[B]}) < own - m_stage.tolerance;
               });
    }

    /// The likeliest first.
    std::vector<int> candidatesFor(int piece, std::vector<int> candidates) {
        std::erase_if(candidates, [&](int candidate) { return !isFree(B, candidate); });
        if (m_goesByScouts && candidates.size() > mostRivals)
            candidates.resize(mostRivals);
        if (candidates.size() < 2)
            return candidates;
        std::vector<std::tuple<double, bool, int>> ranked;
        for (const int candidate : candidates) {
            const double apart = m_goesByScouts ? scouted({piece, candidate})
                                                : glm::distance(m_places[A][piece][0], m_places[B][candidate][0]);
            ranked.emplace_back(std::floor(apart / (4 * m_stage.noise)),
                                !haveSameName(m_stage, thingOf(A, piece), thingOf(B, candidate)), candidate);
        }
        std::ranges::sort(ranked);
        std::ranges::transform(ranked, candidates.begin(), [](const auto& entry) { return std::get<2>(entry); });
        return candidates;
    }

    template <typename Accepts>
    void pairEach(Accepts accepts) {
        for (const int piece : m_taken[A]) {
            if (!isFree(A, piece) || m_stage.progress.isCancelled())
                continue;
            const std::vector<int> all = near(A, piece);
            for (const int candidate : candidatesFor(piece, all)) {
                std::optional<Offer> offer = offerOf({piece, candidate});
                if (!offer)
                    continue;
                offer->isContested = all.size() > 1 || near(B, candidate).size() > 1;
                if (accepts(*offer)) {
                    join(m_matching, patchesOf(offer->pieces), offer->found);
                    m_matching.joinTwins(piece, candidate, 0, m_scout);
                    break;
                }
            }
        }
    }

    Stage& m_stage;
    Matching& m_matching;
    PairChecker& m_checker;
    int m_scout;
    bool m_goesByScouts = false;
    std::array<std::vector<int>, 2> m_taken;
    std::array<std::vector<std::vector<Vec3>>, 2> m_places; ///< By piece; empty for one that is not taken.
    std::array<BoxTree, 2> m_trees;
};

} // namespace

void matchTwins(Stage& stage, Matching& matching, PairChecker& checker, bool alikeOnly, bool looksCount) {
    const int scouts = int(stage.scoutMoments.size());
    // What is scaled to nothing waits for a moment in which it is not, and is taken as it is last of all.
    for (int round = 0; round <= scouts; ++round) {
        if (matching.openPieces(A).empty() && matching.openPieces(B).empty())
            return;
        TwinRound twins(stage, matching, checker, (stage.reference + round) % scouts, round == scouts, !alikeOnly);
        if (alikeOnly)
            twins.pairAlike(looksCount);
        else
            twins.pairAny();
        if (round == 0)
            twins.findCopies();
    }
}

} // namespace keyloom::diff
