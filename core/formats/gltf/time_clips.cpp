#include "core/bake/closed_loop.h"
#include "core/bake/world_bake.h"
#include "core/base/number_text.h"
#include "core/curve/passages.h"
#include "core/formats/gltf/writing.h"
#include "core/pose/rig.h"

#include <algorithm>

namespace keyloom::gltf {
namespace {

/// A control's whole range takes two seconds.
constexpr double controlFrames = 60;
constexpr double controlRate = 30;

Clip clipOfControl(const Clip& source) {
    Range range = source.fullRange();
    range.last = range.length() > 0 ? range.last : range.first + 1;
    Clip clip{.name = source.control, .fps = controlRate, .range = {0, controlFrames}};
    for (const Track& track : source.tracks) {
        const Curve curve =
            track.curve->rules().loopPeriod != 0 ? bakeCurve(*track.curve, range, 1e-7) : *track.curve;
        CurveRules rules = curve.rules();
        rules.input = InputKind::Time;
        const Curve shifted =
            retimed(curve, controlFrames / range.length(), -range.first * controlFrames / range.length());
        clip.setCurve(track.id, Curve(shifted.arrays(), rules));
    }
    clip.formatData =
        keeping({{"control", QCborMap{{"name", source.control}, {"from", range.first}, {"to", range.last}}}});
    return clip;
}

Status checkLoops(const Clip& clip) {
    for (const Track& track : clip.tracks) {
        const double period = std::abs(track.curve->rules().loopPeriod);
        if (period != 0 && clip.fullRange().length() / period > 1e4)
            return fail(
                Tr::tr("the control '%1' loops too many times within its range to be baked").arg(clip.control));
    }
    return {};
}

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
    const Rig rig(scene);
    for (int index = 0; index < scene.nodes.size(); ++index) {
        Node node = scene.nodes.at(index);
        node.rest = rig.channels(index, {});
        for (std::size_t morph = 0; morph < node.weights.size(); ++morph)
            node.weights[morph] = rig.value({node.id, channelOf(Property::Weight, int(morph))}, {});
        node.visibility.clear();
        plain.nodes.update(node);
    }

    QStringList controls;
    for (Clip& clip : plain.clips) {
        if (!clip.isTimed()) {
            if (const Status fits = checkLoops(clip); !fits)
                return failure(fits);
            controls.append(clip.control);
            clip = clipOfControl(clip);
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
