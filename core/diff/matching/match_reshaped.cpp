#include "core/diff/matching/matching.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

/// Lays one side's open pieces on the surfaces of the other that have no twin.
class SurfaceProjector {
public:
    SurfaceProjector(Stage& stage, Matching& matching, Which side)
        : m_stage(stage), m_matching(matching), m_side(side), m_far(other(side)) {
        const Model& far = stage.models[m_far];
        const auto isSpare = [&](int piece) {
            const Matched how = matching.pieces[m_far][piece].how;
            return (how != Matched::Twin && how != Matched::Copy) || isReshapedTwin(piece);
        };
        m_tree = faceTree(stage, m_far, isSpare);
        for (int piece = 0; piece < int(far.pieces.size()); ++piece) {
            if (isSpare(piece))
                m_spareNames.insert(far.nodeOf(far.elements[far.pieces[piece].element]).name);
        }
        const Model& own = stage.models[side];
        for (int piece = 0; piece < int(own.pieces.size()); ++piece) {
            if (const PieceMatch& match = matching.pieces[side][piece];
                match.how == Matched::Twin && match.placement > 0)
                m_placementOfBody.insert(own.elements[own.pieces[piece].element].body, match.placement);
        }
    }

    void drape(int piece) {
        const IndexRange patch = m_stage.models[m_side].pieces[piece].points;
        const Element& element = m_stage.models[m_side].elementAt(patch.first);
        for (const int placement : {0, m_placementOfBody.value(element.body, 0)}) {
            const Mat4& forwards = m_matching.placements[placement];
            m_map = m_side == A ? forwards : (isInvertible(forwards) ? glm::inverse(forwards) : Mat4(1));
            if (!liesOnSomething(patch, element))
                continue;
            PieceMatch& match =
                m_matching.pieces[m_side][piece] = {Matched::Reshaped, -1, placement, m_stage.reference};
            for (int point = patch.first; point < patch.end() && !m_stage.progress.isCancelled(); ++point) {
                const BoxTree::Nearest face = nearest(point, infinity);
                const auto distanceTo = [&](int corner) {
                    return glm::distance(m_stage.places[m_far][corner], placeOf(point));
                };
                if (face.id < 0)
                    continue;
                const int partner = std::ranges::min(m_stage.models[m_far].faces[face.id].points, {}, distanceTo);
                m_matching.partners[m_side][point] = partner;
                m_matching.slack[m_side][point] =
                    distanceTo(partner) > m_stage.noise ? float(distanceTo(partner)) : 0;
                if (face.distance > match.shapeGap) {
                    match.shapeGap = face.distance;
                    match.worstPoint = point;
                }
            }
            return;
        }
    }

private:
    bool isReshapedTwin(int farPiece) const {
        return m_matching.pieces[A][m_far == A ? farPiece : m_matching.pieces[B][farPiece].twin].shapeGap > 0;
    }

    /// A piece that is accounted for can lend its surface only to what stays with it.
    bool merelyTouches(int point, int farPoint) const {
        if (!m_matching.pieces[m_far][m_stage.models[m_far].points[farPoint].piece].isAlike)
            return false;
        const double atRest = glm::distance(m_stage.places[m_side][point], m_stage.places[m_far][farPoint]);
        return m_stage.scoutedDistance(m_side == A ? point : farPoint, m_side == A ? farPoint : point) >
               1.5 * atRest + 2 * m_stage.tolerance;
    }

    Vec3 placeOf(int point) const { return transformPoint(m_map, m_stage.places[m_side][point]); }

    BoxTree::Nearest nearest(int point, double furthest) const {
        const Model& far = m_stage.models[m_far];
        const Element& element = m_stage.models[m_side].elementAt(point);
        const Vec3 place = placeOf(point);
        return m_tree.nearest(place, furthest, [&](int face) {
            return far.elementAt(far.faces[face].points[0]).isLike(element) &&
                           !merelyTouches(point, far.faces[face].points[0])
                       ? distanceToTriangle(cornersOf(m_stage, m_far, face), place)
                       : infinity;
        });
    }

    /// Judged from a few of its points. A namesake may lie further off.
    bool liesOnSomething(IndexRange patch, const Element& element) const {
        Box box;
        for (const Vec3& place : placesOf(m_stage, m_side, patch))
            box.add(place);
        const bool isNamed = m_spareNames.contains(m_stage.models[m_side].nodeOf(element).name);
        const double reach = std::max(m_stage.tolerance, box.diagonal() * (isNamed ? 0.3 : 0.02));
        int tried = 0;
        int near = 0;
        for (int point = patch.first; point < patch.end(); point += patch.count / 32 + 1, ++tried)
            near += nearest(point, reach).id >= 0 ? 1 : 0;
        return 2 * near >= tried;
    }

    Stage& m_stage;
    Matching& m_matching;
    Which m_side;
    Which m_far;
    BoxTree m_tree;
    Mat4 m_map{1};
    QSet<QString> m_spareNames;
    QHash<int, int> m_placementOfBody;
};

} // namespace

void matchReshaped(Stage& stage, Matching& matching) {
    for (const Which side : bothSides) {
        std::vector<int> open = matching.openPieces(side);
        std::erase_if(open, [&](int piece) { return stage.models[side].pieces[piece].faces.count == 0; });
        if (open.empty())
            continue;
        SurfaceProjector draper(stage, matching, side);
        for (const int piece : open)
            draper.drape(piece);
    }
}

} // namespace keyloom::diff
