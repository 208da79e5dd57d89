#include "core/base/limits.h"
#include "core/formats/gltf/pointers.h"
#include "core/formats/gltf/reading.h"
#include "core/formats/imported/space.h"

namespace keyloom::gltf {
namespace {

class NodeReader {
public:
    explicit NodeReader(Reading& reading)
        : m_reading(reading),
          m_asset(reading.asset),
          m_sources(m_asset.list("nodes")),
          m_parents(m_sources.size(), -1) {}

    void run() {
        if (m_sources.size() > std::size_t(limits::nodes))
            return m_asset.refuse(Tr::tr("there are more than %1 nodes").arg(limits::nodes), {});
        findParents();
        findRoots();
        if (!m_asset.status())
            return;
        for (const Json& skin : m_asset.list("skins")) {
            for (const Json& joint : skin["joints"].items())
                m_joints.insert(m_asset.indexIn("nodes", joint));
        }
        const std::vector<Json>& scenes = m_asset.list("scenes");
        Scene& scene = m_reading.scene;
        scene.shownSubscene = std::max(scenes.empty() ? 0 : m_asset.indexIn("scenes", m_asset.root()["scene"]), 0);
        for (const Json& root : scenes.empty() ? std::vector<Json>() : scenes[scene.shownSubscene]["nodes"].items())
            addTreeOf(m_asset.indexIn("nodes", root));
        for (int index = 0; index < int(m_sources.size()); ++index)
            addTreeOf(index);
        readScenes(scenes);
    }

private:
    static NodeId idOf(int index) { return index < 0 ? NodeId::None : idOfItem(ObjectKind::Node, index); }

    /// Where no scene has a node, the file is a library of nodes, and all of them show.
    void readScenes(const std::vector<Json>& sources) {
        Scene& scene = m_reading.scene;
        std::map<int, std::vector<NodeId>> trees;
        for (int index = 0; index < int(m_sources.size()); ++index)
            trees[m_roots[index]].push_back(idOf(index));
        std::set<int> placed;
        for (const Json& source : sources) {
            Subscene subscene{
                source["name"].string(), {}, keeping(m_reading.keeper.kept(source, "scenes", {"name", "nodes"}))};
            for (const Json& reference : source["nodes"].items()) {
                const int node = m_asset.indexIn("nodes", reference);
                if (node < 0 || !m_asset.spend(double(trees[m_roots[node]].size() * sizeof(NodeId)), source))
                    return;
                std::ranges::copy(trees[m_roots[node]], std::back_inserter(subscene.nodes));
                placed.insert(m_roots[node]);
            }
            scene.subscenes.append(subscene);
        }
        for (const auto& [root, members] : trees) {
            if (!placed.empty() && !placed.contains(root))
                std::ranges::copy(members, std::back_inserter(scene.nodesInNoSubscene));
        }
        if (sources.size() == 1 && scene.nodesInNoSubscene.empty())
            scene.subscenes.front().nodes.clear();
    }

    void findParents() {
        for (int index = 0; index < int(m_sources.size()); ++index) {
            for (const Json& reference : m_sources[index]["children"].items()) {
                const int child = m_asset.indexIn("nodes", reference);
                if (child >= 0 && std::exchange(m_parents[child], index) >= 0)
                    m_asset.refuse(Tr::tr("%1 has two parents, or is in a cycle of nodes")
                                       .arg(m_asset.describe("node", "nodes", child)),
                                   reference);
            }
        }
    }

    void findRoots() {
        m_roots.assign(m_sources.size(), -1);
        for (int start = 0; start < int(m_sources.size()); ++start) {
            std::vector<int> path{start};
            while (m_roots[path.back()] < 0 && m_parents[path.back()] >= 0) {
                if (path.size() > m_sources.size())
                    return m_asset.refuse(Tr::tr("%1 is its own ancestor, in a cycle of nodes")
                                              .arg(m_asset.describe("node", "nodes", path.back())),
                                          m_sources[path.back()]);
                path.push_back(m_parents[path.back()]);
            }
            const int root = m_roots[path.back()] < 0 ? path.back() : m_roots[path.back()];
            for (const int each : path)
                m_roots[each] = root;
        }
    }

    void addTreeOf(int member) {
        if (member < 0 || m_reading.scene.nodes.contains(idOf(member)))
            return;
        for (std::vector<int> waiting{m_roots[member]}; !waiting.empty();) {
            const int index = waiting.back();
            waiting.pop_back();
            addNode(index);
            const std::vector<Json> children = m_sources[index]["children"].items();
            for (auto child = children.rbegin(); child != children.rend(); ++child)
                waiting.push_back(m_asset.indexIn("nodes", *child));
        }
    }

    void addNode(int index) {
        const Json source = m_sources[index];
        QCborMap kept =
            m_reading.keeper.kept(source, "nodes",
                                  {"name", "children", "translation", "rotation", "scale", "matrix", "mesh", "skin",
                                   "camera", source["mesh"] ? "EXT_mesh_gpu_instancing" : ""});
        take(kept, u"extensions/KHR_lights_punctual/light");
        if (source["name"].string() == madeUpNodeName(index))
            put(kept, u"name", madeUpNodeName(index));
        Node node{.id = idOf(index),
                  .parent = idOf(m_parents[index]),
                  .name = source["name"].isString() ? source["name"].string() : madeUpNodeName(index),
                  .rotationForm = RotationForm::Spherical,
                  .rest = {vectorOf(source["translation"], Vec3(0)), vectorOf(source["rotation"], Vec4(0, 0, 0, 1)),
                           vectorOf(source["scale"], Vec3(1))},
                  .isBone = m_joints.contains(index),
                  .sourceLine = m_asset.lineOf(source),
                  .formatData = keeping(kept),
                  .isVisible = !memberAt(kept, u"extensions/KHR_node_visibility/visible").isFalse()};
        if (const std::vector<Json> elements = source["matrix"].items(); elements.size() == 16) {
            Mat4 matrix(1);
            for (int element = 0; element < 16; ++element) {
                if (element % 4 < 3)
                    matrix[element / 4][element % 4] = elements[element].number(0);
            }
            if (matrix != Mat4(1))
                imported::setMatrix(node, matrix);
        }
        m_reading.scene.nodes.add(node);
        if (const int camera = m_asset.indexIn("cameras", source["camera"]); camera >= 0)
            addCamera(camera, node.id);
        if (const int light = m_asset.indexIn("lights", source["extensions"]["KHR_lights_punctual"]["light"]);
            light >= 0)
            addLight(light, node.id);
    }

    void addCamera(int index, NodeId node) {
        const Json source = m_asset.list("cameras")[index];
        SceneCamera camera{.node = node,
                           .name = source["name"].string(),
                           .isOrthographic = source["type"].string() == "orthographic",
                           .keysWidth = true};
        QCborMap kept = m_reading.keeper.kept(source, "cameras", {"name", "type"});
        readNumbers(kept, camera);
        takeNumbers(camera, kept);
        camera.keysWidth = false;
        camera.formatData = keeping(kept);
        m_reading.cameras.emplace(index, m_reading.scene.cameras.size());
        m_reading.scene.cameras.append(camera);
        m_asset.spend(double(kept.toCborValue().toCbor().size() + camera.name.size()), source);
    }

    void addLight(int index, NodeId node) {
        const Json source = m_asset.list("lights")[index];
        Light light{.node = node,
                    .kind = named<LightKind>(source["type"], lightTypeNames).value_or(LightKind::Point),
                    .sourceLine = m_asset.lineOf(source)};
        QCborMap kept = m_reading.keeper.kept(source, "lights", {"type"});
        readNumbers(kept, light);
        takeNumbers(light, kept);
        light.formatData = keeping(kept);
        m_reading.lights.emplace(index, m_reading.scene.lights.size());
        m_reading.scene.lights.append(light);
        m_asset.spend(double(kept.toCborValue().toCbor().size()), source);
    }

    Reading& m_reading;
    Asset& m_asset;
    const std::vector<Json>& m_sources;
    std::vector<int> m_parents;
    std::vector<int> m_roots; ///< Of each node's tree.
    QSet<int> m_joints;
};

} // namespace

void readNodes(Reading& reading) {
    NodeReader(reading).run();
}

} // namespace keyloom::gltf
