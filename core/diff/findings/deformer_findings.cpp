#include "core/base/number_text.h"
#include "core/diff/findings/findings.h"

#include <algorithm>

namespace keyloom::diff {
namespace {

/// Just over one step of an 8-bit weight.
constexpr double weightTolerance = 0.005;
constexpr double morphNormalTolerance = 0.05;

/// By the first mesh's morph targets, those of the second: of the same name, or else in turn. -1 for none.
std::vector<int> pairMorphs(const Mesh& a, const Mesh& b) {
    std::vector<int> partners(a.morphs.size(), -1);
    std::vector<bool> isTaken(b.morphs.size());
    QMultiHash<QString, int> byName;
    for (int theirs = int(b.morphs.size()) - 1; theirs >= 0; --theirs)
        byName.insert(b.morphs[theirs].name, theirs);
    for (int ours = 0; ours < a.morphs.size(); ++ours) {
        if (byName.contains(a.morphs[ours].name))
            isTaken[partners[ours] = byName.take(a.morphs[ours].name)] = true;
    }
    int next = 0;
    for (int& partner : partners) {
        while (next < b.morphs.size() && isTaken[next])
            ++next;
        if (partner < 0 && next < b.morphs.size() && a.morphs.size() == b.morphs.size())
            partner = next++;
    }
    return partners;
}

/// What a morph target adds to a vertex's position and to its normal.
std::pair<Vec3, Vec3> shiftAt(const Morph& morph, double weight, std::uint32_t vertex) {
    std::pair<Vec3, Vec3> sum;
    for (const auto [shape, factor] : morph.sharesAt(weight)) {
        sum.first += factor * Vec3(morph.positionsOf(shape)[vertex]);
        if (!morph.normalsOf(shape).empty())
            sum.second += factor * Vec3(morph.normalsOf(shape)[vertex]);
    }
    return sum;
}

class DeformerReport {
public:
    DeformerReport(const Evidence& evidence, const QMap<NodeId, NodeId>& nodes)
        : m_evidence(evidence), m_stage(evidence.stage), m_nodes(nodes), m_groups(evidence) {}

    void run() {
        const auto& [a, b] = m_stage.models;
        for (int point = 0; point < int(a.points.size()) && !m_stage.progress.isCancelled(); ++point) {
            const int partner = m_evidence.matching.partners[A][point];
            if (partner >= 0 && (a.elementAt(point).deforms || b.elementAt(partner).deforms))
                comparePoints(point, partner);
        }
        for (const auto& [elements, gaps] : m_gaps)
            report(*elements.first, *elements.second, gaps);
        m_groups.finish();
    }

private:
    struct Gaps {
        double weight = 0;
        double dualShare = 0;
        std::vector<int> partners;  ///< See pairMorphs().
        std::vector<double> shapes; ///< By the first mesh's morph targets, as are the normals.
        std::vector<double> normals;
    };

    const Part& partOf(Which side, const Element& element) const {
        return m_stage.models[side].scene().parts[element.index];
    }

    /// By the second scene's nodes. Joints that have no partner all count as one.
    void addWeights(Which side, const Part& part, std::uint32_t vertex, std::map<NodeId, double>& weights) const {
        const auto add = [&](NodeId joint, double weight) {
            weights[side == A ? m_nodes.value(joint) : (m_partnered.contains(joint) ? joint : NodeId::None)] +=
                side == A ? weight : -weight;
        };
        double total = 0;
        for (const Influence influence : part.skin->influencesOn(vertex))
            total += influence.weight;
        for (const Influence influence : total > 0 ? part.skin->influencesOn(vertex) : std::span<const Influence>())
            add(part.skin->joints[influence.joint].node, influence.weight / total);
        if (total <= 0)
            add(part.node, 1);
    }

    void comparePoints(int point, int partner) {
        const auto& [modelA, modelB] = m_stage.models;
        const Element& ours = modelA.elementAt(point);
        const Element& theirs = modelB.elementAt(partner);
        const Part& a = partOf(A, ours);
        const Part& b = partOf(B, theirs);
        const std::uint32_t x = modelA.points[point].vertex;
        const std::uint32_t y = modelB.points[partner].vertex;
        const auto [entry, isNew] = m_gaps.try_emplace({&ours, &theirs});
        Gaps& gaps = entry->second;
        if (isNew)
            gaps = {0, 0, pairMorphs(*a.mesh, *b.mesh), std::vector<double>(a.mesh->morphs.size()),
                    std::vector<double>(a.mesh->morphs.size())};
        if (!a.skin->isEmpty() && !b.skin->isEmpty()) {
            std::map<NodeId, double> weights;
            addWeights(A, a, x, weights);
            addWeights(B, b, y, weights);
            for (const auto& [joint, gap] : weights)
                gaps.weight = std::max(gaps.weight, std::abs(gap));
            const auto shareOf = [](const Skin& skin, std::uint32_t vertex) {
                return skin.dualQuaternionShares.empty() ? 0.0 : double(skin.dualQuaternionShares[vertex]);
            };
            gaps.dualShare = std::max(gaps.dualShare, std::abs(shareOf(*a.skin, x) - shareOf(*b.skin, y)));
        }
        if (gaps.partners.empty())
            return;
        const PieceMatch& match = m_evidence.matching.pieces[A][modelA.points[point].piece];
        const Mat3 toA(m_evidence.matching.placements[match.placement] *
                       m_stage.scouts[A][match.scout].matrixAt(ours, x));
        const Mat3 toB(m_stage.scouts[B][match.scout].matrixAt(theirs, y));
        // Welded vertices may have several normals, so those are compared only where the numbering is the same.
        const bool hasSameVertices = x == y && a.mesh->positions.size() == b.mesh->positions.size();
        for (int morph = 0; morph < a.mesh->morphs.size(); ++morph) {
            if (gaps.partners[morph] < 0)
                continue;
            const Morph& first = a.mesh->morphs[morph];
            const Morph& second = b.mesh->morphs[gaps.partners[morph]];
            const auto compareAt = [&](double weight) {
                const auto [shiftA, turnA] = shiftAt(first, weight, x);
                const auto [shiftB, turnB] = shiftAt(second, weight, y);
                gaps.shapes[morph] = std::max(gaps.shapes[morph], glm::distance(toA * shiftA, toB * shiftB));
                if (hasSameVertices)
                    gaps.normals[morph] =
                        std::max(gaps.normals[morph], std::abs(glm::length(turnA) - glm::length(turnB)));
            };
            compareAt(1);
            for (const Morph* each : {&first, &second}) {
                for (const InBetween& shape : each->inBetweens)
                    compareAt(shape.weight);
            }
        }
    }

    void report(const Element& ours, const Element& theirs, const Gaps& gaps) {
        const Part& a = partOf(A, ours);
        const Part& b = partOf(B, theirs);
        const auto add = [&](FindingKind kind, const QString& what) { m_groups.add(kind, what, &ours, &theirs); };
        if (a.skin->isEmpty() != b.skin->isEmpty())
            add(FindingKind::Skin, Tr::tr("the skin is only in %1").arg(a.skin->isEmpty() ? "B" : "A"));
        if (gaps.weight > weightTolerance)
            add(FindingKind::Skin, Tr::tr("the skin weights differ by up to %1").arg(shortText(gaps.weight)));

        if (gaps.dualShare > weightTolerance)
            add(FindingKind::Skin,
                Tr::tr("the share of dual-quaternion skinning differs by up to %1").arg(shortText(gaps.dualShare)));
        if (a.skin->nodeAtBinding.has_value() != b.skin->nodeAtBinding.has_value())
            add(FindingKind::Skin,
                Tr::tr("the skin follows its mesh's node only in %1").arg(a.skin->nodeAtBinding ? "A" : "B"));
        const auto nameOf = [](const Mesh& mesh, int morph) {
            return mesh.morphs[morph].name.isEmpty() ? QString::number(morph + 1) : mesh.morphs[morph].name;
        };
        std::array<QStringList, 2> lone;
        for (int morph = 0; morph < a.mesh->morphs.size(); ++morph) {
            const QString name = nameOf(*a.mesh, morph);
            if (gaps.partners[morph] < 0)
                lone[A].append(name);
            else if (gaps.shapes[morph] > m_stage.tolerance)
                add(FindingKind::Morph, Tr::tr("the morph target '%1' differs by up to %2")
                                            .arg(name, m_evidence.length(gaps.shapes[morph])));
            else if (gaps.normals[morph] > morphNormalTolerance)
                add(FindingKind::Morph, Tr::tr("the normals of the morph target '%1' differ").arg(name));
            else if (a.mesh->morphs[morph].name != b.mesh->morphs[gaps.partners[morph]].name)
                m_evidence.data.notedFields.insert("morph.name");
        }
        const std::set<int> taken(gaps.partners.begin(), gaps.partners.end());
        for (int morph = 0; morph < b.mesh->morphs.size(); ++morph) {
            if (!taken.contains(morph))
                lone[B].append(nameOf(*b.mesh, morph));
        }
        for (const Which side : bothSides) {
            if (!lone[side].isEmpty())
                add(FindingKind::Morph, Tr::tr("the morph targets %1 are only in %2")
                                            .arg(quotedList(lone[side]), side == A ? "A" : "B"));
        }
    }

    const Evidence& m_evidence;
    Stage& m_stage;
    const QMap<NodeId, NodeId>& m_nodes;
    const std::set<NodeId> m_partnered{m_nodes.begin(), m_nodes.end()};
    FindingGroups m_groups;
    std::map<std::pair<const Element*, const Element*>, Gaps> m_gaps;
};

} // namespace

void reportDeformers(const Evidence& evidence, const QMap<NodeId, NodeId>& nodes) {
    DeformerReport(evidence, nodes).run();
}

} // namespace keyloom::diff
