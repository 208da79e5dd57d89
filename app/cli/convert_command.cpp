#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/number_text.h"
#include "core/io/text.h"
#include "core/operations/export_report.h"
#include "core/operations/open_file.h"

namespace keyloom::cli {
namespace {

Result<Exit> convert(const Job& job) {
    ExportSettings settings{job.arguments.output, job.flags.text("to"), job.arguments.writeOptions,
                            job.flags.has("clip") ? job.clip : -1};
    if (job.flags.has("tolerance"))
        settings.tolerance = job.flags.number("tolerance").value_or(0);
    if (settings.tolerance < smallestTolerance)
        return fail(Tr::tr("--tolerance is '%1'; it must be a number, at least %2")
                        .arg(job.flags.text("tolerance"), exactText(smallestTolerance)));
    if (job.import.scene.isFlat)
        settings.tolerance =
            job.import.scene.metresPerUnit() * (job.flags.has("tolerance") ? settings.tolerance : 0.1);
    settings.isToleranceChosen = job.flags.has("tolerance");
    Scene scene = job.import.scene;
    for (const QString& binding : job.arguments.lists.value("bind")) {
        if (const Status added = addBinding(scene, binding, job.clip); !added)
            return fail(added.error().message, job.arguments.input);
    }
    const Result<VerifiedExport> result =
        prepareExport(job.formats, scene, settings, ProgressBar(Tr::tr("Converting")).progress());
    if (!result)
        return failure(result);

    reportProblems(exportDiagnostics(*result));
    const bool isRefused = job.flags.has("strict") && !result->keepsMotion();
    if (isRefused) {
        report({Severity::Error, settings.path, 0,
                Tr::tr("nothing was written: motion would change, and --strict forbids that")});
    } else if (const QStringList foreign = result->foreignFiles(); !foreign.isEmpty() && !job.flags.has("force")) {
        return fail(
            Tr::tr("nothing was written: the export would replace this file, which Keyloom did not write; choose "
                   "another output name, or give --force"),
            foreign.front());
    } else if (const Status saved = saveFiles(result->files); !saved) {
        return failure(saved);
    }

    if (job.flags.has("json")) {
        printJson(exportJson(*result, !isRefused));
    } else {
        for (const OutputFile& file : isRefused ? QList<OutputFile>() : result->files)
            printLine(Tr::tr("Wrote %1").arg(file.path));
        for (const QString& line : QStringList{contentsText(*result), exactnessText(*result)})
            printLine(singleLine(line));
        for (const QString& note : result->notes)
            printLine(Tr::tr("Note: %1").arg(singleLine(note)));
    }
    return isRefused ? Exit::Finding : Exit::Done;
}

} // namespace

void declareConvert(Commands& commands) {
    commands.add("convert", Tr::tr("Write a file in another format, read it back, and report the error"))
        .value("to", "FORMAT", Tr::tr("The format to write; the default goes by OUT's extension"))
        .value("tolerance", "T",
               Tr::tr("The largest error allowed: 0.001 metres by default, or 0.1 pixels in a 2D scene"))
        .value("clip", "NAME", Tr::tr("The clip to write, where the format holds only one"))
        .repeated("bind", "BINDING",
                  Tr::tr("Let a control drive a clip: "
                         "CONTROL:FROM:TO[,node=NAME][,clip=NAME][,frames=A:B][,ends=hold|extend|loop]"))
        .flag("strict", Tr::tr("Write nothing and exit 1 if motion is lost or the error passes the tolerance"))
        .flag("force", Tr::tr("Let companion files replace files that Keyloom did not write"))
        .flag("json", Tr::tr("Print JSON"))
        .reads("IN")
        .writes()
        .runs(convert);
}

} // namespace keyloom::cli
