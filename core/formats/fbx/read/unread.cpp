#include "core/formats/fbx/read/reading.h"

#include <QCryptographicHash>

namespace keyloom::fbx {

namespace {

bool isAlwaysRead(const Object& object) {
    static const std::set<std::string_view> kinds{"Model",          "Material",       "Video",
                                                  "AnimationStack", "AnimationLayer", "AnimationCurveNode",
                                                  "AnimationCurve", "SceneInfo",      "GlobalSettings"};
    return kinds.contains(object.kind) || object.subtype == "Cluster" || object.subtype == "BlendShapeChannel";
}

/// A program's own settings and viewports, and what nothing in the scene uses.
bool isNoContent(const Object& object, const Reading& reading) {
    const auto isNode = [&](const Connection& each) { return reading.nodes.contains(each.object); };
    return object.kind.starts_with("MotionBuilder_") || object.kind == "ObjectMetaData" ||
           (object.kind == "NodeAttribute" && std::ranges::none_of(object.destinations, isNode)) ||
           ((object.kind == "Geometry" || object.kind == "Texture") && object.destinations.empty());
}

/// What people call it, and whether it may move anything.
std::pair<QString, Topic> describe(const Object& object) {
    const std::string_view kind = object.kind;
    const std::string_view subtype = object.subtype;
    if (kind == "Cache" || subtype == "VertexCacheDeformer")
        return {Tr::tr("geometry caches"), Topic::MotionLoss};
    if (subtype == "Skin")
        return {Tr::tr("further skins"), Topic::MotionLoss};
    if (kind == "Constraint")
        return {Tr::tr("constraints"), Topic::PossibleMotionLoss};
    if (subtype.find("Nurb") != std::string_view::npos || subtype == "Patch" || subtype == "Boundary" ||
        subtype == "Line")
        return {Tr::tr("NURBS, patches and curves"), Topic::Loss};
    if (kind.starts_with("Collection") || kind == "SelectionNode")
        return {Tr::tr("selection sets"), Topic::Loss};
    if (kind == "Implementation" || kind == "BindingTable")
        return {Tr::tr("shaders"), Topic::Loss};
    if (kind == "Texture" || kind == "LayeredTexture")
        return {Tr::tr("layered and procedural textures"), Topic::Loss};
    return {(decodeText(kind) + ' ' + decodeText(subtype)).trimmed(), Topic::Loss};
}

void addToHash(QCryptographicHash& hash, const Record& record, std::size_t firstValue) {
    hash.addData(QByteArrayView(record.name));
    for (std::size_t index = firstValue; index < record.values.size(); ++index) {
        hash.addData(QByteArray::number(record.values[index].number(), 'g', 9));
        hash.addData(QByteArrayView(record.values[index].bytes));
    }
    for (const Record& child : record.children)
        addToHash(hash, child, 0);
}

} // namespace

void reportUnread(Reading& reading) {
    std::map<std::pair<QString, Topic>, std::vector<const Object*>> unread;
    for (const Object& object : reading.graph.objects()) {
        // A Model of version 6 is its own geometry.
        const bool isLegacyShape = object.kind == "Model" && reading.graph.isLegacy() && (*object.record)["Points"];
        if (isLegacyShape ||
            !(isAlwaysRead(object) || reading.understood.contains(&object) || isNoContent(object, reading)))
            unread[describe(object)].push_back(&object);
    }
    for (const auto& [what, objects] : unread) {
        QStringList names;
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (const Object* object : objects) {
            const bool isOwned = object->name.isEmpty() && !object->destinations.empty();
            names.append(isOwned ? object->destinations.front().object->name : object->name);
            addToHash(hash, *object->record, 1); // Ids differ in every export.
        }
        names.removeDuplicates();
        reading.warnings.lose(what.second, Tr::tr("%1 were left out: %2").arg(what.first, quotedList(names)),
                              hash.result(), objects.front()->record->place.line);
    }
}

} // namespace keyloom::fbx
