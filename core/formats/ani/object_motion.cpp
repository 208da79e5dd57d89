#include "core/formats/ani/object_motion.h"

#include "core/bake/cubic_trace.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/formats/ani/ani_text.h"
#include "core/motion/reduce.h"

#include <cmath>

namespace keyloom::ani {
namespace {

/// Reduces the traced curves, in a scene where the node stands alone and carries its reach.
Status reduceTraced(WorldMotion& motion, const BakeSettings& settings, const Progress& progress) {
    const std::span<const Channel> channels = channelsOf(RotationForm::EulerXYZ);
    Scene alone{.clips = {{.range = settings.range}}};
    const NodeId node = alone.nodes.add({});
    alone.parts.append({.node = node, .mesh = Mesh{.positions = {motion.reach.min, motion.reach.max}}});
    Scope scope{0};
    for (std::size_t index = 0; index < channels.size(); ++index) {
        alone.clips.front().setCurve({node, channels[index]}, motion.curves[index]);
        if (motion.isTraced[index] && motion.curves[index].size() > 1)
            scope.spans.insert({node, channels[index]}, everywhere);
    }
    if (scope.spans.isEmpty())
        return {};
    return reduceKeys(alone, scope, {settings.tolerance * (1 - worldBakeShare)}, progress)
        .map([&](const Reduction& few) {
            for (std::size_t index = 0; index < channels.size(); ++index)
                motion.curves[index] = *few.scene.clips.front().find({node, channels[index]})->curve;
        });
}

} // namespace

Result<ObjectMotion> objectMotionOf(const Rig& rig, int index, const Box& extent, const BakeSettings& settings,
                                    const Progress& progress) {
    const Node& node = rig.scene().nodes.at(index);
    std::optional<WorldMotion> motion = bakeToWorld(rig, index, extent, settings, holdsRulesOf);
    if (!motion)
        return fail(Tr::tr("'%1' must be baked, and its %2 frames are more than the limit of %3; shorten the clip")
                        .arg(node.name, shortText(settings.range.length(), 0), exactText(limits::frames)));
    if (const Status reduced = reduceTraced(*motion, settings, progress); !reduced)
        return failure(reduced);

    ObjectMotion object{.source = motion->isOwn ? ObjectMotion::Source::Copied : ObjectMotion::Source::Mapped,
                        .rest = motion->isOwn ? node.rest : Transform(),
                        .meshMatrix = motion->meshMatrix,
                        .losesShear = motion->losesShear,
                        .isCutShort = motion->isCutShort};
    const std::span<const Channel> channels = channelsOf(RotationForm::EulerXYZ);
    for (std::size_t each = 0; each < channels.size(); ++each) {
        const Channel channel = channels[each];
        const double slack = motion->slacks[each];
        const bool isTraced = motion->isTraced[each];
        Curve curve = isTraced ? withWritableHandles(roundedCurve(motion->curves[each], slack))
                               : std::move(motion->curves[each]);
        if (isTraced && curve.size() > 1)
            object.source = ObjectMotion::Source::Fitted;
        const bool isKeyed =
            motion->isOwn && settings.clip >= 0 && rig.scene().clips[settings.clip].find({node.id, channel});
        if (isKeyed || curve.size() > 1)
            object.curves.insert(channel, std::move(curve));
        else if (std::abs(curve.values().front() - object.rest[channel]) > slack / 4)
            object.rest[channel] = curve.values().front();
    }
    return object;
}

} // namespace keyloom::ani
