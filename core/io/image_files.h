#pragma once

#include "core/io/warnings.h"
#include "core/scene/part.h"

namespace keyloom {

/// The image that a file in `folder` refers to. A missing one is a warning, and keeps its path. If the path as
/// written leads nowhere, `otherExtensions` are tried in its extension's place.
Image loadImageFile(const QString& folder, const QString& reference, Warnings& warnings, int line = 0,
                    const QStringList& otherExtensions = {});

/// Where loadImageFile() would find it, or an empty string.
QString findImageFile(const QString& folder, const QString& reference, const QStringList& otherExtensions = {});

} // namespace keyloom
