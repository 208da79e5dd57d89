#include "core/formats/gltf/pointers.h"

#include <QRegularExpression>

namespace keyloom::gltf {
namespace {

constexpr Range unitRange{0, 1};
constexpr Range notNegative{0, infinity};

Channel channelNamed(ObjectKind owner, const QString& name) {
    return channelOf(*findProperty(owner, name), 0);
}

QString specularGlossinessPath(const QCborMap& material) {
    const QString path = QString("extensions/") + specularGlossiness;
    return has(material, path) ? path : QString();
}

/// As the specifications of the KHR_materials extensions have it.
double defaultOf(const QString& path) {
    static const QHash<QString, double> defaults{{"ior", 1.5},
                                                 {"iridescenceIor", 1.3},
                                                 {"iridescenceThicknessMinimum", 100},
                                                 {"iridescenceThicknessMaximum", 400},
                                                 {"attenuationDistance", std::numeric_limits<float>::max()},
                                                 {"attenuationColor", 1},
                                                 {"specularFactor", 1},
                                                 {"specularColorFactor", 1},
                                                 {"glossinessFactor", 1},
                                                 {"baseColorFactor", 1},
                                                 {"diffuseTransmissionColorFactor", 1},
                                                 {"scale", 1},
                                                 {"strength", 1}};
    return defaults.value(path.section('/', -1));
}

} // namespace

std::array<QString, mapSlots.size()> texturePathsOf(const QCborMap& material) {
    const QString legacy = specularGlossinessPath(material);
    return {legacy.isEmpty() ? "pbrMetallicRoughness/baseColorTexture" : legacy + "/diffuseTexture",
            "emissiveTexture", "normalTexture", "pbrMetallicRoughness/metallicRoughnessTexture",
            "occlusionTexture"};
}

QList<Pointer> pointersOf(const Material& material) {
    const auto named = [](const QString& name) { return channelNamed(ObjectKind::Material, name); };
    const QCborMap kept = keptIn(material.formatData);
    const QString legacy = specularGlossinessPath(kept);
    // A material of specular and glossiness alone is no metal.
    const double metallic = legacy.isEmpty() || has(kept, u"pbrMetallicRoughness") ? 1 : 0;
    QList<Pointer> all{{legacy.isEmpty() ? "pbrMetallicRoughness/baseColorFactor" : legacy + "/diffuseFactor",
                        named("colour"), 4, 1, unitRange},
                       {"pbrMetallicRoughness/metallicFactor", named("metallic"), 1, metallic, unitRange},
                       {"pbrMetallicRoughness/roughnessFactor", named("roughness"), 1, 1, unitRange},
                       {"emissiveFactor", named("emission"), 3, 0, unitRange},
                       {"extensions/KHR_materials_emissive_strength/emissiveStrength", named("emission_strength"),
                        1, 1, notNegative},
                       {"normalTexture/scale", named("normal_scale"), 1, 1},
                       {"occlusionTexture/strength", named("occlusion_strength"), 1, 1, unitRange},
                       {"alphaCutoff", named("alpha_cutoff"), 1, 0.5, notNegative}};
    const std::array<QString, mapSlots.size()> maps{"colour", "emission", "normal", "metal_roughness", "occlusion"};
    const std::array paths = texturePathsOf(kept);
    for (std::size_t slot = 0; slot < maps.size(); ++slot) {
        const QString transform = paths[slot] + "/extensions/KHR_texture_transform/";
        all.append({transform + "offset", named(maps[slot] + "_map_offset"), 2});
        all.append({transform + "rotation", named(maps[slot] + "_map_rotation"), 1});
        all.append({transform + "scale", named(maps[slot] + "_map_scale"), 2, 1});
    }
    // The components of a vector follow one another, each with its path.
    for (int index = 0; index < material.customProperties.size(); ++index) {
        const QString path = memberAt(keptIn(material.customProperties[index].formatData), u"path").toString();
        if (index > 0 && all.back().path == path)
            ++all.back().width;
        else if (!path.isEmpty())
            all.append({path, Channel(int(named("custom")) + index), 1, defaultOf(path)});
    }
    return all;
}

QList<Pointer> pointersOf(const Light& /*light*/) {
    const auto named = [](const QString& name) { return channelNamed(ObjectKind::Light, name); };
    return {{"color", named("colour"), 3, 1, unitRange},
            {"intensity", named("intensity"), 1, 1, notNegative},
            {"range", named("range"), 1, 0, notNegative},
            {"spot/innerConeAngle", named("inner_cone_angle"), 1, 0, notNegative},
            {"spot/outerConeAngle", named("cone_angle"), 1, pi / 4, {1e-4, 1.570796}}};
}

QList<Pointer> pointersOf(const SceneCamera& camera) {
    const auto named = [](const QString& name) { return channelNamed(ObjectKind::Camera, name); };
    if (camera.isOrthographic)
        return {{.path = "orthographic/ymag", .first = named("view_height"), .fallback = 1, .factor = 2},
                {.path = "orthographic/xmag", .first = named("view_width"), .factor = 2},
                {"orthographic/znear", named("near"), 1, 0.1},
                {"orthographic/zfar", named("far")}};
    return {{"perspective/yfov", named("field_of_view"), 1, pi / 4},
            {"perspective/aspectRatio", named("aspect")},
            {"perspective/znear", named("near"), 1, 0.1},
            {"perspective/zfar", named("far")}};
}

Pointer addCustomPointer(Material& material, const QString& path, int width) {
    static const QRegularExpression extension("extensions/(KHR_materials_[^/]*|KHR_texture_transform)/");
    const QString name = QString(path).remove(extension).replace('/', '.');
    const QCborValue value = memberAt(keptIn(material.formatData), path);
    const QCborArray numbers = value.isArray() ? value.toArray() : QCborArray{value};
    for (int part = 0; part < width; ++part) {
        const QChar letter = (path.contains("Color") ? u"rgba" : u"xyzw")[part];
        material.customProperties.append({width == 1 ? name : name + '.' + letter,
                                          numbers.at(part).toDouble(defaultOf(path)), keeping({{"path", path}})});
    }
    return pointersOf(material).back();
}

} // namespace keyloom::gltf
