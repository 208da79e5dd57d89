#pragma once

#include "core/diff/comparison.h"
#include "core/render/view.h"

/// What the pictures of a comparison show, in the window and in a report.
namespace keyloom {

/// As on screen. They differ in brightness too, for those who cannot tell the hues apart.
inline constexpr Vec3 colourOfA{0.30, 0.62, 1.0};
inline constexpr Vec3 colourOfB{1.0, 0.62, 0.18};

/// Both scenes in one moment.
struct PosePair {
    Pose a;
    Pose b;
};

/// Round what a finding is about, on both sides; with no such thing, round all that shows.
Box findingBounds(const Comparison& comparison, const PosePair& poses, const Finding* finding);
/// A direction from which a finding's two positions do not hide one another.
Camera facingFinding(Camera camera, const Finding& finding);
/// Hides every node but these. With none given it hides all.
void showOnly(const Scene& scene, Pose& pose, const QList<NodeId>& nodes);
/// Tints the parts of these nodes, which also reveals those that are not drawn.
std::vector<Highlight> highlightsOf(const Scene& scene, const QList<NodeId>& nodes, const Vec3& colour);

/// How far each vertex of the second scene is from its partner, as a share of `fullScale`. One with no partner, or
/// whose partner is hidden, is at 1. Parts that no finding names are left out.
HeatMap heatOf(const Comparison& comparison, const PosePair& poses, double fullScale);

/// One number along a finding's input, in both scenes.
struct CurvePair {
    QString label;
    std::array<std::vector<Point>, 2> lines;
    std::array<std::vector<Point>, 2> keys;
};

/// The cause's own curves where the two files' can be held against each other, then the path of the worst point in
/// the world. Within each kind, those that differ most come first.
std::vector<CurvePair> curvesOf(const Comparison& comparison, const Finding& finding);

} // namespace keyloom
