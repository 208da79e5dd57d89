// What a file has that no node, mesh or animation of it uses.
#include "core/formats/gltf/reading.h"

namespace keyloom::gltf {
namespace {

int countOf(Asset& asset, const QString& list) {
    return int(asset.list(list.toStdString()).size());
}

QCborMap unusedMesh(const Json& mesh, Reading& reading) {
    QCborArray primitives;
    for (const Json& primitive : mesh["primitives"].items()) {
        if (primitive["extensions"]["KHR_draco_mesh_compression"])
            decompress(primitive, reading.asset);
        primitives.append(reading.keeper.kept(primitive, "meshes", {"KHR_draco_mesh_compression"}));
    }
    QCborMap json = reading.keeper.kept(mesh, "meshes", {"primitives"});
    put(json, u"primitives", primitives);
    return json;
}

/// As their JSON, by their index.
void keepUnheld(Reading& reading, QCborMap& unused) {
    for (const QString list : {"meshes", "skins", "cameras", "lights"}) {
        QCborMap items;
        for (int index = 0; index < countOf(reading.asset, list); ++index) {
            const Json item = reading.asset.list(list.toStdString())[index];
            if (reading.keeper.holderOf(list, index) < 0)
                items.insert(QString::number(index),
                             list == "meshes" ? unusedMesh(item, reading) : reading.keeper.kept(item, list));
        }
        putAny(unused, list, items);
    }
}

/// An extension may name these by a key that Keyloom cannot tell, so they keep their numbers.
void keepUnreadData(Reading& reading, QCborMap& unused) {
    for (const QString list : {"accessors", "bufferViews"}) {
        QCborMap items;
        for (int index = 0; index < countOf(reading.asset, list); ++index) {
            if (!reading.asset.wasRead(list.toStdString(), index) &&
                reading.asset.list(list.toStdString())[index]["name"].string() != fillerName)
                items.insert(QString::number(index), reading.keeper.mark(list, index));
        }
        putAny(unused, list, items);
    }
}

/// An export lays its data out anew.
void reportBufferData(Reading& reading) {
    QByteArray dropped;
    for (const QString list : {"buffers", "bufferViews"}) {
        for (int index = 0; index < countOf(reading.asset, list); ++index) {
            const Json item = reading.asset.list(list.toStdString())[index];
            if (reading.keeper.isMarked(list, index) || !(item["extras"] || item["extensions"]))
                continue;
            QCborMap own{{"extras", item["extras"].toCbor()}};
            for (const auto& [name, content] : item["extensions"].members()) {
                if (!isImplemented(name.string()))
                    own.insert(name.string(), content.toCbor());
            }
            if (own.size() > 1 || !item["extras"].members().empty() ||
                (item["extras"] && !item["extras"].isObject()))
                dropped += own.toCborValue().toCbor();
        }
    }
    if (!dropped.isEmpty())
        reading.warnings.lose(
            Topic::Loss, Tr::tr("the extras and extensions of the file's buffers and buffer views were dropped"),
            dropped);
}

} // namespace

void keepUnused(Reading& reading, QCborMap& root) {
    Keeper& keeper = reading.keeper;
    QCborMap unused;
    keepUnheld(reading, unused);
    std::set<int> shown;
    for (const Part& part : std::as_const(reading.scene.parts))
        shown.insert(part.material);
    for (const QString list : {"materials", "textures", "samplers", "images"}) {
        QCborArray items;
        for (int index = 0; index < countOf(reading.asset, list); ++index) {
            if (list == "materials" ? !shown.contains(index) : !keeper.isMarked(list, index))
                items.append(keeper.mark(list, index));
        }
        putAny(unused, list, items);
    }
    if (keeper.needsOrder()) {
        for (const QString list : {"nodes", "materials", "images", "textures"}) {
            QCborArray items;
            for (int index = 0; index < countOf(reading.asset, list); ++index)
                items.append(keeper.mark(list, index));
            put(root, "$order/" + list, items);
        }
        keepUnreadData(reading, unused);
    }
    putAny(root, u"$unused", unused);
    reportBufferData(reading);
}

} // namespace keyloom::gltf
