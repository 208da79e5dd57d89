#include "core/formats/gltf/material_json.h"

namespace keyloom::gltf {
namespace {

constexpr QStringView samplerPath = u"index/$texture/sampler/$sampler";
constexpr QStringView ownUvSetPath = u"extensions/KHR_texture_transform/texCoord";
/// By Wrap, and by TextureFilter.
constexpr std::array wrapCodes{10497, 33071, 33648};
constexpr std::array filterCodes{9729, 9728, 9984, 9985, 9986, 9987};

/// Calls `visit` with the key, the field and the codes of each of a sampler's settings, and its default.
template <typename Mapping, typename Visit>
void forSamplerSettings(Mapping& mapping, Visit visit) {
    const TextureMapping plain;
    visit(u"wrapS", mapping.wrapS, std::span<const int>(wrapCodes), plain.wrapS);
    visit(u"wrapT", mapping.wrapT, std::span<const int>(wrapCodes), plain.wrapT);
    visit(u"magFilter", mapping.magFilter, std::span<const int>(filterCodes).first(2), plain.magFilter);
    visit(u"minFilter", mapping.minFilter, std::span<const int>(filterCodes), plain.minFilter);
}

/// Format 1 has an image's key and its sampler in the textureInfo itself.
QCborMap withTextureMarks(QCborMap json) {
    if (has(json, imageKey)) {
        QCborMap texture{{"source", marked(marks::image, take(json, imageKey))}};
        if (const QCborMap sampler = take(json, u"sampler").toMap(); !sampler.isEmpty())
            put(texture, u"sampler", marked(marks::sampler, sampler));
        put(json, u"index", marked(marks::texture, texture));
        return json;
    }
    for (const QCborValue& key : json.keys()) {
        if (json.value(key).isMap() && key != "extras")
            json.insert(key, withTextureMarks(json.value(key).toMap()));
    }
    return json;
}

Material upgraded(const Material& old, const QList<Image>& images) {
    Material material = old;
    QCborMap json = withTextureMarks(keptIn(old.formatData));
    put(json, u"$version", 2);
    material.formatData.insert(QLatin1String("gltf"), json);
    const std::array paths = texturePathsOf(json);
    for (const std::size_t slot : {3, 4}) {
        const QString key = imageKeysOf(memberAt(json, paths[slot] + "/index")).value(0);
        const auto image = std::ranges::find(
            images, key, [](const Image& each) { return memberAt(keptIn(each.formatData), imageKey).toString(); });
        material.*mapSlots[slot].image = key.isEmpty() || image == images.end() ? -1 : int(image - images.begin());
    }
    readKeptMaterial(material);
    std::tie(material.colour, material.emission, material.emissionStrength) =
        std::tuple(old.colour, old.emission, 1.0);
    return material;
}

} // namespace

void readKeptMaterial(Material& material) {
    const QCborMap json = keptIn(material.formatData);
    readNumbers(json, material);
    const std::array paths = texturePathsOf(json);
    for (std::size_t slot = 0; slot < mapSlots.size(); ++slot) {
        if (material.*mapSlots[slot].image < 0)
            continue;
        TextureMapping& mapping = material.*mapSlots[slot].mapping;
        const QCborMap use = objectAt(json, paths[slot]);
        mapping.uvSet = int(
            std::clamp(memberAt(use, ownUvSetPath).toDouble(memberAt(use, u"texCoord").toDouble()), 0.0, 1000.0));
        const QCborMap sampler = objectAt(use, samplerPath);
        forSamplerSettings(
            mapping, [&]<typename Enum>(QStringView key, Enum& field, std::span<const int> codes, Enum plain) {
                const auto code = std::ranges::find(codes, memberAt(sampler, key).toDouble());
                field = code == codes.end() ? plain : Enum(code - codes.begin());
            });
    }
}

QCborMap withMapping(QCborMap use, const TextureMapping& mapping) {
    if (has(use, ownUvSetPath))
        put(use, ownUvSetPath, mapping.uvSet);
    else if (mapping.uvSet != 0 || has(use, u"texCoord"))
        put(use, u"texCoord", mapping.uvSet);
    QCborMap sampler = objectAt(use, samplerPath);
    forSamplerSettings(mapping, [&](QStringView key, auto field, std::span<const int> codes, auto plain) {
        if (field != plain || has(sampler, key))
            put(sampler, key, codes[std::size_t(field)]);
    });
    if (!sampler.isEmpty())
        put(use, samplerPath, sampler);
    return use;
}

QCborMap withoutMapping(QCborMap use) {
    for (const QStringView path : {ownUvSetPath, QStringView(u"texCoord"), QStringView(u"index/$texture/source")})
        take(use, path);
    const TextureMapping any;
    forSamplerSettings(any, [&](QStringView key, auto&&... /*rest*/) {
        take(use, samplerPath.toString() + '/' + key.toString());
    });
    return use;
}

QStringList imageKeysOf(const QCborValue& texture) {
    const QCborMap json = objectAt(texture.toMap(), marks::texture);
    QStringList keys{memberAt(json, u"source/$image").toString()};
    const QCborMap extensions = objectAt(json, u"extensions");
    for (const auto& extension : extensions)
        keys.append(memberAt(extension.second.toMap(), u"source/$image").toString());
    keys.removeAll(QString());
    return keys;
}

Scene withCurrentFormatData(Scene scene) {
    for (qsizetype index = 0; index < scene.materials.size(); ++index) {
        if (const QCborMap json = keptIn(scene.materials.at(index).formatData);
            !json.isEmpty() && !has(json, u"$version"))
            scene.materials[index] = upgraded(scene.materials.at(index), scene.images);
    }
    for (Light& light : scene.lights) {
        if (QCborMap json = keptIn(light.formatData); has(json, u"inner_cone")) {
            light.innerConeAngle = take(json, u"inner_cone").toDouble();
            light.range = take(json, u"range").toDouble();
            putAny(json, u"name", memberAt(json, u"name"));
            light.formatData = keeping(json);
        }
    }
    return scene;
}

} // namespace keyloom::gltf
