#pragma once

#include "core/sprites/sprite_edits.h"

/// Changes to a 2D scene's images and atlases, which keep its sprites in step.
namespace keyloom {

/// The first atlas whose sheet is this image, or -1.
int atlasOn(const Scene& scene, int image);

/// The new atlas has the old one's frames at the same indices, and perhaps more. Sprites keep their scale, and stay
/// in register where a frame's size or trimming has changed.
void replaceAtlas(Scene& scene, int index, const Atlas& atlas);
/// Changes the frame at `frame` or, with -1, adds one; also the atlas, if the image has none. Returns its picture.
Picture setFrame(Scene& scene, int image, int frame, const AtlasFrame& value);

/// Refuses, naming the sprites, if any shows one of them. An image takes its frames with it.
Status removePictures(Scene& scene, QList<Picture> pictures);
/// With its atlases. No sprite may show it.
void eraseImage(Scene& scene, int image);

} // namespace keyloom
