#pragma once

#include "core/scene/scene.h"

#include <random>

/// Scenes and curves built in code.
namespace keyloom::test {

Key bezierKey(Point at, Point left, Point right);
/// Bezier keys with auto-clamped handles.
Curve smoothCurve(std::initializer_list<Point> points, const CurveRules& rules = {});
/// `count` smooth keys, `spacing` frames apart, with values within `amplitude` of `centre`.
Curve randomCurve(std::mt19937& random, int count, double spacing, double centre, double amplitude);

/// A right triangle in the XY plane, with sides of `size`.
Mesh triangleMesh(float size = 1);

/// Every field of format version 1, each away from its default. tests/data/projects/version-1.keyloom holds it, so
/// it must never change.
Scene versionOneScene();

/// A skinned arm with pivots, inherit modes, layers, keyed visibility, a custom property and further vertex
/// attributes, beside a camera, a light and a material that are keyed too.
Scene openModelScene();

/// A tree of nodes with meshes and one clip of 24 frames. It uses every rotation form, and scale that is uniform,
/// so nothing shears.
Scene randomHierarchy(unsigned seed, int nodeCount, bool animatesScale);

} // namespace keyloom::test
