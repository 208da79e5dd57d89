#pragma once

#include "core/bake/key_table.h"

/// A changing rotation as turns about fixed axes.
namespace keyloom {

struct AxisTurn {
    Vec3 axis{0};
    TableFunction angle;
};

/// rotation(input) = before * turns, the first outermost * after.
struct RotationSplit {
    Mat3 before{1};
    std::vector<AxisTurn> turns;
    Mat3 after{1};
};

using RotationFunction = std::function<Mat3(double input)>;

/// No turn if the rotation stays within `slack` radians of its start, and one if it stays that close to turning
/// about one axis. Nothing otherwise.
std::optional<RotationSplit> splitAboutOneAxis(const RotationFunction& rotation, std::span<const double> seeds,
                                               double slack);

/// Three turns, in whichever order and frame give the straightest angles.
RotationSplit splitIntoThree(const RotationFunction& rotation, std::span<const double> seeds);

} // namespace keyloom
