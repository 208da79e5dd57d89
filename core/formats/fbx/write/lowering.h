#pragma once

#include "core/bake/levers.h"
#include "core/formats/fbx/bindings.h"
#include "core/io/format_plugin.h"

/// The steps from any scene to one that FBX can hold as it is.
namespace keyloom::fbx {

/// How far each track may stray, so that all together keep within the tolerance.
class Slacks {
public:
    Slacks() = default;
    Slacks(const Scene& scene, double tolerance);

    /// In the channel's unit.
    double of(int clip, const Track& track) const;
    /// What that may be multiplied by for an error that only this many tracks have.
    double factorAmong(std::size_t tracks) const;

private:
    NodeTree m_nodes;
    std::vector<std::vector<Levers>> m_levers; ///< By clip and node.
    int m_depth = 1;                           ///< The most nodes that move one above another.
    double m_share = 0;                        ///< Metres.
};

/// What the file is meant to hold, and is checked against: time clips only, in the wanted unit, with at most one
/// camera, light or set of meshes on a node.
Result<Scene> intendedScene(const Scene& scene, const WriteRequest& request, Export& report);

/// Leaves Scene::toWorld as a unit and three axes, and every node without an offset.
void lowerSpace(Scene& scene, const Options& options, Export& report);
/// Multiplies every length of the scene, and leaves its world as it is.
void rescale(Scene& scene, double factor);
/// Merges the layers, if FBX would blend them differently or `mustMerge` is set.
Status lowerLayers(Scene& scene, bool mustMerge, const WriteRequest& request, Export& report);
/// Turns each camera's node so that the camera looks along +X, unless the node is a bare lens.
void turnCameras(Scene& scene);
/// Gives every node Euler angles.
void lowerRotations(Scene& scene, const Slacks& slacks, const Progress& progress);
/// With a key on every frame of its clip, and no others.
void bakeEveryFrame(Scene& scene);

/// By node index: nothing hangs on it or follows it but for cameras and lights, and its post-rotation is free to
/// turn those.
std::vector<bool> findFreeToTurn(const Scene& scene);
/// Whether the node was added on reading, only to turn its parent's camera, and is still that.
bool isBareLens(const Scene& scene, const Node& node);

} // namespace keyloom::fbx
