#pragma once

#include "core/io/format_registry.h"
#include "core/project/source_merge.h"

/// The files that a project comes from.
namespace keyloom {

enum class SourceState : std::uint8_t { Unchanged, Changed, Missing };

/// By the bytes of the main file; its companions are not looked at.
SourceState stateOf(const ImportRecord& record);

struct OpenedSource {
    SourceFile file;
    Diagnostics diagnostics;
    bool isProject = false;
    FilesRead files;
};
Result<OpenedSource> openSource(const FormatRegistry& formats, const QString& path, const Options& options,
                                const Progress& progress = {});
/// Several files as one scene, each below a node of its name and with a saved export back to its own file. Clips of
/// one control or name become one.
Result<OpenedSource> openTogether(const FormatRegistry& formats, const QStringList& paths,
                                  const Progress& progress = {});

/// Reads the source of import number `record` again, from `path` if it has moved, and pairs its nodes.
Result<SourceUpdate> prepareUpdate(const FormatRegistry& formats, const Scene& project, int record,
                                   const QString& path = {}, const Progress& progress = {});
/// One sentence on what an update takes from the source.
QString summaryOf(const Merged& merged);

} // namespace keyloom
