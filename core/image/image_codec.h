#pragma once

#include "core/base/diagnostic.h"

#include <QByteArray>
#include <QImage>

namespace keyloom {

/// An image file's pixels, top row first, as straight-alpha RGBA.
Result<QImage> decodeImage(const QByteArray& bytes);
/// Its size from the header alone; invalid if the bytes are no image that Keyloom reads.
QSize imageSize(const QByteArray& bytes);

QByteArray encodePng(const QImage& image);
/// With `ownFileMark`, for a file beside an export.
QByteArray encodeMarkedPng(const QImage& image);

} // namespace keyloom
