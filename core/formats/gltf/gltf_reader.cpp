#include "core/base/limits.h"
#include "core/formats/gltf/gltf_words.h"
#include "core/formats/gltf/reading.h"
#include "core/formats/imported/bones.h"
#include "core/formats/imported/space.h"
#include "core/io/source_facts.h"
#include "core/io/text.h"

namespace keyloom::gltf {
namespace {

QStringList stringsOf(const Json& array) {
    QStringList strings;
    for (const Json& item : array.items())
        strings.append(singleLine(item.string().left(80)));
    return strings;
}

Status checkVersion(const Json& root) {
    const QString version = singleLine(root["asset"]["version"].string().left(20));
    if (version.isEmpty())
        return fail(Tr::tr("this is JSON of another kind: glTF has an 'asset' with a 'version'"));
    if (!version.startsWith('2'))
        return fail(Tr::tr("this is glTF %1; Keyloom reads version 2").arg(version));

    if (const QStringList required = unknownExtensions(root["extensionsRequired"]); !required.isEmpty())
        return fail(Tr::tr("the file requires the extensions %1, which Keyloom lacks; export it without them")
                        .arg(quotedList(required)));

    return {};
}

void describeSource(const Json& root, Scene& scene) {
    Source& source = scene.source;
    source.description = "glTF";
    source.facts.insert("importer", ownImporter());
    source.facts.insert("version", singleLine(root["asset"]["version"].string().left(20)));
    if (const Json generator = root["asset"]["generator"]; generator.isString())
        source.facts.insert("exporter", singleLine(generator.string().left(300)));
    if (const QStringList used = stringsOf(root["extensionsUsed"]); !used.isEmpty())
        source.facts.insert("extensions", used.mid(0, 50).join(", "));
    addMetadata(source, membersOf(root["asset"], {"copyright"}));
    addMetadata(source, root["asset"]["extras"].toCbor().toMap());
    addMetadata(source, root["extras"].toCbor().toMap());
    QCborMap entries = membersOf(root, {"extras"});
    if (const QCborMap asset = membersOf(root["asset"], {"copyright", "extras"}); !asset.isEmpty())
        entries.insert(QLatin1String("asset"), asset);
    scene.formatData = keeping(entries);
}

class NodeReader {
public:
    explicit NodeReader(Reading& reading)
        : m_reading(reading),
          m_asset(reading.asset),
          m_sources(m_asset.list("nodes")),
          m_parents(m_sources.size(), -1) {
        reading.nodes.resize(m_sources.size());
    }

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
        const int chosen = std::max(scenes.empty() ? 0 : m_asset.indexIn("scenes", m_asset.root()["scene"]), 0);
        for (const Json& root : scenes.empty() ? std::vector<Json>() : scenes[chosen]["nodes"].items())
            addTreeOf(m_asset.indexIn("nodes", root));
        // With no scene, the file is a library of nodes. A skin needs its joints wherever they are.
        const bool takesAll = m_reading.scene.nodes.isEmpty();
        for (int index = 0; index < int(m_sources.size()); ++index) {
            if (takesAll || m_joints.contains(index))
                addTreeOf(index);
        }
    }

private:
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
        if (member < 0 || m_reading.nodes[member] != NodeId::None)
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
        Node node{.parent = m_parents[index] < 0 ? NodeId::None : m_reading.nodes[m_parents[index]],
                  .name = source["name"].isString() ? source["name"].string() : QString("Node %1").arg(index),
                  .rotationForm = RotationForm::Spherical,
                  .rest = {vectorOf(source["translation"], Vec3(0)), vectorOf(source["rotation"], Vec4(0, 0, 0, 1)),
                           vectorOf(source["scale"], Vec3(1))},
                  .isBone = m_joints.contains(index),
                  .sourceLine = m_asset.lineOf(source),
                  .formatData = keeping(membersOf(source, {"extras"}))};
        if (const std::vector<Json> elements = source["matrix"].items(); elements.size() == 16) {
            Mat4 matrix(1);
            for (int element = 0; element < 16; ++element) {
                if (element % 4 < 3)
                    matrix[element / 4][element % 4] = elements[element].number(0);
            }
            if (matrix != Mat4(1))
                imported::setMatrix(node, matrix);
        }
        const NodeId id = m_reading.nodes[index] = m_reading.scene.nodes.add(node);
        if (const Json camera = m_asset.itemOf("cameras", source["camera"]))
            addCamera(camera, id);
        if (const Json light = m_asset.itemOf("lights", source["extensions"]["KHR_lights_punctual"]["light"]))
            addLight(light, id);
    }

    void addCamera(const Json& source, NodeId node) {
        const bool isOrthographic = source["type"].string() == "orthographic";
        const Json lens = source[isOrthographic ? "orthographic" : "perspective"];
        const double halfHeight = lens["ymag"].number(1);
        m_reading.scene.cameras.append({.node = node,
                                        .name = source["name"].string().left(1000),
                                        .isOrthographic = isOrthographic,
                                        .height = isOrthographic ? 2 * halfHeight : lens["yfov"].number(pi / 4),
                                        .aspect = isOrthographic && halfHeight != 0
                                                      ? lens["xmag"].number(0) / halfHeight
                                                      : lens["aspectRatio"].number(0),
                                        .nearest = lens["znear"].number(0.1),
                                        .furthest = lens["zfar"].number(0)});
    }

    void addLight(const Json& source, NodeId node) {
        QCborMap entries{{"name", source["name"].string().left(1000)},
                         {"range", source["range"].number(0)},
                         {"inner_cone", source["spot"]["innerConeAngle"].number(0)}};
        m_reading.scene.lights.append(
            {.node = node,
             .kind = named<LightKind>(source["type"], lightTypeNames).value_or(LightKind::Point),
             .colour = vectorOf(source["color"], Vec3(1)),
             .intensity = source["intensity"].number(1),
             .coneAngle = source["spot"]["outerConeAngle"].number(pi / 4),
             .sourceLine = m_asset.lineOf(source),
             .formatData = keeping(entries)});
    }

    Reading& m_reading;
    Asset& m_asset;
    const std::vector<Json>& m_sources;
    std::vector<int> m_parents;
    std::vector<int> m_roots; ///< Of each node's tree.
    QSet<int> m_joints;
};

Result<Scene> readAsset(Asset& asset, const ReadRequest& request, Warnings& warnings) {
    Reading reading{asset, request, warnings};
    describeSource(asset.root(), reading.scene);
    imported::setSpace(reading.scene, {}, request.options);
    NodeReader(reading).run();
    if (asset.status())
        readMaterials(reading);
    if (asset.status())
        readMeshes(reading);
    request.progress.report(0.5);
    if (const Status status = asset.status().and_then([&] { return readClips(reading); }); !status)
        return failure(status);
    reportUnread(reading);
    imported::markBones(reading.scene);
    return std::move(reading.scene);
}

} // namespace

QCborMap membersOf(const Json& object, std::initializer_list<const char*> keys) {
    QCborMap members;
    for (const char* key : keys) {
        if (const Json value = object[key])
            members.insert(QLatin1String(key), value.toCbor());
    }
    return members;
}

Result<Scene> readScene(const ReadRequest& request, Warnings& warnings) {
    const Result<QByteArray> file = readFile(request.path);
    const Result<Chunks> chunks = file.and_then(splitChunks);
    if (!chunks)
        return failure(chunks);
    const Result<JsonText> text = JsonText::parse(chunks->json);
    if (!text)
        return fail(text.error().message, {}, chunks->isBinary ? 0 : text.error().line);
    if (const Status known = checkVersion(text->root()); !known)
        return failure(known);
    Asset asset(text->root(), *chunks, request);
    return readAsset(asset, request, warnings);
}

} // namespace keyloom::gltf
