#include "core/formats/gltf/material_json.h"
#include "core/formats/gltf/reading.h"
#include "core/io/image_files.h"
#include "core/io/text.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace keyloom::gltf {
namespace {

/// A buffer can be any file nearby, and only an image may be taken from one of those.
Image imageInBuffer(const QString& name, const Json& source, Reading& reading) {
    Asset& asset = reading.asset;
    const QByteArray bytes = asset.viewBytes(source["bufferView"]).toByteArray();
    const Json uri = asset.itemOf("buffers", asset.itemOf("bufferViews", source["bufferView"])["buffer"])["uri"];
    if (!uri || uri.bytes().startsWith("data:") || isImageFile(bytes, name))
        return {name, bytes, true};
    reading.warnings.warn(Tr::tr("texture '%1' is not an image, and was left out").arg(name), asset.lineOf(source));
    return {name, {}, true};
}

Image readImage(int index, Reading& reading) {
    const Json source = reading.asset.list("images")[index];
    QString name = source["name"].isString() ? source["name"].string() : QString("image%1").arg(index + 1);
    name = isAbsoluteReference(name) ? fileNameIn(name) : name;
    if (!source["uri"])
        return imageInBuffer(name, source, reading);
    if (const std::optional<QByteArray> bytes = dataIn(source["uri"]))
        return {name, *bytes, true};
    const QString uri = source["uri"].string();
    if (isRemote(uri)) {
        reading.warnings.warn(Tr::tr("texture '%1' is not a local file, and Keyloom fetches nothing from a network")
                                  .arg(singleLine(uri.left(200))),
                              reading.asset.lineOf(source));
        return {uri};
    }
    const QString folder = QFileInfo(reading.request.path).path();
    return loadImageFile(folder, pathOf(uri, folder), reading.warnings, reading.asset.lineOf(source));
}

} // namespace

void readImages(Reading& reading) {
    const std::vector<Json>& sources = reading.asset.list("images");
    QStringList compressed;
    for (int index = 0; index < int(sources.size()) && reading.asset.status(); ++index) {
        Image image = readImage(index, reading);
        reading.asset.spend(double(image.bytes.size()), sources[index]);
        QCryptographicHash hash(QCryptographicHash::Md5);
        hash.addData(sources[index]["name"].bytes() + (image.isEmbedded ? QByteArray() : image.path.toUtf8()));
        hash.addData(image.bytes);
        reading.keeper.imageKeys.append(hash.result().toHex());
        reading.scene.images.append(image);
        if (image.bytes.startsWith("\xABKTX"))
            compressed.append(image.path);
    }
    for (int index = 0; index < reading.scene.images.size(); ++index) {
        Image& image = reading.scene.images[index];
        QCborMap kept = reading.keeper.kept(sources[index], "images", {"uri", "bufferView"});
        // A name that is a path would tell of its author's folders.
        if (const QString name = memberAt(kept, u"name").toString(); isAbsoluteReference(name))
            put(kept, u"name", fileNameIn(name));
        put(kept, imageKey, reading.keeper.imageKeys[index]);
        image.formatData = keeping(kept);
    }
    if (!compressed.isEmpty())
        reading.warnings.note(Tr::tr("the KTX2 textures %1 are kept as they are, and drawn as a placeholder")
                                  .arg(quotedList(compressed)));
}

void readMaterials(Reading& reading) {
    for (const Json& source : reading.asset.list("materials")) {
        QCborMap kept = reading.keeper.kept(source, "materials", {"name"});
        put(kept, u"$version", 2);
        Material material{.name = source["name"].string(),
                          .isUnlit = source["extensions"]["KHR_materials_unlit"].isObject(),
                          .formatData = keeping(kept)};
        const std::array paths = texturePathsOf(kept);
        for (std::size_t slot = 0; slot < mapSlots.size(); ++slot)
            material.*mapSlots[slot].image =
                int(reading.keeper.imageKeys.indexOf(imageKeysOf(memberAt(kept, paths[slot] + "/index")).value(0)));
        readKeptMaterial(material);
        reading.scene.materials.append(material);
        reading.materialStates.append(
            {.alpha = named<AlphaMode>(source["alphaMode"], alphaModeNames).value_or(AlphaMode::Opaque),
             .alphaCutoff = source["alphaCutoff"].number(0.5),
             .isTwoSided = source["doubleSided"].isTrue()});
    }
}

} // namespace keyloom::gltf
