#pragma once

#include "core/analysis/diff/matching.h"

#include <set>

/// From what was matched and measured to what the user is told.
namespace keyloom::diff {

struct Evidence {
    Stage& stage;
    Sweeper& sweeper;
    const Matching& matching;
    const Links& links;
    const std::vector<Measure>& measures;
    Comparison& comparison;

    /// A finding on one thing, or on a pair of them, in a moment that shows it.
    Finding findingOn(FindingKind kind, const Thing* a, const Thing* b) const;
    void addAffected(Finding& finding, Which side, const Thing& thing) const;
    QString length(double metres) const { return lengthText(comparison.a, metres); }
};

/// Gathers findings that say the same of several parts.
class FindingGroups {
public:
    explicit FindingGroups(const Evidence& evidence) : m_evidence(evidence) {}

    void add(FindingKind kind, const QString& what, const Thing* a, const Thing* b);
    void finish();

private:
    const Evidence& m_evidence;
    std::map<std::pair<FindingKind, QString>, std::size_t> m_known;
    std::vector<std::pair<Finding, QStringList>> m_groups;
    std::set<std::tuple<std::size_t, const Thing*, const Thing*>> m_seen;
};

void reportMotion(const Evidence& evidence);
void reportVisibility(const Evidence& evidence);
/// Parts that were added, removed or reshaped.
void reportParts(const Evidence& evidence, bool isMotionOnly);
/// Triangles, UVs, normals, materials, textures, drawing state and manipulators.
void reportSurfaces(const Evidence& evidence);
/// Lights, sprites' tints and order, and the file's settings.
void reportLooks(const Evidence& evidence);
/// How the same thing is written differently.
void addNotes(const Evidence& evidence, bool isMotionOnly);

/// A unit factor, a swapped up axis or a mirror that lays the second scene on the first.
struct WholeFileCause {
    Finding finding;
    Mat4 correction{1};
};
std::optional<WholeFileCause> findWholeFileCause(Stage& stage);

} // namespace keyloom::diff
