#include "core/formats/gltf/reading.h"
#include "core/io/text.h"

#include <QCborArray>

namespace keyloom::gltf {
namespace {

/// Every use of an extension in and below `value`.
void gatherUses(const Json& value, const std::string& name, QByteArray& uses, int depth = 0) {
    if (const Json use = value["extensions"][name])
        uses += contentOf(use);
    if (depth > 8)
        return;
    for (const Json& item : value.items())
        gatherUses(item, name, uses, depth + 1);
    for (const auto& [key, member] : value.members())
        gatherUses(member, name, uses, depth + 1);
}

class UnreadReport {
public:
    explicit UnreadReport(Reading& reading)
        : m_reading(reading), m_asset(reading.asset), m_warnings(reading.warnings) {}

    void run() {
        reportAttributes();
        reportScenes();
        reportExtras();
        reportExtensions();
    }

private:
    void reportAttributes() {
        std::set<int> shown;
        for (std::size_t node = 0; node < m_reading.nodes.size(); ++node) {
            if (m_reading.nodes[node] != NodeId::None)
                shown.insert(m_asset.indexIn("meshes", m_asset.list("nodes")[node]["mesh"]));
        }
        QStringList meshes;
        QStringList names;
        QByteArray data;
        for (int index = 0; index < int(m_asset.list("meshes").size()); ++index) {
            const Json mesh = m_asset.list("meshes")[index];
            for (const Json& primitive : mesh["primitives"].items()) {
                const int set =
                    m_reading.materialMappings.value(m_asset.indexIn("materials", primitive["material"])).set;
                std::vector<Json> groups = primitive["targets"].items();
                groups.push_back(primitive["attributes"]);
                for (const Json& group : groups) {
                    for (const auto& [key, accessor] : group.members()) {
                        if (!shown.contains(index)) {
                            m_unshownMeshes += key.bytes() + m_asset.unreadData(accessor);
                        } else if (!isRead(key.string(), set, &group != &groups.back())) {
                            meshes.append(mesh["name"].string());
                            names.append(singleLine(key.string().left(80)));
                            data += key.bytes() + m_asset.unreadData(accessor);
                        }
                    }
                }
                if (!shown.contains(index))
                    m_unshownMeshes += m_asset.unreadData(primitive["indices"]);
            }
        }
        meshes.removeDuplicates();
        names.removeDuplicates();
        if (!names.isEmpty())
            m_warnings.lose(
                Topic::Loss,
                Tr::tr("the vertex attributes %1 of %2 were dropped").arg(quotedList(names), quotedList(meshes)),
                data);
    }

    static bool isRead(const QString& name, int uvSet, bool isOfMorph) {
        return name == "POSITION" || name == "NORMAL" ||
               (!isOfMorph && (name == "COLOR_0" || name == QString("TEXCOORD_%1").arg(uvSet) ||
                               name.startsWith("JOINTS_") || name.startsWith("WEIGHTS_")));
    }

    void reportScenes() {
        QByteArray data = m_unshownMeshes;
        qsizetype left = 0;
        for (std::size_t node = 0; node < m_reading.nodes.size(); ++node) {
            if (m_reading.nodes[node] == NodeId::None) {
                data += contentOf(m_asset.list("nodes")[node]);
                ++left;
            }
        }
        const std::size_t scenes = m_asset.list("scenes").size();
        if (left > 0)
            data += contentOf(m_asset.root()["cameras"]) + contentOf(m_asset.root()["extensions"]);
        if (scenes > 1)
            data += contentOf(m_asset.root()["scenes"]);
        if (left > 0)
            m_warnings.lose(Topic::Loss,
                            Tr::tr("%1 nodes that are not in the file's main scene were left out").arg(left), data);
        else if (scenes > 1)
            m_warnings.lose(Topic::Loss, Tr::tr("of the file's %1 scenes, only the main one was kept").arg(scenes),
                            data);
        else if (!data.isEmpty())
            m_warnings.lose(Topic::Loss, Tr::tr("meshes that no node shows were left out"), data);
    }

    void reportExtras() {
        QStringList lists;
        QByteArray data;
        for (const char* list :
             {"scenes", "meshes", "skins", "cameras", "lights", "textures", "images", "samplers", "accessors"}) {
            for (const Json& item : m_asset.list(list)) {
                std::vector<Json> owners = item["primitives"].items();
                owners.push_back(item);
                for (const Json& owner : owners) {
                    const std::size_t kept = owner["extras"]["targetNames"] ? 1 : 0;
                    if (const Json extras = owner["extras"];
                        extras && (!extras.isObject() || extras.members().size() > kept)) {
                        lists.append(list);
                        data += list + contentOf(extras);
                    }
                }
            }
        }
        lists.removeDuplicates();
        if (!lists.isEmpty())
            m_warnings.lose(Topic::Loss, Tr::tr("the extras of the file's %1 were dropped").arg(quotedList(lists)),
                            data);
    }

    /// An extension may point at any data, so all that is unread counts as its own.
    void reportExtensions() {
        const QStringList moving{"EXT_mesh_gpu_instancing", "KHR_node_visibility"};
        const Json used = m_asset.root()["extensionsUsed"];
        QStringList names = unknownExtensions(used).mid(0, 50);
        if (std::ranges::any_of(used.items(),
                                [](const Json& name) { return name.string() == "KHR_materials_variants"; }))
            names.append("KHR_materials_variants");
        const QByteArray data = names.isEmpty() ? QByteArray() : m_asset.allUnreadData();
        for (const QString& name : std::as_const(names)) {
            QByteArray uses = name.toUtf8() + data;
            gatherUses(m_asset.root(), name.toStdString(), uses);
            m_warnings.lose(moving.contains(name) ? Topic::MotionLoss : Topic::Loss,
                            Tr::tr("what the extension '%1' adds was dropped").arg(name), uses);
        }
    }

    Reading& m_reading;
    Asset& m_asset;
    Warnings& m_warnings;
    QByteArray m_unshownMeshes;
};

} // namespace

QByteArray contentOf(const Json& value) {
    // By way of JSON's own objects, which put their keys in order.
    return QCborValue::fromJsonValue(value.toCbor().toJsonValue()).toCbor();
}

QStringList unknownExtensions(const Json& names) {
    static const QStringList known{"KHR_draco_mesh_compression", "KHR_lights_punctual", "KHR_mesh_quantization",
                                   "KHR_texture_transform", "EXT_texture_webp"};
    QStringList unknown;
    for (const Json& item : names.items()) {
        if (const QString name = singleLine(item.string().left(80));
            !known.contains(name) && !name.startsWith("KHR_materials_"))
            unknown.append(name);
    }
    return unknown;
}

void reportUnread(Reading& reading) {
    UnreadReport(reading).run();
}

} // namespace keyloom::gltf
