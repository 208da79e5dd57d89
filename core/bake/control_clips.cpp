#include "core/bake/control_clips.h"

#include "core/bake/world_bake.h"
#include "core/base/tr.h"
#include "core/curve/passages.h"
#include "core/pose/rig.h"

namespace keyloom {

Range sweptRange(const Clip& driven) {
    const Range range = driven.fullRange();
    return {range.first, range.length() > 0 ? range.last : range.first + 1};
}

Result<Clip> timeClipOf(const Clip& driven) {
    constexpr double frames = 60;
    const Range range = sweptRange(driven);
    Clip clip{.name = driven.control, .fps = frames / 2, .range = {0, frames}};
    for (const Track& track : driven.tracks) {
        const double period = std::abs(track.curve->rules().loopPeriod);
        if (period != 0 && range.length() / period > 1e4)
            return fail(
                Tr::tr("the control '%1' loops too many times within its range to be baked").arg(driven.control));
        const Curve curve = period != 0 ? bakeCurve(*track.curve, range, 1e-7) : *track.curve;
        CurveRules rules = curve.rules();
        rules.input = InputKind::Time;
        const Curve shifted = retimed(curve, frames / range.length(), -range.first * frames / range.length());
        clip.setCurve(track.id, shifted.underRules(rules));
    }
    for (const Marker& marker : driven.markers)
        clip.markers.append({marker.name, (marker.input - range.first) * frames / range.length()});
    return clip;
}

void settleControls(Scene& scene) {
    const Rig rig(scene);
    for (int index = 0; index < scene.nodes.size(); ++index) {
        Node node = scene.nodes.at(index);
        node.rest = rig.channels(index, {});
        for (std::size_t morph = 0; morph < node.weights.size(); ++morph)
            node.weights[morph] = rig.value({node.id, channelOf(Property::Weight, int(morph))}, {});
        node.visibility.clear();
        scene.nodes.update(node);
    }
}

} // namespace keyloom
