#include "core/sprites/sprite_edits.h"

#include "core/base/tr.h"
#include "core/edit/posing/rigging.h"
#include "core/scene/sprites.h"

#include <QRegularExpression>

#include <algorithm>

namespace keyloom {
namespace {

/// `old` showing another picture, whose own pivot lands where the old picture's did.
Sprite withPicture(const Scene& scene, const Sprite& old, Picture picture) {
    Sprite sprite = spriteOf(scene, picture);
    sprite.tint = old.tint;
    sprite.sort = old.sort;
    sprite.isVisible = old.isVisible;
    if (old.image < 0)
        return sprite;
    Sprite natural = spriteOf(scene, pictureOf(old));
    if (old.atlas < 0)
        natural.size = glm::abs(old.sourceMax - old.sourceMin);
    for (int axis = 0; axis < 2; ++axis) {
        if (natural.size[axis] == 0 || sprite.size[axis] == 0)
            continue;
        sprite.pivot[axis] += (old.pivot[axis] - natural.pivot[axis]) * natural.size[axis] / sprite.size[axis];
        sprite.size[axis] *= old.size[axis] / natural.size[axis];
    }
    return sprite;
}

/// The selected sprites, and those that hang directly on selected joints.
QList<NodeId> selectedSprites(const EditState& state) {
    QList<NodeId> sprites;
    for (const NodeId id : state.nodes) {
        for (const Node& node : state.scene.nodes) {
            if (node.sprite && (node.id == id || (node.parent == id && !state.scene.nodes[id].sprite)))
                sprites.append(node.id);
        }
    }
    return sprites;
}

/// The sprites that take turns in one place: the first, those swapped in on it, and those beside it with its place.
QList<NodeId> alternativesOf(const Scene& scene, NodeId id) {
    const auto takesTurns = [&](const Node& node) {
        return node.sprite && isAnimated(scene, node.id, Property::Visibility);
    };
    const auto liesOnParent = [&](const Node& node) {
        return takesTurns(node) && node.parent != NodeId::None && node.rest.location == Vec3(0) &&
               takesTurns(scene.nodes[node.parent]);
    };
    const Node& first = liesOnParent(scene.nodes[id]) ? scene.nodes[scene.nodes[id].parent] : scene.nodes[id];
    QList<NodeId> all{first.id};
    for (const Node& node : scene.nodes) {
        const bool isBeside = node.parent == first.parent && node.id != first.id &&
                              node.rest.location == first.rest.location && takesTurns(node) && takesTurns(first);
        if (isBeside || (all.contains(node.parent) && liesOnParent(node)))
            all.append(node.id);
    }
    return all;
}

int nextSort(int sort) {
    return std::min(sort, std::numeric_limits<int>::max() - 1) + 1;
}

Failure noSprite() {
    return fail(Tr::tr("select a sprite first"));
}

} // namespace

QList<Picture> picturesOf(const Scene& scene) {
    QList<Picture> pictures;
    for (int image = 0; image < scene.images.size(); ++image) {
        pictures.append(Picture{image});
        for (int atlas = 0; atlas < scene.atlases.size(); ++atlas) {
            for (int frame = 0; scene.atlases[atlas].image == image && frame < scene.atlases[atlas].frames.size();
                 ++frame)
                pictures.append({image, atlas, frame});
        }
    }
    return pictures;
}

QString nameOf(const Scene& scene, Picture picture) {
    static const QRegularExpression folderOrExtension(R"(^.*[/\\]|\.[A-Za-z]{3,4}$)");
    QString name = picture.atlas < 0 ? scene.images.value(picture.image).path
                                     : scene.atlases[picture.atlas].frames[picture.frame].name;
    return name.remove(folderOrExtension).isEmpty() ? Tr::tr("Sprite") : name;
}

Sprite spriteOf(const Scene& scene, Picture picture) {
    if (picture.atlas < 0) {
        const Vec2 size = scene.images[picture.image].size;
        return {.image = picture.image, .sourceMax = size, .size = size};
    }
    const AtlasFrame& frame = scene.atlases[picture.atlas].frames[picture.frame];
    const Vec2 area = frame.isRotated ? Vec2(frame.size.y, frame.size.x) : frame.size;
    return {picture.image,       picture.atlas, picture.frame, frame.corner,
            frame.corner + area, frame.size,    frame.pivot};
}

EditState addSprites(EditState state, const QList<Picture>& pictures, const Vec3& place, const Posing& posing) {
    Scene& scene = state.scene;
    const NodeId active = state.nodes.value(state.nodes.size() - 1);
    const std::vector<int> order = spriteOrder(scene);
    int sort = order.empty() ? -1 : scene.nodes.at(order.back()).sprite->sort;
    Vec3 location = transformPoint(glm::inverse(scene.toWorld), place) * Vec3(1, 1, 0);
    state.nodes.clear();
    state.keys.clear();
    for (const Picture picture : pictures) {
        Node node = newFlatNode(unusedName(scene.nodes, nameOf(scene, picture)));
        Sprite& sprite = node.sprite.emplace(spriteOf(scene, picture));
        sprite.sort = sort = nextSort(sort);
        location.x += state.nodes.isEmpty() ? 0 : sprite.size.x * sprite.pivot.x;
        node.rest.location = glm::round(location) + 0.0;
        location.x += sprite.size.x * (1 - sprite.pivot.x) + 8;
        state.nodes.append(scene.nodes.add(node));
    }
    refreshSprites(scene);
    if (active == NodeId::None || scene.nodes[active].sprite)
        return state;
    return reparentNodes(state, state.nodes, active, posing).value_or(state);
}

EditState setSprite(EditState state, NodeId id, const Sprite& sprite) {
    Node node = state.scene.nodes[id];
    node.sprite = sprite;
    state.scene.nodes.update(node);
    refreshSprites(state.scene);
    return state;
}

Result<EditState> setPicture(EditState state, Picture picture) {
    const QList<NodeId> sprites = selectedSprites(state);
    if (sprites.isEmpty())
        return noSprite();
    for (const NodeId id : sprites)
        state = setSprite(state, id, withPicture(state.scene, *state.scene.nodes[id].sprite, picture));
    return state;
}

Result<EditState> swapPicture(EditState state, Picture picture, const Posing& posing) {
    const QList<NodeId> sprites = selectedSprites(state);
    if (sprites.isEmpty())
        return noSprite();
    Scene& scene = state.scene;
    const QList<NodeId> all = alternativesOf(scene, sprites.back());
    ChannelValues values;
    bool isThere = false;
    for (const NodeId id : all) {
        if (const Track* track = state.activeClip().find({id, Channel::Visible}); track && track->isLocked)
            return fail(Tr::tr("the visibility of '%1' is locked").arg(scene.nodes[id].name));
        const bool shows = !isThere && pictureOf(*scene.nodes[id].sprite) == picture;
        values.insert({id, Channel::Visible}, shows ? 1 : 0);
        isThere = isThere || shows;
    }
    if (!isThere) {
        // Below the first, it follows all that moves the first. Keying it shown hides it in the other clips.
        Node node = newFlatNode(unusedName(scene.nodes, nameOf(scene, picture)), all.front());
        node.sprite = withPicture(scene, *scene.nodes[all.front()].sprite, picture);
        node.sprite->isVisible = false;
        values.insert({scene.nodes.add(node), Channel::Visible}, 1);
        refreshSprites(scene);
    }
    return setChannels(std::move(state), values, {posing.moment, posing.input, Posing::Mode::AutoKey});
}

EditState restackSprites(EditState state, Side side) {
    NodeTree& nodes = state.scene.nodes;
    const QList<NodeId> selected = selectedSprites(state);
    const std::vector<int> old = spriteOrder(state.scene);
    std::vector<int> order = old;
    if (side == Side::Right)
        std::ranges::reverse(order);
    for (std::size_t place = 1; place < order.size(); ++place) {
        if (selected.contains(nodes.at(order[place]).id) && !selected.contains(nodes.at(order[place - 1]).id))
            std::swap(order[place], order[place - 1]);
    }
    if (side == Side::Right)
        std::ranges::reverse(order);
    if (order == old)
        return state;
    // Each place keeps its number, raised where two were equal, since other programs break ties as they like.
    std::vector<int> sorts;
    for (const int node : old) {
        const int least = sorts.empty() ? std::numeric_limits<int>::min() : nextSort(sorts.back());
        sorts.push_back(std::max(nodes.at(node).sprite->sort, least));
    }
    for (std::size_t place = 0; place < order.size(); ++place) {
        Node node = nodes.at(order[place]);
        node.sprite->sort = sorts[place];
        nodes.update(node);
    }
    refreshSprites(state.scene);
    return state;
}

} // namespace keyloom
