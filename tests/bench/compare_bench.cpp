#include "core/diff/compare_files.h"
#include "core/diff/report/source_lines.h"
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

/// A character of 30 nodes, each turning in every clip.
Scene withClips(int count) {
    Scene scene = randomHierarchy(1, 30, false);
    scene.clips.clear();
    std::mt19937 random(1);
    for (int index = 0; index < count; ++index) {
        Clip& clip = scene.clips.emplace_back(Clip{.name = QString("clip%1").arg(index), .range = {0, 30}});
        for (const Node& node : scene.nodes)
            clip.setCurve({node.id, Channel::RotationX}, randomCurve(random, 4, 10, node.rest.rotation.x, 0.3));
    }
    return scene;
}

void convertClipsToGlb(benchmark::State& state) {
    const Scene scene = withClips(int(state.range(0)));
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(prepareExport(formats(), scene, {"clips.glb"}));
}
BENCHMARK(convertClipsToGlb)->Arg(30)->Arg(300)->Unit(benchmark::kMillisecond)->UseRealTime();

void diffClipsWithExport(benchmark::State& state) {
    const ComparePair pair = *prepareExport(formats(), withClips(int(state.range(0))), {"clips.glb"})->compared;
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(compareScenes(pair.a.scene, pair.b.scene)->isSame());
}
BENCHMARK(diffClipsWithExport)->Arg(30)->Arg(300)->Unit(benchmark::kMillisecond);

/// One mesh of equal triangles that do not touch. In the other file they come in another order, each moved its own
/// way.
void diffLoosePieces(benchmark::State& state) {
    const auto strewn = [count = int(state.range(0))](bool isMoved) {
        std::mt19937 random(1);
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        if (isMoved)
            std::ranges::shuffle(order, random);
        Mesh mesh;
        for (const int piece : order) {
            const int row = piece / 100;
            const glm::vec3 corner(float(piece % 100) / 10, float(row) / 10,
                                   isMoved ? float(random() % 1000) * 3e-5F : 0);
            for (const glm::vec3& offset : {glm::vec3(0), glm::vec3(0.05, 0, 0), glm::vec3(0, 0.05, 0)}) {
                mesh.indices.push_back(std::uint32_t(mesh.positions.size()));
                mesh.positions.push_back(corner + offset);
            }
        }
        Scene scene;
        scene.parts = {{.node = scene.nodes.add({.name = "Leaves"}), .mesh = mesh}};
        return scene;
    };
    const std::array scenes{strewn(false), strewn(true)};
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(compareScenes(scenes[0], scenes[1])->isSame());
}
BENCHMARK(diffLoosePieces)->Arg(2'000)->Arg(20'000)->Unit(benchmark::kMillisecond);

void indexFiftyMegabytesOfSource(benchmark::State& state) {
    const QByteArray line = "VT 0.123456 1.234567 -2.345678 0 1 0 0.25 0.75\n";
    const QByteArray text = line.repeated(50'000'000 / line.size());
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(SourceLines(text).count());
}
BENCHMARK(indexFiftyMegabytesOfSource)->Unit(benchmark::kMillisecond);

} // namespace
