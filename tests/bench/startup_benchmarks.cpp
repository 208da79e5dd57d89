#include "tests/support/cli_run.h"
#include "tests/support/support.h"

#include <QElapsedTimer>
#include <QProcess>

#include <benchmark/benchmark.h>

using namespace keyloom;
using namespace keyloom::test;

namespace {

void cliInfoOnSmallAni(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        if (runCli({}, {"info", dataPath("ani/mixed.ani")}).status != 0)
            state.SkipWithError("keyloom-cli failed");
    }
}
BENCHMARK(cliInfoOnSmallAni)->Unit(benchmark::kMillisecond)->UseRealTime();

/// From starting the real program until it logs its first frame of the sample.
void startToFirstFrame(benchmark::State& state) {
    const Folder home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("QT_QPA_PLATFORM");
    environment.insert("QT_LOGGING_RULES", "keyloom.startup.debug=true");
    environment.insert("XDG_CONFIG_HOME", home.path());
    environment.insert("XDG_DATA_HOME", home.path());
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess window;
        window.setProcessEnvironment(environment);
        window.setProcessChannelMode(QProcess::MergedChannels);
        QElapsedTimer clock;
        clock.start();
        window.start(QCoreApplication::applicationDirPath() + "/keyloom", {samplePath("playground.ani")});
        QByteArray log;
        while (!log.contains("first frame") && window.waitForReadyRead(30'000))
            log += window.readAll();
        state.SetIterationTime(double(clock.nsecsElapsed()) / 1e9);
        if (!log.contains("first frame"))
            state.SkipWithError("the window drew nothing; it needs a display");
        window.kill();
        window.waitForFinished();
    }
}
BENCHMARK(startToFirstFrame)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(3);

} // namespace
