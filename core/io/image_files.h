#pragma once

#include "core/io/warnings.h"
#include "core/scene/image.h"
#include "core/scene/part.h"

namespace keyloom {

/// The image that a file in `folder` refers to, as locateReference() finds it. One that is missing, too far away or
/// no image at all is a warning, and keeps only its path. That path is never absolute.
Image loadImageFile(const QString& folder, const QString& reference, Warnings& warnings, int line = 0,
                    const QStringList& otherExtensions = {});

/// Whether the bytes start as an image file of any kind does, even one that Keyloom cannot draw.
bool isImageFile(const QByteArray& bytes, const QString& name);

} // namespace keyloom
