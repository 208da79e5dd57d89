#include "core/diff/comparison.h"

#include "core/base/number_text.h"
#include "core/base/parallel.h"
#include "core/diff/attachments.h"
#include "core/diff/findings/findings.h"
#include "core/diff/inputs.h"
#include "core/diff/matching/repeats.h"
#include "core/diff/matching/stand_ins.h"
#include "core/diff/node_pairs.h"
#include "core/io/material_conversion.h"
#include "core/pose/plain_sprites.h"

#include <QFileInfo>

#include <algorithm>
#include <future>

namespace keyloom {
namespace diff {
namespace {

bool hasGeometry(const Scene& scene) {
    return !scene.parts.isEmpty() || !scene.lights.isEmpty();
}

/// One pass over two scenes whose inputs are paired.
class Pass {
public:
    Pass(Comparison& comparison, const CompareOptions& options, const Progress& progress, bool isCorrected)
        : m_comparison(comparison), m_options(options), m_stage(comparison, progress) {
        const Scene& a = comparison.a;
        const Scene& b = comparison.b;
        std::vector<std::pair<NodeId, NodeId>> nodes = options.sameNodes;
        const bool isBare = !hasGeometry(a) || !hasGeometry(b);
        if (isBare && nodes.empty()) {
            const QMap<NodeId, NodeId> named = pairNodesByName(a, b);
            nodes.assign(named.keyValueBegin(), named.keyValueEnd());
        }
        m_hasOnlyNodes = isBare && (!nodes.empty() || hasGeometry(a) == hasGeometry(b));
        std::array<std::vector<bool>, 2> loneLocators;
        if (!m_hasOnlyNodes && !options.isMotionOnly)
            loneLocators = pairLocators(nodes);
        QSet<NodeId> meshed;
        for (const Part& part : m_hasOnlyNodes ? QList<Part>() : a.parts)
            meshed.insert(part.node);
        addNodePairs(
            m_stage, nodes, [&](NodeId node) { return !meshed.contains(node); }, !isCorrected);
        m_nodePairs = int(nodes.size());
        const std::array repeats = markRepeats(m_stage);
        if (!m_hasOnlyNodes)
            forEachInParallel(2, [&](std::size_t side) { m_stage.models[side].addParts(repeats[side]); });
        for (const Which side : bothSides) {
            if (m_hasOnlyNodes) {
                addLoneNodes(side, nodes);
            } else {
                addLights(m_stage, side, !options.isMotionOnly);
                for (int node = 0; node < int(loneLocators[side].size()); ++node) {
                    if (loneLocators[side][node])
                        addLoneNode(m_stage, side, node);
                }
            }
        }
        m_stage.settle();
    }

    Stage& stage() { return m_stage; }

    void run() {
        const Progress& progress = m_stage.progress;
        // It needs only the two scenes, so another core can do it meanwhile.
        auto nodes = std::async(
            m_options.isMotionOnly ? std::launch::deferred : std::launch::async | std::launch::deferred,
            [a = m_comparison.a, b = m_comparison.b, this] { return pairNodes(a, b, m_options.sameNodes); });
        const Matching matching = match();
        if (isUnrelated(matching)) {
            m_comparison.findings = {{.kind = FindingKind::Unrelated,
                                      .message = Tr::tr("the files have nothing in common"),
                                      .moment = m_stage.opening}};
            m_comparison.notes.clear();
            return;
        }
        const Links links = linksOf(m_stage, matching);
        Sweeper sweeper(m_stage);
        const std::vector<Measure> measures = sweeper.runAll(links.list, progress.part(0.3, 0.8));
        DataComparer data(m_comparison.a, m_comparison.b, m_options.ignoresAdditions);
        const Evidence evidence{m_stage, sweeper, matching, links, measures, m_comparison, data};
        reportMotion(evidence);
        reportVisibility(evidence);
        reportParts(evidence, m_options.isMotionOnly);
        progress.report(0.9);
        if (!m_options.isMotionOnly)
            reportAllElse(evidence, nodes.get());
        m_comparison.errors = sweeper.errors;
        m_comparison.skipped += sweeper.skipped;
        gatherGaps(evidence);
        m_comparison.partnersOfA = partnersOf(A, matching);
        m_comparison.partnersOfB = partnersOf(B, matching);
        addNotes(evidence);
    }

private:
    /// Adds to `pairs` the locators that a name of their own tells, and marks those that are left to be paired by
    /// their places.
    std::array<std::vector<bool>, 2> pairLocators(std::vector<std::pair<NodeId, NodeId>>& pairs) const {
        const Scene& a = m_comparison.a;
        const Scene& b = m_comparison.b;
        std::array lone{markLocators(a), markLocators(b)};
        for (const auto& [inA, inB] : pairs)
            lone[A][a.nodes.indexOf(inA)] = lone[B][b.nodes.indexOf(inB)] = false;
        if (std::ranges::count(lone[A], true) + std::ranges::count(lone[B], true) == 0)
            return lone;
        QHash<QString, int> uses;
        for (const Scene* scene : {&a, &b}) {
            for (const Node& node : scene->nodes)
                ++uses[node.name];
        }
        const QMap<NodeId, NodeId> named = pairNodesByName(a, b);
        for (const auto& [inA, inB] : named.asKeyValueRange()) {
            const int ours = a.nodes.indexOf(inA);
            const int theirs = b.nodes.indexOf(inB);
            if (lone[A][ours] && lone[B][theirs] && uses.value(a.nodes[inA].name) <= 2) {
                pairs.emplace_back(inA, inB);
                lone[A][ours] = lone[B][theirs] = false;
            }
        }
        return lone;
    }

    void reportAllElse(const Evidence& evidence, const QMap<NodeId, NodeId>& nodes) {
        QList<Finding>& findings = m_comparison.findings;
        const qsizetype ofMotion = findings.size();

        if (m_hasOnlyNodes) {
            reportLoneGeometry();
        } else {
            reportSurfaces(evidence);
            reportAppearance(evidence);
            reportDeformers(evidence, nodes);
        }
        reportControls(evidence);
        reportData(evidence, nodes);
        reportKeyedProperties(evidence, nodes);
        for (qsizetype index = ofMotion; index < findings.size(); ++index)
            findings[index].affectsMotion = false;
    }

    void reportLoneGeometry() {
        for (const Which side : bothSides) {
            const Scene& scene = m_stage.models[side].scene();
            const char* letter = side == A ? "A" : "B";
            if (!scene.parts.isEmpty())
                m_comparison.findings.append({.kind = side == A ? FindingKind::Removed : FindingKind::Added,
                                              .message = Tr::tr("only %1 has meshes").arg(letter),
                                              .moment = m_stage.opening});
            if (!scene.lights.isEmpty())
                m_comparison.findings.append({.kind = FindingKind::Light,
                                              .message = Tr::tr("only %1 has lights").arg(letter),
                                              .moment = m_stage.opening});
        }
    }

    void addLoneNodes(Which side, const std::vector<std::pair<NodeId, NodeId>>& pairs) {
        const Scene& scene = m_stage.models[side].scene();
        if (hasGeometry(scene))
            m_comparison.skipped.append(
                (side == A
                     ? Tr::tr("the meshes and lights of A, since B has none; nodes of the same name stood in")
                     : Tr::tr("the meshes and lights of B, since A has none; nodes of the same name stood in")));
        QSet<NodeId> paired;
        for (const auto& [inA, inB] : pairs)
            paired.insert(side == A ? inA : inB);
        QStringList leftOut;
        // Beside a file with meshes, a node that only one has may be just a helper of its format.
        const bool counts =
            m_options.sameNodes.empty() && !hasGeometry(m_comparison.a) && !hasGeometry(m_comparison.b);
        for (int node = 0; node < scene.nodes.size(); ++node) {
            if (paired.contains(scene.nodes.at(node).id))
                continue;
            const Model& model = m_stage.models[side];
            const bool isRoot = scene.nodes.parentIndex(node) < 0 && model.bodyOfNode[node] == 0;
            const bool isHelper =
                (isRoot || isBoneTip(model, node)) && m_comparison.a.source.format != m_comparison.b.source.format;
            if (counts && !isHelper)
                addLoneNode(m_stage, side, node);
            else
                leftOut.append(scene.nodes.at(node).name);
        }
        if (!leftOut.isEmpty() && m_options.sameNodes.empty())
            m_comparison.skipped.append(
                Tr::tr("the nodes %1, which only %2 has").arg(quotedList(leftOut), side == A ? "A" : "B"));
    }

    Matching match() {
        Matching matching(m_stage);
        PairChecker checker(m_stage);
        matchInOrder(m_stage, matching, m_nodePairs);
        if (std::ranges::any_of(m_stage.inputs, &ComparedInput::isControl))
            matchExactly(matching, checker);
        for (const bool alikeOnly : {true, false}) {
            matchTwins(m_stage, matching, checker, alikeOnly, !m_options.isMotionOnly);
            if (!alikeOnly) {
                matchKin(m_stage, matching, checker);
                matchMoved(m_stage, matching);
                matchKin(m_stage, matching, checker);
            }
            matchCovered(m_stage, matching, checker, alikeOnly);
            m_stage.progress.report(alikeOnly ? 0.15 : 0.25);
        }
        if (!isUnrelated(matching))
            matchReshaped(m_stage, matching);
        return matching;
    }

    /// A cockpit's buttons can lie, and travel, within the tolerance of one another. So what agrees to within
    /// rounding pairs first.
    void matchExactly(Matching& matching, PairChecker& checker) {
        const double tolerance = std::exchange(m_stage.tolerance, std::min(m_stage.tolerance, 4 * m_stage.noise));
        const double radius = std::exchange(m_stage.radius, std::min(m_stage.radius, m_stage.tolerance));
        matchTwins(m_stage, matching, checker, true, false);
        matchCovered(m_stage, matching, checker, true);
        m_stage.tolerance = tolerance;
        m_stage.radius = radius;
    }

    /// Any two models share a few plain shapes by chance, and small ones may be remodelled past recognition.
    bool isUnrelated(const Matching& matching) const {
        for (const Which side : bothSides) {
            const Model& model = m_stage.models[side];
            std::size_t found = 0;
            for (std::size_t piece = 0; piece < model.pieces.size(); ++piece) {
                const PieceMatch& match = matching.pieces[side][piece];
                const int count = model.pieces[piece].points.count;
                const bool isNamed =
                    match.twin >= 0 &&
                    haveSameName(m_stage,
                                 m_stage.models[A]
                                     .elements[m_stage.models[A].pieces[side == A ? piece : match.twin].element],
                                 m_stage.models[B]
                                     .elements[m_stage.models[B].pieces[side == B ? piece : match.twin].element]);
                if (match.how != Matched::No && (match.placement == 0 || count > 8 || isNamed))
                    found += count;
            }
            if (model.points.empty() || 20 * found >= model.points.size() || model.points.size() <= 8)
                return false;
        }
        QSet<QString> names;
        for (const Element& element : m_stage.models[A].elements)
            names.insert(m_stage.models[A].nodeOf(element).name);
        const std::vector<Element>& theirs = m_stage.models[B].elements;
        const auto named = std::ranges::count_if(
            theirs, [&](const Element& element) { return names.contains(m_stage.models[B].nodeOf(element).name); });
        return 4 * std::size_t(named) < theirs.size();
    }

    void gatherGaps(const Evidence& evidence) {
        const Model& model = m_stage.models[A];
        const auto raise = [&](Gap& gap, double distance, const Node& node, const Moment& at) {
            m_comparison.byNode[node.id] = std::max(m_comparison.byNode.value(node.id), distance);
            if (distance > gap.distance)
                gap = {distance, node.name, node.id, at};
        };
        for (std::size_t link = 0; link < evidence.measures.size(); ++link) {
            const Peak& peak = evidence.measures[link].peak(m_stage.tolerance);
            if (peak.distance == 0)
                continue;
            const Node& node = model.nodeOf(model.elementAt(peak.pair.points[A]));
            raise(m_comparison.largest, peak.distance, node, peak.moment(m_stage).a);
            if (evidence.links.list[link].isNode)
                raise(m_comparison.ofNodes, peak.distance, node, peak.moment(m_stage).a);
        }
        for (const Which side : bothSides) {
            for (const PieceMatch& match : evidence.matching.pieces[side]) {
                if (match.shapeGap > 0 &&
                    m_stage.canShow(side, m_stage.models[side].elementAt(match.worstPoint).body))
                    raise(m_comparison.largest, match.shapeGap,
                          model.nodeOf(model.elementAt(
                              side == A ? match.worstPoint : evidence.matching.partners[B][match.worstPoint])),
                          m_stage.opening.a);
            }
        }
    }

    Partners partnersOf(Which side, const Matching& matching) const {
        const Model& far = m_stage.models[other(side)];
        Partners partners(m_stage.models[side].scene().parts.size());
        for (const Element& element : m_stage.models[side].elements) {
            for (const int point : element.pointOfVertex) {
                const int partner = point < 0 ? -1 : matching.partners[side][point];
                partners[element.index].push_back(
                    partner < 0 ? Partner() : Partner{far.elementAt(partner).index, far.points[partner].vertex});
            }
        }
        return partners;
    }

    Comparison& m_comparison;
    const CompareOptions& m_options;
    Stage m_stage;
    int m_nodePairs = 0;
    bool m_hasOnlyNodes = false;
};

Comparison compareAsPaired(Comparison comparison, const CompareOptions& options, const Progress& progress) {
    std::optional<Pass> pass(std::in_place, comparison, options, progress, false);
    const std::optional<WholeFileCause> cause = findWholeFileCause(pass->stage());
    if (cause) {
        comparison.b.toWorld = cause->correction * comparison.b.toWorld;
        pass.emplace(comparison, options, progress, true);
    }
    pass->run();
    if (cause) {
        comparison.findings.append(cause->finding);
        comparison.largest = {
            std::max(cause->finding.distance, comparison.largest.distance), {}, NodeId::None, comparison.opening.a};
    }
    return comparison;
}

/// Clips of the same frames at another rate are compared again frame for frame, which may leave one cause.
void explainRates(Comparison& comparison, Comparison byFrames, const CompareOptions& options,
                  const Progress& progress) {
    QList<Finding> rates;
    for (int index = 0; index < byFrames.inputs.size() && !options.sameClips; ++index) {
        ComparedInput& input = byFrames.inputs[index];
        if (input.clipA < 0 || input.clipB < 0 || input.framesOfB == 1)
            continue;
        const Clip& a = byFrames.a.clips.at(input.clipA);
        const Clip& b = byFrames.b.clips.at(input.clipB);
        if (a.range != b.range)
            continue;
        input.framesOfB = 1;
        input.range = a.fullRange().united(b.fullRange());
        if (index == 0)
            input.set(byFrames.opening, a.range.first);
        rates.append({.kind = FindingKind::Rate,
                      .message = Tr::tr("'%1' plays at %2 frames a second in A, and at %3 in B")
                                     .arg(a.name, shortText(a.fps), shortText(b.fps)),
                      .input = index,
                      .at = a.range.first,
                      .moment = byFrames.opening});
    }
    if (rates.isEmpty() || (options.isMotionOnly && comparison.isSame()))
        return;
    const Gap largest = comparison.largest;
    if (Comparison again = compareAsPaired(std::move(byFrames), options, progress);
        again.largest.distance < largest.distance) {
        comparison = std::move(again);
        comparison.largest = largest;
        rates.front().distance = largest.distance;
        rates.front().message = Tr::tr("%1; the rest is compared frame for frame").arg(rates.front().message);
    }
    comparison.findings += rates;
}

void tidy(Comparison& comparison) {
    for (Finding& finding : comparison.findings) {
        const QString file = finding.nodeB != NodeId::None ? attachedFileOf(comparison.b, finding.nodeB)
                                                           : attachedFileOf(comparison.a, finding.nodeA);
        if (!file.isEmpty())
            finding.message = Tr::tr("in %1, %2").arg(QFileInfo(file).fileName(), finding.message);
    }
    std::stable_sort(comparison.findings.begin(), comparison.findings.end(),
                     [](const Finding& a, const Finding& b) {
                         const auto rank = [](const Finding& finding) {
                             return std::tuple(finding.kind > FindingKind::Rate, -finding.distance, finding.kind);
                         };
                         return rank(a) < rank(b);
                     });
    shortenFindings(comparison.findings);
    for (Finding& finding : comparison.findings) {
        for (QList<NodeId>* nodes : {&finding.affectedA, &finding.affectedB}) {
            std::sort(nodes->begin(), nodes->end());
            nodes->erase(std::unique(nodes->begin(), nodes->end()), nodes->end());
        }
    }
    comparison.notes.removeDuplicates();
    comparison.skipped.removeDuplicates();
    comparison.errors.resize(comparison.inputs.size());
}

} // namespace
} // namespace diff

void ComparedInput::set(MomentPair& moment, double at) const {
    if (isControl) {
        moment.b.controls = {}; // Or else the two would be copied apart.
        moment.a.controls.insert(name, at);
        moment.b.controls = moment.a.controls;
        return;
    }
    moment.a.clip = clipA;
    moment.a.frame = at;
    moment.b.clip = clipB;
    moment.b.frame = at * framesOfB;
}

double ComparedInput::valueIn(const MomentPair& moment) const {
    return isControl ? moment.a.controls.value(name) : moment.a.frame;
}

Result<Comparison> compareScenes(const Scene& a, const Scene& b, const CompareOptions& options,
                                 const Progress& progress) {
    // Swaps, sort keys and what passes to children are compared by what they show.
    const Result<PlainSprites> plainA = withPlainSprites(a);
    const Result<PlainSprites> plainB = withPlainSprites(b);
    if (!plainA || !plainB)
        return failure(plainA ? plainB : plainA);
    Comparison paired{.tolerance = options.tolerance};
    // Formats pack metal and roughness in different ways.
    if (a.source.format != b.source.format && !options.isMotionOnly)
        diff::pairInputs(withGltfMaterials(plainA->scene), withGltfMaterials(plainB->scene), options, paired);
    else
        diff::pairInputs(plainA->scene, plainB->scene, options, paired);
    Comparison comparison = diff::compareAsPaired(paired, options, progress);
    diff::explainRates(comparison, std::move(paired), options, progress);
    if (progress.isCancelled())
        return cancelled();
    if (!options.isMotionOnly)
        diff::reportUnshownPictures(*plainA, *plainB, options.ignoresAdditions, comparison);
    diff::reportUnread(comparison, options.isMotionOnly);
    diff::tidy(comparison);
    return comparison;
}

} // namespace keyloom
