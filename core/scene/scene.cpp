#include "core/scene/scene.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"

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

qint64 countKeys(const Clip& clip) {
    qint64 keys = 0;
    for (const Track& track : clip.tracks)
        keys += qint64(track.curve->size());
    return keys;
}

QString lengthUnitSymbol(const Scene& scene) {
    return scene.isFlat ? Tr::tr("px") : Tr::tr("m");
}

QString fineLengthUnitSymbol(const Scene& scene) {
    return scene.isFlat ? Tr::tr("px") : Tr::tr("mm");
}

QString lengthText(const Scene& scene, double metres) {
    return scene.isFlat ? Tr::tr("%1 px").arg(shortText(metres / scene.metresPerUnit(), 2)) : distanceText(metres);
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
