#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/curve/finite.h"
#include "core/scene/constraint_order.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"
#include "core/scene/reference_map.h"
#include "core/scene/scene.h"
#include "core/scene/sprites.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

template <glm::length_t Size, typename Number>
bool isFinite(const glm::vec<Size, Number>& vector) {
    for (glm::length_t index = 0; index < Size; ++index) {
        if (!std::isfinite(vector[index]))
            return false;
    }
    return true;
}

bool isFinite(const Mat4& matrix) {
    return isFinite(matrix[0]) && isFinite(matrix[1]) && isFinite(matrix[2]) && isFinite(matrix[3]);
}

template <typename List>
bool isIndexOrNone(int index, const List& list) {
    return index >= -1 && index < list.size();
}

/// Has no branch, so it takes several indices at a time.
bool allBelow(std::span<const std::uint32_t> indices, std::size_t count) {
    std::uint32_t highest = 0;
    for (const std::uint32_t index : indices)
        highest = std::max(highest, index);
    return indices.empty() || highest < count;
}

bool isWellFormed(const Mesh& mesh) {
    const std::size_t vertices = mesh.positions.size();
    const auto fits = [&](const auto& array) {
        return array.empty() ||
               (array.size() == vertices &&
                allFinite<float>({&array.front().x, vertices * std::size_t(array.front().length())}));
    };
    const auto isValidAttribute = [&](const VertexAttribute& each) {
        return each.role <= VertexAttribute::Role::Tangent && each.width > 0 &&
               each.values.size() == vertices * each.width && allFinite<float>(each.values);
    };
    const auto isValidShape = [&](const auto& shape) {
        return shape.positions.size() == vertices && fits(shape.positions) && fits(shape.normals);
    };
    const auto isValidInBetween = [&](const InBetween& shape) {
        return isValidShape(shape) && std::isfinite(shape.weight) && shape.weight != 0 && shape.weight != 1;
    };
    const auto isValidMorph = [&](const Morph& morph) {
        return isValidShape(morph) && std::ranges::all_of(morph.inBetweens, isValidInBetween) &&
               std::ranges::adjacent_find(morph.inBetweens, std::greater_equal(), &InBetween::weight) ==
                   morph.inBetweens.end() &&
               std::ranges::all_of(morph.attributes, isValidAttribute);
    };
    return std::ranges::all_of(mesh.attributes, isValidAttribute) &&
           std::all_of(mesh.morphs.begin(), mesh.morphs.end(), isValidMorph) &&
           mesh.primitive <= Primitive::Points && mesh.indices.size() % cornerCount(mesh.primitive) == 0 &&
           fits(mesh.positions) && fits(mesh.normals) && fits(mesh.uvs) && fits(mesh.colours) &&
           allBelow(mesh.indices, vertices);
}

bool isWellFormed(const Skin& skin, const Mesh& mesh, const NodeTree& nodes) {
    if (skin.isEmpty())
        return true;
    const auto isValidJoint = [&](const Joint& joint) {
        return nodes.contains(joint.node) && isFinite(joint.inverseBind);
    };
    const auto isValidInfluence = [&](Influence each) {
        return each.joint < skin.joints.size() && std::isfinite(each.weight);
    };
    return skin.firstInfluence.size() == mesh.positions.size() + 1 && std::ranges::is_sorted(skin.firstInfluence) &&
           skin.firstInfluence.back() == skin.influences.size() &&
           (skin.dualQuaternionShares.empty() || skin.dualQuaternionShares.size() == mesh.positions.size()) &&
           std::ranges::all_of(skin.dualQuaternionShares, [](float share) { return std::isfinite(share); }) &&
           (!skin.nodeAtBinding || (isFinite(*skin.nodeAtBinding) && isInvertible(*skin.nodeAtBinding))) &&
           std::all_of(skin.joints.begin(), skin.joints.end(), isValidJoint) &&
           std::ranges::all_of(skin.influences, isValidInfluence);
}

bool isWellFormed(Pivots pivots) {
    for (int index = 0; index < pivotChannelCount; ++index) {
        if (!std::isfinite(pivots[Channel(int(Channel::FirstPivot) + index)]))
            return false;
    }
    return true;
}

Status validateNodes(const NodeTree& nodes) {
    std::vector<int> depths(nodes.size(), 0);
    for (int index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes.at(index);
        if (node.rotationForm > RotationForm::Spherical || !isFinite(node.offset) ||
            !isFinite(node.rest.location) || !isFinite(node.rest.rotation) || !isFinite(node.rest.scale) ||
            !isFinite(node.boneTail) || !isFinite(node.geometric.location) || !isFinite(node.geometric.rotation) ||
            !isFinite(node.geometric.scale) || (node.pivots && !isWellFormed(*node.pivots)) ||
            node.inheritMode > InheritMode::CompensateScale ||
            node.customProperties.size() > mostCustomProperties ||
            !std::ranges::all_of(node.weights, [](double each) { return std::isfinite(each); }))
            return fail(Tr::tr("the transform of node '%1' is not made of finite numbers").arg(node.name), {},
                        node.sourceLine);
        const int parent = nodes.parentIndex(index);
        depths[index] = parent < 0 ? 1 : depths[parent] + 1;
        if (depths[index] > limits::nodeDepth)
            return fail(Tr::tr("nodes are nested more than %1 deep").arg(limits::nodeDepth), {}, node.sourceLine);
    }
    return {};
}

Status validateSprites(const Scene& scene) {
    for (const Atlas& atlas : scene.atlases) {
        const auto isPlaced = [](const AtlasFrame& frame) {
            return isFinite(frame.corner) && isFinite(frame.size);
        };
        if (!isIndexOrNone(atlas.image, scene.images) || !isFinite(atlas.size) ||
            !std::all_of(atlas.frames.begin(), atlas.frames.end(), isPlaced))
            return fail(Tr::tr("atlas '%1' is damaged").arg(atlas.name));
    }
    for (const Node& node : scene.nodes) {
        bool isSound = !node.groupTint || isFinite(*node.groupTint);
        for (int picture = 0; node.sprite && picture < node.sprite->pictureCount(); ++picture) {
            const Sprite sprite = spriteShowing(*node.sprite, picture);
            const bool hasValidFrame =
                sprite.atlas == -1 ||
                (sprite.frame >= 0 && sprite.frame < scene.atlases.value(sprite.atlas).frames.size());
            isSound = isSound && isIndexOrNone(sprite.image, scene.images) && hasValidFrame &&
                      isFinite(sprite.size) && isFinite(sprite.pivot) && isFinite(sprite.tint) &&
                      isFinite(sprite.sourceMin) && isFinite(sprite.sourceMax);
        }
        if (!isSound)
            return fail(Tr::tr("sprite '%1' refers to a picture that does not exist, or a number is not finite")
                            .arg(node.name),
                        {}, node.sourceLine);
    }
    return {};
}

Status validateDrawing(const Scene& scene) {
    const auto isLevel = [&](int level) { return level == 0 || (level > 0 && level < scene.levels.size()); };
    for (const Part& part : scene.parts) {
        if (!scene.nodes.contains(part.node) || !isIndexOrNone(part.material, scene.materials) ||
            !isLevel(part.level) || part.state.alpha > AlphaMode::Blend)
            return fail(Tr::tr("a mesh refers to a node or material that does not exist"), {}, part.sourceLine);
        if (!isWellFormed(*part.mesh) || !isWellFormed(*part.skin, *part.mesh, scene.nodes))
            return fail(Tr::tr("the mesh of '%1' is damaged: an index is out of range, or a number is not finite")
                            .arg(scene.nodes[part.node].name),
                        {}, part.sourceLine);
    }
    for (const Light& light : scene.lights) {
        if (!scene.nodes.contains(light.node) || !isLevel(light.level) || !isFinite(light.position) ||
            !isFinite(light.direction))
            return fail(Tr::tr("a light has no node, or no finite position"), {}, light.sourceLine);
    }
    for (const SceneCamera& camera : scene.cameras) {
        if (!scene.nodes.contains(camera.node) || camera.lensMeasure > LensMeasure::FocalLength)
            return fail(Tr::tr("camera '%1' has no node").arg(camera.name));
    }
    for (const Material& material : scene.materials) {
        for (const int image : {material.image, material.emissionImage, material.normalImage}) {
            if (!isIndexOrNone(image, scene.images))
                return fail(Tr::tr("material '%1' refers to an image that does not exist").arg(material.name));
        }
    }
    return {};
}

Status validateAlternatives(const Scene& scene) {
    const auto hasValidLooks = [&](const Part& part) {
        return std::ranges::all_of(part.variants, [&](const VariantMaterial& look) {
            return isIndexOrNone(look.variant, scene.variants) && look.state.alpha <= AlphaMode::Blend;
        });
    };
    if (scene.shownSubscene < 0 || scene.shownSubscene >= std::max<qsizetype>(scene.subscenes.size(), 1))
        return fail(Tr::tr("the field '%1' refers to something that does not exist").arg("shown_subscene"));
    if (!isIndexOrNone(scene.shownVariant, scene.variants) || !std::ranges::all_of(scene.parts, hasValidLooks))
        return fail(Tr::tr("the field '%1' refers to something that does not exist").arg("variant"));
    return {};
}

Status validateMappings(const Material& material) {
    const auto isValid = [&](MapSlot slot) {
        const TextureMapping& mapping = material.*slot.mapping;
        return mapping.uvSet >= 0 && isFinite(mapping.offset) && std::isfinite(mapping.rotation) &&
               isFinite(mapping.scale) && std::max(mapping.wrapS, mapping.wrapT) <= Wrap::Mirror &&
               mapping.magFilter <= TextureFilter::Nearest &&
               mapping.minFilter <= TextureFilter::LinearMipmapLinear;
    };
    if (!std::ranges::all_of(mapSlots, isValid) || material.customProperties.size() > mostMaterialProperties)
        return fail(Tr::tr("material '%1' is damaged").arg(material.name));
    return {};
}

bool isValidStrip(const Strip& strip) {
    return std::abs(strip.start) <= limits::frames && std::abs(strip.first) <= limits::frames &&
           strip.last > strip.first && strip.last - strip.first <= limits::frames &&
           strip.speed >= 1 / Strip::fastest && strip.speed <= Strip::fastest && strip.repeats > 0 &&
           strip.repeats <= Strip::mostRepeats && strip.follows <= RootFollowing::PositionAndHeading;
}

Status validateClip(const Clip& clip, const Scene& scene) {
    if (!std::ranges::all_of(clip.strips, isValidStrip) ||
        !std::ranges::is_sorted(clip.strips, {}, &Strip::start) || !std::isfinite(clip.sound.offset))
        return fail(Tr::tr("clip '%1' has a damaged strip or sound").arg(clip.name));
    if (!std::isfinite(clip.fps) || clip.fps <= 0 || !std::isfinite(clip.range.length()) || clip.range.length() < 0)
        return fail(Tr::tr("clip '%1' has no valid frame rate or range").arg(clip.name));
    const auto isValidLayer = [&](const Layer& layer) {
        return kindOf(layer.id) == ObjectKind::Layer &&
               std::ranges::count(clip.layers, layer.id, &Layer::id) == 1 && layer.mode <= LayerMode::Replace &&
               layer.rotationBlend <= RotationBlend::ByLayerAsXyz && std::isfinite(layer.weight) &&
               std::ranges::is_sorted(layer.mask) && std::ranges::all_of(layer.mask, isNode);
    };
    if (!std::ranges::all_of(clip.layers, isValidLayer))
        return fail(Tr::tr("clip '%1' has a damaged layer").arg(clip.name));
    const auto hasLayer = [&](ObjectId id) { return std::ranges::count(clip.layers, id, &Layer::id) > 0; };
    const auto hasTarget = [&](TrackId id) {
        const bool ofLayer = kindOf(id.object) == ObjectKind::Layer;
        return isKnown(id.channel) && specOf(id.channel).owner == kindOf(id.object) && contains(scene, id.object) &&
               (ofLayer ? hasLayer(id.object) && id.layer == ObjectId::None
                        : id.layer == ObjectId::None || hasLayer(id.layer));
    };
    TrackId previous;
    for (const Track& track : clip.tracks) {
        if (!hasTarget(track.id) || track.id <= previous)
            return fail(Tr::tr("clip '%1' has a track with no valid target").arg(clip.name), {}, track.sourceLine);
        if (track.curve->empty() || !track.curve->isWellFormed())
            return fail(Tr::tr("the keys of '%1' in clip '%2' are out of order, or not finite numbers")
                            .arg(nameOf(scene, track.id.object), clip.name),
                        {}, track.sourceLine);
        previous = track.id;
    }
    return {};
}

Status validateLibrary(const PoseLibrary& library) {
    const auto isSound = [](const NodePose& pose) {
        return pose.rotationForm <= RotationForm::Spherical && isFinite(pose.transform.location) &&
               isFinite(pose.transform.rotation) && isFinite(pose.transform.scale) &&
               std::ranges::all_of(pose.others, [](const NamedValue& other) { return std::isfinite(other.value); });
    };
    for (const LibraryPose& pose : library.poses) {
        if (!std::isfinite(pose.yaw + pose.pitch) || !std::ranges::all_of(pose.nodes, isSound))
            return fail(Tr::tr("the pose '%1' has values that are not valid").arg(pose.name));
    }
    return {};
}

} // namespace

Status validateControlName(const QString& name) {
    const auto breaksLine = [](QChar each) { return each.isSpace() || !each.isPrint() || each == '#'; };
    if (name.isEmpty() || name == "none" || name == "no_ref" || std::any_of(name.begin(), name.end(), breaksLine))
        return fail(
            Tr::tr("'%1' cannot name a control; use one word with no '#', such as sim/flightmodel/gear").arg(name));
    return {};
}

Status validate(const Binding& binding, const Scene& scene) {
    const int clip = scene.findClip(binding.clip);
    if (clip < 0 || !scene.clips[clip].isTimed() ||
        (binding.node != NodeId::None && !scene.nodes.contains(binding.node)))
        return fail(Tr::tr("the binding of '%1' names a clip or node that does not exist").arg(binding.control));
    if (!std::isfinite(float(binding.to - binding.from)) || float(binding.from) == float(binding.to) ||
        binding.ends > Ends::Loop)
        return fail(Tr::tr("the binding of '%1' must run between two different values").arg(binding.control));
    if (binding.frames && !(binding.frames->length() > 0 && std::isfinite(binding.frames->length())))
        return fail(Tr::tr("the last frame of the binding of '%1' must come after its first").arg(binding.control));
    return validateControlName(binding.control);
}

Status validate(const Scene& scene) {
    if (!isFinite(scene.toWorld) || !isInvertible(scene.toWorld))
        return fail(Tr::tr("the scene's units or axes are not valid"));
    for (const Clip& clip : scene.clips) {
        if (Status status = validateClip(clip, scene); !status)
            return status;
    }
    for (const Binding& binding : scene.bindings) {
        if (Status status = validate(binding, scene); !status)
            return status;
    }
    for (const Material& material : scene.materials) {
        if (Status status = validateMappings(material); !status)
            return status;
    }
    return validateNodes(scene.nodes)
        .and_then([&] { return validateAlternatives(scene); })
        .and_then([&] { return validateDrawing(scene); })
        .and_then([&] { return validateSprites(scene); })
        .and_then([&] { return validateLibrary(scene.library); })
        .and_then([&]() -> Status {
            if (const char* field = findDanglingReference(scene))
                return fail(Tr::tr("the field '%1' refers to something that does not exist").arg(field));
            return validateConstraints(scene);
        });
}

} // namespace keyloom
