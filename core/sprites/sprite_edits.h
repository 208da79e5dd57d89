#pragma once

#include "core/edit/posing/posing.h"

/// Edits of a 2D scene's sprites, from state to state.
namespace keyloom {

/// What a sprite can show: a whole image, or one frame of an atlas on it.
struct Picture {
    int image = -1;
    int atlas = -1;
    int frame = -1;
    bool operator==(const Picture&) const = default;
};

inline Picture pictureOf(const Sprite& sprite) {
    return {sprite.image, sprite.atlas, sprite.atlas < 0 ? -1 : sprite.frame};
}

/// Each image, followed by the frames on it.
QList<Picture> picturesOf(const Scene& scene);
/// Of a drag of pictures: their positions in that list, through QDataStream.
inline constexpr auto pictureMimeType = "application/x-keyloom-pictures";
/// With no file extension.
QString nameOf(const Scene& scene, Picture picture);
/// At its own size, with its own pivot.
Sprite spriteOf(const Scene& scene, Picture picture);

/// In front of all others, upright and selected, in a row from a place in the world. They hang on the selected
/// joint.
EditState addSprites(EditState state, const QList<Picture>& pictures, const Vec3& place, const Posing& posing);
/// In the order of the changeSprite command's choices.
inline double& spriteNumber(Sprite& sprite, int index) {
    return (
        *std::array{&sprite.size, &sprite.pivot, &sprite.sourceMin, &sprite.sourceMax}.at(index / 2))[index % 2];
}
/// Replaces the node's sprite.
EditState setSprite(EditState state, NodeId id, const Sprite& sprite);
/// Gives the selected sprites another picture for good, at the same scale and in register.
Result<EditState> setPicture(EditState state, Picture picture);
/// From the playhead on, the active sprite's place shows this picture. Each picture of the place is a sprite of its
/// own, with visibility keys.
Result<EditState> swapPicture(EditState state, Picture picture, const Posing& posing);
/// Takes the selected sprites past the next one in front (Right) or behind (Left).
EditState restackSprites(EditState state, Side side);

} // namespace keyloom
