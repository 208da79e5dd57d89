#include "core/operations/compare_files.h"
#include "core/operations/source_lines.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <QDirIterator>

#include <benchmark/benchmark.h>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// Of the real aircraft files, where they lie beside the checkout.
QString largestAircraft() {
    QFileInfo largest;
    for (QDirIterator each(dataPath("../../../shared/corpus/obj8/aircraft"), {"*.obj"}, QDir::Files,
                           QDirIterator::Subdirectories);
         each.hasNext();) {
        if (const QFileInfo file = each.nextFileInfo(); file.size() > largest.size())
            largest = file;
    }
    return largest.filePath();
}

/// All that `diff` does: both files are read, and compared in full.
void diffLargestAircraftWithOptimised(benchmark::State& state) {
    const QString source = largestAircraft();
    if (source.isEmpty())
        return state.SkipWithError("../shared/corpus is not there");
    const Folder folder;
    const QString optimised = folder.filePath("optimised.obj");
    exportTo(load(source), {optimised, {}, options({{"optimize", "true"}})});
    for ([[maybe_unused]] const auto iteration : state) {
        if (!comparePair(*openPair(formats(), source, optimised), {})->isSame())
            return state.SkipWithError("the optimised file differs");
    }
}
BENCHMARK(diffLargestAircraftWithOptimised)->Unit(benchmark::kMillisecond)->UseRealTime();

/// Every mesh is in another node, so that nothing is skipped for being written identically.
void diffRenestedNodes(benchmark::State& state) {
    const Scene scene = randomHierarchy(1, int(state.range(0)), false);
    Scene renested = scene;
    for (Part& part : renested.parts) {
        part.node = renested.nodes.add({.parent = part.node, .offset = translation({1, 2, 3})});
        part.mesh = transformed(*part.mesh, translation({-1, -2, -3}));
    }
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(compareScenes(scene, renested)->isSame());
}
BENCHMARK(diffRenestedNodes)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);

void indexFiftyMegabytesOfSource(benchmark::State& state) {
    const QByteArray line = "VT 0.123456 1.234567 -2.345678 0 1 0 0.25 0.75\n";
    const QByteArray text = line.repeated(50'000'000 / line.size());
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(SourceLines(text).count());
}
BENCHMARK(indexFiftyMegabytesOfSource)->Unit(benchmark::kMillisecond);

} // namespace
