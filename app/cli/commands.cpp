#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "core/base/number_text.h"
#include "core/io/text.h"
#include "core/operations/export_report.h"
#include "core/operations/open_file.h"
#include "core/operations/pictures.h"
#include "core/operations/sample_table.h"
#include "core/operations/scene_report.h"
#include "core/scene/controls.h"

#include <QRegularExpression>

namespace keyloom::cli {
namespace {

/// A command's arguments, and the file that they name.
struct Job {
    const Arguments& arguments;
    const Options& flags;
    const FormatRegistry& formats;
    const Import& import;
    int clip;
};

Result<ControlValues> controlValues(const Job& job) {
    ControlValues controls;
    const QList<Control> known = controlsOf(job.import.scene);
    for (const QString& setting : job.arguments.settings) {
        const qsizetype split = setting.lastIndexOf('=');
        const std::optional<double> value = parseNumber(setting.mid(split + 1));
        if (split <= 0 || !value)
            return fail(Tr::tr("--set is '%1'; it must be NAME=NUMBER").arg(setting));
        const QString name = setting.left(split);
        if (std::none_of(known.begin(), known.end(), [&](const Control& control) { return control.name == name; }))
            report({Severity::Warning, job.arguments.input, 0,
                    Tr::tr("nothing follows the control '%1'; 'info' lists the controls").arg(name)});
        controls.insert(name, *value);
    }
    return controls;
}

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

Result<Exit> sample(const Job& job) {
    const QMap<QString, decltype(&writeChannels)> tables{
        {"channels", writeChannels}, {"world", writeWorldPositions}, {"geometry", writeGeometry}};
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

Result<Exit> convert(const Job& job) {
    ExportSettings settings{job.arguments.output, job.flags.text("to"), job.arguments.writeOptions,
                            job.flags.has("clip") ? job.clip : -1};
    if (job.flags.has("tolerance"))
        settings.tolerance = job.flags.number("tolerance").value_or(0);
    if (settings.tolerance < smallestTolerance)
        return fail(Tr::tr("--tolerance is '%1'; it must be a number, at least %2")
                        .arg(job.flags.text("tolerance"), exactText(smallestTolerance)));
    settings.isToleranceChosen = job.flags.has("tolerance");
    Scene scene = job.import.scene;
    for (const QString& binding : job.arguments.bindings) {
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

Status applyView(const QString& view, Camera& camera) {
    const QMap<QString, QString> named{
        {"front", "0:0"}, {"back", "180:0"}, {"left", "-90:0"}, {"right", "90:0"}, {"top", "0:90"}};
    const QStringList angles = named.value(view, view).split(':');
    const std::optional<double> yaw = parseNumber(angles.front());
    const std::optional<double> pitch = parseNumber(angles.back());
    if (angles.size() != 2 || !yaw || !pitch)
        return fail(Tr::tr("--view is '%1'; it must be %2, or YAW:PITCH").arg(view, named.keys().join(", ")));
    camera = {.yaw = glm::radians(*yaw), .pitch = glm::radians(*pitch), .isOrthographic = named.contains(view)};
    return {};
}

Result<PictureRequest> pictureLayout(const Job& job) {
    const bool showsRig = job.flags.has("bones") || job.import.scene.parts.isEmpty();
    const bool isTransparent = job.flags.has("transparent");
    PictureRequest request{.path = job.arguments.output,
                           .columns = job.flags.text("columns").toInt(),
                           .display = {.showsGrid = !isTransparent,
                                       .showsBones = showsRig,
                                       .showsMarkers = showsRig,
                                       .isTransparent = isTransparent}};
    if (job.flags.has("columns") && request.columns <= 0)
        return fail(Tr::tr("--columns is '%1'; it must be a whole number above 0").arg(job.flags.text("columns")));
    request.display.isNight = job.flags.has("night");
    request.display.level = job.flags.has("level") ? job.flags.text("level").toInt() - 1 : 0;
    if (const qsizetype levels = std::max<qsizetype>(job.import.scene.levels.size(), 1);
        request.display.level < 0 || request.display.level >= levels)
        return fail(Tr::tr("--level is '%1'; it must be from 1 to %2").arg(job.flags.text("level")).arg(levels));
    if (job.flags.has("size")) {
        const auto match =
            QRegularExpression(R"(\A([1-9]\d{0,4})[xX]([1-9]\d{0,4})\z)").match(job.flags.text("size"));
        if (!match.hasMatch())
            return fail(
                Tr::tr("--size is '%1'; it must be WIDTHxHEIGHT, such as 960x540").arg(job.flags.text("size")));
        request.size = {match.captured(1).toInt(), match.captured(2).toInt()};
    }
    const Status viewed = job.flags.has("view") ? applyView(job.flags.text("view"), request.camera) : Status();
    return viewed.map([&] { return request; });
}

Result<Exit> render(const Job& job) {
    if (job.flags.has("frame") && job.flags.has("frames"))
        return fail(Tr::tr("give --frame or --frames, not both"));
    QString frames = job.flags.text("frame") + job.flags.text("frames");
    if (frames.isEmpty() && !isSequencePath(job.arguments.output))
        frames = exactText(job.import.scene.clips.value(job.clip).range.first);
    Result<PictureRequest> request = pictureLayout(job);
    const Result<ControlValues> controls = controlValues(job);
    const auto times = sampleTimes(job.import.scene, job.clip, frames, {});
    if (!request || !controls || !times)
        return !request ? failure(request) : (!controls ? failure(controls) : failure(times));
    for (const SampleTime time : *times)
        request->moments.push_back({job.clip, time.frame, *controls});

    const Result<QStringList> written =
        renderPictures(job.import.scene, *request, ProgressBar(Tr::tr("Drawing")).progress());
    return written.map([](const QStringList& paths) {
        for (const QString& path : paths)
            printLine(Tr::tr("Wrote %1").arg(path));
        return Exit::Done;
    });
}

} // namespace

Result<Exit> runCommand(const Arguments& arguments, const FormatRegistry& formats) {
    if (arguments.command == "formats") {
        if (arguments.flags.has("json"))
            printJson(formatsJson(formats));
        else
            print(formatsText(formats).toUtf8());
        return Exit::Done;
    }
    const Result<Import> import =
        openFile(formats, arguments.input, arguments.readOptions, ProgressBar(Tr::tr("Reading")).progress());
    if (!import)
        return failure(import);
    reportProblems(import->diagnostics);
    const Result<int> clip = chooseClip(import->scene, arguments.flags.text("clip"));
    if (!clip)
        return fail(clip.error().message, arguments.input);

    const QMap<QString, decltype(&info)> commands{
        {"info", info}, {"sample", sample}, {"convert", convert}, {"render", render}};
    return commands.value(arguments.command)({arguments, arguments.flags, formats, *import, *clip});
}

} // namespace keyloom::cli
