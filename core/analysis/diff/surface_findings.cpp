#include "core/analysis/diff/findings.h"
#include "core/analysis/diff/properties.h"

#include <algorithm>
#include <bit>

namespace keyloom::diff {
namespace {

/// Under half a pixel of a 4096 texture.
constexpr float uvTolerance = 1e-4F;
constexpr float colourTolerance = 5e-3F;
const double normalCosine = std::cos(glm::radians(3.0));

/// Compares faces one by one, however they are grouped into parts.
class SurfaceReport {
public:
    explicit SurfaceReport(const Evidence& evidence)
        : m_evidence(evidence), m_stage(evidence.stage), m_groups(evidence) {}

    void run() {
        m_isTaken.resize(m_stage.models[B].faces.size());
        for (const Which side : bothSides) {
            const Model& model = m_stage.models[side];
            for (int piece = 0; piece < int(model.pieces.size()) && !m_stage.progress.isCancelled(); ++piece) {
                const Piece& own = model.pieces[piece];
                if (m_evidence.matching.isOpen(side, piece) || !m_stage.canShow(side, model.things[own.thing].body))
                    continue;
                for (int face = own.faces.first; face < own.faces.end(); ++face) {
                    if (side == A || !m_isTaken[face])
                        compareFace(side, piece, face);
                }
            }
        }
        for (const Things& things : m_holes) {
            Finding finding = m_evidence.findingOn(FindingKind::Shape, things.first, things.second);
            finding.message = Tr::tr("'%1' has the same vertices, but other faces between them").arg(finding.part);
            m_evidence.comparison.findings.append(finding);
        }
        if (m_isRecut)
            m_evidence.comparison.notes.append(Tr::tr("some surfaces are cut into other triangles"));
        m_groups.finish();
    }

private:
    using Things = std::pair<const Thing*, const Thing*>;
    using Issues = QList<std::pair<FindingKind, QString>>;
    /// A face of each side, with their corners in the same order.
    struct Faces {
        std::array<Face, 2> faces;
        bool isReversed = false;
        int far = -1; ///< The index of the one that was searched for.
    };
    enum Issue : std::uint8_t { Uv = 1, Colour = 2, Normal = 4, Facing = 8 };

    const Part& partOf(Which side, const Thing& thing) const {
        return m_stage.models[side].scene().parts[thing.index];
    }
    Things thingsOf(const Faces& pair) const {
        return {&m_stage.models[A].thingAt(pair.faces[A].points[0]),
                &m_stage.models[B].thingAt(pair.faces[B].points[0])};
    }

    QString imageIssue(int a, int b) {
        const auto [entry, isNew] = m_images.try_emplace({a, b});
        const auto image = [&](Which side, int index) {
            return index < 0 ? nullptr : &m_stage.models[side].scene().images[index];
        };
        if (isNew)
            entry->second = imageDifference(image(A, a), image(B, b));
        return entry->second;
    }

    const Issues& partIssues(const Things& things) {
        const auto [entry, isNew] = m_parts.try_emplace(things);
        if (!isNew)
            return entry->second;
        const Part& a = partOf(A, *things.first);
        const Part& b = partOf(B, *things.second);
        const Material ours = m_stage.models[A].scene().materialOf(a);
        const Material theirs = m_stage.models[B].scene().materialOf(b);
        const bool showsAlpha = ours.image >= 0 || theirs.image >= 0 || ours.colour.a < 1 || theirs.colour.a < 1;
        Issues& issues =
            entry->second = {{FindingKind::State, stateDifference(a, b, showsAlpha)},
                             {FindingKind::Manipulator, manipulatorDifference(a.manipulator, b.manipulator)}};
        if (a.state.isDrawn && b.state.isDrawn)
            issues += Issues{{FindingKind::Material, materialDifference(ours, theirs)},
                             {FindingKind::Texture, imageIssue(ours.image, theirs.image)},
                             {FindingKind::Texture, imageIssue(ours.emissionImage, theirs.emissionImage)},
                             {FindingKind::Texture, imageIssue(ours.normalImage, theirs.normalImage)}};
        issues.removeIf([](const auto& issue) { return issue.second.isEmpty(); });
        return issues;
    }

    /// Without an image, UVs mean something only within a format.
    bool uvsCount(const Things& things) const {
        const Scene& a = m_stage.models[A].scene();
        const Scene& b = m_stage.models[B].scene();
        const Part& ours = partOf(A, *things.first);
        const Part& theirs = partOf(B, *things.second);
        return !ours.mesh->uvs.empty() && !theirs.mesh->uvs.empty() &&
               (a.source.format == b.source.format ||
                (ours.material >= 0 && a.materials[ours.material].image >= 0));
    }

    unsigned cornerIssues(const Faces& pair, const PieceMatch& match) {
        const Things things = thingsOf(pair);
        const Part& a = partOf(A, *things.first);
        const Part& b = partOf(B, *things.second);
        const Mat4 ours = m_evidence.matching.placements[match.placement] *
                          m_stage.scouts[A][match.scout].matrixAt(*things.first, pair.faces[A].vertices[0]);
        const Mat4 theirs = m_stage.scouts[B][match.scout].matrixAt(*things.second, pair.faces[B].vertices[0]);
        const bool isMirrored = (glm::determinant(Mat3(ours)) < 0) != (glm::determinant(Mat3(theirs)) < 0);
        const bool isSurface =
            a.mesh->primitive == Primitive::Triangles && isInvertible(ours) && isInvertible(theirs);
        unsigned issues =
            isSurface && isMirrored != pair.isReversed && !a.state.isTwoSided && !b.state.isTwoSided ? Facing : 0;
        // Normals of a skin can be compared only where its pose is the same.
        const bool hasNormals = isSurface && a.state.isDrawn && !a.mesh->normals.empty() &&
                                !b.mesh->normals.empty() && !things.first->deforms && !things.second->deforms;
        const Mat3 normalsA = normalMatrix(ours);
        const Mat3 normalsB = normalMatrix(theirs);
        const bool hasUvs = uvsCount(things);
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t x = pair.faces[A].vertices[corner];
            const std::uint32_t y = pair.faces[B].vertices[corner];
            const auto colour = [](const Mesh& mesh, std::uint32_t vertex) {
                return mesh.colours.empty() ? glm::vec4(1) : mesh.colours[vertex];
            };
            if (hasUvs && glm::distance(a.mesh->uvs[x], b.mesh->uvs[y]) > uvTolerance)
                issues |= Uv;
            if (glm::distance(colour(*a.mesh, x), colour(*b.mesh, y)) > colourTolerance)
                issues |= Colour;
            if (!hasNormals)
                continue;
            const Vec3 first = normalsA * Vec3(a.mesh->normals[x]);
            const Vec3 second = normalsB * Vec3(b.mesh->normals[y]);
            if (glm::dot(first, second) < normalCosine * glm::length(first) * glm::length(second))
                issues |= Normal;
        }
        return issues;
    }

    void record(const Things& things, unsigned issues) {
        unsigned& seen = m_recorded.try_emplace(things, 0).first->second;
        constexpr unsigned whole = 16;
        issues = (issues | whole) & ~seen;
        seen |= issues;
        const auto add = [&](FindingKind kind, const QString& what) {
            m_groups.add(kind, what, things.first, things.second);
        };
        if (issues & whole) {
            for (const auto& [kind, what] : partIssues(things))
                add(kind, what);
        }
        if (issues & Uv)
            add(FindingKind::Uv, Tr::tr("the UVs differ"));
        if (issues & Colour)
            add(FindingKind::Material, Tr::tr("the vertex colours differ"));
        if (issues & Normal)
            add(FindingKind::Shape, Tr::tr("the normals differ, and so does the shading"));
        if (issues & Facing)
            add(FindingKind::Shape, Tr::tr("faces are turned inside out"));
    }

    /// Orders a far face's corners as `places` are, if it has them.
    std::optional<std::pair<Faces, double>> align(Which side, int face, int candidate,
                                                  const std::array<Vec3, 3>& places) const {
        const Which far = other(side);
        const Face& theirs = m_stage.models[far].faces[candidate];
        std::optional<std::pair<Faces, double>> best;
        for (int order = 0; order < 6; ++order) {
            Faces pair{.isReversed = order >= 3, .far = candidate};
            pair.faces[side] = m_stage.models[side].faces[face];
            double gap = 0;
            for (int corner = 0; corner < 3; ++corner) {
                const int from = (order < 3 ? order + corner : order - corner) % 3;
                pair.faces[far].points[corner] = theirs.points[from];
                pair.faces[far].vertices[corner] = theirs.vertices[from];
                gap = std::max(gap, glm::distance(places[corner], m_stage.places[far][theirs.points[from]]));
            }
            if (gap <= m_stage.radius && (!best || gap < best->second))
                best = {pair, gap};
            if (best && best->second == 0)
                break;
        }
        return best;
    }

    const BoxTree& treeOf(Which side) {
        if (!m_trees[side])
            m_trees[side] = faceTree(m_stage, side, [](int) { return true; });
        return *m_trees[side];
    }

    void compareFace(Which side, int piece, int face) {
        const Which far = other(side);
        const Model& own = m_stage.models[side];
        const Model& theirs = m_stage.models[far];
        const PieceMatch& match = m_evidence.matching.pieces[side][piece];
        std::array<int, 3> partners{};
        std::array<Vec3, 3> places;
        for (int corner = 0; corner < 3; ++corner) {
            if ((partners[corner] = m_evidence.matching.partners[side][own.faces[face].points[corner]]) < 0)
                return;
            places[corner] = m_stage.places[far][partners[corner]];
        }
        // By how well it fits: the partner's body, then the fewest differences, then the nearest.
        using Score = std::tuple<bool, int, double>;
        std::optional<std::tuple<Score, Faces, unsigned>> best;
        const auto isPerfect = [&] {
            return best && !std::get<0>(std::get<0>(*best)) && std::get<1>(std::get<0>(*best)) == 0;
        };
        const auto offer = [&](int candidate) {
            const int point = theirs.faces[candidate].points[0];
            const auto aligned = !isPerfect() && theirs.thingAt(point).isLike(own.things[own.pieces[piece].thing])
                                     ? align(side, face, candidate, places)
                                     : std::nullopt;
            if (!aligned)
                return;
            const unsigned issues = cornerIssues(aligned->first, match);
            const int back = m_evidence.matching.partners[far][point];
            const bool isStranger = theirs.thingAt(point).body != theirs.thingAt(partners[0]).body &&
                                    (back < 0 || own.points[back].piece != piece);
            const Score score{isStranger, std::popcount(issues) + int(partIssues(thingsOf(aligned->first)).size()),
                              aligned->second};
            if (!best || score < std::get<0>(*best))
                best = {score, aligned->first, issues};
        };
        if (const int offset = face - own.pieces[piece].faces.first;
            match.twin >= 0 && offset < theirs.pieces[match.twin].faces.count)
            offer(theirs.pieces[match.twin].faces.first + offset);
        if (!isPerfect() && match.how != Matched::Reshaped)
            treeOf(far).within(centreOf(places), m_stage.radius, offer);
        if (!best)
            return compareRecut(side, face, partners[0], places, match.how == Matched::Reshaped);
        const auto& [score, pair, issues] = *best;
        record(thingsOf(pair), match.shapeGap > 0 ? issues & ~unsigned(Normal) : issues);
        if (side == A && isPerfect())
            m_isTaken[pair.far] = true;
    }

    /// A face that the other side lacks may still lie on its surface.
    void compareRecut(Which side, int face, int partner, const std::array<Vec3, 3>& places, bool isReshaped) {
        const Which far = other(side);
        const Face& own = m_stage.models[side].faces[face];
        const Thing& thing = m_stage.models[side].thingAt(own.points[0]);
        const auto inOrder = [&](const Thing& theirs) {
            return side == A ? Things(&thing, &theirs) : Things(&theirs, &thing);
        };
        if (isReshaped) {
            m_isRecut =
                m_isRecut ||
                m_evidence.matching.pieces[side][m_stage.models[side].points[own.points[0]].piece].shapeGap <=
                    m_stage.tolerance;
            return record(inOrder(m_stage.models[far].thingAt(partner)), 0);
        }
        const Vec3 centre = centreOf(places);
        const auto nearest = [&](const Vec3& place) {
            return treeOf(far).nearest(place, m_stage.tolerance, [&](int candidate) {
                return m_stage.models[far].thingAt(m_stage.models[far].faces[candidate].points[0]).isLike(thing)
                           ? distanceToTriangle(cornersOf(m_stage, far, candidate), place)
                           : infinity;
            });
        };
        const BoxTree::Nearest near = nearest(centre);
        if (near.id < 0 || std::ranges::any_of(places, [&](const Vec3& corner) {
                return nearest((corner + centre) / 2.0).id < 0;
            })) {
            m_holes.insert(inOrder(m_stage.models[far].thingAt(partner)));
            return;
        }
        m_isRecut = true;
        const Face& theirs = m_stage.models[far].faces[near.id];
        const Things things = inOrder(m_stage.models[far].thingAt(theirs.points[0]));
        const Vec3 weights = nearestWeights(cornersOf(m_stage, far, near.id), centre);
        glm::vec2 gap(0);
        for (int corner = 0; corner < 3 && uvsCount(things); ++corner)
            gap += partOf(side, thing).mesh->uvs[own.vertices[corner]] / 3.0F -
                   partOf(far, m_stage.models[far].thingAt(theirs.points[0])).mesh->uvs[theirs.vertices[corner]] *
                       float(weights[corner]);
        record(things, glm::length(gap) > 10 * uvTolerance ? Uv : 0);
    }

    const Evidence& m_evidence;
    Stage& m_stage;
    FindingGroups m_groups;
    std::array<std::optional<BoxTree>, 2> m_trees;
    std::vector<bool> m_isTaken; ///< Faces of the second scene that the first has exactly.
    std::map<Things, Issues> m_parts;
    std::map<Things, unsigned> m_recorded;
    std::map<std::pair<int, int>, QString> m_images;
    std::set<Things> m_holes;
    bool m_isRecut = false;
};

} // namespace

void reportSurfaces(const Evidence& evidence) {
    SurfaceReport(evidence).run();
}

} // namespace keyloom::diff
