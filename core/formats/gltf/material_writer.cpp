#include "core/formats/gltf/material_json.h"
#include "core/formats/gltf/writing.h"

#include <algorithm>
#include <numeric>

namespace keyloom::gltf {
namespace {

/// What the material's own JSON says, for one that no part shows.
DrawState keptStateOf(const Material& material) {
    const QCborMap json = keptIn(material.formatData);
    const QString mode = memberAt(json, u"alphaMode").toString();
    return {.alpha = mode == "MASK" ? AlphaMode::Cutout : (mode == "BLEND" ? AlphaMode::Blend : AlphaMode::Opaque),
            .alphaCutoff = memberAt(json, u"alphaCutoff").toDouble(0.5),
            .isTwoSided = memberAt(json, u"doubleSided").isTrue()};
}

void setState(QCborMap& json, const DrawState& state, bool hasKeyedCutoff) {
    const bool staysAsItWas =
        memberAt(json, u"alphaMode").toString("OPAQUE") == alphaModeNames[std::size_t(state.alpha)];
    if (!staysAsItWas)
        put(json, u"alphaMode", alphaModeNames[std::size_t(state.alpha)]);
    if (state.alpha == AlphaMode::Cutout && !hasKeyedCutoff)
        put(json, u"alphaCutoff", std::max(state.alphaCutoff, 0.0));
    else if (!staysAsItWas && !hasKeyedCutoff)
        take(json, u"alphaCutoff");
    if (state.isTwoSided || has(json, u"doubleSided"))
        put(json, u"doubleSided", state.isTwoSided);
}

/// By index into the scene's, in the order that they are written.
std::vector<int> materialOrder(const Scene& scene) {
    QHash<quint32, qsizetype> ranks;
    const QCborArray numbered = arrayAt(keptIn(scene.formatData), u"$order/materials");
    for (qsizetype rank = 0; rank < numbered.size(); ++rank)
        ranks.insert(quint32(referencedObject(numbered[rank])), rank);
    ranks.remove(0);
    std::vector<int> order(scene.materials.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](int index) { return ranks.value(quint32(scene.materials[index].id), numbered.size()); });
    return order;
}

} // namespace

MaterialWriter::MaterialWriter(Writing& writing) : m_writing(writing) {
    const Scene& scene = writing.scene;
    std::map<int, DrawState> states;
    for (const Part& part : scene.parts) {
        const bool hasTangents =
            std::ranges::count(part.mesh->attributes, VertexAttribute::Role::Tangent, &VertexAttribute::role) > 0;
        for (const VariantMaterial& look : QList{VariantMaterial{-1, part.material, part.state}} + part.variants) {
            states.emplace(look.material, look.state);
            if (!hasTangents)
                m_lackingTangents.insert(look.material);
        }
    }
    for (const int index : materialOrder(scene)) {
        // Some readers make up materials that no file has, and leave them unused.
        const Material& material = scene.materials[index];
        if (states.contains(index) || !material.formatData.isEmpty() || material.id != ObjectId::None)
            use(index, states.contains(index) ? states[index] : keptStateOf(material));
    }
}

MaterialWriter::Written MaterialWriter::use(int material, const DrawState& state) {
    if (material < 0 && state.alpha == AlphaMode::Opaque && !state.isTwoSided)
        return {};
    const auto [entry, isNew] = m_written.try_emplace({material, state.alpha, state.alphaCutoff, state.isTwoSided});
    if (!isNew)
        return entry->second;
    const Material source = m_writing.scene.materials.value(material);
    QCborMap json = jsonOf(source);
    setState(json, state, source.alphaCutoff.has_value());
    if (m_lackingTangents.contains(material) && needsTangents(json) && !has(json, u"$without_tangents")) {
        for (const QStringView path : tangentUsers)
            take(json, path);
        m_withoutTangents.append(source.name);
    }
    entry->second = {m_writing.output.add("materials", json),
                     json.toCborValue().toCbor().contains(marks::texture.toLatin1())};
    if (source.id != ObjectId::None)
        m_writing.indices.emplace(source.id, entry->second.index);
    return entry->second;
}

void MaterialWriter::report() const {
    QList<Loss>& losses = m_writing.report.losses;
    if (!m_withoutTangents.isEmpty())
        losses.append(
            {false, Tr::tr("the anisotropy or clear coat bumps of %1 were left out, since they need tangents")
                        .arg(quotedList(m_withoutTangents))});
    if (!m_nightGlows.isEmpty())
        losses.append({false, Tr::tr("the night textures %1 were left out, since they would glow by day too")
                                  .arg(quotedList(m_nightGlows))});
}

/// A slot whose image cannot be written is emptied.
void MaterialWriter::setTextures(Material& material, QCborMap& json) {
    const std::array paths = texturePathsOf(json);
    for (std::size_t slot = 0; slot < mapSlots.size(); ++slot) {
        int& image = material.*mapSlots[slot].image;
        QCborMap use = objectAt(json, paths[slot]);
        const QString keptKey = imageKeysOf(memberAt(use, u"index")).value(0);
        // Its picture is of a kind that only an extension knows.
        if (image < 0 && keptKey.isEmpty() && has(use, u"index"))
            continue;
        const bool isAsItWas =
            image >= 0 && memberAt(keptIn(m_writing.scene.images[image].formatData), imageKey) == keptKey;
        if (image >= 0 && (!isAsItWas || has(use, u"index/$texture/source")) && !m_writing.images.isUsable(image))
            image = -1;
        if (image >= 0 && !isAsItWas)
            put(use, u"index", marked(marks::texture, QCborMap{{"source", marked(marks::image, image)}}));
        putAny(json, paths[slot], image < 0 ? QCborMap() : withMapping(use, material.*mapSlots[slot].mapping));
    }
}

QCborMap MaterialWriter::jsonOf(Material material) {
    QCborMap json = keptIn(material.formatData);
    const bool hasGlowImage = material.emissionImage >= 0;
    if (const QString night = m_writing.scene.images.value(material.emissionImage).path;
        material.glowsOnlyAtNight && hasGlowImage && !m_nightGlows.contains(night))
        m_nightGlows.append(night);
    material.emissionImage = material.glowsOnlyAtNight ? -1 : material.emissionImage;
    setTextures(material, json);

    const auto isKeyed = [&](const Pointer& pointer) { return m_writing.isKeyed(material.id, pointer); };
    if (material.glowsOnlyAtNight || (hasGlowImage && material.emissionImage < 0))
        material.emission = Vec3(0);
    const auto ofEmission = [&](const Pointer& pointer) {
        return pointer.path.contains("missive") && isKeyed(pointer);
    };
    if (const double most = std::max({material.emission.r, material.emission.g, material.emission.b});
        most > 1 && std::ranges::none_of(pointersOf(material), ofEmission)) {
        material.emission /= most;
        material.emissionStrength *= most;
    }
    // A pointer may name a default, but not within an object that is missing.
    writeNumbers(material, json, [&](const Pointer& pointer) {
        return isKeyed(pointer) && pointer.path.contains('/') && !has(json, pointer.path.section('/', 0, -2));
    });
    if (material.isUnlit && !has(json, u"extensions/KHR_materials_unlit"))
        put(json, u"extensions/KHR_materials_unlit", QCborMap());
    else if (!material.isUnlit)
        take(json, u"extensions/KHR_materials_unlit");
    putAny(json, u"name", material.name);
    return json;
}

} // namespace keyloom::gltf
