#pragma once

#include "core/image/image_codec.h"

#include <QColor>

namespace keyloom::test {

/// A PNG of one colour, whose columns from `opaqueWidth` on are clear black.
inline QByteArray blockPng(int width, int height, const QColor& colour, int opaqueWidth = 1 << 20) {
    QImage image(width, height, QImage::Format_ARGB32);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            image.setPixel(x, y, x < opaqueWidth ? colour.rgba() : 0);
    }
    return encodePng(image);
}

} // namespace keyloom::test
