#include "core/formats/gltf/geometry_writer.h"
#include "core/formats/gltf/writing.h"

#include <algorithm>

namespace keyloom::gltf {
namespace {

/// The parts of one node that can be one glTF mesh.
struct Group {
    QList<const Part*> parts;
    QList<Joint> joints;
    qsizetype morphs = 0;
};

bool hasLooseVertex(const Skin& skin) {
    for (std::size_t vertex = 0; vertex + 1 < skin.firstInfluence.size(); ++vertex) {
        if (std::ranges::none_of(skin.influencesOn(vertex), [](Influence each) { return each.weight > 0; }))
            return true;
    }
    return false;
}

/// A vertex with no weight follows its part's node, which so becomes the last joint.
QList<Joint> jointsOf(const Part& part) {
    return hasLooseVertex(*part.skin) && !part.skin->isEmpty() ? part.skin->joints + QList<Joint>{{part.node}}
                                                               : part.skin->joints;
}

class MeshWriter {
public:
    explicit MeshWriter(Writing& writing) : m_writing(writing), m_output(writing.output), m_materials(writing) {}

    void run() {
        const Scene& scene = m_writing.scene;
        std::map<int, std::vector<Group>> byNode;
        for (const Part& part : scene.parts) {
            // The first instance stands for all, on the node that has them.
            const NodeId parent = scene.nodes[part.node].parent;
            if (const int node = m_writing.indexOf(part.node); node >= 0)
                join(part, byNode[node]);
            else if (m_writing.instances.at(parent).front() == part.node)
                join(part, byNode[m_writing.indexOf(parent)]);
        }
        for (const auto& [node, groups] : byNode) {
            for (const Group& group : groups)
                write(group, &group == groups.data() ? node : m_writing.addChild(node, "mesh"));
        }
        if (m_skins.empty() && !has(keptIn(scene.formatData), u"$unused/skins"))
            writeBareSkeletons();
        m_materials.report();
    }

private:
    static void join(const Part& part, std::vector<Group>& groups) {
        const Group own{{&part}, jointsOf(part), part.mesh->morphs.size()};
        const auto same = std::ranges::find_if(
            groups, [&](const Group& group) { return group.morphs == own.morphs && group.joints == own.joints; });
        if (same == groups.end())
            groups.push_back(own);
        else
            same->parts.append(&part);
    }

    int rootOf(int node) const {
        while (m_writing.nodes[node].parent >= 0)
            node = m_writing.nodes[node].parent;
        return node;
    }

    /// The joints of a skin must share a root.
    void joinRoots(int first, int second) {
        const auto isJoiner = [&](int node) { return m_joiners.contains(node); };
        if (!isJoiner(first) && !isJoiner(second)) {
            m_writing.nodes.push_back({{{"name", "Scene root"}}, -1, m_writing.nodes[first].scenes});
            m_writing.nodes[first].parent = *m_joiners.insert(int(m_writing.nodes.size()) - 1);
            first = m_writing.nodes[first].parent;
        }
        if (!isJoiner(first))
            std::swap(first, second);
        m_writing.nodes[second].parent = first;
    }

    bool isWithin(int node, int ancestor) const {
        while (node >= 0 && node != ancestor)
            node = m_writing.nodes[node].parent;
        return node >= 0;
    }

    int skinFor(const QList<Joint>& joints, QCborMap json) {
        const std::pair key(joints, json);
        if (const auto known = std::ranges::find(m_skins, key); known != m_skins.end())
            return int(known - m_skins.begin());
        QSet<int> taken;
        QCborArray nodes;
        std::vector<float> matrices;
        for (const Joint& joint : joints) {
            int node = m_writing.indexOf(joint.node);
            if (taken.contains(node))
                node = m_writing.addChild(node, "joint");
            if (const int root = nodes.isEmpty() ? rootOf(node) : rootOf(int(nodes.first().toInteger()));
                rootOf(node) != root)
                joinRoots(root, rootOf(node));
            taken.insert(node);
            nodes.append(node);
            for (int element = 0; element < 16; ++element)
                matrices.push_back(
                    float((element % 4 == 3 ? Mat4(1) : joint.inverseBind)[element / 4][element % 4]));
        }
        // It must lie above every joint, which an edit may have changed.
        const NodeId skeleton = referencedObject(take(json, u"skeleton"));
        const int top = m_writing.scene.nodes.contains(skeleton) ? m_writing.indexOf(skeleton) : -1;
        if (top >= 0 && std::ranges::all_of(taken, [&](int node) { return isWithin(node, top); }))
            put(json, u"skeleton", top);
        put(json, u"joints", nodes);
        put(json, u"inverseBindMatrices",
            m_output.addFloats(matrices, 16, Output::Use::Other, objectAt(json, u"$matrices")));
        m_skins.push_back(key);
        return m_output.add("skins", json);
    }

    /// Only a skin can say that nodes are bones, so a skeleton with no mesh gets one.
    void writeBareSkeletons() {
        std::map<int, QCborArray> byRoot;
        for (const Node& node : m_writing.scene.nodes) {
            if (const int index = m_writing.indexOf(node.id); node.isBone && index >= 0)
                byRoot[rootOf(index)].append(index);
        }
        for (const auto& [root, joints] : byRoot)
            m_output.add("skins", {{"joints", joints}});
    }

    /// One for each material, with all the variants that have it.
    QCborArray mappingsOf(const Part& part, bool& needsUvs) {
        QList<std::pair<QCborMap, QCborArray>> groups;
        for (const VariantMaterial& look : part.variants) {
            const MaterialWriter::Written material = m_materials.use(look.material, look.state);
            needsUvs = needsUvs || material.needsUvs;
            QCborMap json = keptIn(look.formatData);
            put(json, u"material", material.index < 0 ? m_output.share("materials", {}) : material.index);
            const auto same = std::ranges::find(groups, json, &std::pair<QCborMap, QCborArray>::first);
            (same == groups.end() ? groups.emplace_back(json, QCborArray()) : *same).second.append(look.variant);
        }
        QCborArray mappings;
        for (auto& [json, variants] : groups) {
            put(json, u"variants", variants);
            mappings.append(json);
        }
        return mappings;
    }

    QCborMap primitiveOf(const Part& part) {
        auto [material, needsUvs] = m_materials.use(part.material, part.state);
        const QCborArray mappings = mappingsOf(part, needsUvs);
        // A project keeps a copy of a skin for each part.
        std::vector<std::pair<Shared<Skin>, QCborMap>>& known = m_geometries[{part.mesh.get(), needsUvs}];
        auto same = std::ranges::find(known, part.skin, &std::pair<Shared<Skin>, QCborMap>::first);
        if (same == known.end())
            same = known.insert(same, {part.skin, writeGeometry(part, needsUvs, m_output)});
        QCborMap primitive = same->second;
        for (const QCborMap kept = keptIn(part.formatData); const auto& [key, value] : kept) {
            if (!key.toString().startsWith('$') || key.toString().startsWith("$$"))
                primitive.insert(key, value);
        }
        if (material >= 0)
            put(primitive, u"material", material);
        putAny(primitive, u"extensions/KHR_materials_variants/mappings", mappings);
        return primitive;
    }

    /// A mesh keeps the weights that it came with, and a node that has others gets its own.
    void setMorphs(const Part& part, QCborMap& mesh, int node) {
        const NodeTree& nodes = m_writing.scene.nodes;
        const Node& owner = nodes[part.node];
        const Node& holder = m_writing.indexOf(owner.id) < 0 ? nodes[owner.parent] : owner;
        const QCborArray keptNames = arrayAt(mesh, u"extras/targetNames");
        const QCborArray keptWeights = arrayAt(mesh, u"weights");
        QCborArray names;
        QCborArray weights;
        bool isRenamed = false;
        bool isReweighted = has(keptIn(holder.formatData), u"weights");
        for (const Morph& morph : part.mesh->morphs) {
            const qsizetype index = names.size();
            weights.append(std::size_t(index) < owner.weights.size() ? owner.weights[index] : 0.0);
            names.append(morph.name.isEmpty() ? QString("Morph %1").arg(index + 1) : morph.name);
            isRenamed = isRenamed || morph.name != keptNames.at(index).toString();
            isReweighted = isReweighted || (!keptWeights.isEmpty() &&
                                            weights.last().toDouble() != keptWeights.at(index).toDouble());
        }
        if (isRenamed && (!has(mesh, u"extras") || memberAt(mesh, u"extras").isMap()))
            put(mesh, u"extras/targetNames", names);
        if (isReweighted)
            put(m_writing.nodes[node].json, u"weights", weights);
        if (keptWeights.size() != weights.size() && (!isReweighted || !keptWeights.isEmpty()))
            put(mesh, u"weights", weights);
        m_writing.morphing[part.node].emplace_back(node, int(weights.size()));
    }

    void write(const Group& group, int node) {
        const Part& first = *group.parts.front();
        QCborMap mesh = objectAt(keptIn(first.formatData), u"$mesh");
        QCborArray primitives;
        for (const Part* part : group.parts)
            primitives.append(primitiveOf(*part));
        putAny(mesh, u"name", first.name);
        put(mesh, u"primitives", primitives);
        if (group.morphs > 0)
            setMorphs(first, mesh, node);
        else
            take(mesh, u"weights");
        put(m_writing.nodes[node].json, u"mesh", m_output.share("meshes", mesh));
        if (!group.joints.isEmpty()) {
            const int skin = skinFor(group.joints, objectAt(keptIn(first.formatData), u"$skin"));
            put(m_writing.nodes[node].json, u"skin", skin);
        }
    }

    Writing& m_writing;
    Output& m_output;
    MaterialWriter m_materials;
    std::map<std::pair<const Mesh*, bool>, std::vector<std::pair<Shared<Skin>, QCborMap>>> m_geometries;
    std::vector<std::pair<QList<Joint>, QCborMap>> m_skins;
    QSet<int> m_joiners; ///< The nodes that joinRoots() added.
};

} // namespace

void writeMeshes(Writing& writing) {
    MeshWriter(writing).run();
}

} // namespace keyloom::gltf
