#include "core/io/material_conversion.h"

#include "core/image/channel_packing.h"
#include "core/image/image_codec.h"
#include "core/scene/material_inputs.h"
#include "core/scene/reference_map.h"

#include <QCborArray>
#include <QFileInfo>

#include <map>

namespace keyloom {
namespace {

/// From 0 to 1, if every pixel has the same.
std::optional<double> uniformTexel(const ChannelSource& source) {
    if (source.image.isNull())
        return 1;
    const uchar* bytes = source.image.constBits() + source.channel;
    for (qsizetype at = 0, end = source.image.sizeInBytes(); at < end; at += 4) {
        if (bytes[at] != bytes[0])
            return std::nullopt;
    }
    return bytes[0] / 255.0;
}

/// Near the rim, one step of X or Y moves Z by many.
bool hasSameBlue(const QImage& a, const QImage& b) {
    const uchar* ours = a.constBits();
    const uchar* theirs = b.constBits();
    for (qsizetype at = 2, end = a.sizeInBytes(); at < end; at += 4) {
        if (std::abs(ours[at] - theirs[at]) > (theirs[at] > 192 ? 3 : 16))
            return false;
    }
    return true;
}

QSet<int> layoutImagesOf(const QList<Material>& materials) {
    QSet<int> images;
    for (const Material& material : materials) {
        const ChannelLayout layout = channelLayoutOf(material);
        images += {layout.xyNormalImage, layout.metal.image, layout.roughness.image, layout.gloss.image,
                   layout.occlusionImage};
    }
    return images;
}

QSet<int> imagesReadBy(const QList<Material>& materials) {
    QSet<int> read = layoutImagesOf(materials);
    for (const Material& material : materials) {
        for (const MapSlot slot : mapSlots)
            read.insert(material.*slot.image);
    }
    return read;
}

/// Without the entries that name these images, nor the maps that this leaves empty.
QCborMap withoutReferences(QCborMap data, const QSet<int>& images) {
    for (const QCborValue& key : data.keys()) {
        const QCborValue value = data.value(key);
        const QCborMap inner = withoutReferences(value.toMap(), images);
        if (images.contains(referencedImage(value)) || (inner.isEmpty() && !value.toMap().isEmpty()))
            data.remove(key);
        else if (value.isMap())
            data.insert(key, inner);
    }
    return data;
}

class MaterialConversion {
public:
    explicit MaterialConversion(Scene scene) : m_scene(std::move(scene)), m_before(m_scene.materials) {}

    Scene toGltf() {
        std::map<std::pair<int, double>, int> converted;
        QSet<int> taken;
        for (qsizetype index = 0; index < m_scene.parts.size(); ++index) {
            const int material = m_scene.parts.at(index).material;
            const DrawState state = m_scene.parts.at(index).state;
            const auto [entry, isNew] = converted.try_emplace({material, state.gloss}, material);
            if (isNew && (material >= 0 || state.gloss != 0)) {
                Material made = gltfMaterial(m_before.value(material), state);
                if (material < 0 || taken.contains(material)) {
                    entry->second = int(m_scene.materials.size());
                    made.name = QString("%1 %2").arg(made.name).arg(entry->second + 1).trimmed();
                    made.id = ObjectId::None;
                    m_scene.materials.append(made);
                } else {
                    m_scene.materials[material] = made;
                    taken.insert(material);
                }
            }
            m_scene.parts[index].material = entry->second;
            m_scene.parts[index].state.gloss = 0;
        }
        for (int material = 0; material < m_before.size(); ++material) {
            if (!taken.contains(material))
                m_scene.materials[material] = gltfMaterial(m_before.at(material), {});
        }
        QCborArray settings = m_scene.formatData.value(QLatin1String("settings")).toArray();
        for (qsizetype index = settings.size() - 1; index >= 0; --index) {
            if (settings.at(index).toString() == QLatin1String("NORMAL_METALNESS")) {
                settings.removeAt(index);
                m_scene.formatData.insert(QLatin1String("settings"), settings);
            }
        }
        return finished();
    }

    Scene toGloss() {
        std::map<int, double> roughnesses;
        for (qsizetype index = 0; index < m_scene.parts.size(); ++index) {
            const Part& part = m_scene.parts.at(index);
            if (part.material < 0 || part.mesh->primitive != Primitive::Triangles)
                continue;
            const auto [entry, isNew] = roughnesses.try_emplace(part.material);
            if (isNew)
                entry->second = convertToGloss(part.material);
            if (const double gloss = 1 - entry->second * (1 - part.state.gloss); entry->second != 1)
                m_scene.parts[index].state.gloss = gloss;
        }
        return finished();
    }

private:
    QImage pixelsOf(int image) {
        if (image >= 0 && !m_pixels.contains(image))
            m_pixels.insert(image, decodeImage(m_scene.images.at(image).bytes)
                                       .value_or(QImage())
                                       .convertToFormat(QImage::Format_RGBA8888));
        return m_pixels.value(image);
    }

    /// Named after the image that it was made from.
    int addImage(int from, const char* suffix, const QImage& pixels) {
        const QString stem = QFileInfo(QString(m_scene.images.at(from).path).replace('\\', '/')).completeBaseName();
        const Image made{stem + suffix + ".png", encodePng(pixels), true};
        if (!m_scene.images.contains(made))
            m_scene.images.append(made);
        return int(m_scene.images.indexOf(made));
    }

    int withZ(int image) {
        const auto [entry, isNew] = m_normals.try_emplace(image, image);
        if (const QImage pixels = pixelsOf(image); isNew && !pixels.isNull()) {
            if (const QImage whole = withNormalZ(pixels); !hasSameBlue(pixels, whole))
                entry->second = addImage(image, "_normal", whole);
            else
                m_scene.images[image].formatData.clear(); // It said which directive named the image.
        }
        return entry->second;
    }

    Material gltfMaterial(Material material, const DrawState& state) {
        const bool hasLayout = material.formatData.contains(channelLayoutKey);
        const MaterialInputs inputs = inputsOf(material, state, m_scene.images);
        setChannelLayout(material, {});
        material.roughness = inputs.roughnessAt(1);
        if (!hasLayout)
            return material;
        material.normalImage = inputs.normalLacksZ ? withZ(inputs.normalImage) : inputs.normalImage;
        material.occlusionImage = inputs.occlusionImage;
        const QImage metalPixels = pixelsOf(inputs.metalMap.image);
        ChannelSource metal{metalPixels, inputs.metalMap.channel};
        ChannelSource rough{pixelsOf(inputs.roughnessMap.image), inputs.roughnessMap.channel, inputs.roughnessScale,
                            inputs.roughnessOffset};
        const std::optional<double> allMetal = uniformTexel(metal);
        const std::optional<double> allRough = uniformTexel(rough);
        const bool isUnreadable = inputs.metalMap.image >= 0 && metalPixels.isNull();
        material.metallic = isUnreadable ? 0 : inputs.metallicAt(allMetal.value_or(1));
        material.roughness = allRough ? inputs.roughnessAt(*allRough) : 1;
        material.metalRoughnessImage =
            allMetal && allRough
                ? -1
                : addImage(allRough ? inputs.metalMap.image : inputs.roughnessMap.image, "_metal_roughness",
                           packChannels({ChannelSource(), allRough ? ChannelSource() : rough,
                                         allMetal ? ChannelSource() : metal, ChannelSource()}));
        return material;
    }

    /// Returns the roughness that is left for the parts' gloss to say.
    double convertToGloss(int index) {
        Material material = m_before.at(index);
        const MaterialInputs inputs = inputsOf(material, {}, m_scene.images);
        if (inputs.normalLacksZ || channelLayoutOf(material).gloss.image >= 0)
            return 1;
        const QImage normals = pixelsOf(inputs.normalImage);
        const QImage metal = pixelsOf(inputs.metalMap.image);
        const QImage rough = pixelsOf(inputs.roughnessMap.image);
        double left = std::clamp(std::exchange(material.roughness, 1), 0.0, 1.0);
        if (!metal.isNull() || !rough.isNull() ||
            (!normals.isNull() && (material.metallic != 0 || material.normalScale != 1))) {
            const QImage unit = normals.isNull() ? normals : withUnitNormals(normals, material.normalScale);
            const double level = normals.isNull() ? 0.5 : 1;
            const QImage packed =
                packChannels({ChannelSource{unit, 0, level}, ChannelSource{unit, 1, level},
                              ChannelSource{metal, inputs.metalMap.channel, inputs.metalScale},
                              ChannelSource{rough, inputs.roughnessMap.channel, -inputs.roughnessScale, 1}});
            const int from = std::max({inputs.normalImage, inputs.metalMap.image, inputs.roughnessMap.image});
            if (normals.isNull())
                material.normalMapping = material.metalRoughnessMapping;
            material.normalImage = addImage(from, "_NML", packed);
            material.normalScale = 1;
            material.metallic = 0;
            material.metalRoughnessImage = -1;
            material.metalRoughnessMapping = {};
            material.occlusionImage = inputs.occlusionImage;
            setChannelLayout(material, {.normalPacking = NormalPacking::XyMetalGloss});
            left = 0;
        }
        if (material != m_before.at(index))
            m_scene.materials[index] = material;
        return left;
    }

    /// One that could not be read was not converted. It stays, so that its loss is told.
    QSet<int> readableAmong(QSet<int> images) const {
        images.removeIf([&](int image) { return !imageSize(m_scene.images.value(image).bytes).isValid(); });
        return images;
    }

    Scene finished() {
        // The source format's own mention of a map would count as lost.
        if (const QSet<int> moved = readableAmong(layoutImagesOf(m_before) - layoutImagesOf(m_scene.materials));
            !moved.isEmpty()) {
            m_scene.formatData = withoutReferences(m_scene.formatData, moved);
            for (Material& material : m_scene.materials)
                material.formatData = withoutReferences(material.formatData, moved);
        }
        const QSet<int> spent = readableAmong(imagesReadBy(m_before) - imagesReadBy(m_scene.materials));
        if (spent.isEmpty())
            return m_scene;
        QList<int> places;
        QList<Image> kept;
        for (const Image& image : std::as_const(m_scene.images)) {
            const bool isSpent = spent.contains(int(places.size()));
            places.append(isSpent ? -1 : int(kept.size()));
            if (!isSpent)
                kept.append(image);
        }
        m_scene.images = kept;
        mapReferences(m_scene, {.image = [&](int image) { return places.value(image, -1); }});
        return m_scene;
    }

    Scene m_scene;
    QList<Material> m_before;
    QHash<int, QImage> m_pixels;
    std::map<int, int> m_normals; ///< The images that have their Z.
};

} // namespace

Scene withGltfMaterials(Scene scene) {
    const bool isSo =
        std::ranges::none_of(std::as_const(scene.parts), [](const Part& part) { return part.state.gloss != 0; }) &&
        std::ranges::none_of(std::as_const(scene.materials), [](const Material& material) {
            return material.formatData.contains(channelLayoutKey);
        });
    return isSo ? scene : MaterialConversion(std::move(scene)).toGltf();
}

Scene withGlossMaterials(Scene scene) {
    return MaterialConversion(std::move(scene)).toGloss();
}

} // namespace keyloom
