#pragma once

#include "core/formats/gltf/asset.h"
#include "core/formats/gltf/keeper.h"

#include <QSet>

#include <algorithm>

namespace keyloom::gltf {

/// What the steps of reading one file share.
struct Reading {
    Asset& asset;
    const ReadRequest& request;
    Warnings& warnings;
    Scene scene;
    Keeper keeper{asset};
    QList<DrawState> materialStates;
    /// By the file's index, a node for each instance of a node that has some.
    std::map<int, QList<NodeId>> instances;
    /// The scene's cameras and lights, by the index of the file's that they are. Each node has its own.
    std::multimap<int, int> cameras;
    std::multimap<int, int> lights;

    /// The nodes that show the mesh of one of the file's.
    QList<NodeId> showersOf(int node) const {
        return instances.contains(node) ? instances.at(node) : QList{idOfItem(ObjectKind::Node, node)};
    }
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

/// Neighbouring channels of one object, which a channel of an animation drives.
struct ChannelTarget {
    TrackId first;
    int width = 1;
    double factor = 1;     ///< The channels' values over the file's.
    bool isOfMesh = false; ///< The file drives the weights of the node's mesh.
};
/// Makes them keyable too. `width` is that of the sampler's output. Empty for what the model lacks.
QList<ChannelTarget> targetsOf(const Json& target, int width, Reading& reading);

Result<Scene> readScene(const ReadRequest& request, Warnings& warnings);
void readImages(Reading& reading);
void readNodes(Reading& reading);
void readInstances(Reading& reading);
void readMaterials(Reading& reading);
void readMeshes(Reading& reading);
Status readClips(Reading& reading);
/// Keeps what nothing in the scene uses, and the file's numbering where something relies on it. It comes last.
void keepUnused(Reading& reading, QCborMap& root);
/// See FormatPlugin::comparable().
Scene comparableScene(Scene scene);
/// Supplies the accessors of a primitive that KHR_draco_mesh_compression holds.
void decompress(const Json& primitive, Asset& asset);

} // namespace keyloom::gltf
