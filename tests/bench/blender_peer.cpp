#include "tests/bench/blender_peer.h"

#include "tests/support/support.h"

#include <QProcess>
#include <QRegularExpression>

namespace keyloom::test {

QStringList blenderCommand(const QStringList& job) {
    return QStringList{"blender",
                       "-b",
                       "--factory-startup",
                       "--python-exit-code",
                       "1",
                       "-P",
                       dataPath("../bench/blender_peer.py"),
                       "--"} +
           job;
}

void timeBlender(benchmark::State& state, const QStringList& job) {
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess blender;
        const QStringList command = blenderCommand(job);
        blender.start(command.front(), command.mid(1));
        blender.waitForFinished(-1);
        const QRegularExpressionMatch result =
            QRegularExpression("seconds: (\\S+)").match(QString::fromUtf8(blender.readAllStandardOutput()));
        if (!result.hasMatch())
            return state.SkipWithError("Blender gave no time; it needs the packages blender and python3-numpy");
        state.SetIterationTime(result.captured(1).toDouble());
    }
}

namespace {

BENCHMARK_CAPTURE(timeBlender, sampleBezier, {"sample"})->UseManualTime()->Iterations(1);
BENCHMARK_CAPTURE(timeBlender, poseNodes, {"pose"})->Unit(benchmark::kMicrosecond)->UseManualTime()->Iterations(1);

} // namespace
} // namespace keyloom::test
