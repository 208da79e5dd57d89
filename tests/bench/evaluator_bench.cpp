#include "core/pose/bulk_sampling.h"
#include "core/pose/rig.h"
#include "tests/bench/big_scenes.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

#include <numeric>

using namespace keyloom;

namespace {

const int nodeCount = 1000 * test::benchScale();

benchmark::Counter timeOfEach(double count) {
    return {count, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

/// With `state.range(0)`, the handles have lengths of their own, as after editing, and take longer to solve.
void sampleBezierInBulk(benchmark::State& state) {
    std::mt19937 random(1);
    std::vector<Key> keys = test::randomCurve(random, 100, 10, 0, 1).keys();
    for (Key& key : keys) {
        for (Point* handle : {&key.left.at, &key.right.at})
            *handle = key.at + (*handle - key.at) * (state.range(0) ? 0.5 + double(random() % 100) / 100 : 1);
    }
    const Curve curve(keys);
    std::vector<double> frames(991);
    std::iota(frames.begin(), frames.end(), 0.0);
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(valuesAt(curve, frames));
    state.counters["sample"] = timeOfEach(double(frames.size()));
}
BENCHMARK(sampleBezierInBulk)->ArgName("edited")->DenseRange(0, 1);

/// With `state.range(0)`, each frame is a random one.
void play(benchmark::State& state, const Scene& scene) {
    const Rig rig(scene);
    Pose pose;
    for (double each = 0; each <= scene.clips.front().range.last; ++each)
        rig.pose({0, each}, pose);
    std::mt19937 random(1);
    const double last = scene.clips.front().range.last;
    double frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        frame =
            state.range(0) ? std::uniform_real_distribution<double>(0, last)(random) : std::fmod(frame + 0.5, last);
        rig.pose({0, frame}, pose);
    }
    state.counters["node"] = timeOfEach(nodeCount);
}

void playBezierNodes(benchmark::State& state) {
    std::mt19937 random(1);
    Scene scene{.toWorld = zUpToWorld(), .clips = {{.range = {0, 396}}}};
    for (int index = 0; index < nodeCount; ++index) {
        const NodeId node = scene.nodes.add({});
        for (const Channel channel : channelsOf(RotationForm::EulerXYZ))
            scene.clips.front().setCurve({node, channel}, test::randomCurve(random, 100, 4, 1, 0.5));
    }
    play(state, scene);
}
BENCHMARK(playBezierNodes)->ArgName("scrubs")->DenseRange(0, 1)->Unit(benchmark::kMicrosecond);

/// Location, spherical rotation and scale, on a tree in which each joint has two children.
void playLinearJoints(benchmark::State& state) {
    std::mt19937 random(1);
    std::vector<double> frames(300);
    std::iota(frames.begin(), frames.end(), 0.0);
    Scene scene{.clips = {{.range = {0, 299}}}};
    for (int index = 0; index < nodeCount; ++index) {
        const NodeId node =
            scene.nodes.add({.parent = index == 0 ? NodeId::None : scene.nodes.at((index - 1) / 2).id,
                             .rotationForm = RotationForm::Spherical});
        for (const Channel channel : channelsOf(RotationForm::Spherical)) {
            std::vector<double> values(frames.size());
            for (double& value : values)
                value = std::uniform_real_distribution<double>(0.8, 1.2)(random);
            scene.clips.front().setCurve({node, channel}, Curve::linear(frames, values));
        }
    }
    play(state, scene);
}
BENCHMARK(playLinearJoints)->ArgName("scrubs")->DenseRange(0, 1)->Unit(benchmark::kMicrosecond);

/// As bake and diff ask: one node at a time.
void evaluateNodesOneByOne(benchmark::State& state) {
    const Rig rig(test::crowd(nodeCount, 100));
    double frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        frame = frame < 390 ? frame + 0.9 : 0;
        for (int node = 0; node < nodeCount; ++node)
            benchmark::DoNotOptimize(rig.local(node, {0, frame}));
    }
}
BENCHMARK(evaluateNodesOneByOne)->Unit(benchmark::kMicrosecond);

/// One step of a drag on a character of 100 joints that has `state.range(0)` clips: an edit, and the pose after it.
void poseAfterEditAmongClips(benchmark::State& state) {
    Scene scene = test::crowd(100, 100);
    scene.clips.fill(Clip(scene.clips.front()), state.range(0));
    std::mt19937 random(1);
    const std::array<Shared<Curve>, 2> curves{test::randomCurve(random, 100, 4, 0, 1),
                                              test::randomCurve(random, 100, 4, 0, 1)};
    Rig rig(scene);
    std::size_t step = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        scene.clips.front().setCurve({scene.nodes.at(0).id, Channel::LocationX}, curves[++step % 2]);
        rig = rig.edited(scene);
        benchmark::DoNotOptimize(rig.pose({0, 10.5}));
    }
}
BENCHMARK(poseAfterEditAmongClips)->Arg(1)->Arg(300)->Unit(benchmark::kMicrosecond);

} // namespace
