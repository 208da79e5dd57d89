#include "core/render/material_shader.h"

#include "core/render/lighting.h"
#include "core/scene/material_inputs.h"

namespace keyloom::gl {
namespace {

/// In the order of the shaders' arrays.
struct ShaderMap {
    const char* image;
    const char* uvs;
    const char* transform;
    TextureMapping Material::*mapping;
    Texture::Use use;
};
constexpr std::array<ShaderMap, 6> shaderMaps{{
    {"colourMap", "colourUvs", "mapTransforms[0]", &Material::colourMapping, Texture::Use::Surface},
    {"emissionMap", "glowUvs", "mapTransforms[1]", &Material::emissionMapping, Texture::Use::Surface},
    {"normalMap", "normalUvs", "mapTransforms[2]", &Material::normalMapping, Texture::Use::Data},
    {"occlusionMap", "occlusionUvs", "mapTransforms[3]", &Material::occlusionMapping, Texture::Use::Data},
    {"metalMap", "metalUvs", "mapTransforms[4]", &Material::metalRoughnessMapping, Texture::Use::Data},
    {"roughnessMap", nullptr, nullptr, &Material::metalRoughnessMapping, Texture::Use::Data},
}};

/// Above the units of plain shading and of QPainter, so that the samplers bound here never meet theirs.
constexpr int firstMapUnit = 8;
constexpr int firstUvUnit = firstMapUnit + int(shaderMaps.size());
constexpr int tangentUnit = firstUvUnit + int(shaderMaps.size());
constexpr int shownSetUnit = tangentUnit + 1;
constexpr int lightUnit = shownSetUnit + 1;

/// The mesh's attribute of this role, counted from 0; null if there is none.
const VertexAttribute* nthAttribute(const Mesh& mesh, VertexAttribute::Role role, int number) {
    for (const VertexAttribute& attribute : mesh.attributes) {
        if (attribute.role == role && number-- == 0)
            return &attribute;
    }
    return nullptr;
}

Vec4 channelMask(int channel, double scale) {
    Vec4 mask(0);
    mask[channel] = scale;
    return mask;
}

} // namespace

Status MaterialShader::build() {
    return m_program.build({"mesh.vert", "material.frag"}, "MATERIAL");
}

void MaterialShader::beginFrame(const View& view) {
    for (int map = 0; map < int(shaderMaps.size()); ++map) {
        m_program.set(shaderMaps.at(map).image, firstMapUnit + map);
        if (shaderMaps.at(map).uvs)
            m_program.set(shaderMaps.at(map).uvs, firstUvUnit + map);
    }
    m_program.set("tangents", tangentUnit);
    m_program.set("shownSet", shownSetUnit);
    m_program.set("lights", lightUnit);
    m_program.set("shading", int(view.display.shading));
    m_program.set("viewToWorld", Mat4(view.camera.axes()));
    m_program.set("isOrthographic", int(view.camera.isOrthographic));

    const Lighting lighting = lightingOf(view);
    m_program.set("skyStrength", lighting.skyStrength);
    m_program.set("lightCount", int(lighting.lights.size()));
    m_lights.upload(lighting.lights, GL_STREAM_DRAW);
    m_lights.bind(lightUnit);
}

void MaterialShader::applyMaterial(const View& view, const Material& material, const DrawState& state,
                                   Cache& cache) {
    const MaterialInputs inputs = inputsOf(material, state, view.scene.images);
    const std::array images{material.image,        material.emissionImage, inputs.normalImage,
                            inputs.occlusionImage, inputs.metalMap.image,  inputs.roughnessMap.image};
    std::array<bool, shaderMaps.size()> isThere{};
    for (int index = 0; index < int(shaderMaps.size()); ++index) {
        const ShaderMap& map = shaderMaps.at(index);
        const TextureMapping& mapping = material.*map.mapping;
        const Texture* texture = cache.texture(view.scene, images.at(index), map.use);
        isThere.at(index) = texture != nullptr;
        const bool isDamaged = index == 0 && !texture && !cache.isDecoding() && material.image >= 0 &&
                               !view.scene.images[material.image].bytes.isEmpty();
        (texture ? *texture : (isDamaged ? cache.placeholder() : cache.white())).bind(firstMapUnit + index);
        cache.sampler(mapping).bind(firstMapUnit + index);
        if (map.transform)
            m_program.set(map.transform, Mat4(mapping.matrix()));
    }
    m_program.set("isUnlit", int(material.isUnlit));
    m_program.set("normalMapping", Vec3(isThere[2], material.normalScale, inputs.normalLacksZ));
    m_program.set("occlusionStrength", material.occlusionStrength);
    // A metal map that cannot be read makes nothing metal.
    m_program.set("metalMask", channelMask(inputs.metalMap.channel,
                                           inputs.metalMap.image >= 0 && !isThere[4] ? 0 : inputs.metalScale));
    m_program.set("roughnessMask", channelMask(inputs.roughnessMap.channel, inputs.roughnessScale));
    m_program.set("roughnessOffset", inputs.roughnessOffset);
}

void MaterialShader::applyMesh(const View& view, const Part& part, Cache& cache) {
    using Role = VertexAttribute::Role;
    const Mesh& mesh = *part.mesh;
    int furtherUvs = 0;
    for (int map = 0; part.material >= 0 && !mesh.attributes.isEmpty() && shaderMaps.at(map).uvs; ++map) {
        const TextureMapping& mapping = view.scene.materials[part.material].*shaderMaps.at(map).mapping;
        if (const Table* uvs = cache.uvSet(part.mesh, mapping.uvSet)) {
            uvs->bind(firstUvUnit + map);
            furtherUvs |= 1 << map;
        }
    }
    const VertexAttribute* tangents = nthAttribute(mesh, Role::Tangent, 0);
    if (tangents && tangents->width >= 3)
        cache.attribute(part.mesh, *tangents).bind(tangentUnit);

    // As `shownWidth` in mesh.vert.
    int shownWidth = 0;
    const int set = view.display.attributeSet;
    if (view.display.shading == Shading::UvSet) {
        const Table* uvs = cache.uvSet(part.mesh, set);
        shownWidth = uvs ? 2 : (set == 0 && !mesh.uvs.empty() ? -2 : 0);
        if (uvs)
            uvs->bind(shownSetUnit);
    } else if (view.display.shading == Shading::ColourSet) {
        const VertexAttribute* colours = nthAttribute(mesh, Role::Colour, set - 1);
        shownWidth = colours && colours->width >= 3 ? colours->width : (set == 0 && !mesh.colours.empty() ? -4 : 0);
        if (shownWidth > 0)
            cache.attribute(part.mesh, *colours).bind(shownSetUnit);
    }
    m_program.set("furtherUvs", furtherUvs);
    m_program.set("tangentWidth", tangents && tangents->width >= 3 ? tangents->width : 0);
    m_program.set("shownWidth", shownWidth);
}

} // namespace keyloom::gl
