#pragma once

#include "core/base/progress.h"
#include "core/scene/problem.h"

/// The checks that apply to every format. docs/checks.md lists them.
namespace keyloom {

/// Flips, spikes, loops that pop, and tracks that do nothing.
QList<Problem> checkCurves(const Scene& scene, const Progress& progress = {});
/// Units, scales above joints, and names.
QList<Problem> checkNodes(const Scene& scene);
/// Weights, triangles and textures.
QList<Problem> checkMeshes(const Scene& scene);

} // namespace keyloom
