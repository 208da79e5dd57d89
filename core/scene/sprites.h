#pragma once

#include "core/scene/scene.h"

#include <array>

/// A 2D scene counts in pixels with Y down, and turns counter-clockwise on screen. In the world it stands upright
/// in the XY plane and faces +Z.
namespace keyloom {

inline constexpr double defaultPixelsPerMetre = 100;

Mat4 flatToWorld(double pixelsPerMetre = defaultPixelsPerMetre);
/// With no nodes and no clips.
Scene newFlatScene();
/// A node that turns about -Z in the form AxisAngle, so that its angle is `flatRotation`.
Node newFlatNode(const QString& name, NodeId parent = NodeId::None);
inline constexpr Channel flatRotation = Channel::RotationW;
/// One that suits the scene, whether that is 2D or 3D.
inline Node newNode(const Scene& scene, const QString& name, NodeId parent) {
    return scene.isFlat ? newFlatNode(name, parent) : Node{.parent = parent, .name = name};
}

/// The picture's top left, top right, bottom right and bottom left, in its node's space.
std::array<Vec2, 4> spriteCorners(const Sprite& sprite);
/// What those corners show, as fractions of the image from its top left.
std::array<Vec2, 4> spriteSource(const Scene& scene, const Sprite& sprite);
/// The indices of the nodes that have a sprite, back to front: by sort, then depth first.
std::vector<int> spriteOrder(const Scene& scene);

/// Gives each sprite that has an image one Part, a textured quad, in drawing order, so that whatever handles parts
/// handles sprites. Call it after any change to a sprite, an image, an atlas or the nodes' order. The quad's
/// material has the tint at rest; Pose::tints has the animated one.
void refreshSprites(Scene& scene);

} // namespace keyloom
