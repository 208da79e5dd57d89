#pragma once

#include "core/base/diagnostic.h"
#include "core/io/references.h"

#include <QByteArray>

namespace keyloom {

/// The whole of a regular file, or its first `most` bytes.
Result<QByteArray> readFile(const QString& path, qint64 most = -1);

/// Where a symbolic link leads, even if nothing is there yet. Any other path stays as it is.
QString linkTarget(const QString& path);

/// The path without its extension: what an output's companions are named from.
QString stemOf(const QString& path);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// The files that a job has read, by their canonical paths.
struct FilesRead {
    QString main; ///< The one that was opened; empty if several were.
    QStringList all;

    bool contains(const QString& path) const;
};

/// Fails if one of the files would take the place of one that was read, and has other bytes.
Status checkInputsSpared(const QList<OutputFile>& files, const FilesRead& inputs);

/// Writes all the files aside, and only then puts them in place, the first one last. If writing fails, or would
/// replace one of `inputs`, every existing file stays as it was.
Status saveFiles(const QList<OutputFile>& files, const FilesRead& inputs = {});

/// Makes a write past the system's limit on file sizes fail like any other, instead of ending the program.
void surviveFileSizeLimit();

} // namespace keyloom
