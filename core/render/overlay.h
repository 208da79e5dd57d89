#pragma once

#include "core/render/view.h"

/// The aids drawn with a scene, as coloured meshes. Their positions are relative to the camera's target, which
/// keeps single precision enough far from the origin.
namespace keyloom {

inline constexpr glm::vec4 selectionColour{1.0F, 0.63F, 0.2F, 1.0F};

struct Overlay {
    Mesh triangles{.primitive = Primitive::Triangles};
    Mesh lines{.primitive = Primitive::Lines};
};

/// Bones, lights, cameras, axes, pivots, and crosses for nodes that have nothing else to show.
Overlay rigOverlay(const View& view);

/// By node index: whether rigOverlay() draws a cross for it.
std::vector<bool> crossedNodes(const Scene& scene);

} // namespace keyloom
