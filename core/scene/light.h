#pragma once

#include "core/scene/format_data.h"
#include "core/scene/math.h"

/// The numbers of the enumerators here are stored in projects: add to the end only.
namespace keyloom {

/// A marker gives no light. It is any other directed point, such as a particle emitter.
enum class LightKind : std::uint8_t { Point, Spot, Directional, Marker };

/// Position and direction are in the node's space.
struct Light {
    static constexpr ObjectKind objectKind = ObjectKind::Light;

    NodeId node = NodeId::None;
    LightKind kind = LightKind::Point;
    Vec3 position{0};
    Vec3 direction{0, 0, -1};
    Vec3 colour{1};
    double intensity = 1;      ///< In the source's unit.
    double coneAngle = pi / 4; ///< Radians from a spot's axis to its edge.
    int sourceLine = 0;
    FormatData formatData;
    int level = 0; ///< As Part::level.
    ObjectId id = ObjectId::None;
    double range = 0;          ///< Metres beyond which it gives no light; 0 for no limit.
    double innerConeAngle = 0; ///< Radians from a spot's axis to where it starts to fade.
    bool operator==(const Light&) const = default;
};

} // namespace keyloom
