#include "core/formats/gltf/gltf_words.h"
#include "core/formats/gltf/reading.h"
#include "core/io/image_files.h"
#include "core/io/text.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <cmath>

namespace keyloom::gltf {
namespace {

Mapping mappingOf(const Json& texture) {
    const Json transform = texture["extensions"]["KHR_texture_transform"];
    const Vec2 scale = vectorOf(transform["scale"], Vec2(1));
    const double angle = transform["rotation"].number(0);
    return {int(std::clamp(transform["texCoord"].number(texture["texCoord"].number(0)), 0.0, 1000.0)),
            {Vec3(std::cos(angle), -std::sin(angle), 0) * scale.x,
             Vec3(std::sin(angle), std::cos(angle), 0) * scale.y, Vec3(vectorOf(transform["offset"], Vec2(0)), 1)}};
}

class MaterialReader {
public:
    explicit MaterialReader(Reading& reading) : m_reading(reading), m_asset(reading.asset) {}

    void add(const Json& source) {
        const Json legacy = source["extensions"][specularGlossiness];
        const Json surface = legacy ? legacy : source["pbrMetallicRoughness"];
        const Json colourTexture = surface[legacy ? "diffuseTexture" : "baseColorTexture"];
        m_name = source["name"].string();
        m_mapping.reset();
        Material material{.name = m_name,
                          .colour = vectorOf(surface[legacy ? "diffuseFactor" : "baseColorFactor"], Vec4(1)),
                          .emission =
                              vectorOf(source["emissiveFactor"], Vec3(0)) *
                              source["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"].number(1),
                          .image = imageOf(colourTexture),
                          .emissionImage = imageOf(source["emissiveTexture"]),
                          .normalImage = imageOf(source["normalTexture"]),
                          .isUnlit = source["extensions"]["KHR_materials_unlit"].isObject()};
        // With its name, since even a material with no members has glTF's defaults, and not the model's.
        QCborMap entries = kept(source, 0);
        entries.insert(QLatin1String("name"), m_name);
        material.formatData = keeping(entries);
        m_reading.scene.materials.append(material);
        m_reading.materialMappings.append(m_mapping.value_or(Mapping()));
        m_reading.materialStates.append(
            {.alpha = named<AlphaMode>(source["alphaMode"], alphaModeNames).value_or(AlphaMode::Opaque),
             .alphaCutoff = source["alphaCutoff"].number(0.5),
             .isTwoSided = source["doubleSided"].isTrue()});
    }

    void report() {
        m_withOtherUvs.removeDuplicates();
        if (!m_withOtherUvs.isEmpty())
            m_reading.warnings.lose(Topic::Loss,
                                    Tr::tr("the textures of %1 that need a second set of UVs were dropped")
                                        .arg(quotedList(m_withOtherUvs)),
                                    m_dropped.result());
    }

private:
    /// A part of the material's JSON, with each texture standing on its own.
    QCborMap kept(const Json& object, int depth) {
        QCborMap map;
        for (const auto& [key, value] : object.members()) {
            const QString name = key.string();
            if (name.endsWith("Texture") && value.isObject()) {
                if (const int image = imageOf(value); image >= 0)
                    map.insert(name, keptTexture(value, image));
            } else if (value.isObject() && name != "extras" && depth < 3) {
                map.insert(name, kept(value, depth + 1));
            } else {
                map.insert(name, value.toCbor());
            }
        }
        return map;
    }

    QCborMap keptTexture(const Json& use, int image) {
        QCborMap entries = membersOf(use, {"scale", "strength"});
        entries.insert(imageKey, keptIn(m_reading.scene.images.at(image).formatData).value(imageKey));
        const Json sampler = m_asset.itemOf("samplers", m_asset.itemOf("textures", use["index"])["sampler"]);
        QCborMap settings;
        for (const char* key : {"magFilter", "minFilter", "wrapS", "wrapT"}) {
            if (sampler[key].isNumber())
                settings.insert(QLatin1String(key), sampler[key].toCbor());
        }
        entries.insert(QLatin1String("sampler"), settings);
        return entries;
    }

    /// The material's first texture decides its UVs.
    int imageOf(const Json& use) {
        const Json texture = m_asset.itemOf("textures", use["index"]);
        const int index = m_asset.indexIn(
            "images", texture["source"] ? texture["source"] : texture["extensions"]["EXT_texture_webp"]["source"]);
        if (index < 0)
            return -1;
        m_mapping = m_mapping.value_or(mappingOf(use));
        if (*m_mapping != mappingOf(use)) {
            m_withOtherUvs.append(m_name);
            const Image dropped =
                m_images.contains(index) ? m_reading.scene.images.at(m_images.value(index)) : readImage(index);
            m_asset.spend(double(dropped.bytes.size()), use);
            m_dropped.addData(
                membersOf(use, {"texCoord", "extensions", "scale", "strength"}).toCborValue().toCbor() +
                dropped.bytes);
            return -1;
        }
        if (!m_images.contains(index)) {
            Image image = readImage(index);
            m_asset.spend(double(image.bytes.size()), use);
            const QByteArray identity = image.bytes.isEmpty() ? image.path.toUtf8() : image.bytes;
            image.formatData =
                keeping({{imageKey, QString(QCryptographicHash::hash(identity, QCryptographicHash::Md5).toHex())}});
            m_images.insert(index, int(m_reading.scene.images.size()));
            m_reading.scene.images.append(image);
        }
        return m_images.value(index);
    }

    /// A buffer can be any file nearby, and only an image may be taken from one of those.
    Image imageInBuffer(const QString& name, const Json& source) {
        const QByteArray bytes = m_asset.viewBytes(source["bufferView"]).toByteArray();
        const Json uri =
            m_asset.itemOf("buffers", m_asset.itemOf("bufferViews", source["bufferView"])["buffer"])["uri"];
        if (!uri || uri.bytes().startsWith("data:") || isImageFile(bytes, name))
            return {name, bytes, true};
        m_reading.warnings.warn(Tr::tr("texture '%1' is not an image, and was left out").arg(name),
                                m_asset.lineOf(source));
        return {name, {}, true};
    }

    Image readImage(int index) {
        const Json source = m_asset.list("images")[index];
        QString name = source["name"].isString() ? source["name"].string() : QString("image%1").arg(index + 1);
        name = isAbsoluteReference(name) ? fileNameIn(name) : name;
        if (!m_asset.status())
            return {};
        if (!source["uri"])
            return imageInBuffer(name, source);
        if (const std::optional<QByteArray> bytes = dataIn(source["uri"]))
            return {name, *bytes, true};
        const QString uri = source["uri"].string();
        if (isRemote(uri)) {
            m_reading.warnings.warn(
                Tr::tr("texture '%1' is not a local file, and Keyloom fetches nothing from a network")
                    .arg(singleLine(uri.left(200))),
                m_asset.lineOf(source));
            return {uri};
        }
        const QString folder = QFileInfo(m_reading.request.path).path();
        return loadImageFile(folder, pathOf(uri, folder), m_reading.warnings, m_asset.lineOf(source));
    }

    Reading& m_reading;
    Asset& m_asset;
    QHash<int, int> m_images; ///< The scene's index, by the file's.
    QStringList m_withOtherUvs;
    QCryptographicHash m_dropped{QCryptographicHash::Sha1}; ///< Of the textures that those lost.
    // Of the material being read.
    QString m_name;
    std::optional<Mapping> m_mapping;
};

} // namespace

void readMaterials(Reading& reading) {
    MaterialReader reader(reading);
    for (const Json& material : reading.asset.list("materials"))
        reader.add(material);
    reader.report();
}

} // namespace keyloom::gltf
