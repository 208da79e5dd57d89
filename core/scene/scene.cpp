#include "core/scene/scene.h"

namespace keyloom {

int Scene::findClip(const QString& name) const {
    for (int index = 0; index < clips.size(); ++index) {
        if (clips[index].name == name)
            return index;
    }
    return -1;
}

int Scene::firstTimedClip() const {
    for (int index = 0; index < clips.size(); ++index) {
        if (clips[index].isTimed())
            return index;
    }
    return -1;
}

int Scene::clipOfControl(const QString& control) const {
    for (int index = 0; index < clips.size(); ++index) {
        if (!clips[index].isTimed() && clips[index].control == control)
            return index;
    }
    return -1;
}

void append(Scene& scene, const Scene& other) {
    QMap<NodeId, NodeId> ids{{NodeId::None, NodeId::None}};
    for (Node node : other.nodes) {
        const NodeId old = std::exchange(node.id, NodeId::None);
        node.parent = ids.value(node.parent);
        ids.insert(old, scene.nodes.add(node));
    }
    const auto shift = [](int& index, qsizetype by) { index += index < 0 ? 0 : int(by); };
    for (Part part : other.parts) {
        part.node = ids.value(part.node);
        shift(part.material, scene.materials.size());
        Skin skin = *part.skin;
        for (Joint& joint : skin.joints)
            joint.node = ids.value(joint.node);
        part.skin = skin;
        scene.parts.append(part);
    }
    for (Light light : other.lights) {
        light.node = ids.value(light.node);
        scene.lights.append(light);
    }
    for (Material material : other.materials) {
        for (int* image : {&material.image, &material.emissionImage, &material.normalImage})
            shift(*image, scene.images.size());
        scene.materials.append(material);
    }
    scene.images += other.images;
    for (Clip clip : other.clips) {
        const QList<Track> tracks = std::exchange(clip.tracks, {});
        const int existing = scene.clipOfControl(clip.control);
        Clip& target = existing < 0 ? scene.clips.emplace_back(clip) : scene.clips[existing];
        for (const Track& track : tracks)
            target.setCurve({ids.value(track.id.node), track.id.channel}, track.curve, track.sourceLine);
    }
}

qint64 countKeys(const Clip& clip) {
    qint64 keys = 0;
    for (const Track& track : clip.tracks)
        keys += qint64(track.curve->size());
    return keys;
}

SceneCounts countContents(const Scene& scene) {
    SceneCounts counts{.nodes = scene.nodes.size()};
    for (const Node& node : scene.nodes)
        counts.bones += node.isBone ? 1 : 0;
    for (const Part& part : scene.parts) {
        counts.vertices += qint64(part.mesh->positions.size());
        counts.triangles += qint64(part.mesh->triangleCount());
        counts.skinnedParts += part.skin->isEmpty() ? 0 : 1;
    }
    for (const Light& light : scene.lights)
        counts.lights += light.kind == LightKind::Marker ? 0 : 1;
    for (const Clip& clip : scene.clips) {
        counts.tracks += clip.tracks.size();
        counts.keys += countKeys(clip);
    }
    return counts;
}

} // namespace keyloom
