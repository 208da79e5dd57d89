#include "core/analysis/diff/matching.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

/// Finds the points of one side's pieces among all points of the other.
class Coverer {
public:
    Coverer(Stage& stage, Matching& matching, Judge& judge, Which side)
        : m_stage(stage), m_matching(matching), m_judge(judge), m_side(side), m_far(other(side)) {
        std::vector<BoxTree::Item> items;
        for (int point = 0; point < int(stage.places[m_far].size()); ++point)
            items.push_back({{stage.places[m_far][point], stage.places[m_far][point]}, point});
        m_tree = BoxTree(std::move(items));
    }

    void cover(int piece, bool alikeOnly) {
        const Patch patch = m_stage.models[m_side].pieces[piece].points;
        std::vector<std::vector<int>> candidates;
        for (int point = patch.first; point < patch.end(); ++point) {
            if (candidates.emplace_back(candidatesFor(point)).empty())
                return;
        }
        const bool deforms = m_stage.models[m_side].thingAt(patch.first).deforms ||
                             m_stage.models[m_far].thingAt(candidates.front().front()).deforms;
        const std::vector<int> chosen =
            alikeOnly && !deforms ? byBody(patch, candidates) : byPoint(patch, candidates, alikeOnly);
        if (chosen.empty())
            return;
        std::ranges::copy(chosen, m_matching.partners[m_side].begin() + patch.first);
        m_matching.pieces[m_side][piece] = {.how = Matched::Covered, .scout = m_stage.reference};
    }

private:
    Pair pairOf(int point, int candidate) const {
        return {m_side == A ? std::array{point, candidate} : std::array{candidate, point}};
    }

    /// Points of one rigid body move together, so only its nearest can be the best.
    std::vector<int> candidatesFor(int point) const {
        const Model& far = m_stage.models[m_far];
        const Thing& thing = m_stage.models[m_side].thingAt(point);
        const Vec3& place = m_stage.places[m_side][point];
        std::vector<std::pair<double, int>> near;
        m_tree.within(place, m_stage.radius, [&](int candidate) {
            if (far.thingAt(candidate).isLike(thing))
                near.emplace_back(glm::distance(place, m_stage.places[m_far][candidate]), candidate);
        });
        std::ranges::sort(near);
        std::vector<int> found;
        for (const auto& [distance, candidate] : near) {
            const int body = far.points[candidate].body;
            const auto equals =
                std::ranges::count_if(found, [&](int each) { return far.points[each].body == body; });
            if (equals < (far.thingAt(candidate).deforms ? 4 : 1))
                found.push_back(candidate);
        }
        return found;
    }

    /// Takes each point from a body that keeps its share of them in place; the largest share first.
    std::vector<int> byBody(Patch patch, const std::vector<std::vector<int>>& candidates) {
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
            if (std::ranges::none_of(*share, isNew) || !m_judge.scoutsAgree(*share) ||
                (shares.size() > 1 && !m_judge.sweepAgrees(*share)))
                continue;
            for (const Pair& pair : *share) {
                if (isNew(pair))
                    chosen[pair.points[m_side] - patch.first] = pair.points[m_far];
            }
        }
        return std::ranges::min(chosen) < 0 ? std::vector<int>() : chosen;
    }

    std::vector<int> byPoint(Patch patch, const std::vector<std::vector<int>>& candidates, bool alikeOnly) {
        std::vector<int> chosen;
        int spoken = 0;
        for (int point = 0; point < patch.count; ++point) {
            std::tuple<bool, double, int> best{true, infinity, candidates[point].front()};
            for (const int candidate : candidates[point]) {
                const auto [a, b] = pairOf(patch.first + point, candidate).points;
                const bool isTwin =
                    m_matching.pieces[m_far][m_stage.models[m_far].points[candidate].piece].how == Matched::Twin;
                best = std::min(best, {isTwin && !alikeOnly, m_stage.scoutedDistance(a, b), candidate});
            }
            const auto [isSpokenFor, distance, candidate] = best;
            if (alikeOnly && distance > 2 * m_stage.tolerance)
                return {};
            spoken += isSpokenFor ? 1 : 0;
            chosen.push_back(candidate);
        }
        // What lies only on pieces that have their twins, and leaves them, is a piece of its own.
        return 2 * spoken > patch.count ? std::vector<int>() : chosen;
    }

    Stage& m_stage;
    Matching& m_matching;
    Judge& m_judge;
    Which m_side;
    Which m_far;
    BoxTree m_tree;
};

} // namespace

void matchCovered(Stage& stage, Matching& matching, Judge& judge, bool alikeOnly) {
    for (const Which side : bothSides) {
        std::vector<int> open = matching.openPieces(side);
        std::erase_if(open, [&](int piece) { return stage.models[side].pieces[piece].faces.count == 0; });
        if (open.empty())
            continue;
        Coverer coverer(stage, matching, judge, side);
        for (const int piece : open) {
            if (!stage.progress.isCancelled())
                coverer.cover(piece, alikeOnly);
        }
    }
}

} // namespace keyloom::diff
