#include "core/formats/gltf/material_json.h"
#include "core/formats/gltf/reading.h"
#include "core/scene/objects.h"
#include "core/scene/texture_baking.h"

#include <QCryptographicHash>

namespace keyloom::gltf {
namespace {

QString digestText(const QByteArray& bytes) {
    return '#' + QString(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(12));
}

/// Makes kept JSON say the same in two files wherever it means the same.
class Comparer {
public:
    explicit Comparer(const Scene& scene) : m_scene(scene) {
        for (int index = int(scene.images.size()) - 1; index >= 0; --index)
            m_images.insert(memberAt(keptIn(scene.images[index].formatData), imageKey).toString(), index);
    }

    /// Without the members at these paths, and with names and contents for marks.
    void settle(FormatData& data, std::initializer_list<QStringView> without = {}) {
        QCborMap json = keptIn(data);
        for (const QStringView path : without)
            take(json, path);
        replace(data, json);
    }

    void replace(FormatData& data, const QCborMap& json) {
        data.remove(QLatin1String("gltf"));
        if (const QCborMap plain = json.isEmpty() ? json : plainMembers(json, false); !plain.isEmpty())
            data.insert(QLatin1String("gltf"), plain);
    }

    bool names(int image) const { return m_named.contains(image); }

private:
    QCborMap plainMembers(const QCborMap& object, bool isInArray) {
        // How data is stored, and what its parts are called.
        static const QStringList bookKeeping{"$version", "$order",           "$name", "$of_mesh", "$sparse",
                                             "$strided", "$without_tangents"};
        static const QStringList headerLists{"$accessors", "$targets", "$matrices",
                                             "$input",     "$output",  "$instancing"};
        QCborMap plain;
        for (const auto& [name, member] : object) {
            const QString key = name.toString();
            if (bookKeeping.contains(key))
                continue;
            const QCborValue value =
                key == "extras" ? member
                                : plainValue(headerLists.contains(key) ? extrasIn(member) : member, isInArray);
            if (!value.isUndefined() && (value != QCborMap() || !(key.startsWith('$') || key == "extras")))
                plain.insert(key.startsWith('$') ? key.sliced(1) : key, value);
        }
        return plain;
    }

    /// Only the extras and extensions in and below a value.
    static QCborValue extrasIn(const QCborValue& value) {
        QCborMap found;
        for (const QCborArray items = value.toArray(); const auto& item : items)
            putAny(found, QString::number(found.size()), extrasIn(item));
        for (const QCborMap members = value.toMap(); const auto& [key, member] : members) {
            const QCborValue inner =
                key == QCborValue("extras") || key == QCborValue("extensions") ? member : extrasIn(member);
            if (inner != QCborMap())
                found.insert(key, inner);
        }
        return found;
    }

    /// A comparison follows an image's reference only outside arrays.
    QCborValue plainValue(const QCborValue& value, bool isInArray) {
        if (value.isTag())
            return '\'' + nameOf(m_scene, referencedObject(value)) + '\'';
        if (value.isByteArray())
            return digestText(value.toByteArray());
        if (value.isArray()) {
            QCborArray plain;
            for (const QCborArray items = value.toArray(); const auto& item : items)
                plain.append(plainValue(item, true));
            return plain;
        }
        if (!value.isMap())
            return value;
        QCborMap object = value.toMap();
        if (has(object, marks::image)) {
            const int image = m_images.value(memberAt(object, marks::image).toString(), -1);
            m_named.insert(image);
            return isInArray ? digestText(m_scene.images.value(image).bytes) : imageReference(image);
        }
        for (const QStringView path :
             {u"$texture/name", u"$sampler/name", u"$accessor/name", u"$view/name", u"$held/index"})
            take(object, path);
        for (const auto& [key, plain] : {std::pair(u"$sampler/wrapS", 10497),
                                         {u"$sampler/wrapT", 10497},
                                         {u"$sampler/magFilter", 9729},
                                         {u"$sampler/minFilter", 9987}}) {
            if (memberAt(object, key) == plain)
                take(object, key);
        }
        return plainMembers(object, isInArray);
    }

    const Scene& m_scene;
    QHash<QString, int> m_images;
    QSet<int> m_named;
};

/// Custom properties exist only to be keyed. Their values go into the JSON, and those with tracks stay, by name.
void settleCustomProperties(Material& material, QCborMap& json, QList<Clip>& clips) {
    const auto isKeyed = [&](Channel channel) {
        return std::ranges::any_of(std::as_const(clips), [&](const Clip& clip) {
            return clip.find({material.id, channel});
        });
    };
    writeNumbers(material, json, [&](const Pointer& pointer) { return isKeyed(pointer.first); });
    const Channel first = channelOf(*findProperty(ObjectKind::Material, u"custom"), 0);
    std::multimap<QString, int> keyed;
    for (int index = 0; index < material.customProperties.size(); ++index) {
        if (isKeyed(Channel(int(first) + index)))
            keyed.emplace(material.customProperties[index].name, index);
    }
    const QList<CustomProperty> all = std::exchange(material.customProperties, {});
    std::map<Channel, Channel> moves;
    for (const auto& [name, index] : keyed) {
        moves[Channel(int(first) + index)] = Channel(int(first) + material.customProperties.size());
        material.customProperties.append({name, all[index].value});
    }
    for (Clip& clip : moves.empty() ? std::span<Clip>() : std::span(clips)) {
        for (Track& track : clip.tracks) {
            if (track.id.object == material.id && moves.contains(track.id.channel))
                track.id.channel = moves[track.id.channel];
        }
        std::ranges::sort(clip.tracks, {}, &Track::id);
    }
}

/// A material's JSON without what the model holds. The parts that show it hold its alpha mode and its sides.
QCborMap significantIn(Material& material, bool isShown, QList<Clip>& clips) {
    QCborMap json = keptIn(material.formatData);
    if (!material.customProperties.isEmpty())
        settleCustomProperties(material, json, clips);
    const std::array paths = texturePathsOf(json);
    takeNumbers(material, json);
    for (std::size_t slot = 0; slot < mapSlots.size(); ++slot) {
        const QCborMap use = objectAt(json, paths[slot]);
        const bool isForeign = has(use, u"index") && imageKeysOf(memberAt(use, u"index")).isEmpty();
        if (material.*mapSlots[slot].image >= 0) {
            putAny(json, paths[slot], withoutMapping(use));
        } else if (!isForeign) {
            take(json, paths[slot]);
            material.*mapSlots[slot].mapping = {};
        }
    }
    material.normalScale = material.normalImage < 0 ? 1 : material.normalScale;
    material.occlusionStrength = material.occlusionImage < 0 ? 1 : material.occlusionStrength;
    take(json, u"name");
    take(json, u"extensions/KHR_materials_unlit");
    if (isShown || memberAt(json, u"alphaMode") != "MASK" || memberAt(json, u"alphaCutoff") == 0.5)
        take(json, u"alphaCutoff");
    if (isShown || memberAt(json, u"alphaMode") == "OPAQUE")
        take(json, u"alphaMode");
    if (isShown || memberAt(json, u"doubleSided").isFalse())
        take(json, u"doubleSided");
    return json;
}

/// Other formats have a texture's transform in the UVs, and the emission's strength in its colour.
void bakeStillMaterials(Scene& scene) {
    QList<int> still;
    QSet<int> ofVariants;
    for (const Part& part : std::as_const(scene.parts)) {
        for (const VariantMaterial& look : part.variants)
            ofVariants << look.material << part.material;
    }
    for (int index = 0; index < scene.materials.size(); ++index) {
        Material& material = scene.materials[index];
        const auto isKeyed = [&](const char* word) {
            return std::ranges::any_of(std::as_const(scene.clips), [&](const Clip& clip) {
                return std::ranges::any_of(clip.tracksOf(material.id), [&](const Track& track) {
                    return QLatin1String(specOf(track.id.channel).name).contains(QLatin1String(word));
                });
            });
        };
        if (isKeyed("emission"))
            continue;
        material.emission *= std::exchange(material.emissionStrength, 1);
        if (!isKeyed("_map_") && hasOneMapping(material) && !ofVariants.contains(index) &&
            std::ranges::count(std::as_const(scene.parts), index, &Part::material) > 0)
            still.append(index);
    }
    bakeMappings(scene, still);
}

void settleMaterials(Scene& scene, Comparer& comparer) {
    QSet<int> shown;
    for (const Part& part : std::as_const(scene.parts))
        shown.insert(part.material);
    for (int index = 0; index < scene.materials.size(); ++index) {
        Material& material = scene.materials[index];
        comparer.replace(material.formatData, significantIn(material, shown.contains(index), scene.clips));
    }
    bakeStillMaterials(scene);
}

void settleParts(Scene& scene, Comparer& comparer) {
    for (Part& part : scene.parts) {
        comparer.settle(part.formatData, {u"$mesh/weights", u"$mesh/extras/targetNames", u"extras/targetNames",
                                          u"$skin/name", u"$skin/skeleton"});
        for (VariantMaterial& look : part.variants)
            comparer.settle(look.formatData, {u"name"});
    }
    for (int index = 0; index < scene.nodes.size(); ++index) {
        if (Node node = scene.nodes.at(index); !node.formatData.isEmpty()) {
            comparer.settle(node.formatData, {u"name", u"weights", u"extensions/KHR_node_visibility/visible"});
            scene.nodes.update(node);
        }
    }
}

/// An image is in a glTF scene only because something names it, which may have gone since.
void settleImages(Scene& scene, Comparer& comparer, const QCborArray& unused) {
    for (int index = 0; index < scene.images.size(); ++index) {
        const QCborValue key = memberAt(keptIn(scene.images[index].formatData), imageKey);
        const auto hasIt = [&](const Material& material) { return hasInSlot(material, index); };
        if (key.isString() && !scene.isFlat && !comparer.names(index) &&
            !unused.contains(marked(marks::image, key)) &&
            std::ranges::none_of(std::as_const(scene.materials), hasIt))
            scene.images[index] = {};
        comparer.settle(scene.images[index].formatData, {imageKey, u"name", u"mimeType"});
    }
}

} // namespace

Scene comparableScene(Scene scene) {
    const Scene whole = withCurrentFormatData(std::move(scene));
    Scene plain = whole;
    Comparer comparer(whole);
    settleMaterials(plain, comparer);
    settleParts(plain, comparer);
    for (Light& light : plain.lights)
        comparer.settle(light.formatData, {u"name"});
    for (SceneCamera& camera : plain.cameras)
        comparer.settle(camera.formatData);
    for (Subscene& subscene : plain.subscenes)
        comparer.settle(subscene.formatData);
    for (Variant& variant : plain.variants)
        comparer.settle(variant.formatData);
    for (Clip& clip : plain.clips) {
        comparer.settle(clip.formatData, {u"extras/keyloom", u"control"});
        for (qsizetype track = 0; track < clip.tracks.size(); ++track) {
            if (!clip.tracks.at(track).formatData.isEmpty())
                comparer.settle(clip.tracks[track].formatData);
        }
    }
    // Unused materials and images are in the model, and an unused skin only marks bones.
    comparer.settle(plain.formatData,
                    {u"extensionsUsed", u"extensionsRequired", u"asset/minVersion", u"$unused/materials",
                     u"$unused/images", u"$unused/skins", u"$unused/samplers"});
    settleImages(plain, comparer, arrayAt(keptIn(whole.formatData), u"$unused/images"));
    return plain;
}

} // namespace keyloom::gltf
