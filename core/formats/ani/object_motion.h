#pragma once

#include "core/bake/world_bake.h"
#include "core/base/progress.h"

namespace keyloom::ani {

/// A node's motion as the format holds it: no parent, XYZ Euler, Z up, metres, and no rule but a plain repeat.
struct ObjectMotion {
    enum class Source : std::uint8_t {
        Copied, ///< Its own numbers.
        Mapped, ///< Its own curves and its ancestors', exactly, in other axes and units.
        Fitted, ///< Some of its curves are new ones, within the tolerance.
    };

    Source source = Source::Copied;
    Transform rest;
    QMap<Channel, Shared<Curve>> curves;
    Mat4 meshMatrix{1}; ///< To be baked into its meshes.
    bool losesShear = false;
    bool isCutShort = false; ///< A cycle or an extrapolation stops at the ends of the range.
};

/// `extent` holds the node's meshes.
Result<ObjectMotion> objectMotionOf(const Rig& rig, int index, const Box& extent, const BakeSettings& settings,
                                    const Progress& progress);

} // namespace keyloom::ani
