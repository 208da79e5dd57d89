#include "tests/support/obj8_text.h"

#include <benchmark/benchmark.h>

#include <random>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// Hinged parts in groups of ten, each a grid of 500 triangles with numbers as Blender's exporter spells them.
/// 2,000 parts have a million triangles.
QByteArray hingedGrids(int parts) {
    constexpr int columns = 26;
    constexpr int rows = 11;
    std::mt19937 random(1);
    const auto number = [&](double centre, double spread) {
        return ' ' + QByteArray::number(centre + spread * (double(random()) / 2147483648.0 - 1), 'f', 8);
    };
    QByteArray vertices;
    QByteArrayList indices;
    QByteArray commands;
    for (int part = 0; part < parts; ++part) {
        for (int vertex = 0; vertex < columns * rows; ++vertex) {
            const int row = vertex / columns;
            vertices += "VT" + number(0.02 * (vertex % columns), 0.005) + number(0.02 * row, 0.005) +
                        number(0, 0.005) + number(0, 0.1) + number(0, 0.1) + number(0.99, 0.01) + number(0.5, 0.5) +
                        number(0.5, 0.5) + '\n';
            for (const int corner : {0, columns, 1, 1, columns, columns + 1}) {
                if (vertex % columns < columns - 1 && row < rows - 1)
                    indices.append(QByteArray::number(part * columns * rows + vertex + corner));
            }
        }
        const QByteArray pivot = number(0, 10) + number(0, 2) + number(0, 10);
        const QByteArray tilt = number(0, 90);
        commands += "ANIM_begin\nANIM_trans" + pivot + pivot + "\nANIM_rotate 1 0 0" + tilt + tilt +
                    "\nANIM_rotate 0 1 0 0" + number(60, 30) + " 0 1 bench/part[" + QByteArray::number(part) +
                    "]\nTRIS " + QByteArray::number(1500 * part) + " 1500\n";
        commands += part % 10 == 0 ? "" : (part % 10 == 9 ? "ANIM_end\nANIM_end\n" : "ANIM_end\n");
    }
    QByteArray text = "I\n800\nOBJ\nPOINT_COUNTS " + QByteArray::number(parts * columns * rows) + " 0 0 " +
                      QByteArray::number(indices.size()) + '\n' + vertices;
    for (qsizetype first = 0; first < indices.size(); first += 10)
        text += "IDX10 " + indices.sliced(first, 10).join(' ') + '\n';
    return text + commands;
}

/// The argument is a number of parts; 0 takes the largest real file of the shared corpus.
QString objectFor(const benchmark::State& state, const Folder& folder) {
    return state.range() > 0 ? folder.write("in.obj", hingedGrids(int(state.range())))
                             : dataPath("../../../shared/corpus/obj8/aircraft/tu154b2/ground.obj");
}

void readObj8(benchmark::State& state) {
    const Folder folder;
    const QString path = objectFor(state, folder);
    if (!QFileInfo::exists(path))
        return state.SkipWithError("the shared corpus is not beside the checkout");
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(load(path));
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
    for ([[maybe_unused]] const auto iteration : state)
        bytes += formats().write(*formats().find("obj8"), scene, {"out.obj"})->files.front().bytes.size();
    state.SetBytesProcessed(bytes);
}
BENCHMARK(writeObj8)->Arg(0)->Arg(260)->Arg(2600)->Unit(benchmark::kMillisecond)->UseRealTime();

void optimiseAndVerifyObj8(benchmark::State& state) {
    const Folder folder;
    const Scene scene = load(objectFor(state, folder));
    for ([[maybe_unused]] const auto iteration : state) {
        if (!prepareExport(formats(), scene, {"out.obj", {}, options({{"optimize", "true"}})})->keepsMotion())
            state.SkipWithError("the motion changed");
    }
}
BENCHMARK(optimiseAndVerifyObj8)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
