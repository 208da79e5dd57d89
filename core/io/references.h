#pragma once

#include "core/io/warnings.h"

/// Finding the files that a file names. A file from a stranger can name any path, so only those nearby are
/// followed.
namespace keyloom {

struct Reference {
    QString path;           ///< Empty if nothing that may be read was found.
    bool isStandIn = false; ///< The path as written leads nowhere, and this file nearby has its name.
    bool isOutside = false; ///< The path as written leads to a file that is too far away to be read.
};

/// What a file in `folder` means by `written`. Backslashes and the wrong letter case are forgiven. Unless the
/// ReadScope allows more, the file lies in or below the folder, its parent, or the folder of the aircraft or the
/// project that it belongs to. Where the path leads nowhere, `otherExtensions` are tried in its extension's place.
Reference locateReference(const QString& folder, const QString& written, const QStringList& otherExtensions = {});

/// Says which file stood in, or that one was too far away. Returns whether it said anything.
bool reportReference(const Reference& found, const QString& folder, const QString& written, Warnings& warnings,
                     int line = 0);

/// The path that locateReference() finds, reported to the ReadScope.
QString findReferencedFile(const QString& folder, const QString& reference);

/// On any system: "/maps/a.png", "C:\maps\a.png", "\\server\a.png" or "file:///a.png".
bool isAbsoluteReference(const QString& written);
/// The last step of a path from any system.
QString fileNameIn(const QString& written);

} // namespace keyloom
