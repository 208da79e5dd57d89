#include "core/project/sources.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/inspect/open_file.h"
#include "core/project/reader_change.h"

namespace keyloom {

namespace {

/// The record's options, with a range of frames that was counted from 0 moved to the take's own numbers.
Result<Options> optionsForUpdate(const FormatRegistry& formats, const ImportRecord& record, const QString& path) {
    Options options(record.options);
    const std::optional<Range> range = options.range("frame-range");
    const Result<Baseline> baseline = range ? baselineOf(record) : Baseline();
    if (!baseline || !merging::countsFromZero(baseline->scene))
        return options;
    QMap<QString, QString> uncropped = record.options;
    uncropped.remove("frame-range");
    const Result<OpenedSource> whole = openSource(formats, path, Options(uncropped), {});
    if (!whole)
        return failure(whole);
    const QList<Clip>& takes = whole->file.scene.clips;
    const double start = takes.value(0).range.first;
    if (std::ranges::any_of(takes, [&](const Clip& take) { return take.range.first != start; }))
        return fail(Tr::tr("the project's range of frames counts every take from 0, but this file's takes start on "
                           "different frames. Import it again, with the range that you want"),
                    path);
    options.set("frame-range", exactText(range->first + start) + ':' + exactText(range->last + start));
    return options;
}

} // namespace

SourceState stateOf(const ImportRecord& record) {
    const QByteArray hash = SourceFile::hashOf(record.path);
    if (hash.isEmpty())
        return SourceState::Missing;
    return hash == record.fileHash ? SourceState::Unchanged : SourceState::Changed;
}

Result<OpenedSource> openSource(const FormatRegistry& formats, const QString& path, const Options& options,
                                const Progress& progress) {
    // Before reading, so that a file which changes meanwhile counts as changed.
    const QByteArray hash = SourceFile::hashOf(path);
    return openFile(formats, path, options, progress).map([&](const Import& import) {
        return OpenedSource{{import.scene, path, options, hash},
                            import.diagnostics,
                            formats.find(import.format)->isProject,
                            import.files};
    });
}

Result<OpenedSource> openTogether(const FormatRegistry& formats, const QStringList& paths,
                                  const Progress& progress) {
    OpenedSource all{{.scene = {.source = {.description = Tr::tr("Several files")}}}};
    Scene& scene = all.file.scene;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const Result<OpenedSource> one = openSource(
            formats, paths[index], {},
            progress.part(double(index) / double(paths.size()), double(index + 1) / double(paths.size())));
        if (!one)
            return failure(one);
        all.diagnostics += one->diagnostics;
        all.files.all += one->files.all;
        const NodeId holder = attach(scene, one->file);
        if (const FormatInfo* format = formats.find(one->file.scene.source.format);
            format && format->writes && !one->isProject)
            scene.exports.append({.path = scene.imports.back().path, .format = format->id, .node = holder});
    }
    return all;
}

Result<SourceUpdate> prepareUpdate(const FormatRegistry& formats, const Scene& project, int record,
                                   const QString& path, const Progress& progress) {
    const ImportRecord& source = project.imports.at(record);
    const QString& file = path.isEmpty() ? source.path : path;
    return optionsForUpdate(formats, source, file)
        .and_then([&](const Options& options) { return openSource(formats, file, options, progress); })
        .and_then([&](const OpenedSource& fresh) { return SourceUpdate::prepare(project, record, fresh.file); });
}

QString summaryOf(const Merged& merged) {
    const auto count = [&](UpdateItem::Kind kind) {
        return std::ranges::count(merged.items, kind, &UpdateItem::kind);
    };
    return Tr::tr("Meshes reshaped: %1. Curves taken from the source: %2. New: %3. Orphans: %4. Conflicts: %5.")
        .arg(merged.reshaped)
        .arg(merged.newCurves)
        .arg(count(UpdateItem::Kind::Added))
        .arg(count(UpdateItem::Kind::Orphan))
        .arg(count(UpdateItem::Kind::Conflict));
}

} // namespace keyloom
