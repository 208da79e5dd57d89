#include "core/sprites/atlas_edits.h"

#include "core/base/tr.h"
#include "core/scene/sprites.h"

#include <algorithm>

namespace keyloom {
namespace {

template <typename Change>
void changeSprites(Scene& scene, Change change) {
    for (Node node : NodeTree(scene.nodes)) {
        if (node.sprite) {
            change(*node.sprite);
            scene.nodes.update(node);
        }
    }
}

/// Renumbers a reference to a list that has lost the item at `gone`.
void closeGap(int& index, int gone) {
    index = index == gone ? -1 : index - (index > gone ? 1 : 0);
}

void eraseAtlas(Scene& scene, int atlas) {
    scene.atlases.removeAt(atlas);
    changeSprites(scene, [&](Sprite& sprite) { closeGap(sprite.atlas, atlas); });
}

} // namespace

int atlasOn(const Scene& scene, int image) {
    for (int atlas = 0; atlas < scene.atlases.size(); ++atlas) {
        if (scene.atlases[atlas].image == image)
            return atlas;
    }
    return -1;
}

void replaceAtlas(Scene& scene, int index, const Atlas& atlas) {
    const Atlas old = std::exchange(scene.atlases[index], atlas);
    changeSprites(scene, [&](Sprite& sprite) {
        if (sprite.atlas != index || old.frames[sprite.frame] == atlas.frames[sprite.frame])
            return;
        const AtlasFrame& was = old.frames[sprite.frame];
        const Sprite now = spriteOf(scene, pictureOf(sprite));
        const Vec2 growth = glm::max(now.size, 1.0) / glm::max(was.size, 1.0);
        sprite.pivot = now.pivot + (sprite.pivot - was.pivot) / growth;
        sprite.size *= growth;
        sprite.sourceMin = now.sourceMin;
        sprite.sourceMax = now.sourceMax;
    });
    refreshSprites(scene);
}

Picture setFrame(Scene& scene, int image, int frame, const AtlasFrame& value) {
    if (atlasOn(scene, image) < 0)
        scene.atlases.append({.name = nameOf(scene, {image}), .size = scene.images.at(image).size, .image = image});
    const int index = atlasOn(scene, image);
    Atlas atlas = scene.atlases.at(index);
    (frame < 0 ? atlas.frames.emplace_back() : atlas.frames[frame]) = value;
    replaceAtlas(scene, index, atlas);
    return {image, index, frame < 0 ? int(atlas.frames.size()) - 1 : frame};
}

Status removePictures(Scene& scene, QList<Picture> pictures) {
    QStringList users;
    for (const Node& node : scene.nodes) {
        const auto isShown = [&](Picture picture) {
            if (picture.atlas >= 0)
                return node.sprite->atlas == picture.atlas && node.sprite->frame == picture.frame;
            return node.sprite->image == picture.image ||
                   scene.atlases.value(node.sprite->atlas).image == picture.image;
        };
        if (node.sprite && std::any_of(pictures.cbegin(), pictures.cend(), isShown))
            users.append(node.name);
    }
    if (!users.isEmpty())
        return fail(Tr::tr("nothing was removed, because it is in use by %1").arg(quotedList(users)));

    // Frames before images, and each from the last, so that the numbers still to come hold.
    std::ranges::sort(pictures, std::greater<>(),
                      [](Picture each) { return std::tuple(each.atlas, each.frame, each.image); });
    for (const Picture picture : std::as_const(pictures)) {
        if (picture.atlas < 0) {
            eraseImage(scene, picture.image);
            continue;
        }
        scene.atlases[picture.atlas].frames.removeAt(picture.frame);
        changeSprites(scene, [&](Sprite& sprite) {
            if (sprite.atlas == picture.atlas)
                closeGap(sprite.frame, picture.frame);
        });
        if (scene.atlases.at(picture.atlas).frames.isEmpty())
            eraseAtlas(scene, picture.atlas);
    }
    return {};
}

void eraseImage(Scene& scene, int image) {
    for (int atlas = atlasOn(scene, image); atlas >= 0; atlas = atlasOn(scene, image))
        eraseAtlas(scene, atlas);
    scene.images.removeAt(image);
    for (Atlas& atlas : scene.atlases)
        closeGap(atlas.image, image);
    for (Material& material : scene.materials) {
        for (const MapSlot slot : mapSlots)
            closeGap(material.*slot.image, image);
    }
    changeSprites(scene, [&](Sprite& sprite) { closeGap(sprite.image, image); });
    refreshSprites(scene);
}

} // namespace keyloom
