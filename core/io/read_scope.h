#pragma once

#include "core/io/options.h"
#include "core/io/warnings.h"

namespace keyloom {

/// The options that the host gives every format, after the format's own.
inline constexpr QLatin1String encodingOption("encoding");
inline constexpr QLatin1String outsideFilesOption("outside-files");
QList<OptionSpec> commonReadOptions();
/// Those of `options`, which apply to a file's companions too.
Options commonOptionsIn(const Options& options);

/// The reading of one file. While it lives, readFile(), findReferencedFile() and unifiedText() on its thread follow
/// its options and report to it, so that no reader has to remember to.
class ReadScope {
public:
    /// References that lead nowhere from the file's folder are tried from `second`. By default that is the
    /// folder of the real file, where `path` is a symbolic link.
    ReadScope(const QString& path, const Options& options, Warnings& reported, const QString& second = {});
    ~ReadScope();
    ReadScope(const ReadScope&) = delete;
    ReadScope& operator=(const ReadScope&) = delete;

    /// The innermost of this thread, or null.
    static ReadScope* current();

    const QString folder;
    const QString secondFolder;
    const QString encoding; ///< Empty if the user named none.
    const bool allowsOutsideFiles;
    Warnings& warnings;

    QStringList filesRead; ///< Canonical paths.
    QString encodingTaken; ///< For text that was not Unicode; otherwise empty.

private:
    ReadScope* m_outer;
};

} // namespace keyloom
