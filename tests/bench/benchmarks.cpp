// Seeded, so that every run does the same work. docs/performance.md has the figures.
#include "core/curve/evaluate.h"
#include "core/edit/keys/keying.h"
#include "tests/bench/big_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <QApplication>
#include <QLoggingCategory>

#include <benchmark/benchmark.h>

using namespace keyloom;
using namespace keyloom::test;

namespace {

void sampleBezierCurve(benchmark::State& state) {
    std::mt19937 random(1);
    const Curve curve = randomCurve(random, 100, 10, 0, 1);
    double frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        frame = frame < 989 ? frame + 0.37 : 0;
        benchmark::DoNotOptimize(valueAt(curve, frame));
    }
}
BENCHMARK(sampleBezierCurve);

void poseThousandNodes(benchmark::State& state) {
    const Rig rig(crowd(1000, 100));
    double frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        frame = frame < 390 ? frame + 0.9 : 0;
        benchmark::DoNotOptimize(rig.pose({0, frame}));
    }
}
BENCHMARK(poseThousandNodes)->Unit(benchmark::kMillisecond);

void readMillionKeyAni(benchmark::State& state) {
    const Folder folder;
    exportTo(crowd(33, 3367), {folder.filePath("crowd.ani")});
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(load(folder.filePath("crowd.ani")));
}
BENCHMARK(readMillionKeyAni)->Unit(benchmark::kMillisecond);

void bakeAndVerifyGear(benchmark::State& state) {
    const Scene gear = load(samplePath("gear.glb"));
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(prepareExport(formats(), gear, {"gear.ani"}));
}
BENCHMARK(bakeAndVerifyGear)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The offscreen platform warns of each thing that it lacks, between the figures.
    QLoggingCategory::setFilterRules("default.warning=false");
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
