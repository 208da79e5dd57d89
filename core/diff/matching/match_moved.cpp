#include "core/diff/findings/open_shapes.h"
#include "core/diff/matching/matching.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

constexpr std::size_t mostCandidates = 8;
constexpr int mostAlignments = 48;

std::vector<Vec3> mapped(const Mat4& map, std::span<const Vec3> points) {
    std::vector<Vec3> moved;
    for (const Vec3& point : points)
        moved.push_back(transformPoint(map, point));
    return moved;
}

int countNear(const Mat4& map, std::span<const Vec3> a, std::span<const Vec3> b, double radius) {
    int count = 0;
    for (std::size_t point = 0; point < a.size(); ++point)
        count += glm::distance(transformPoint(map, a[point]), b[point]) <= radius ? 1 : 0;
    return count;
}

/// The least movement that lays `a` on `b`, whose points come in another order.
std::optional<Mat4> alignment(std::span<const Vec3> a, std::span<const Vec3> b, double radius) {
    const Vec3 centreA = centreOf(a);
    const Vec3 centreB = centreOf(b);
    const Vec3 first = std::ranges::max(a, {}, [&](const Vec3& point) { return glm::distance(point, centreA); });
    const Vec3 second = std::ranges::max(
        a, {}, [&](const Vec3& point) { return glm::length(glm::cross(point - centreA, first - centreA)); });
    const auto likes = [&](const Vec3& anchor) {
        std::vector<Vec3> found;
        std::ranges::copy_if(b, std::back_inserter(found), [&](const Vec3& point) {
            return std::abs(glm::distance(point, centreB) - glm::distance(anchor, centreA)) <= radius;
        });
        std::ranges::sort(found, {},
                          [&](const Vec3& point) { return glm::distance(point - centreB, anchor - centreA); });
        found.resize(std::min<std::size_t>(found.size(), 256));
        return found;
    };
    const std::vector<Vec3> seconds = likes(second);
    int tries = 0;
    for (const Vec3& one : likes(first)) {
        for (const Vec3& two : seconds) {
            if (std::abs(glm::distance(one, two) - glm::distance(first, second)) > radius)
                continue;
            const Mat4 map = fitMap(std::array{centreA, first, second}, std::array{centreB, one, two});
            if (coincide(mapped(map, a), b, radius))
                return map;
            if (++tries == mostAlignments)
                return std::nullopt;
        }
    }
    return std::nullopt;
}

class Mover {
public:
    Mover(Stage& stage, Matching& matching) : m_stage(stage), m_matching(matching) {}

    /// Whole parts first: a fan turned by one blade would otherwise pair each blade with the next.
    void moveThings() {
        const auto open = [&](Which side) {
            std::vector<OpenShape> entries;
            for (const int piece : m_matching.openPieces(side)) {
                const int index = m_stage.models[side].pieces[piece].element;
                const Element& element = m_stage.models[side].elements[index];
                const Piece& last = m_stage.models[side].pieces[element.firstPiece + element.pieceCount - 1];
                const int firstFace = m_stage.models[side].pieces[element.firstPiece].faces.first;
                if (element.pieceCount > 1 && (entries.empty() || entries.back().index != index))
                    entries.push_back(
                        entryOf(side, index, element, element.points, {firstFace, last.faces.end() - firstFace}));
            }
            return entries;
        };
        std::map<int, OpenShapes> byCount;
        for (const OpenShape& entry : open(B))
            byCount[entry.points.count].add(entry);
        for (const OpenShape& ours : open(A)) {
            OpenShapes& equals = byCount[ours.points.count];
            for (OpenShape* candidate : candidatesFor(ours, equals)) {
                const std::optional<Mat4> map =
                    ours.layout == candidate->layout ? wholeFit(ours, *candidate) : std::nullopt;
                if (!map)
                    continue;
                const int placement = place(*map, ours, *candidate);
                for (int piece = 0; piece < ours.element->pieceCount; ++piece)
                    joinInOrder(ours.element->firstPiece + piece, candidate->element->firstPiece + piece,
                                placement);
                equals.take(*candidate);
                break;
            }
        }
    }

    /// The copies of one side count as open: one of two that lay together may be what has moved.
    void movePieces(Which copiesOf) {
        std::array<std::vector<OpenShape>, 2> open;
        for (const Which side : bothSides) {
            for (int index = 0; index < int(m_matching.pieces[side].size()); ++index) {
                if (!m_matching.isOpen(side, index) &&
                    !(side == copiesOf && m_matching.pieces[side][index].how == Matched::Copy))
                    continue;
                const Piece& piece = m_stage.models[side].pieces[index];
                open[side].push_back(
                    entryOf(side, index, m_stage.models[side].elements[piece.element], piece.points, piece.faces));
            }
        }
        // The largest first, which tell most surely where the small ones went.
        std::ranges::stable_sort(open[A], std::greater(),
                                 [](const OpenShape& entry) { return entry.points.count; });
        std::map<int, OpenShapes> byCount;
        for (const OpenShape& entry : open[B])
            byCount[entry.points.count].add(entry);
        for (const OpenShape& ours : open[A]) {
            if (m_stage.progress.isCancelled())
                return;
            OpenShapes& equals = byCount[ours.points.count];
            if (followsKnownPlacement(ours, equals))
                continue;
            for (OpenShape* candidate : candidatesFor(ours, equals)) {
                if (fitPiece(ours, *candidate)) {
                    equals.take(*candidate);
                    break;
                }
            }
        }
    }

private:
    OpenShape entryOf(Which side, int index, const Element& element, IndexRange points, IndexRange faces) const {
        OpenShape entry{index, &element, points, centreOf(placesOf(m_stage, side, points))};
        entry.name = m_stage.models[side].nodeOf(element).name;
        for (const Vec3& point : placesOf(m_stage, side, points))
            entry.size += glm::distance(point, entry.centre) / points.count;
        for (int face = faces.first; face < faces.end(); ++face) {
            const auto [a, b, c] = m_stage.models[side].faces[face].points;
            entry.layout = qHashMulti(entry.layout, a - points.first, b - points.first, c - points.first);
        }
        return entry;
    }

    bool isNamed(const OpenShape& a, const OpenShape& b) const {
        return haveSameName(m_stage, *a.element, *b.element);
    }
    static bool overlap(const OpenShape& a, const OpenShape& b) {
        return glm::distance(a.centre, b.centre) < std::max(a.size, b.size) && a.size < 4 * b.size &&
               b.size < 4 * a.size;
    }

    /// The likeliest first.
    std::vector<OpenShape*> candidatesFor(const OpenShape& ours, OpenShapes& equals) const {
        std::vector<std::tuple<int, double, OpenShape*>> ranked;
        for (OpenShape* like : equals.like(ours)) {
            OpenShape& entry = *like;
            if (!entry.element->isLike(*ours.element))
                continue;
            const bool isAsLarge =
                ours.element->kind != ElementKind::Surface || std::abs(entry.size - ours.size) <= m_stage.radius;
            if (const bool named = isNamed(ours, entry); isAsLarge || named || overlap(ours, entry))
                ranked.emplace_back((named ? 0 : 2) + (isAsLarge ? 0 : 1), glm::distance(entry.centre, ours.centre),
                                    &entry);
        }
        const auto end = ranked.begin() + std::ptrdiff_t(std::min(ranked.size(), mostCandidates));
        std::partial_sort(ranked.begin(), end, ranked.end());
        std::vector<OpenShape*> best;
        std::transform(ranked.begin(), end, std::back_inserter(best),
                       [](const auto& entry) { return std::get<2>(entry); });
        return best;
    }

    /// A map that lays each point on the one of the same number. A skin that is the same mesh needs none.
    std::optional<Mat4> wholeFit(const OpenShape& ours, const OpenShape& theirs) const {
        const std::span<const Vec3> a = placesOf(m_stage, A, ours.points);
        const std::span<const Vec3> b = placesOf(m_stage, B, theirs.points);
        if (ours.element->deforms && theirs.element->deforms &&
            (isNamed(ours, theirs) || m_stage.models[A].scene().parts[ours.element->index].mesh->positions ==
                                          m_stage.models[B].scene().parts[theirs.element->index].mesh->positions))
            return Mat4(1);
        const Mat4 map = fitMap(a, b);
        if (countNear(map, a, b, m_stage.radius) < ours.points.count)
            return std::nullopt;
        // Any two boxes fit by stretching, and so does a triangle with one corner moved.
        const bool isStretched = (isNamed(ours, theirs) || overlap(ours, theirs)) &&
                                 2 * countNear(Mat4(1), a, b, m_stage.radius) <= ours.points.count;
        return isRigid(map) || isStretched ? std::optional(map) : std::nullopt;
    }

    std::vector<int> likelyPlacements(const OpenShape& ours) const {
        const int last = int(m_matching.placements.size()) - 1;
        return last == 0 ? std::vector<int>()
                         : std::vector{m_placementOfBody.value(ours.element->body, last), last, 1};
    }

    int place(const Mat4& map, const OpenShape& ours, const OpenShape& theirs) {
        if (map == Mat4(1))
            return 0;
        for (const int known : likelyPlacements(ours)) {
            if (countNear(m_matching.placements[known], placesOf(m_stage, A, ours.points),
                          placesOf(m_stage, B, theirs.points), m_stage.radius) == ours.points.count)
                return known;
        }
        m_matching.placements.push_back(map);
        const int placement = int(m_matching.placements.size()) - 1;
        if (!m_placementOfBody.contains(ours.element->body))
            m_placementOfBody.insert(ours.element->body, placement);
        return placement;
    }

    /// Undoes what was taken for a twin of either.
    void joinInOrder(int pieceA, int pieceB, int placement) {
        for (const Which side : bothSides) {
            const PieceMatch& old = m_matching.pieces[side][side == A ? pieceA : pieceB];
            if (old.how != Matched::Twin ||
                m_matching.pieces[other(side)][old.twin].twin != (side == A ? pieceA : pieceB))
                continue;
            const IndexRange released = m_stage.models[other(side)].pieces[old.twin].points;
            std::fill_n(m_matching.partners[other(side)].begin() + released.first, released.count, -1);
            m_matching.pieces[other(side)][old.twin] = {};
        }
        const IndexRange a = m_stage.models[A].pieces[pieceA].points;
        for (int point = 0; point < a.count; ++point)
            m_matching.join(a.first + point, m_stage.models[B].pieces[pieceB].points.first + point);
        m_matching.joinTwins(pieceA, pieceB, placement, m_stage.reference);
    }

    bool joinUnder(const Mat4& map, int placement, const OpenShape& ours, const OpenShape& theirs) {
        const std::optional<Correspondence> found = coincide(mapped(map, placesOf(m_stage, A, ours.points)),
                                                             placesOf(m_stage, B, theirs.points), m_stage.radius);
        if (found) {
            join(m_matching, {ours.points, theirs.points}, *found);
            m_matching.joinTwins(ours.index, theirs.index, placement > 0 ? placement : place(map, ours, theirs),
                                 m_stage.reference);
        }
        return found.has_value();
    }

    bool followsKnownPlacement(const OpenShape& ours, OpenShapes& equals) {
        for (const int placement : likelyPlacements(ours)) {
            const Mat4 map = m_matching.placements[placement];
            const Vec3 centre = transformPoint(map, ours.centre);
            for (const bool goesByName : {true, false}) {
                for (OpenShape* theirs : equals.around(centre, m_stage.radius)) {
                    if (theirs->element->isLike(*ours.element) && (!goesByName || isNamed(ours, *theirs)) &&
                        joinUnder(map, placement, ours, *theirs)) {
                        equals.take(*theirs);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /// The same faces, with some of their points moved.
    bool joinAsReshaped(const OpenShape& ours, const OpenShape& theirs) {
        const std::span<const Vec3> a = placesOf(m_stage, A, ours.points);
        const std::span<const Vec3> b = placesOf(m_stage, B, theirs.points);
        int placement = m_placementOfBody.value(ours.element->body, 0);
        if (countNear(Mat4(1), a, b, m_stage.radius) >=
            countNear(m_matching.placements[placement], a, b, m_stage.radius))
            placement = 0;
        const Mat4 map = m_matching.placements[placement];
        if (2 * countNear(map, a, b, m_stage.radius) < ours.points.count &&
            !(overlap(ours, theirs) && (isNamed(ours, theirs) || ours.points.count > 8)))
            return false;
        joinInOrder(ours.index, theirs.index, placement);
        PieceMatch& match = m_matching.pieces[A][ours.index];
        for (int point = 0; point < ours.points.count; ++point) {
            const double gap = glm::distance(transformPoint(map, a[point]), b[point]);
            m_matching.slack[A][ours.points.first + point] = gap > m_stage.radius ? float(gap) : 0;
            if (gap > match.shapeGap) {
                match.shapeGap = gap;
                match.worstPoint = ours.points.first + point;
            }
        }
        return true;
    }

    /// Lights and nodes have no shape to go by.
    bool fitLoose(const OpenShape& ours, const OpenShape& theirs) {
        const std::span<const Vec3> a = placesOf(m_stage, A, ours.points);
        const std::span<const Vec3> b = placesOf(m_stage, B, theirs.points);
        if (glm::distance(a[0], b[0]) > m_stage.radius && !isNamed(ours, theirs) &&
            !lookAlike(m_stage, ours.index, theirs.index))
            return false;
        const Mat4 map = fitMap(a, b);
        joinInOrder(ours.index, theirs.index, isRigid(map) ? place(map, ours, theirs) : 0);
        return true;
    }

    bool fitPiece(const OpenShape& ours, const OpenShape& theirs) {
        if (ours.element->kind != ElementKind::Surface)
            return fitLoose(ours, theirs);
        const bool isInOrder = ours.layout == theirs.layout;
        if (!ours.element->deforms && joinUnder(translation(theirs.centre - ours.centre), 0, ours, theirs))
            return true;
        if (const std::optional<Mat4> map = isInOrder ? wholeFit(ours, theirs) : std::nullopt) {
            joinInOrder(ours.index, theirs.index, place(*map, ours, theirs));
            return true;
        }
        if (std::abs(ours.size - theirs.size) <= m_stage.radius) {
            const auto map =
                alignment(placesOf(m_stage, A, ours.points), placesOf(m_stage, B, theirs.points), m_stage.radius);
            if (map && joinUnder(*map, 0, ours, theirs))
                return true;
        }
        return isInOrder && joinAsReshaped(ours, theirs);
    }

    Stage& m_stage;
    Matching& m_matching;
    QHash<int, int> m_placementOfBody;
};

} // namespace

void matchMoved(Stage& stage, Matching& matching) {
    Mover mover(stage, matching);
    mover.moveThings();
    for (const Which side : bothSides)
        mover.movePieces(side);
}

} // namespace keyloom::diff
