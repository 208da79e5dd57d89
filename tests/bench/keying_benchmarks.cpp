#include "core/commands/registry.h"
#include "core/edit/posing/posing.h"
#include "tests/bench/big_scenes.h"

#include <benchmark/benchmark.h>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// Keys the whole transform of nodes that have only their location keyed, so that new tracks go between old ones.
void keyNewChannels(benchmark::State& state) {
    EditState edited{crowd(int(state.range(0)), 2), 0};
    edited.scene.clips[0].tracks.removeIf(
        [](const Track& track) { return propertyOf(track.id.channel) != Property::Location; });
    for (const Node& node : edited.scene.nodes)
        edited.nodes.append(node.id);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(keyTracks(edited, tracksOfPose(edited), {{0, 2}, 2}));
}
BENCHMARK(keyNewChannels)->ArgName("nodes")->Arg(5'000)->Arg(50'000)->Unit(benchmark::kMillisecond)->UseRealTime();

/// Euler angles become a quaternion, which adds a track to each node.
void changeRotationForms(benchmark::State& state) {
    const EditState edited{crowd(int(state.range(0)), 2), 0};
    const EditCommand& tool = *findCommand("changeRotationForm");
    const Arguments arguments{{"nodes", "clip"}, {"form", "quaternion"}};
    while (state.KeepRunning()) {
        if (!tool.run({edited}, arguments))
            state.SkipWithError("the tool failed");
    }
}
BENCHMARK(changeRotationForms)
    ->ArgName("nodes")
    ->Arg(5'000)
    ->Arg(50'000)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace
