#include "core/export/feature_losses.h"

#include "core/scene/objects.h"
#include "core/scene/reference_map.h"
#include "core/scene/structure.h"

namespace keyloom {
namespace {

template <typename List, typename Predicate, typename Name>
QStringList namesWhere(const List& list, Predicate predicate, Name name) {
    QStringList names;
    for (const auto& item : list) {
        if (predicate(item))
            names.append(name(item));
    }
    return names;
}

template <typename List, typename Name>
QStringList namesOf(const List& list, Name name) {
    return namesWhere(
        list, [](const auto&) { return true; }, name);
}

/// What a format must hold to keep the track; null if any does.
const char* featureOf(const Track& track) {
    if (isNode(track.id.object))
        return track.id.channel >= Channel::FirstCustom ? "custom properties" : nullptr;
    return kindOf(track.id.object) == ObjectKind::Layer ? nullptr : "keyed properties";
}

QStringList objectsWithTracksOf(const Scene& scene, const QList<int>& clips, QLatin1String feature) {
    QStringList names;
    for (int clip = 0; clip < scene.clips.size(); ++clip) {
        for (const Track& track :
             !scene.clips[clip].isTimed() || clips.contains(clip) ? scene.clips[clip].tracks : QList<Track>()) {
            if (QLatin1String(featureOf(track)) == feature && !track.isMuted)
                names.append(nameOf(scene, track.id.object));
        }
    }
    return names;
}

bool hasDrawingState(const Part& part) {
    return !part.state.isDrawn || part.state.polygonOffset != 0 || !part.manipulator.kind.isEmpty() ||
           !part.state.lightLevel.control.isEmpty() || !part.state.castsShadow || part.state.blocksCamera;
}

} // namespace

QList<Loss> deformerLosses(const Scene& scene, const FormatInfo& format) {
    QList<Loss> losses;
    const auto check = [&](const char* basis, const char* feature, const auto& has, const QString& message) {
        QList<NodeId> nodes;
        for (const Part& part : scene.parts) {
            if (has(part))
                nodes.append(part.node);
        }
        if (!nodes.isEmpty() && !format.isProject && format.holds.contains(basis) &&
            !format.holds.contains(feature))
            losses.append({true, message.arg(quotedList(scene.nodes.namesOf(nodes))), nodes});
    };
    check(
        "skins", "dual quaternions", [](const Part& part) { return !part.skin->dualQuaternionShares.empty(); },
        Tr::tr("the dual-quaternion skins of %1 became linear"));
    check(
        "skins", "carried skins", [](const Part& part) { return part.skin->nodeAtBinding.has_value(); },
        Tr::tr("the skins of %1 no longer follow their meshes' own nodes"));
    const auto hasInBetweens = [](const Part& part) {
        return std::ranges::any_of(part.mesh->morphs,
                                   [](const Morph& morph) { return !morph.inBetweens.isEmpty(); });
    };
    check("morph targets", "in-betweens", hasInBetweens, Tr::tr("the in-between shapes of %1 were left out"));
    return losses;
}

QList<Loss> featureLosses(const Scene& scene, const FormatInfo& format, const QList<int>& writtenClips,
                          bool clipWasChosen) {
    QList<Loss> losses = deformerLosses(scene, format);
    const auto check = [&](const char* feature, bool changesMotion, QStringList names, const QString& message) {
        if (names.isEmpty() || format.isProject || format.holds.contains(feature))
            return;
        names.removeDuplicates();
        losses.append({changesMotion, message.arg(quotedList(names))});
    };
    const auto ownName = [](const auto& item) { return item.name; };
    const auto nodeName = [&](const auto& item) { return scene.nodes[item.node].name; };
    const auto partsWhere = [&](auto has) { return namesWhere(scene.parts, has, nodeName); };
    const auto nodesWhere = [&](auto has) { return namesWhere(scene.nodes, has, ownName); };
    const auto isLeftOut = [&](const Clip& clip) {
        return clip.isTimed() && !writtenClips.contains(&clip - scene.clips.constData());
    };

    check("several clips", !clipWasChosen, namesWhere(scene.clips, isLeftOut, ownName),
          Tr::tr("the clips %1 were left out, since the format holds only one"));
    check("controls", true,
          namesWhere(
              scene.clips, [](const Clip& clip) { return !clip.isTimed(); }, ownName),
          Tr::tr("the motion driven by the controls %1 was left out; they were taken at 0"));
    check("visibility", true, nodesWhere([](const Node& node) { return !node.visibility.isEmpty(); }),
          Tr::tr("the hide and show rules of %1 were left out"));
    check("controls", false, namesOf(scene.bindings, [](const Binding& binding) { return binding.control; }),
          Tr::tr("the bindings to %1 were left out"));
    check("levels of detail", false, partsWhere([](const Part& part) { return part.level > 0; }),
          format.holds.contains("scenes")
              ? Tr::tr("%1 belong to a further level of detail, which no longer switches by distance")
              : Tr::tr("%1 belong to a further level of detail, and now always show"));
    check("drawing state", false, partsWhere(hasDrawingState),
          Tr::tr("the drawing state and manipulators of %1 were left out"));
    check("hierarchy", false, nodesWhere([](const Node& node) { return node.parent != NodeId::None; }),
          Tr::tr("%1 no longer have parents"));
    check("bones", false, nodesWhere([](const Node& node) { return node.isBone; }),
          Tr::tr("the bones %1 are no longer marked as bones"));
    check("lights", false, namesOf(scene.lights, nodeName), Tr::tr("the lights on %1 were left out"));
    check("meshes", false, partsWhere([](const Part& part) { return !part.isSprite; }),
          Tr::tr("the meshes of %1 were left out"));
    const auto drivesWeights = [&](int clip) {
        const QList<Track>& tracks = scene.clips[clip].tracks;
        return std::any_of(tracks.begin(), tracks.end(),
                           [](const Track& track) { return propertyOf(track.id.channel) == Property::Weight; });
    };
    check("morph targets",
          std::any_of(writtenClips.begin(), writtenClips.end(),
                      [&](int clip) { return clip < scene.clips.size() && drivesWeights(clip); }),
          partsWhere([](const Part& part) { return !part.mesh->morphs.isEmpty(); }),
          Tr::tr("the morph targets of %1 were left out"));
    check("cameras", false, namesOf(scene.cameras, nodeName), Tr::tr("the cameras on %1 were left out"));
    check("vertex colours", false, partsWhere([](const Part& part) { return !part.mesh->colours.empty(); }),
          Tr::tr("the vertex colours of %1 were left out"));
    check("vertex attributes", false, partsWhere([](const Part& part) { return !part.mesh->attributes.isEmpty(); }),
          Tr::tr("the further UV sets, colour sets, tangents and other vertex attributes of %1 were left out"));
    check("keyed properties", true, objectsWithTracksOf(scene, writtenClips, QLatin1String("keyed properties")),
          Tr::tr("the keys on the cameras, lights or materials %1 were left out"));
    check("custom properties",
          !objectsWithTracksOf(scene, writtenClips, QLatin1String("custom properties")).isEmpty(),
          nodesWhere([](const Node& node) { return !node.customProperties.isEmpty(); }),
          Tr::tr("the custom properties of %1 were left out"));
    check("layers", false,
          namesWhere(
              scene.clips, [](const Clip& clip) { return !clip.layers.isEmpty(); }, ownName),
          Tr::tr("the layers of %1 were merged into one"));
    QStringList markers;
    for (const Clip& clip : scene.clips)
        markers += namesOf(clip.markers, ownName);
    check("markers", false, markers, Tr::tr("the markers %1 were left out"));
    return losses;
}

Scene withHeldTracksOnly(Scene scene, const FormatInfo& format) {
    const auto isLost = [&](const Track& track) {
        return featureOf(track) && !format.holds.contains(featureOf(track));
    };
    for (qsizetype clip = 0; clip < scene.clips.size() && !format.isProject; ++clip) {
        if (std::ranges::any_of(scene.clips.at(clip).tracks, isLost))
            scene.clips[clip].tracks.removeIf(isLost);
    }
    return scene;
}

Scene withHeldFeaturesOnly(Scene scene, const FormatInfo& format) {
    scene = withHeldTracksOnly(scene, format);
    const auto lacks = [&](const char* feature) { return !format.isProject && !format.holds.contains(feature); };
    if (lacks("lights"))
        scene.lights.clear();
    if (lacks("cameras"))
        scene.cameras.clear();
    if (lacks("controls"))
        scene.bindings.clear();
    if (lacks("meshes")) {
        for (Material& material : scene.materials)
            material = scene.parts.isEmpty() ? Material() : material;
    }
    if (lacks("levels of detail")) {
        scene.levels.clear();
        for (Light& light : scene.lights)
            light.level = 0;
    }
    for (Part& part : scene.parts) {
        part.level = scene.levels.isEmpty() ? 0 : part.level;
        if (lacks("drawing state") && hasDrawingState(part)) {
            part.state = {.alpha = part.state.alpha,
                          .alphaCutoff = part.state.alphaCutoff,
                          .isTwoSided = part.state.isTwoSided,
                          .testsDepth = part.state.testsDepth,
                          .gloss = part.state.gloss};
            part.manipulator = {};
        }
        if (lacks("vertex colours") && !part.mesh->colours.empty()) {
            Mesh plain = *part.mesh;
            plain.colours.clear();
            part.mesh = plain;
        }
        if (lacks("vertex attributes") && !part.mesh->attributes.isEmpty()) {
            Mesh plain = *part.mesh;
            plain.attributes.clear();
            for (Morph& morph : plain.morphs)
                morph.attributes.clear();
            part.mesh = plain;
        }
    }
    for (Clip& clip : scene.clips) {
        if (lacks("markers"))
            clip.markers.clear();
    }
    for (int index = 0; index < scene.nodes.size(); ++index) {
        Node node = scene.nodes.at(index);
        node.isBone = node.isBone && !lacks("bones");
        if (lacks("custom properties"))
            node.customProperties.clear();
        if (node != scene.nodes.at(index))
            scene.nodes.update(node);
    }
    dropOrphans(scene);
    return scene;
}

QString fittingFormat(const FormatRegistry& formats, const Scene& scene) {
    // Bindings and rules are for a format that has no time, whatever else can hold a control.
    const auto shortcomings = [&](const FormatInfo& format) {
        const bool suits = scene.isFlat ? format.holds.contains("sprites")
                                        : scene.bindings.isEmpty() || format.holds.contains("visibility");
        return std::tuple(!format.writes || format.isProject, !suits, format.id != scene.source.format,
                          featureLosses(scene, format, {}, true).size(), !format.holds.contains("skins"),
                          format.id != "gltf");
    };
    return formats.formats().isEmpty() ? QString() : std::ranges::min(formats.formats(), {}, shortcomings).id;
}

} // namespace keyloom
