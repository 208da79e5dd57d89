#pragma once

#include "core/diff/compare_files.h"

namespace keyloom {

/// One file of two folders. It holds no scene, so that any number of them fit in memory.
struct FolderEntry {
    /// The worst first.
    enum class Status : std::uint8_t { Failed, Different, Changed, Removed, Added, Renamed, Same, NotCompared };

    Status status = Status::NotCompared; ///< Changed is for a file that is no scene; Renamed is otherwise the same.
    QString pathA;                       ///< Within its folder; empty if that has no such file.
    QString pathB;
    QString summary;
    bool isScene = false;
    /// With its findings, notes and distances, but with neither scene.
    std::optional<Comparison> comparison;
    Diagnostic error; ///< If it failed.

    QString name() const { return pathB.isEmpty() ? pathA : pathB; }
};

/// For programs: stable and untranslated.
QString statusName(FolderEntry::Status status);
QString statusLabel(FolderEntry::Status status);

struct FolderComparison {
    QString folderA;
    QString folderB;
    QList<FolderEntry> entries; ///< The worst first.

    qsizetype count(FolderEntry::Status status) const;
    bool isComplete() const { return count(FolderEntry::Status::NotCompared) == 0; }
    bool isSame() const;
};

/// Compares on all cores. `onEntry` hears of each result as it comes, on any thread but one at a time. Cancelling
/// is no failure: the files that were left are NotCompared.
Result<FolderComparison> compareFolders(const FormatRegistry& formats, const QString& folderA,
                                        const QString& folderB, const CompareSettings& settings,
                                        const Progress& progress = {},
                                        const std::function<void(const FolderEntry&)>& onEntry = {});

} // namespace keyloom
