#include "core/sprites/solid_sprites.h"

#include "core/bake/closed_loop.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/curve/evaluate.h"
#include "core/pose/plain_sprites.h"
#include "core/scene/sprites.h"

#include <algorithm>

namespace keyloom {
namespace {

/// Pixels. Quads in one plane would flicker through one another.
constexpr double defaultLayerGap = 0.1;

/// 1 or 0 from each whole frame on.
Curve stepsOf(const Curve& visible, Range range) {
    std::vector<Key> keys;
    for (int step = 0; step <= range.length() + 1; ++step) {
        const double frame = std::floor(range.first) + step;
        const double shows = valueAt(visible, frame) >= 0.5 ? 1 : 0;
        if (frame <= range.last && (keys.empty() || keys.back().at.value != shows))
            keys.push_back({{frame, shows}, Interpolation::Constant});
    }
    return Curve(keys);
}

/// A sprite's children do not hide with it, so its quad gets a node of its own to hide.
Status separateQuad(Scene& scene, Part& part, bool hidesByScale) {
    const TrackId visible{part.node, Channel::Visible};
    for (Clip& clip : scene.clips) {
        const Track* track = clip.find(visible);
        if (!track || track->isMuted)
            continue;
        if (clip.range.length() > limits::frames)
            return fail(Tr::tr("clip '%1' has more than the limit of %2 frames; shorten it")
                            .arg(clip.name, exactText(limits::frames)));
        const Shared<Curve> steps = stepsOf(*track->curve, clip.range);
        if (part.node == visible.object)
            part.node = scene.nodes.add({.parent = part.node, .name = scene.nodes[part.node].name + " sprite"});
        for (int axis = 0; axis < (hidesByScale ? 3 : 1); ++axis)
            clip.setCurve({part.node, hidesByScale ? channelOf(Property::Scale, axis) : Channel::Visible}, steps);
    }
    return {};
}

/// Returns the nodes whose tint was animated.
QList<NodeId> removeSprites(Scene& scene) {
    QList<NodeId> tinted;
    for (Clip& clip : scene.clips) {
        clip.tracks.removeIf([&](const Track& track) {
            if (propertyOf(track.id.channel) == Property::Tint && !track.isMuted)
                tinted.append(track.id.object);
            return track.id.channel >= Channel::Visible && track.id.channel <= Channel::TintAlpha &&
                   scene.nodes[track.id.object].sprite;
        });
    }
    for (const int index : spriteOrder(scene)) {
        Node node = scene.nodes.at(index);
        node.sprite.reset();
        scene.nodes.update(node);
    }
    scene.atlases.clear();
    scene.isFlat = scene.isPixelArt = false;
    return tinted;
}

Result<SolidScene> lowerSprites(const Scene& scene, const FormatInfo& format) {
    const Result<PlainSprites> plain = withPlainSprites(scene);
    if (!plain)
        return failure(plain);
    SolidScene result{plain->scene};
    const auto names = [&](const QList<NodeId>& nodes) { return quotedList(scene.nodes.namesOf(nodes)); };
    if (!plain->twinned.isEmpty())
        result.notes.append(
            Tr::tr("the swaps and sort keys of %1 became twin sprites that take turns").arg(names(plain->twinned)));
    if (!plain->baked.isEmpty())
        result.notes.append(
            Tr::tr("%1 got the tint and visibility from above as their own").arg(names(plain->baked)));
    QList<NodeId> unshown;
    for (const auto& [node, picture] : plain->unshown) {
        if (!unshown.endsWith(node))
            unshown.append(node);
    }
    if (!unshown.isEmpty())
        result.losses.append(
            {false, Tr::tr("the pictures of %1 that no frame shows were left out").arg(names(unshown))});
    QList<NodeId> controlled;
    for (const Clip& clip : scene.clips) {
        for (const Track& track : clip.isTimed() ? std::span<const Track>() : clip.nodeTracks()) {
            if (track.id.channel == Channel::Picture || track.id.channel == Channel::Sort)
                controlled.append(track.id.object);
        }
    }
    if (!controlled.isEmpty())
        result.losses.append(
            {true,
             Tr::tr("the swaps and sort keys that controls drive on %1 were left out").arg(names(controlled))});
    if (scene.isPixelArt && !format.holds.contains("texture transforms")) {
        result.losses.append(
            {false, Tr::tr("the pixel-art setting was left out, so the pictures may be drawn blurred")});
        result.scene.isPixelArt = false;
        refreshSprites(result.scene);
    }
    return result;
}

Result<SolidScene> asQuads(SolidScene result, const FormatInfo& format, const Options& options) {
    const Scene scene = result.scene;
    Scene& solid = result.scene;
    if (const double wanted = options.number("pixels-per-metre").value_or(0); scene.isFlat && wanted > 0) {
        solid.toWorld = flatToWorld(wanted);
        result.scale = solid.metresPerUnit() / scene.metresPerUnit();
    }
    for (Clip& clip : solid.clips)
        clip = closedLoop(clip);

    const bool hidesByScale = !format.holds.contains("visibility");
    const double gap = options.number("layer-gap").value_or(defaultLayerGap);
    QList<NodeId> hidden;
    QList<NodeId> blinking;
    int layer = 0;
    solid.parts.clear();
    for (Part part : scene.parts) {
        const NodeId node = part.node;
        if (std::exchange(part.isSprite, false)) {
            if (!scene.nodes[node].sprite->isVisible) {
                hidden.append(node);
                continue;
            }
            part.mesh = transformed(*part.mesh, translation({0, 0, -gap * layer++}));
            part.state.testsDepth = true;
            if (const Status separated = separateQuad(solid, part, hidesByScale); !separated)
                return failure(separated);
        }
        if (part.node != node)
            blinking.append(node);
        solid.parts.append(part);
    }

    const auto names = [&](const QList<NodeId>& nodes) { return quotedList(scene.nodes.namesOf(nodes)); };
    result.notes.append(
        Tr::tr("sprites became textured quads at %1 pixels to the metre, each %2 pixels in front of the last")
            .arg(shortText(1 / solid.metresPerUnit()), shortText(gap)));
    if (hidesByScale && !blinking.isEmpty())
        result.notes.append(Tr::tr("%1 hide by scaling to 0").arg(names(blinking)));
    if (!hidden.isEmpty())
        result.losses.append({false, Tr::tr("the hidden sprites %1 were left out").arg(names(hidden))});
    if (const QList<NodeId> tinted = removeSprites(solid); !tinted.isEmpty())
        result.losses.append({true, Tr::tr("the tint keys of %1 were left out").arg(names(tinted))});
    return result;
}

} // namespace

Result<SolidScene> withSolidSprites(const Scene& scene, const FormatInfo& format, const Options& options) {
    if (format.isProject || (!scene.isFlat && spriteOrder(scene).empty()))
        return SolidScene{scene};
    Result<SolidScene> plain = lowerSprites(scene, format);
    if (!plain || format.holds.contains("sprites"))
        return plain;
    return asQuads(*plain, format, options);
}

QList<OptionSpec> relevantWriteOptions(const Scene& scene, const FormatInfo& format) {
    const bool hasSprites =
        std::any_of(scene.parts.begin(), scene.parts.end(), [](const Part& part) { return part.isSprite; });
    const bool holdsSprites = format.holds.contains("sprites");
    QList<OptionSpec> options = format.writeOptions;
    options.removeIf([&](const OptionSpec& option) {
        return (option.name == "pixels-per-metre" && scene.isFlat == holdsSprites) ||
               (option.name == "layer-gap" && !hasSprites) ||
               (scene.isFlat ? QStringList{"view", "elevation", "shading", "pixel-art"}.contains(option.name)
                             : option.name == "scale");
    });
    return options;
}

} // namespace keyloom
