#include "tests/bench/big_scenes.h"
#include "tests/support/obj8_text.h"

#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// The argument is a number of parts; 0 takes the largest real file of the shared corpus.
QString objectFor(const benchmark::State& state, const Folder& folder) {
    return state.range() > 0 ? folder.write("in.obj", hingedGrids(int(state.range())))
                             : dataPath("../../../shared/corpus/obj8/aircraft/tu154b2/ground.obj");
}

/// A program that has just started must get all its memory from the system, and so must each round.
void returnFreeMemory(benchmark::State& state, Scene* last = nullptr) {
    state.PauseTiming();
    if (last)
        *last = {};
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    state.ResumeTiming();
}

void readObj8(benchmark::State& state) {
    const Folder folder;
    const QString path = objectFor(state, folder);
    if (!QFileInfo::exists(path))
        return state.SkipWithError("the shared corpus is not beside the checkout");
    Scene scene;
    for ([[maybe_unused]] const auto iteration : state) {
        returnFreeMemory(state, &scene);
        scene = load(path);
    }
    state.SetBytesProcessed(state.iterations() * QFileInfo(path).size());
}
BENCHMARK(readObj8)->Arg(0)->Arg(260)->Arg(2600)->Unit(benchmark::kMillisecond)->UseRealTime();

void writeObj8(benchmark::State& state) {
    const Folder folder;
    const QString path = objectFor(state, folder);
    if (!QFileInfo::exists(path))
        return state.SkipWithError("the shared corpus is not beside the checkout");
    const Scene scene = load(path);
    std::int64_t bytes = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        returnFreeMemory(state);
        bytes += formats().write(*formats().find("obj8"), scene, {"out.obj"})->files.front().bytes.size();
    }
    state.SetBytesProcessed(bytes);
}
BENCHMARK(writeObj8)->Arg(0)->Arg(260)->Arg(2600)->Unit(benchmark::kMillisecond)->UseRealTime();

void optimiseAndVerifyObj8(benchmark::State& state) {
    const Folder folder;
    const Scene scene = load(objectFor(state, folder));
    for ([[maybe_unused]] const auto iteration : state) {
        returnFreeMemory(state);
        if (!prepareExport(formats(), scene, {"out.obj", {}, options({{"optimize", "true"}})})->keepsMotion())
            state.SkipWithError("the motion changed");
    }
}
BENCHMARK(optimiseAndVerifyObj8)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
