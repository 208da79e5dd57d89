#pragma once

#include "core/export/verified_export.h"

/// The exports that a project repeats on demand.
namespace keyloom {

/// Adds a target, in the place of any with the same path.
void saveTarget(Scene& project, const ExportTarget& target);
/// `scene` is the one whose clips the settings count.
ExportTarget targetOf(const ExportSettings& settings, const Scene& scene, NodeId node);
ExportSettings settingsOf(const ExportTarget& target, const Scene& scene);
/// The import whose own file this target writes, or -1.
int importWrittenBy(const Scene& project, const ExportTarget& target);
/// What goes into the target's file: a subtree where it stands, or an attached file as it is in itself.
Result<Scene> sceneOf(const Scene& project, const ExportTarget& target);

struct TargetResult {
    ExportTarget target;
    /// Absent for an attached file with no edits, which is left alone.
    std::optional<VerifiedExport> written;
};

/// Makes and measures the targets with these indices, or with none all, and touches no file. One that fails, fails
/// them all.
Result<QList<TargetResult>> prepareTargets(const FormatRegistry& formats, const Scene& project, QList<int> targets,
                                           const FilesRead& inputs = {}, const Progress& progress = {});
/// Files that Keyloom did not write for their export or that were changed since, and sources that have changed
/// since they were read or would lose something. The user must agree to their being replaced.
QStringList filesAtRisk(const Scene& project, const QList<TargetResult>& results);
/// Puts every file in place, or none. Returns the project, with each file that was written back counted as its new
/// source.
Result<Scene> saveTargets(Scene project, const QList<TargetResult>& results);

} // namespace keyloom
