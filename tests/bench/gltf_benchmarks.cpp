#include "tests/bench/bench_scale.h"
#include "tests/bench/blender_peer.h"
#include "tests/support/support.h"

#include <benchmark/benchmark.h>

#include <numeric>
#include <random>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// 1,000 nodes whose location, rotation and scale have 334 linear keys each.
Scene millionLinearKeys() {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> number(0.5, 1.5);
    Scene scene{.clips = {{.name = "crowd", .range = {0, 333}}}};
    std::vector<double> frames(334);
    std::iota(frames.begin(), frames.end(), 0);
    for (int index = 0; index < 1000 * benchScale(); ++index) {
        const NodeId node =
            scene.nodes.add({.name = QString("node%1").arg(index), .rotationForm = RotationForm::Spherical});
        for (const Channel channel : channelsOf(RotationForm::Spherical)) {
            std::vector<double> values(frames.size());
            std::ranges::generate(values, [&] { return number(random); });
            scene.clips.front().setCurve({node, channel}, Curve::linear(frames, values));
        }
    }
    return scene;
}

void openMillionKeyGlb(benchmark::State& state, bool inBlender) {
    const Folder folder;
    const QString path = folder.filePath("crowd.glb");
    if (!saveFiles(formats().write(**formats().writerFor(path), millionLinearKeys(), {path})->files))
        state.SkipWithError("cannot write the file");
    if (inBlender)
        return timeBlender(state, {"open", path});
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(load(path));
}
BENCHMARK_CAPTURE(openMillionKeyGlb, keyloom, false)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(openMillionKeyGlb, blender, true)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(1);

} // namespace
