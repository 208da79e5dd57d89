#pragma once

#include "core/pose/rig.h"

/// Where things are at other moments than the playhead's: motion paths and onion skins.
namespace keyloom {

struct PathPoint {
    double input = 0; ///< A frame, or a control's value.
    Vec3 position{0};
    bool isKey = false;
};

/// `moment` with the input of `clip`, which is the frame or a control, set to `input`.
Moment momentAt(const Scene& scene, Moment moment, int clip, double input);

/// One frame of a time clip; a fortieth of a control's range.
double inputStep(const Clip& clip);

/// The inputs within `range` at which the node, or else the nearest animated node above it, has keys.
std::vector<double> keyInputs(const Scene& scene, int clip, NodeId node, Range range);

/// The world position of a point in a node's space at each step and each key of a range, in order. A long range is
/// thinned to about `mostPoints`.
std::vector<PathPoint> motionPath(const Rig& rig, const Moment& moment, int clip, NodeId node, const Vec3& point,
                                  Range range, int mostPoints = 600);

struct OnionSkins {
    int before = 2;
    int after = 2;
    int step = 2;          ///< Steps between two skins.
    bool keysOnly = false; ///< A skin at each neighbouring key instead.
    bool operator==(const OnionSkins&) const = default;
};

struct OnionInput {
    double input = 0;
    int place = 0; ///< -1 is the nearest before the playhead, and 1 the nearest after.
};

/// The furthest first. None lies outside the clip's range. Keys are those of `nodes`, or of all with none.
std::vector<OnionInput> onionInputs(const Scene& scene, int clip, const QList<NodeId>& nodes, double playhead,
                                    const OnionSkins& skins);

} // namespace keyloom
