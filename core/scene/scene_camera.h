#pragma once

#include "core/scene/format_data.h"
#include "core/scene/math.h"

namespace keyloom {

/// Looks down its node's -Z, with +Y up. Lengths are in the node's units.
struct SceneCamera {
    static constexpr ObjectKind objectKind = ObjectKind::Camera;

    NodeId node = NodeId::None;
    QString name;
    bool isOrthographic = false;
    double height = pi / 4; ///< Of the view: an angle in radians, or a length if orthographic.
    double aspect = 0;      ///< Width over height; 0 leaves it to the window.
    double nearest = 0.1;
    double furthest = 0; ///< 0 for no limit.
    FormatData formatData;
    ObjectId id = ObjectId::None;
    bool operator==(const SceneCamera&) const = default;
};

} // namespace keyloom
