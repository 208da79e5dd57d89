#pragma once

#include "core/base/diagnostic.h"

#include <QImage>

/// DirectDraw surfaces in BC1 to BC3 (DXT1, DXT3 and DXT5), which Qt does not read.
namespace keyloom {

bool isDds(const QByteArray& bytes);
/// Invalid unless decodeDds() would succeed.
QSize ddsSize(const QByteArray& bytes);
/// The largest level, as straight-alpha RGBA.
Result<QImage> decodeDds(const QByteArray& bytes);

} // namespace keyloom
