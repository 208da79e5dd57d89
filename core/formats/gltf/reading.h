#pragma once

#include "core/formats/gltf/asset.h"

#include <QSet>

#include <algorithm>

namespace keyloom::gltf {

/// Which UVs a material's textures use. The model has one set, so the transform is baked into it.
struct Mapping {
    int set = 0;
    Mat3 transform{1};
    bool operator==(const Mapping&) const = default;
};

/// What the steps of reading one file share.
struct Reading {
    Asset& asset;
    const ReadRequest& request;
    Warnings& warnings;
    Scene scene;
    std::vector<NodeId> nodes; ///< By the file's index; None for one that is not in the scene.
    QList<DrawState> materialStates;
    QList<Mapping> materialMappings;
};

/// An array of exactly this many numbers, or else `otherwise`.
template <glm::length_t Size>
glm::vec<Size, double> vectorOf(const Json& array, glm::vec<Size, double> otherwise) {
    const std::vector<Json> items = array.items();
    for (glm::length_t index = 0; index < Size && items.size() == Size; ++index)
        otherwise[index] = items[index].number(otherwise[index]);
    return otherwise;
}

/// The enumerator whose name the value is.
template <typename Enum, std::size_t Size>
std::optional<Enum> named(const Json& value, const std::array<const char*, Size>& names) {
    const auto found = std::ranges::find(names, value.string(), [](const char* name) { return QString(name); });
    return found == names.end() ? std::nullopt : std::optional(Enum(found - names.begin()));
}

/// Those of the members that the object has.
QCborMap membersOf(const Json& object, std::initializer_list<const char*> keys);

Result<Scene> readScene(const ReadRequest& request, Warnings& warnings);
void readMaterials(Reading& reading);
void readMeshes(Reading& reading);
Status readClips(Reading& reading);
/// Reports, as losses, all else that the file has and the scene has not. It comes last.
void reportUnread(Reading& reading);
/// Bytes that are equal for equal values, however they are spelt.
QByteArray contentOf(const Json& value);
/// Those of a list of extensions that the reader does not follow.
QStringList unknownExtensions(const Json& names);
/// See FormatPlugin::comparable().
Scene comparableScene(Scene scene);
/// Supplies the accessors of a primitive that KHR_draco_mesh_compression holds.
void decompress(const Json& primitive, Asset& asset);

} // namespace keyloom::gltf
