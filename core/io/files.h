#pragma once

#include "core/base/diagnostic.h"

#include <QByteArray>

namespace keyloom {

/// The whole of a regular file, or its first `most` bytes.
Result<QByteArray> readFile(const QString& path, qint64 most = -1);

/// The file that another file means by `reference`, or an empty string. Backslashes and the wrong letter case are
/// forgiven, and so is a folder that exists only on the author's machine.
QString findReferencedFile(const QString& folder, const QString& reference);

/// The path without its extension: what an output's companions are named from.
QString stemOf(const QString& path);

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// Writes all the files aside, and only then puts them in place, the first one last. If writing fails, every
/// existing file stays as it was.
Status saveFiles(const QList<OutputFile>& files);

/// Whether writing this companion would destroy a file that Keyloom did not write.
bool replacesForeignFile(const OutputFile& file);

} // namespace keyloom
