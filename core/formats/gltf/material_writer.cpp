#include "core/formats/gltf/writing.h"
#include "core/image/image_codec.h"

#include <algorithm>

namespace keyloom::gltf {
namespace {

QCborMap within(const QCborMap& map, const char* key) {
    return map.value(QLatin1String(key)).toMap();
}

/// Meshes are written with no tangents, and readers compute those only for a material that has a normal map.
bool dropWhatNeedsTangents(QJsonObject& extensions) {
    QJsonObject coat = extensions.value("KHR_materials_clearcoat").toObject();
    const bool hadBumps = !coat.take("clearcoatNormalTexture").isUndefined();
    if (hadBumps)
        extensions.insert("KHR_materials_clearcoat", coat);
    return !extensions.take("KHR_materials_anisotropy").isUndefined() || hadBumps;
}

} // namespace

MaterialWriter::Written MaterialWriter::use(const Part& part) {
    const DrawState& state = part.state;
    if (part.material < 0 && state.alpha == AlphaMode::Opaque && !state.isTwoSided)
        return {};
    const auto [entry, isNew] =
        m_written.try_emplace({part.material, state.alpha, state.alphaCutoff, state.isTwoSided});
    if (!isNew)
        return entry->second;
    m_needsUvs = false;
    QJsonObject json = jsonOf(m_writing.scene.materialOf(part));
    json.insert("alphaMode", alphaModeNames[std::size_t(state.alpha)]);
    json.insert("alphaCutoff", state.alpha == AlphaMode::Cutout ? QJsonValue(std::max(state.alphaCutoff, 0.0))
                                                                : QJsonValue::Undefined);
    json.insert("doubleSided", state.isTwoSided);
    return entry->second = {m_writing.output.add("materials", json), m_needsUvs};
}

void MaterialWriter::report() const {
    QList<Loss>& losses = m_writing.report.losses;
    if (!m_lostImages.isEmpty())
        losses.append(
            {false, Tr::tr("the missing or damaged textures %1 were left out").arg(quotedList(m_lostImages))});
    if (!m_withoutTangents.isEmpty())
        losses.append(
            {false, Tr::tr("the anisotropy or clear coat bumps of %1 were left out, since they need tangents")
                        .arg(quotedList(m_withoutTangents))});
    if (!m_nightGlows.isEmpty())
        losses.append({false, Tr::tr("the night textures %1 were left out, since they would glow by day too")
                                  .arg(quotedList(m_nightGlows))});
}

QJsonObject MaterialWriter::jsonOf(const Material& material) {
    const QCborMap kept = keptIn(material.formatData);
    const QCborMap legacy = within(kept, "extensions").value(QLatin1String(specularGlossiness)).toMap();
    QJsonObject json = restored(kept);
    json.insert("name", material.name);
    QJsonObject extensions = json.take("extensions").toObject();

    QJsonObject surface = json.value("pbrMetallicRoughness").toObject();
    if (kept.isEmpty() || (!legacy.isEmpty() && surface.isEmpty()))
        surface.insert("metallicFactor", 0);
    const auto setColour = [&](QJsonObject& owner, const char* factor, const char* texture,
                               const QCborMap& keptOwner) {
        owner.insert(factor, arrayOf(glm::clamp(material.colour, 0.0, 1.0)));
        setTexture(owner, texture, material.image, within(keptOwner, texture));
    };
    setColour(surface, "baseColorFactor", "baseColorTexture", within(kept, "pbrMetallicRoughness"));
    json.insert("pbrMetallicRoughness", surface);
    if (QJsonObject old = extensions.value(QLatin1String(specularGlossiness)).toObject(); !old.isEmpty()) {
        setColour(old, "diffuseFactor", "diffuseTexture", legacy);
        extensions.insert(specularGlossiness, old);
    }

    if (const QString night = m_writing.scene.images.value(material.emissionImage).path;
        material.glowsOnlyAtNight && material.emissionImage >= 0 && !m_nightGlows.contains(night))
        m_nightGlows.append(night);
    const bool lacksGlow =
        material.glowsOnlyAtNight || (material.emissionImage >= 0 && imageFor(material.emissionImage) < 0);
    const Vec3 emission = lacksGlow ? Vec3(0) : glm::max(material.emission, 0.0);
    const double strength = std::max({1.0, emission.r, emission.g, emission.b});
    json.insert("emissiveFactor", arrayOf(emission / strength));
    setTexture(json, "emissiveTexture", lacksGlow ? -1 : material.emissionImage, within(kept, "emissiveTexture"));
    setTexture(json, "normalTexture", material.normalImage, within(kept, "normalTexture"));

    extensions.insert("KHR_materials_unlit", material.isUnlit ? QJsonValue(QJsonObject()) : QJsonValue::Undefined);
    extensions.insert("KHR_materials_emissive_strength",
                      strength > 1 ? QJsonValue(QJsonObject{{"emissiveStrength", strength}})
                                   : QJsonValue::Undefined);
    if (!json.contains("normalTexture") && dropWhatNeedsTangents(extensions))
        m_withoutTangents.append(material.name);
    // Any other extension may point into lists that are not written.
    for (const QString& name : extensions.keys()) {
        if (name.startsWith("KHR_materials_"))
            m_writing.output.useExtension(name);
        else
            extensions.remove(name);
    }
    if (!extensions.isEmpty())
        json.insert("extensions", extensions);
    return json;
}

QJsonObject MaterialWriter::restored(const QCborMap& kept) {
    QJsonObject json;
    const QList<Image>& images = m_writing.scene.images;
    for (auto member = kept.begin(); member != kept.end(); ++member) {
        const QString key = member.key().toString();
        const QCborMap inner = member.value().toMap();
        if (inner.contains(imageKey)) {
            const auto image = std::find_if(images.begin(), images.end(), [&](const Image& each) {
                return keptIn(each.formatData).value(imageKey) == inner.value(imageKey);
            });
            setTexture(json, key, image == images.end() ? -1 : int(image - images.begin()), inner);
            if (image == images.end())
                m_lostImages.append(key);
        } else {
            json.insert(key, member.value().isMap() ? restored(inner) : member.value().toJsonValue());
        }
    }
    return json;
}

void MaterialWriter::setTexture(QJsonObject& owner, const QString& key, int image, const QCborMap& kept) {
    const int source = image < 0 ? -1 : imageFor(image);
    if (source < 0)
        return owner.remove(key);
    QJsonObject use = kept.toJsonObject();
    use.remove(imageKey);
    QJsonObject texture{{"source", source}};
    if (const QJsonObject sampler = use.take("sampler").toObject(); !sampler.isEmpty())
        texture.insert("sampler", m_writing.output.share("samplers", sampler));
    use.insert("index", m_writing.output.share("textures", texture));
    owner.insert(key, use);
    m_needsUvs = true;
}

int MaterialWriter::imageFor(int image) {
    if (m_images.contains(image))
        return m_images.value(image);
    const Image& source = m_writing.scene.images[image];
    const bool isJpeg = source.bytes.startsWith("\xFF\xD8");
    QByteArray bytes = imageSize(source.bytes).isValid() ? source.bytes : QByteArray();
    if (!isJpeg && !bytes.startsWith("\x89PNG"))
        bytes = decodeImage(bytes).map(encodePng).value_or(QByteArray());
    if (bytes.isEmpty()) {
        m_lostImages.append(source.path);
        return *m_images.insert(image, -1);
    }
    const QJsonObject json{{"name", source.path},
                           {"mimeType", isJpeg ? "image/jpeg" : "image/png"},
                           {"bufferView", m_writing.output.addView(bytes)}};
    return *m_images.insert(image, m_writing.output.add("images", json));
}

} // namespace keyloom::gltf
