#pragma once

#include "core/diff/findings/properties.h"
#include "core/diff/matching/matching.h"
#include "core/pose/plain_sprites.h"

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
    DataComparer& data;

    /// A finding on one element, or on a pair of them, in a moment that shows it.
    Finding findingOn(FindingKind kind, const Element* a, const Element* b) const;
    void addAffected(Finding& finding, Which side, const Element& element) const;
    QString length(double metres) const { return lengthText(comparison.a, metres); }
};

/// Gathers findings that say the same of several parts.
class FindingGroups {
public:
    explicit FindingGroups(const Evidence& evidence) : m_evidence(evidence) {}

    void add(FindingKind kind, const QString& what, const Element* a, const Element* b);
    void finish();

private:
    const Evidence& m_evidence;
    std::map<std::pair<FindingKind, QString>, std::size_t> m_known;
    std::vector<std::pair<Finding, QStringList>> m_groups;
    std::set<std::tuple<std::size_t, const Element*, const Element*>> m_seen;
};

void reportMotion(const Evidence& evidence);
void reportVisibility(const Evidence& evidence);
/// Parts that were added, removed or reshaped.
void reportParts(const Evidence& evidence, bool isMotionOnly);
/// Triangles, UVs, normals, materials, textures, drawing state and manipulators.
void reportSurfaces(const Evidence& evidence);
/// Lights, and sprites' tints and order.
void reportAppearance(const Evidence& evidence);
/// Skin weights and morph targets, whether or not any clip shows them. `nodes` pairs the two scenes' nodes.
void reportDeformers(const Evidence& evidence, const QMap<NodeId, NodeId>& nodes);
/// Parts that follow other controls, however short their travel.
void reportControls(const Evidence& evidence);
/// All that no rule above covers: of the scene, its nodes, cameras and clips, and of what nothing uses.
void reportData(const Evidence& evidence, const QMap<NodeId, NodeId>& nodes);
/// They pair by their pixels, size and pivot, on whichever sprite they are.
void reportUnshownPictures(const PlainSprites& a, const PlainSprites& b, bool ignoresAdditions,
                           Comparison& comparison);
/// What the readers left out, unless they left the same out of both.
void reportUnread(Comparison& comparison, bool isMotionOnly);
/// Makes each message fit in a line of a ticket, and joins the findings that then say the same.
void shortenFindings(QList<Finding>& findings);

/// How the same element is written differently.
void addNotes(const Evidence& evidence);

/// A unit factor, a swapped up axis or a mirror that lays the second scene on the first.
struct WholeFileCause {
    Finding finding;
    Mat4 correction{1};
};
std::optional<WholeFileCause> findWholeFileCause(Stage& stage);

/// With its lengths times its node's scale at rest, so that files of different units can agree.
SceneCamera inWorldUnits(SceneCamera camera, const Rig& rig);
void reportKeyedProperties(const Evidence& evidence, const QMap<NodeId, NodeId>& nodes);

} // namespace keyloom::diff
