#include "core/project/sources.h"

#include "core/base/tr.h"
#include "core/inspect/open_file.h"

namespace keyloom {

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
    return openSource(formats, path.isEmpty() ? source.path : path, Options(source.options), progress)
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
