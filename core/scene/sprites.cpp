#include "core/scene/sprites.h"

#include "core/scene/structure.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace keyloom {
namespace {

double toLinear(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

Mesh quadOf(const Scene& scene, const Sprite& sprite) {
    Mesh quad{.normals = std::vector(4, glm::vec3(0, 0, -1)), .indices = {0, 2, 1, 0, 3, 2}};
    for (const Vec2& corner : spriteCorners(sprite))
        quad.positions.emplace_back(corner, 0);
    for (const Vec2& source : spriteSource(scene, sprite))
        quad.uvs.emplace_back(source.x, 1 - source.y);
    return quad;
}

/// The material of each image and tint.
using KnownMaterials = std::map<std::tuple<int, double, double, double, double>, int>;

int materialFor(Scene& scene, const Sprite& sprite, KnownMaterials& known) {
    const Vec4 tint = sprite.tint;
    const auto [entry, isNew] =
        known.try_emplace({sprite.image, tint.r, tint.g, tint.b, tint.a}, int(scene.materials.size()));
    if (isNew)
        scene.materials.append({.name = scene.images.at(sprite.image).path,
                                .colour = {toLinear(tint.r), toLinear(tint.g), toLinear(tint.b), tint.a},
                                .image = sprite.image,
                                .isUnlit = true});
    return entry->second;
}

} // namespace

Mat4 flatToWorld(double pixelsPerMetre) {
    return glm::scale(Mat4(1), Vec3(1, -1, -1) / pixelsPerMetre);
}

Scene newFlatScene() {
    return {.toWorld = flatToWorld(), .drawsInOrder = true, .isFlat = true};
}

Node newFlatNode(const QString& name, NodeId parent) {
    return {.parent = parent,
            .name = name,
            .rotationForm = RotationForm::AxisAngle,
            .rest = {.rotation = {0, 0, -1, 0}}};
}

std::array<Vec2, 4> spriteCorners(const Sprite& sprite) {
    std::array corners{Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)};
    for (Vec2& corner : corners)
        corner = (corner - sprite.pivot) * sprite.size;
    return corners;
}

std::array<Vec2, 4> spriteSource(const Scene& scene, const Sprite& sprite) {
    const auto rectangle = [](Vec2 low, Vec2 high, const Vec2& sheet) {
        low /= glm::max(sheet, 1.0);
        high /= glm::max(sheet, 1.0);
        return std::array{low, Vec2(high.x, low.y), high, Vec2(low.x, high.y)};
    };
    if (sprite.atlas < 0)
        return rectangle(sprite.sourceMin, sprite.sourceMax, scene.images.value(sprite.image).size);
    const Atlas& atlas = scene.atlases[sprite.atlas];
    const AtlasFrame& frame = atlas.frames[sprite.frame];
    if (!frame.isRotated)
        return rectangle(frame.corner, frame.corner + frame.size, atlas.size);
    std::array corners = rectangle(frame.corner, frame.corner + Vec2(frame.size.y, frame.size.x), atlas.size);
    std::rotate(corners.begin(), corners.begin() + 1, corners.end());
    return corners;
}

std::vector<int> spriteOrder(const Scene& scene) {
    std::vector<int> order = depthFirstOrder(scene.nodes);
    std::erase_if(order, [&](int node) { return !scene.nodes.at(node).sprite; });
    std::ranges::stable_sort(order, {}, [&](int node) { return scene.nodes.at(node).sprite->sort; });
    return order;
}

void refreshSprites(Scene& scene) {
    // Meshes that have not changed stay the same objects, so that what is cached for them stays good.
    QMap<NodeId, Shared<Mesh>> oldQuads;
    for (const Part& part : std::as_const(scene.parts)) {
        if (part.isSprite)
            oldQuads.insert(part.node, part.mesh);
    }
    scene.parts.removeIf([](const Part& part) { return part.isSprite; });
    int lastUsed = -1;
    for (const Part& part : std::as_const(scene.parts))
        lastUsed = std::max(lastUsed, part.material);
    if (scene.isFlat || !oldQuads.isEmpty())
        scene.materials.resize(lastUsed + 1);

    KnownMaterials materials;
    for (const int index : spriteOrder(scene)) {
        const Node& node = scene.nodes.at(index);
        if (node.sprite->image < 0)
            continue;
        const Shared<Mesh> quad = quadOf(scene, *node.sprite);
        scene.parts.append({.node = node.id,
                            .mesh = oldQuads.value(node.id) == quad ? oldQuads.value(node.id) : quad,
                            .material = materialFor(scene, *node.sprite, materials),
                            .state = {.alpha = AlphaMode::Blend, .isTwoSided = true, .testsDepth = false},
                            .sourceLine = node.sourceLine,
                            .isSprite = true});
    }
}

} // namespace keyloom
