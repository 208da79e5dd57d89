#include "core/formats/gltf/gltf_words.h"
#include "core/formats/gltf/reading.h"

namespace keyloom::gltf {
namespace {

constexpr int repeatWrapping = 10497;
constexpr int linearFilter = 9729;
constexpr int trilinearFilter = 9987;

/// A material's JSON without its defaults, and without what the model holds.
QCborMap significantIn(const QCborMap& kept, const Material& material, const Scene& scene) {
    static const QStringList modelled{"name",           "alphaMode",       "alphaCutoff",   "doubleSided",
                                      "emissiveFactor", "baseColorFactor", "diffuseFactor", "emissiveStrength"};
    static const QHash<QString, double> defaults{{"metallicFactor", 0},
                                                 {"roughnessFactor", 1},
                                                 {"scale", 1},
                                                 {"strength", 1},
                                                 {"wrapS", repeatWrapping},
                                                 {"wrapT", repeatWrapping},
                                                 {"magFilter", linearFilter},
                                                 {"minFilter", trilinearFilter}};
    const QHash<QString, int> imageSlots{{"baseColorTexture", material.image},
                                         {"diffuseTexture", material.image},
                                         {"emissiveTexture", material.emissionImage},
                                         {"normalTexture", material.normalImage}};
    QCborMap significant;
    for (auto member = kept.begin(); member != kept.end(); ++member) {
        const QString key = member.key().toString();
        QCborValue value = member.value();
        if (modelled.contains(key) || imageSlots.value(key, 0) < 0 ||
            (defaults.contains(key) && value.toDouble(-1) == defaults[key]))
            continue;
        if (value.isMap() && key != "extras") {
            QCborMap inner = value.toMap();
            const QCborValue wanted = inner.take(imageKey);
            inner = significantIn(inner, material, scene);
            const auto image = std::ranges::find(
                scene.images, wanted, [](const Image& each) { return keptIn(each.formatData).value(imageKey); });
            if (!wanted.isUndefined() && !imageSlots.contains(key) && image != scene.images.end())
                inner.insert(QLatin1String("image"), imageReference(int(image - scene.images.begin())));
            value = inner;
        }
        significant.insert(key, value);
    }
    return significant;
}

/// Materials from elsewhere are no metal, so it is glTF's own default that has to be spelt out.
QCborMap withMetalness(QCborMap kept) {
    const QLatin1String key("pbrMetallicRoughness");
    QCborMap surface = kept.value(key).toMap();
    const bool isLegacy =
        surface.isEmpty() &&
        !kept.value(QLatin1String("extensions"))[QLatin1String(specularGlossiness)].toMap().isEmpty();
    if (!kept.isEmpty() && !isLegacy && !surface.contains(QLatin1String("metallicFactor")))
        surface.insert(QLatin1String("metallicFactor"), 1);
    kept.insert(key, surface);
    return kept;
}

void replaceKept(FormatData& data, const QCborMap& entries) {
    data.insert(QLatin1String("gltf"), entries);
}

} // namespace

Scene comparableScene(Scene scene) {
    const Scene whole = scene;
    for (Material& material : scene.materials)
        replaceKept(material.formatData,
                    significantIn(withMetalness(keptIn(material.formatData)), material, whole));
    for (int index = 0; index < scene.images.size(); ++index) {
        // An image is in a glTF scene only for a material's sake, which may have gone since.
        const QByteArray key = keptIn(scene.images[index].formatData).value(imageKey).toString().toLatin1();
        const auto uses = [&](const Material& material) {
            return material.image == index || material.emissionImage == index || material.normalImage == index ||
                   material.formatData.toCborValue().toCbor().contains(key);
        };
        if (!key.isEmpty() && !scene.isFlat && std::ranges::none_of(whole.materials, uses))
            scene.images[index] = {};
        replaceKept(scene.images[index].formatData, {});
    }
    for (Light& light : scene.lights) {
        QCborMap entries;
        for (const QLatin1String key : {QLatin1String("range"), QLatin1String("inner_cone")}) {
            if (const double value = keptIn(light.formatData).value(key).toDouble(); value != 0)
                entries.insert(key, value);
        }
        replaceKept(light.formatData, entries);
    }
    for (Clip& clip : scene.clips) {
        QCborMap extras = keptIn(clip.formatData).value(QLatin1String("extras")).toMap();
        extras.remove(QLatin1String("keyloom"));
        replaceKept(clip.formatData, {{QLatin1String("extras"), extras}});
    }
    return scene;
}

} // namespace keyloom::gltf
