#pragma once

#include "core/base/diagnostic.h"

#include <QPointF>
#include <QRect>

/// The JSON that TexturePacker and its like write beside a sheet of pictures, in its hash and array forms.
namespace keyloom {

struct PackedFrame {
    QString name;
    QRect rect;             ///< Its corner on the sheet, and its size when upright.
    bool isRotated = false; ///< It lies turned a quarter clockwise.
    /// As a fraction of the frame. For a trimmed frame it is where the whole picture's pivot was, so that the
    /// frames of one drawing stay in register.
    QPointF pivot{0.5, 0.5};
    bool operator==(const PackedFrame&) const = default;
};

struct AtlasFile {
    QString image; ///< As the file wrote it; may be empty.
    QSize size;    ///< Invalid if the file does not say.
    QList<PackedFrame> frames;
};

Result<AtlasFile> parseAtlasFile(const QByteArray& bytes);

} // namespace keyloom
