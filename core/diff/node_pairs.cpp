#include "core/diff/node_pairs.h"

#include "core/pose/rig.h"

#include <algorithm>
#include <unordered_map>

namespace keyloom {
namespace {

/// By node index. Nodes of equal keys may be the same one; 0 says nothing.
using Keys = std::vector<std::size_t>;

/// Among more equals than this, nodes pair in their order instead of by distance.
constexpr std::size_t mostCompared = 500;

template <typename Key>
Keys keysOf(const Scene& scene, Key key) {
    Keys keys;
    for (const Node& node : scene.nodes)
        keys.push_back(key(node));
    return keys;
}

Keys guids(const Scene& scene) {
    return keysOf(scene, [](const Node& node) { return node.guid.isEmpty() ? 0 : qHash(node.guid); });
}

/// A name that a reader made of the node's line number says nothing once lines have been added.
Keys names(const Scene& scene) {
    return keysOf(scene, [](const Node& node) {
        const bool isMadeUp = node.sourceLine > 0 && node.name.endsWith(' ' + QString::number(node.sourceLine));
        return node.name.isEmpty() || isMadeUp ? 0 : qHash(node.name);
    });
}

/// Formats whose names are one word write an underscore for a space.
Keys oneWordNames(const Scene& scene) {
    Keys keys = names(scene);
    for (int node = 0; node < scene.nodes.size(); ++node) {
        if (const QString& name = scene.nodes.at(node).name; keys[node] != 0 && name.contains(' '))
            keys[node] = qHash(QString(name).replace(' ', '_'));
    }
    return keys;
}

Keys paths(const Scene& scene) {
    Keys keys = names(scene);
    for (int node = 0; node < scene.nodes.size(); ++node) {
        if (const int parent = scene.nodes.parentIndex(node); parent >= 0 && keys[node] != 0)
            keys[node] = qHashMulti(0, keys[parent], keys[node]);
    }
    return keys;
}

/// The size of each mesh, to three digits, and its triangles: what survives reindexing, baking and moving.
Keys shapes(const Scene& scene, const Pose& pose) {
    Keys keys(scene.nodes.size());
    for (const Part& part : scene.parts) {
        const int node = scene.nodes.indexOf(part.node);
        const Mesh& mesh = *part.mesh;
        double edges = 0;
        for (std::size_t corner = 0; corner < 3 * mesh.triangleCount(); ++corner) {
            const Vec3 edge = mesh.positions[mesh.indices[corner]] -
                              mesh.positions[mesh.indices[corner % 3 == 2 ? corner - 2 : corner + 1]];
            edges += glm::length(Mat3(pose.world[node]) * edge);
        }
        keys[node] += qHashMulti(0, mesh.indices.size(), edges > 0 ? std::round(300 * std::log(edges)) + 0.0 : 0);
    }
    return keys;
}

class Pairer {
public:
    Pairer(const Scene& a, const Scene& b)
        : m_a(a),
          m_b(b),
          m_poseA(Rig(a).pose(openingMoment(a))),
          m_poseB(Rig(b).pose(openingMoment(b))),
          m_inB(a.nodes.size(), -1),
          m_inA(b.nodes.size(), -1) {}

    QMap<NodeId, NodeId> run(bool usesGeometry, const std::vector<std::pair<NodeId, NodeId>>& known = {}) {
        for (const auto& [inA, inB] : known)
            join(m_a.nodes.indexOf(inA), m_b.nodes.indexOf(inB));
        pairBy(guids(m_a), guids(m_b));
        pairBy(paths(m_a), paths(m_b));
        pairBy(names(m_a), names(m_b));
        pairBy(oneWordNames(m_a), oneWordNames(m_b));
        if (usesGeometry) {
            pairBy(shapes(m_a, m_poseA), shapes(m_b, m_poseB));
            pairParents();
            pairChildren();
        }
        QMap<NodeId, NodeId> pairs;
        for (int node = 0; node < m_a.nodes.size(); ++node) {
            if (m_inB[node] >= 0)
                pairs.insert(m_a.nodes.at(node).id, m_b.nodes.at(m_inB[node]).id);
        }
        return pairs;
    }

private:
    double distance(int a, int b) const {
        return glm::distance(originOf(m_poseA.world[a]), originOf(m_poseB.world[b]));
    }

    void join(int a, int b) {
        if (m_inB[a] < 0 && m_inA[b] < 0) {
            m_inB[a] = b;
            m_inA[b] = a;
        }
    }

    /// The nearest first; of equally near ones, those in the same order.
    void pairNearest(const std::vector<int>& ours, const std::vector<int>& theirs, double furthest) {
        std::vector<std::tuple<double, int, int>> offers;
        const bool isCrowded = std::max(ours.size(), theirs.size()) > mostCompared;
        for (std::size_t a = 0; a < ours.size(); ++a) {
            for (std::size_t b = isCrowded ? a : 0; b < theirs.size() && (!isCrowded || b == a); ++b) {
                if (const double gap = distance(ours[a], theirs[b]); gap <= furthest)
                    offers.emplace_back(std::round(gap * 1e5), ours[a], theirs[b]);
            }
        }
        std::ranges::sort(offers);
        for (const auto& [gap, a, b] : offers)
            join(a, b);
    }

    void pairBy(const Keys& ours, const Keys& theirs) {
        std::unordered_map<std::size_t, std::array<std::vector<int>, 2>> equals;
        for (int node = 0; node < int(ours.size()); ++node) {
            if (ours[node] != 0 && m_inB[node] < 0)
                equals[ours[node]][0].push_back(node);
        }
        for (int node = 0; node < int(theirs.size()); ++node) {
            if (theirs[node] != 0 && m_inA[node] < 0)
                equals[theirs[node]][1].push_back(node);
        }
        for (const auto& [key, nodes] : equals)
            pairNearest(nodes[0], nodes[1], infinity);
    }

    void pairParents() {
        for (int node = m_a.nodes.size() - 1; node >= 0; --node) {
            const int ours = m_a.nodes.parentIndex(node);
            const int theirs = m_inB[node] < 0 ? -1 : m_b.nodes.parentIndex(m_inB[node]);
            if (ours >= 0 && theirs >= 0)
                join(ours, theirs);
        }
    }

    /// Indexed by the parent's index plus one.
    static std::vector<std::vector<int>> loneChildren(const Scene& scene, const std::vector<int>& partners) {
        std::vector<std::vector<int>> children(scene.nodes.size() + 1);
        for (int node = 0; node < scene.nodes.size(); ++node) {
            if (partners[node] < 0)
                children[scene.nodes.parentIndex(node) + 1].push_back(node);
        }
        return children;
    }

    void pairChildren() {
        const auto ours = loneChildren(m_a, m_inB);
        const auto theirs = loneChildren(m_b, m_inA);
        pairNearest(ours[0], theirs[0], 1e-3);
        for (int node = 0; node < m_a.nodes.size(); ++node) {
            if (m_inB[node] >= 0)
                pairNearest(ours[node + 1], theirs[m_inB[node] + 1], 1e-3);
        }
    }

    const Scene& m_a;
    const Scene& m_b;
    Pose m_poseA;
    Pose m_poseB;
    std::vector<int> m_inB;
    std::vector<int> m_inA;
};

} // namespace

QMap<NodeId, NodeId> pairNodes(const Scene& a, const Scene& b,
                               const std::vector<std::pair<NodeId, NodeId>>& known) {
    return Pairer(a, b).run(true, known);
}

QMap<NodeId, NodeId> pairNodesByName(const Scene& a, const Scene& b) {
    return Pairer(a, b).run(false);
}

} // namespace keyloom
