#include "core/formats/gltf/extensions.h"

#include <QHash>
#include <QStringList>

namespace keyloom::gltf {
namespace {

/// By key, or by parent and "/*", the list that an extension's numbers index, where the key's name does not say so.
/// "owner" is the list of the object that has the extension, and an empty name is none.
using ReferenceKeys = QHash<QString, QString>;

const QHash<QString, ReferenceKeys>& vouchedExtensions() {
    static const ReferenceKeys imageSource{{"source", "images"}};
    static const QHash<QString, ReferenceKeys> table{
        {"KHR_texture_basisu", imageSource},
        {"EXT_texture_webp", imageSource},
        {"EXT_texture_avif", imageSource},
        {"MSFT_texture_dds", imageSource},
        {"MSFT_lod", {{"ids", "owner"}}},
        {"KHR_xmp_json_ld", {}},
        {"KHR_node_selectability", {}},
        {"KHR_node_hoverability", {}},
        {"EXT_lights_image_based", {}},
        {"EXT_lights_ies", {}},
        {"EXT_mesh_features", {}},
        {"EXT_instance_features", {}},
        {"EXT_structural_metadata",
         {{"values", "bufferViews"},
          {"arrayOffsets", "bufferViews"},
          {"stringOffsets", "bufferViews"},
          {"index", "textures"}}},
        {"CESIUM_primitive_outline", {}},
        {"VRM",
         {{"firstPersonBone", "nodes"},
          {"bones", "nodes"},
          {"center", "nodes"},
          {"textureProperties/*", "textures"},
          {"floatProperties/*", ""},
          {"vectorProperties/*", ""}}},
        {"VRMC_vrm", {}},
        {"VRMC_vrm_animation", {}},
        {"VRMC_springBone", {{"center", "nodes"}}},
        {"VRMC_springBone_extended_collider", {}},
        {"VRMC_node_constraint", {{"source", "nodes"}}},
        {"VRMC_materials_mtoon", {}},
        {"VRMC_materials_hdr_emissiveMultiplier", {}},
    };
    return table;
}

/// "node", "targetNode" and "nodeIndex" name a node, and "nodes" several.
QString listByName(QString key, bool isInArray) {
    static const std::array<std::pair<QString, QString>, 10> lists{{{"node", "nodes"},
                                                                    {"material", "materials"},
                                                                    {"texture", "textures"},
                                                                    {"image", "images"},
                                                                    {"mesh", "meshes"},
                                                                    {"skin", "skins"},
                                                                    {"camera", "cameras"},
                                                                    {"animation", "animations"},
                                                                    {"accessor", "accessors"},
                                                                    {"bufferView", "bufferViews"}}};
    if (key.endsWith("Index"))
        key.chop(5);
    const auto endsInWord = [&](const QString& word) {
        return key == word || key.endsWith('_' + word) || key.endsWith(word.front().toUpper() + word.sliced(1));
    };
    for (const auto& [one, list] : lists) {
        if (endsInWord(one) || (isInArray && endsInWord(list)))
            return list;
    }
    return {};
}

} // namespace

bool isImplemented(const QString& extension) {
    static const QStringList names{
        "KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression",
        "KHR_mesh_quantization",      "KHR_lights_punctual",     "KHR_texture_transform",
        "KHR_animation_pointer",      "KHR_node_visibility",     "EXT_mesh_gpu_instancing"};
    return names.contains(extension) || extension.startsWith("KHR_materials_");
}

bool isVouchedFor(const QString& extension) {
    return isImplemented(extension) || vouchedExtensions().contains(extension);
}

bool followsMaterialOrder(const QString& extension) {
    return extension == "VRM";
}

QString listNamedAt(const Place& place) {
    static const ReferenceKeys ofCore{
        {"joints", "nodes"},    {"skeleton", "nodes"},   {"inverseBindMatrices", "accessors"},
        {"input", "accessors"}, {"output", "accessors"}, {"targets/*", "accessors"},
        {"source", "images"},   {"sampler", "samplers"}};
    // Its graph has nodes of its own.
    if (place.extension == "KHR_interactivity")
        return {};
    const ReferenceKeys own = place.extension.isEmpty() ? ofCore : vouchedExtensions().value(place.extension);
    for (const QString& key : {place.parent + "/*", place.key}) {
        if (own.contains(key))
            return own[key] == "owner" ? place.owner : own[key];
    }
    if (place.key == "index" && place.parent.endsWith("texture", Qt::CaseInsensitive))
        return "textures";
    const bool ownsVertices = place.owner == "meshes" || place.extension == "EXT_mesh_gpu_instancing";
    if (ownsVertices && !place.isInArray && (place.key == "indices" || place.parent == "attributes"))
        return "accessors";
    return listByName(place.key, place.isInArray);
}

} // namespace keyloom::gltf
