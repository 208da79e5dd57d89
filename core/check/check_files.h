#pragma once

#include "core/check/check_rules.h"

namespace keyloom {

/// A problem with its place by name, for when the scene is gone. It has no fix, only that fix's label.
struct ReportedProblem {
    Problem problem;
    QString node;
    QString clip;
    QString channel;
};

struct CheckedFile {
    QString path;
    QString format; ///< Empty if it could not be checked; its one problem then says why.
    SceneCounts counts;
    QList<ReportedProblem> problems; ///< The worst first.
    QString verdict;                 ///< See survivalText(); empty with no target.

    qsizetype count(Severity severity) const;
    bool fails(Severity failOn) const;
};

/// Each file as it is given, and for each folder the files in and below it that a format reads, in order of path.
Result<QStringList> filesToCheck(const FormatRegistry& formats, const QStringList& paths, const CheckRules& rules);

/// Reads and checks the files on all cores, and carries on past one that is bad or runs over the time limit. The
/// results keep the order of `paths`. What the reader had to say is among the problems.
Result<QList<CheckedFile>> checkFiles(const FormatRegistry& formats, const QStringList& paths,
                                      const CheckRules& rules, const Progress& progress = {});

} // namespace keyloom
