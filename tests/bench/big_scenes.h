#pragma once

#include "core/scene/scene.h"

/// The seeded scenes that benchmarks share.
namespace keyloom::test {

/// KEYLOOM_BENCH_SCALE multiplies the keys and nodes of the generated scenes, to show how time and memory grow.
int benchScale();

/// Noisy Bezier curves with automatic handles, each in a band of values that overlaps the next ones.
const Scene& millionKeys(int curves);
/// Unparented Z-up objects with nine Bezier curves each.
Scene crowd(int nodes, int keys);
/// 1,000 nodes whose location, rotation and scale have 334 linear keys each.
Scene millionLinearKeys();
/// Ten tubes of 5,000 triangles, each skinned to a chain of ten joints, which have a key on nine channels at each
/// of 1,112 frames: 100 joints, 50,000 triangles and a million keys.
Scene millionKeyCharacter();
/// An OBJ8 of hinged parts in groups of ten, each a grid of 500 triangles with numbers as Blender's exporter spells
/// them. 2,000 parts have a million triangles.
QByteArray hingedGrids(int parts);
/// Levers in a grid, each on a control of its own and with a mesh of its own.
Scene levers(int count);
/// A 2D scene of four sprites, each with a noisy image of 4096 by 4096 pixels.
Scene largeSprites();
/// Ten children to a node.
Scene bigTree(int count);

} // namespace keyloom::test
