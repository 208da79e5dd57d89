#pragma once

#include "core/diff/matching/stage.h"
#include "core/diff/measuring/samples.h"

namespace keyloom::diff {

/// Where a link is furthest apart.
struct Peak {
    double distance = 0;
    Pair pair;
    MomentPair background; ///< The other inputs.
    int input = -1;        ///< -1 if it is the background itself.
    double at = 0;
    Range around; ///< From the sample before to the one after.
    Range swept;

    MomentPair moment(const Stage& stage) const;
};

struct Measure {
    Peak within;                               ///< One input at a time, in its range.
    Peak mixed;                                ///< Several inputs at once.
    Peak beyond;                               ///< Past the keys of a control, which a simulator plays.
    Peak outside;                              ///< Past the ends of a clip or a binding, which does not count.
    std::optional<Peak> showsOnce;             ///< A moment in which only one side shows.
    bool showsInA = false;                     ///< Then.
    std::vector<std::pair<int, Range>> inputs; ///< Those that move it.

    /// The plainest peak that passes the tolerance, or else the highest.
    const Peak& peak(double tolerance) const;
    bool isAlike(double tolerance) const { return !showsOnce && peak(tolerance).distance <= tolerance; }
};

/// Takes out of a link's distance what a link above it, already known to differ, passes down.
struct Carrier {
    std::array<int, 2> bodies{};
    Mat4 toA{1}; ///< From the second body's space to the first's.

    /// Moves the second scene so that the two bodies coincide.
    Mat4 correction(std::array<Poser, 2>& posers) const;
};

/// Measures links over every input that moves them. Each input is swept alone, on just the bodies that it drives,
/// with hidden parts revealed; then a few mixtures are tried.
class Sweeper {
public:
    explicit Sweeper(Stage& stage);

    /// `carriers` is empty, or has one for each link.
    std::vector<Measure> run(std::span<const Link> links, std::span<const Carrier> carriers = {});
    /// As run(), but also gathers `errors` and `skipped`, and reports progress.
    std::vector<Measure> runAll(std::span<const Link> links, const Progress& progress);

    std::array<Poser, 2>& pose(const MomentPair& moment);

    QList<std::vector<Point>> errors;
    QStringList skipped;

private:
    class Run;
    /// Whether two bodies are written identically, all the way up.
    bool isSameChain(int bodyA, int bodyB);

    Stage& m_stage;
    std::array<Poser, 2> m_posers;
    QHash<std::pair<int, int>, bool> m_sameChains;
};

} // namespace keyloom::diff
