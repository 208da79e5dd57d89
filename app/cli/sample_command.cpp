#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/inspect/sample_table.h"

namespace keyloom::cli {
namespace {

Result<Exit> sample(const Job& job) {
    const QMap<QString, decltype(&writeChannels)> tables{{"channels", writeChannels},
                                                         {"world", writeWorldPositions},
                                                         {"vertices", writeVertices},
                                                         {"sprites", writeSprites},
                                                         {"geometry", writeGeometry}};
    const auto write = tables.value(job.flags.text("show"));
    if (!write)
        return fail(Tr::tr("give --show one of %1").arg(tables.keys().join(", ")));
    if (job.flags.has("frames") && job.flags.has("seconds"))
        return fail(Tr::tr("give --frames or --seconds, not both"));
    const auto times = sampleTimes(job.import.scene, job.clip, job.flags.text("frames"), job.flags.text("seconds"));
    if (!times)
        return failure(times);
    return controlValues(job).map([&](const ControlValues& controls) {
        write(job.import.scene, {job.clip, controls, *times, job.flags.has("raw-names")}, print);
        return Exit::Done;
    });
}

} // namespace

void declareSample(Commands& commands) {
    commands.add("sample", Tr::tr("Evaluate a file's motion"))
        .value("show", "WHAT", Tr::tr("channels, world, vertices, sprites or geometry"))
        .value("frames", "LIST", Tr::tr("Numbers and FIRST:LAST[:STEP] ranges; the default is every whole frame"))
        .value("seconds", "LIST", Tr::tr("The same, in seconds"))
        .flag("raw-names", Tr::tr("Do not guard names that a spreadsheet would run as a formula"))
        .poses()
        .reads("FILE")
        .runs(sample);
}

} // namespace keyloom::cli
