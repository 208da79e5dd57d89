#include "core/motion/reduce.h"
#include "tests/support/support.h"

#include <QFileInfo>

#include <benchmark/benchmark.h>

using namespace keyloom;

namespace {

/// Other people's capture is not in the repository, so this looks for it beside the checkout.
void reduceCapture(benchmark::State& state) {
    const QString path = test::dataPath("../../../shared/corpus/characters/cmu_01_01.bvh");
    if (!QFileInfo::exists(path))
        return state.SkipWithError("cmu_01_01.bvh is not beside the checkout");
    const Scene scene = test::load(path);
    constexpr double valuesInFile = 2752 * 96;
    for ([[maybe_unused]] const auto iteration : state) {
        const Result<Reduction> reduction = reduceKeys(scene, wholeClip(scene, 0), {.tolerance = 0.1});
        state.counters["percent"] = 100 * double(reduction->keysAfter) / valuesInFile;
    }
}
BENCHMARK(reduceCapture)->Unit(benchmark::kMillisecond);

} // namespace
