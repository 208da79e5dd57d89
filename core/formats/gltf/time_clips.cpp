#include "core/bake/closed_loop.h"
#include "core/bake/control_clips.h"
#include "core/base/number_text.h"
#include "core/curve/passages.h"
#include "core/formats/gltf/writing.h"

#include <algorithm>

namespace keyloom::gltf {
namespace {

void dropUnseen(Scene& scene, Export& report) {
    QList<NodeId> undrawn;
    scene.parts.removeIf([&](const Part& part) {
        if (!part.state.isDrawn)
            undrawn.append(part.node);
        return !part.state.isDrawn || part.mesh->indices.empty();
    });
    if (!undrawn.isEmpty())
        report.losses.append(
            {false,
             Tr::tr("the undrawn surfaces of %1 were left out").arg(quotedList(scene.nodes.namesOf(undrawn)))});
    if (const qsizetype markers =
            scene.lights.removeIf([](const Light& light) { return light.kind == LightKind::Marker; }))
        report.losses.append({false, Tr::tr("%1 markers, such as emitters, were left out").arg(markers)});
    // The host reports these two.
    scene.levels.clear();
    for (Part& part : scene.parts)
        part.level = 0;
    for (Light& light : scene.lights)
        light.level = 0;
    if (!scene.bindings.isEmpty())
        report.losses.append({false, Tr::tr("the bindings of clips to controls were left out")});
    scene.bindings.clear();
}

} // namespace

Result<Scene> withTimeClipsOnly(const Scene& scene, Export& report) {
    Scene plain = scene;
    dropUnseen(plain, report);
    settleControls(plain);

    QStringList controls;
    for (Clip& clip : plain.clips) {
        if (!clip.isTimed()) {
            Result<Clip> timed = timeClipOf(clip);
            if (!timed)
                return failure(timed);
            controls.append(clip.control);
            const Range range = sweptRange(clip);
            timed->formatData =
                keeping({{"control", QCborMap{{"name", clip.control}, {"from", range.first}, {"to", range.last}}}});
            clip = *timed;
        }
        clip = closedLoop(clip);
        if (const double first = clip.range.first; first < 0) {
            report.losses.append(
                {false, Tr::tr("clip '%1' now starts at frame 0 instead of %2").arg(clip.name, shortText(first))});
            for (Track& track : clip.tracks)
                track.curve = retimed(*track.curve, 1, -first);
            clip.range = {0, clip.range.length()};
        }
    }
    if (!controls.isEmpty())
        report.notes.append(
            Tr::tr("the controls %1 became clips that go through their ranges in two seconds; at rest each is 0")
                .arg(quotedList(controls)));
    return plain;
}

} // namespace keyloom::gltf
