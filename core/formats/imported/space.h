#pragma once

#include "core/io/options.h"
#include "core/scene/scene.h"

namespace keyloom::imported {

struct Space {
    double metresPerUnit = 1;
    Mat3 axes{1}; ///< From the file's axes to the world's.
};

/// Sets the scene's units and axes, and their facts. The options "units" and "up-axis" outrank the file.
void setSpace(Scene& scene, Space ofFile, const Options& options);

/// The first Euler order that turns about these axes in this order, or nothing if an axis repeats.
std::optional<RotationForm> eulerOrderOf(const QList<int>& axes);

/// Gives a node this matrix, as its rest values where they can hold it and else as its offset.
void setMatrix(Node& node, const Mat4& matrix);

} // namespace keyloom::imported
