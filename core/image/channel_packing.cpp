#include "core/image/channel_packing.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

uchar channelByte(double value) {
    return uchar(std::lround(std::clamp(value, 0.0, 1.0) * 255));
}

double normalComponent(uchar byte) {
    return byte / 127.5 - 1;
}

/// The image as plain RGBA, with `change` called on each pixel's four bytes.
template <typename Change>
QImage withEachPixel(QImage image, Change change) {
    image.convertTo(QImage::Format_RGBA8888);
    uchar* bytes = image.bits();
    for (qsizetype first = 0, end = image.sizeInBytes(); first < end; first += 4)
        change(bytes + first);
    return image;
}

/// One channel as a grey image of this size.
QImage planeOf(const ChannelSource& source, QSize size) {
    const QImage whole = source.image.convertToFormat(QImage::Format_RGBA8888);
    QImage plane(whole.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < plane.height(); ++y) {
        const uchar* from = whole.constScanLine(y) + source.channel;
        uchar* to = plane.scanLine(y);
        for (qsizetype x = 0, width = plane.width(); x < width; ++x)
            to[x] = from[4 * x];
    }
    return plane.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_Grayscale8);
}

} // namespace

QImage packChannels(const std::array<ChannelSource, 4>& sources) {
    QSize size(1, 1);
    for (const ChannelSource& source : sources)
        size = size.expandedTo(source.image.size());
    QImage packed(size, QImage::Format_RGBA8888);
    for (std::size_t channel = 0; channel < sources.size() && !packed.isNull(); ++channel) {
        const ChannelSource& source = sources[channel];
        std::array<uchar, 256> table{};
        for (std::size_t byte = 0; byte < table.size(); ++byte)
            table[byte] = channelByte(source.offset + source.scale * double(byte) / 255);
        const QImage plane = source.image.isNull() ? QImage() : planeOf(source, size);
        for (int y = 0; y < size.height(); ++y) {
            const uchar* from = plane.isNull() ? nullptr : plane.constScanLine(y);
            uchar* to = packed.scanLine(y) + channel;
            for (qsizetype x = 0, width = size.width(); x < width; ++x)
                to[4 * x] = table[from ? from[x] : 255];
        }
    }
    return packed;
}

QImage withNormalZ(QImage image) {
    return withEachPixel(std::move(image), [](uchar* pixel) {
        const double x = normalComponent(pixel[0]);
        const double y = normalComponent(pixel[1]);
        pixel[2] = channelByte(0.5 + 0.5 * std::sqrt(std::max(0.0, 1 - x * x - y * y)));
        pixel[3] = 255;
    });
}

QImage withUnitNormals(QImage image, double scale) {
    return withEachPixel(std::move(image), [scale](uchar* pixel) {
        const std::array normal{scale * normalComponent(pixel[0]), scale * normalComponent(pixel[1]),
                                normalComponent(pixel[2])};
        const double length = std::hypot(normal[0], normal[1], normal[2]);
        for (std::size_t axis = 0; axis < 3; ++axis)
            pixel[axis] = channelByte(0.5 + 0.5 * normal[axis] / length);
    });
}

} // namespace keyloom
