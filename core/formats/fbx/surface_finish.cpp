#include "core/formats/fbx/surface_finish.h"

#include "core/scene/material_inputs.h"

namespace keyloom::fbx {
namespace {

using PropertyNames = std::initializer_list<const char*>;

/// Maya's Standard Surface and Stingray materials, and 3ds Max's Physical and PBR materials.
constexpr std::array metalProperties{"Maya|metalness", "Maya|metallic", "3dsMax|Parameters|metalness",
                                     "3dsMax|main|metalness"};
constexpr std::array roughnessProperties{"Maya|specularRoughness", "Maya|roughness", "3dsMax|Parameters|roughness",
                                         "3dsMax|main|roughness"};

const char* firstOf(const PropertyMap& properties, std::span<const char* const> names) {
    const auto found = std::ranges::find_if(names, [&](const char* name) { return properties.has(name); });
    return found == names.end() ? nullptr : *found;
}

/// Phong's reflection stands for metal only if it has the surface's own colour, as Blender writes it. Maya gives
/// every Phong material a reflection factor of 0.5, with a black reflection.
bool reflectsOwnColour(const PropertyMap& properties) {
    const Vec3 reflection = properties.vector("ReflectionColor", Vec3(-1));
    return glm::distance(reflection, properties.vector("DiffuseColor", Vec3(0.8))) < 1e-6 &&
           (reflection != Vec3(0) || properties.number("ReflectionFactor") != 0.5);
}

/// 3ds Max can keep glossiness in the place of roughness.
bool holdsGlossiness(const PropertyMap& properties) {
    return properties.number("3dsMax|Parameters|roughness_inv") != 0;
}

double metallicIn(const PropertyMap& properties) {
    const char* own = firstOf(properties, metalProperties);
    return std::clamp(own                             ? properties.number(own)
                      : reflectsOwnColour(properties) ? properties.number("ReflectionFactor")
                                                      : 0,
                      0.0, 1.0);
}

double roughnessIn(const PropertyMap& properties) {
    if (const char* own = firstOf(properties, roughnessProperties)) {
        const double value = std::clamp(properties.number(own), 0.0, 1.0);
        return holdsGlossiness(properties) ? 1 - value : value;
    }
    // As Blender reads and writes it.
    const double exponent = properties.number("ShininessExponent", properties.number("Shininess"));
    return 1 - std::sqrt(std::clamp(exponent, 0.0, 100.0)) / 10;
}

} // namespace

void readFinish(Material& material, const PropertyMap& properties) {
    material.metallic = metallicIn(properties);
    material.roughness = roughnessIn(properties);
    const QCborMap textures = keptIn(material.formatData, "textures").toMap();
    const auto imageOn = [&](PropertyNames names, const char* phong = nullptr) {
        const auto on = [&](const char* name) {
            return referencedImage(textures.value(QLatin1String(name)).toMap().value(QLatin1String("image")));
        };
        for (const char* name : names) {
            if (on(name) >= 0)
                return on(name);
        }
        return phong && reflectsOwnColour(properties) ? on(phong) : -1;
    };
    const int roughness = imageOn({"Maya|specularRoughness", "Maya|TEX_roughness_map",
                                   "3dsMax|Parameters|roughness_map", "3dsMax|main|roughness_map"},
                                  "ShininessExponent");
    setChannelLayout(material, {.metal = {imageOn({"Maya|metalness", "Maya|TEX_metallic_map",
                                                   "3dsMax|Parameters|metalness_map", "3dsMax|main|metalness_map"},
                                                  "ReflectionFactor")},
                                .roughness = {holdsGlossiness(properties) ? -1 : roughness},
                                .occlusionImage = imageOn({"Maya|TEX_ao_map", "3dsMax|main|ao_map"})});
}

void writeFinish(const Material& material, PropertyMap& properties) {
    if (std::abs(roughnessIn(properties) - material.roughness) > 1e-9) {
        if (const char* own = firstOf(properties, roughnessProperties))
            properties.set(own, "float", holdsGlossiness(properties) ? 1 - material.roughness : material.roughness);
        for (const char* name : {"ShininessExponent", "Shininess"})
            properties.set(name, "Number", std::pow(10 * (1 - material.roughness), 2));
    }
    if (std::abs(metallicIn(properties) - material.metallic) > 1e-9) {
        if (const char* own = firstOf(properties, metalProperties))
            properties.set(own, "float", material.metallic);
        properties.set("ReflectionColor", "Color", properties.vector("DiffuseColor", Vec3(0.8)));
        properties.set("ReflectionFactor", "Number", material.metallic);
    }
}

PropertyMap withoutFinish(PropertyMap properties) {
    const char* metal = firstOf(properties, metalProperties);
    const char* roughness = firstOf(properties, roughnessProperties);
    if (metal) {
        properties.remove(metal);
    } else if (reflectsOwnColour(properties) && properties.number("ReflectionFactor") <= 1) {
        properties.remove("ReflectionColor");
        properties.remove("ReflectionFactor");
    }
    if (roughness || properties.number("ShininessExponent") <= 100)
        properties.remove(roughness ? roughness : "ShininessExponent");
    return properties;
}

} // namespace keyloom::fbx
