// One character, read and written by Keyloom and by its peers.
#include "tests/bench/big_scenes.h"
#include "tests/bench/blender_peer.h"
#include "tests/support/support.h"

#include <QProcess>

#include <assimp/Importer.hpp>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// Written once, for all of the rows.
const QString& characterFile() {
    static const Folder folder;
    static const QString path = folder.filePath("character.fbx");
    if (!QFileInfo::exists(path))
        exportTo(millionKeyCharacter(), {path});
    return path;
}

void readFbxInKeyloom(benchmark::State& state) {
    const QString& path = characterFile();
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(load(path));
}
BENCHMARK(readFbxInKeyloom)->Unit(benchmark::kMillisecond)->UseRealTime();

/// With no post-processing, and no conversion to a Scene.
void readFbxInAssimp(benchmark::State& state) {
    const std::string path = characterFile().toStdString();
    for ([[maybe_unused]] const auto iteration : state) {
        Assimp::Importer importer;
        if (!importer.ReadFile(path, 0))
            return state.SkipWithError("Assimp cannot read the file");
    }
}
BENCHMARK(readFbxInAssimp)->Unit(benchmark::kMillisecond)->UseRealTime();

void readFbxInBlender(benchmark::State& state) {
    timeBlender(state, {"open", characterFile()});
}
BENCHMARK(readFbxInBlender)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(1);

/// The most memory that a whole process holds, from its start to the open file. A child of this large program
/// would inherit its figure, so GNU time stands between them.
void memoryToOpenFbx(benchmark::State& state, bool inBlender) {
    const QStringList command =
        inBlender ? blenderCommand({"open", characterFile()})
                  : QStringList{QCoreApplication::applicationDirPath() + "/keyloom-cli", "info", characterFile()};
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess process;
        process.start("time", QStringList{"--format=\n%M"} + command);
        process.waitForFinished(-1);
        const double kilobytes = process.readAllStandardError().trimmed().split('\n').back().toDouble();
        if (process.exitCode() != 0 || kilobytes <= 0)
            return state.SkipWithError("it needs the packages time, blender and python3-numpy");
        state.counters["peak_MB"] = kilobytes * 1024 / 1e6;
    }
}
BENCHMARK_CAPTURE(memoryToOpenFbx, keyloom, false)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK_CAPTURE(memoryToOpenFbx, blender, true)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

/// As an export runs: write, read back, measure and save.
void writeFbxInKeyloom(benchmark::State& state) {
    const Scene scene = load(characterFile());
    const Folder folder;
    for ([[maybe_unused]] const auto iteration : state) {
        if (!exportTo(scene, {folder.filePath("out.fbx")}).keepsMotion())
            return state.SkipWithError("the motion changed");
    }
}
BENCHMARK(writeFbxInKeyloom)->Unit(benchmark::kMillisecond)->UseRealTime();

void writeFbxInBlender(benchmark::State& state) {
    timeBlender(state, {"write-fbx", characterFile()});
}
BENCHMARK(writeFbxInBlender)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(1);

} // namespace
