#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/number_text.h"
#include "core/inspect/scene_report.h"
#include "core/io/text.h"
#include "core/scene/controls.h"

namespace keyloom::cli {
namespace {

Result<Exit> info(const Job& job) {
    if (job.flags.has("json")) {
        printJson(importJson(job.import));
        return Exit::Done;
    }
    Summary summary{{Tr::tr("File"), job.arguments.input}, {Tr::tr("Format"), job.import.format}};
    summary += sceneSummary(job.import.scene);
    for (const Clip& clip : job.import.scene.clips) {
        if (clip.isTimed())
            summary.append({Tr::tr("Clip"), clip.name + ": " + clipSummary(clip)});
    }
    for (const Control& control : controlsOf(job.import.scene))
        summary.append({Tr::tr("Control"),
                        Tr::tr("%1: %2 to %3")
                            .arg(control.name, shortText(control.range.first), shortText(control.range.last))});
    for (const Diagnostic& diagnostic : job.import.diagnostics) {
        if (diagnostic.severity == Severity::Note)
            summary.append({Tr::tr("Note"), diagnostic.message});
    }
    for (const auto& [label, value] : std::as_const(summary))
        printLine(label.leftJustified(15) + ' ' + singleLine(value));
    return Exit::Done;
}

Result<Exit> listFormats(const Arguments& arguments, const FormatRegistry& formats) {
    if (arguments.flags.has("json"))
        printJson(formatsJson(formats));
    else
        print(formatsText(formats).toUtf8());
    return Exit::Done;
}

} // namespace

void declareInfo(Commands& commands) {
    commands.add("info", Tr::tr("Say what a file holds, and what its import lost"))
        .flag("json", Tr::tr("Print JSON"))
        .reads("FILE")
        .runs(info);
    commands.add("formats", Tr::tr("List the format plugins, and what each can hold"))
        .flag("json", Tr::tr("Print JSON"))
        .runs(listFormats);
}

} // namespace keyloom::cli
