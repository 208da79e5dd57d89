#pragma once

#include "core/scene/format_data.h"
#include "core/scene/math.h"

namespace keyloom {

struct Image {
    QString path; ///< As the source file wrote it; a name only, for an embedded image.
    /// The image file itself, so that a project needs nothing beside it. Empty if it was missing.
    QByteArray bytes;
    bool isEmbedded = false;
    Vec2 size{0};       ///< In pixels. Only the images of sprites need it.
    QString sourceFile; ///< Where the user imported it from, for reloading changed art.
    FormatData formatData;
    bool operator==(const Image&) const = default;
};

} // namespace keyloom
