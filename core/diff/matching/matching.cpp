#include "core/diff/matching/matching.h"

#include "core/diff/findings/properties.h"

#include <algorithm>
#include <numeric>

namespace keyloom::diff {
namespace {

std::optional<std::vector<int>> nearestOfEach(std::span<const Vec3> from, std::span<const Vec3> to, double radius) {
    // Most candidates fail at once, and are not worth a tree.
    if (std::ranges::none_of(to, [&](const Vec3& point) { return glm::distance(point, from.back()) <= radius; }))
        return std::nullopt;
    std::vector<BoxTree::Item> items;
    for (int point = 0; point < int(to.size()); ++point)
        items.push_back({{to[point], to[point]}, point});
    const BoxTree tree(std::move(items));
    std::vector<int> found;
    for (const Vec3& point : from) {
        found.push_back(tree.nearest(point, radius, [&](int id) { return glm::distance(to[id], point); }).id);
        if (found.back() < 0)
            return std::nullopt;
    }
    return found;
}

Vec2 meanUv(const Model& model, const Piece& piece) {
    const Mesh& mesh = *model.scene().parts[model.elements[piece.element].index].mesh;
    Vec2 sum(0);
    for (int face = piece.faces.first; face < piece.faces.end() && !mesh.uvs.empty(); ++face) {
        for (const std::uint32_t vertex : model.faces[face].vertices)
            sum += Vec2(mesh.uvs[vertex]);
    }
    return sum / (3.0 * piece.faces.count);
}

Vec3 facing(const Stage& stage, Which side, const Piece& piece) {
    Vec3 sum(0);
    for (int face = piece.faces.first; face < piece.faces.end(); ++face) {
        const std::array<Vec3, 3> corners = cornersOf(stage, side, face);
        sum += glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    }
    return sum;
}

} // namespace

Matching::Matching(const Stage& stage) {
    for (const Which side : bothSides) {
        partners[side].assign(stage.models[side].points.size(), -1);
        slack[side].resize(partners[side].size());
        pieces[side].resize(stage.models[side].pieces.size());
    }
}

std::vector<int> Matching::openPieces(Which side) const {
    std::vector<int> open;
    for (int piece = 0; piece < int(pieces[side].size()); ++piece) {
        if (isOpen(side, piece))
            open.push_back(piece);
    }
    return open;
}

void Matching::join(int pointA, int pointB) {
    partners[A][pointA] = pointB;
    partners[B][pointB] = pointA;
}

void Matching::joinTwins(int pieceA, int pieceB, int placement, int scout) {
    pieces[A][pieceA] = {Matched::Twin, pieceB, placement, scout};
    pieces[B][pieceB] = {Matched::Twin, pieceA, placement, scout};
}

std::optional<Correspondence> coincide(std::span<const Vec3> a, std::span<const Vec3> b, double radius) {
    if (std::ranges::equal(a, b, [&](const Vec3& x, const Vec3& y) { return glm::distance(x, y) <= radius; })) {
        std::vector<int> inOrder(a.size());
        std::iota(inOrder.begin(), inOrder.end(), 0);
        return Correspondence{inOrder, inOrder};
    }
    const auto forwards = nearestOfEach(a, b, radius);
    const auto backwards = forwards ? nearestOfEach(b, a, radius) : std::nullopt;
    return backwards ? std::optional(Correspondence{*forwards, *backwards}) : std::nullopt;
}

void join(Matching& matching, const std::array<IndexRange, 2>& patches, const Correspondence& found) {
    for (const Which side : bothSides) {
        for (int point = 0; point < int(found[side].size()); ++point)
            matching.partners[side][patches[side].first + point] = patches[other(side)].first + found[side][point];
    }
}

std::span<const Vec3> placesOf(const Stage& stage, Which side, IndexRange patch) {
    return std::span(stage.places[side]).subspan(patch.first, patch.count);
}

Vec3 centreOf(std::span<const Vec3> points) {
    return std::accumulate(points.begin(), points.end(), Vec3(0)) / double(points.size());
}

bool haveSameName(const Stage& stage, const Element& a, const Element& b) {
    const Node& ours = stage.models[A].nodeOf(a);
    const Node& theirs = stage.models[B].nodeOf(b);
    return (!ours.guid.isEmpty() && ours.guid == theirs.guid) || (!ours.name.isEmpty() && ours.name == theirs.name);
}

bool lookAlike(const Stage& stage, int pieceA, int pieceB) {
    const Piece& a = stage.models[A].pieces[pieceA];
    const Piece& b = stage.models[B].pieces[pieceB];
    const Element& ours = stage.models[A].elements[a.element];
    const Element& theirs = stage.models[B].elements[b.element];
    const Scene& sceneA = stage.models[A].scene();
    const Scene& sceneB = stage.models[B].scene();
    if (ours.kind == ElementKind::Light)
        return lightDifference(sceneA.lights[ours.index], sceneB.lights[theirs.index], true).isEmpty() &&
               fieldChanges(sceneA.lights[ours.index], sceneB.lights[theirs.index]).isEmpty();
    if (ours.kind == ElementKind::Node)
        return haveSameName(stage, ours, theirs);
    const Part& partA = sceneA.parts[ours.index];
    const Part& partB = sceneB.parts[theirs.index];
    return a.faces.count == b.faces.count && partA.state == partB.state && partA.manipulator == partB.manipulator &&
           sceneA.materialOf(partA).colour == sceneB.materialOf(partB).colour &&
           glm::distance(meanUv(stage.models[A], a), meanUv(stage.models[B], b)) < 1e-4 &&
           glm::dot(facing(stage, A, a), facing(stage, B, b)) >= -stage.noise * stage.noise;
}

double PairChecker::scouted(const std::vector<Pair>& pairs) {
    double furthest = 0;
    for (std::size_t pair = 0; pair < pairs.size(); pair += pairs.size() / 5 + 1)
        furthest = std::max(furthest, m_stage.scoutedDistance(pairs[pair].points[A], pairs[pair].points[B]));
    return furthest;
}

bool PairChecker::scoutsAgree(const std::vector<Pair>& pairs) {
    const auto [a, b] = pairs.front().points;
    return scouted(pairs) <= 2 * m_stage.tolerance &&
           m_stage.scoutsShowAlike(m_stage.models[A].elementAt(a).body, m_stage.models[B].elementAt(b).body);
}

bool PairChecker::sweepAgrees(const std::vector<Pair>& pairs) {
    const auto [a, b] = pairs.front().points;
    Link link{{m_stage.models[A].points[a].body, m_stage.models[B].points[b].body}, {}, pairs};
    const std::pair key{link.bodies[A], link.bodies[B]};
    if (m_alikeBodies.contains(key))
        return true;
    link.finish(m_stage);
    const Measure measure = m_sweeper.run({&link, 1}).front();
    std::vector<Vec3> probes;
    for (const Pair& pair : link.probes)
        probes.push_back(m_stage.places[A][pair.points[A]]);
    // Points on a hinge's axis say nothing of the rest of their bodies.
    if (!link.deforms && measure.isAlike(m_stage.tolerance / 20) && spanningPoints(probes).size() >= 3)
        m_alikeBodies.insert(key);
    return measure.isAlike(m_stage.tolerance);
}

void matchInOrder(const Stage& stage, Matching& matching, int count) {
    for (int index = 0; index < count; ++index) {
        const Element& a = stage.models[A].elements[index];
        const Element& b = stage.models[B].elements[index];
        for (int point = 0; point < a.points.count; ++point)
            matching.join(a.points.first + point, b.points.first + point);
        matching.joinTwins(a.firstPiece, b.firstPiece, 0, stage.reference);
    }
}

Links linksOf(Stage& stage, const Matching& matching) {
    Links links;
    // Placement, then for each side: the body, the body that it shows with, and which set of copies it is in.
    using Key = std::array<int, 8>;
    std::map<Key, std::size_t> known;
    std::optional<std::pair<Key, std::size_t>> last;
    const auto add = [&](const Pair& pair, int placement) {
        const Element& element = stage.models[A].elementAt(pair.points[A]);
        Key key{placement, element.kind == ElementKind::Node ? element.node : -1};
        for (const Which side : bothSides) {
            const WeldedVertex& spot = stage.models[side].points[pair.points[side]];
            const int twin = matching.pieces[side][spot.piece].twin;
            key[2 + 3 * side] = spot.body;
            key[3 + 3 * side] = stage.models[side].elementAt(pair.points[side]).body;
            key[4 + 3 * side] = matching.copies[side].contains(twin) ? twin : -1;
        }
        if (!last || last->first != key)
            last = *known.try_emplace(key, links.list.size()).first;
        if (last->second == links.list.size()) {
            Link& link = links.list.emplace_back(Link{{key[2], key[5]}});
            links.placements.push_back(placement);
            for (const Which side : bothSides) {
                if (const int twin = key[4 + 3 * side]; twin >= 0)
                    link.copies[side] = matching.copies[side].at(twin);
            }
        }
        links.list[last->second].pairs.push_back(pair);
    };
    for (const Which side : bothSides) {
        for (int point = 0; point < int(matching.partners[side].size()); ++point) {
            const int partner = matching.partners[side][point];
            if (partner >= 0 && (side == A || matching.partners[A][partner] != point))
                add({side == A ? std::array{point, partner} : std::array{partner, point},
                     matching.slack[side][point]},
                    matching.pieces[side][stage.models[side].points[point].piece].placement);
        }
    }
    for (Link& link : links.list)
        link.finish(stage);
    return links;
}

std::array<Vec3, 3> cornersOf(const Stage& stage, Which side, int face) {
    const auto [a, b, c] = stage.models[side].faces[face].points;
    return {stage.places[side][a], stage.places[side][b], stage.places[side][c]};
}

BoxTree faceTree(const Stage& stage, Which side, const std::function<bool(int piece)>& wanted) {
    std::vector<BoxTree::Item> items;
    for (int piece = 0; piece < int(stage.models[side].pieces.size()); ++piece) {
        const IndexRange faces = wanted(piece) ? stage.models[side].pieces[piece].faces : IndexRange();
        for (int face = faces.first; face < faces.end(); ++face) {
            BoxTree::Item& item = items.emplace_back(BoxTree::Item{{}, face});
            for (const Vec3& corner : cornersOf(stage, side, face))
                item.box.add(corner);
        }
    }
    return BoxTree(std::move(items));
}

} // namespace keyloom::diff
