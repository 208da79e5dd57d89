#pragma once

#include "core/diff/matching/box_tree.h"
#include "core/diff/measuring/sweep.h"

#include <QSet>

#include <functional>
#include <map>

/// Which point of one model is which of the other.
namespace keyloom::diff {

enum class Matched : std::uint8_t {
    No,
    Twin,     ///< One piece of the other side has the same points.
    Copy,     ///< It repeats a twin of its own side.
    Covered,  ///< The other side has all its points, in other pieces.
    Reshaped, ///< The other side has something like it.
};

struct PieceMatch {
    Matched how = Matched::No;
    int twin = -1;     ///< The piece of the other side, for a twin or a copy.
    int placement = 0; ///< Into Matching::placements.
    int scout = 0;     ///< The moment in which that placement lays it on its partner.
    double shapeGap = 0;
    int worstPoint = -1;   ///< Where that gap is.
    bool isAlike = false;  ///< Covered by points that stay with it.
    bool isHollow = false; ///< Only its points are covered, as a door's are by its frame, and not its faces.
};

struct Matching {
    explicit Matching(const Stage& stage);

    bool isOpen(Which side, int piece) const { return pieces[side][piece].how == Matched::No; }
    std::vector<int> openPieces(Which side) const;
    void join(int pointA, int pointB);
    void joinTwins(int pieceA, int pieceB, int placement, int scout);

    std::array<std::vector<int>, 2> partners; ///< By point; -1 for none.
    std::array<std::vector<float>, 2> slack;  ///< By point: see Pair.
    std::array<std::vector<PieceMatch>, 2> pieces;
    std::vector<Mat4> placements{Mat4(1)}; ///< From the first world to the second.
    /// By side, and by the twin on the other side: the bodies of its copies on this one.
    std::array<std::map<int, std::vector<int>>, 2> copies;
};

/// For each point of `a` the nearest of `b`, then the same for `b`, if all lie within `radius`.
using Correspondence = std::array<std::vector<int>, 2>;
std::optional<Correspondence> coincide(std::span<const Vec3> a, std::span<const Vec3> b, double radius);
void join(Matching& matching, const std::array<IndexRange, 2>& patches, const Correspondence& found);

std::span<const Vec3> placesOf(const Stage& stage, Which side, IndexRange patch);
Vec3 centreOf(std::span<const Vec3> points);
bool haveSameName(const Stage& stage, const Element& a, const Element& b);
/// A quick guess, which tells apart pieces that lie in the same place.
bool lookAlike(const Stage& stage, int pieceA, int pieceB);

/// Judges whether pairs of points stay together, and show together.
class PairChecker {
public:
    explicit PairChecker(Stage& stage) : m_stage(stage), m_sweeper(stage) {}

    /// The largest distance in the scout moments. The pairs must share their bodies.
    double scouted(const std::vector<Pair>& pairs);
    bool scoutsAgree(const std::vector<Pair>& pairs);
    /// Over every input.
    bool sweepAgrees(const std::vector<Pair>& pairs);

private:
    Stage& m_stage;
    Sweeper m_sweeper;
    QSet<std::pair<int, int>> m_alikeBodies;
};

// The steps, from the surest to the loosest. Each takes only pieces that are still open.

/// Stand-ins for nodes, which are the first `count` elements on both sides.
void matchInOrder(const Stage& stage, Matching& matching, int count);
/// Pieces that coincide in some scout moment. `alikeOnly` leaves those that move apart.
void matchTwins(Stage& stage, Matching& matching, PairChecker& checker, bool alikeOnly, bool looksCount);
/// Pieces that were split or merged.
void matchCovered(Stage& stage, Matching& matching, PairChecker& checker, bool alikeOnly);
/// Pieces that lie on the other side as the twins on their own body do.
void matchKin(Stage& stage, Matching& matching, PairChecker& checker);
/// Pieces of the same shape in another place.
void matchMoved(Stage& stage, Matching& matching);
/// Pieces of another shape in about the same place.
void matchReshaped(Stage& stage, Matching& matching);

struct Links {
    std::vector<Link> list;
    std::vector<int> placements; ///< Of each.
};
Links linksOf(Stage& stage, const Matching& matching);

/// Of the faces of those pieces that `wanted` accepts, by their index.
BoxTree faceTree(const Stage& stage, Which side, const std::function<bool(int piece)>& wanted);
std::array<Vec3, 3> cornersOf(const Stage& stage, Which side, int face);

} // namespace keyloom::diff
