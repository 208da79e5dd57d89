#pragma once

#include <QImage>

#include <array>

namespace keyloom {

/// What fills one channel: `offset + scale * texel`, from 0 to 1. With no image, the texel is 1.
struct ChannelSource {
    QImage image;
    int channel = 0; ///< From 0 for red to 3 for alpha.
    double scale = 1;
    double offset = 0;
};

/// Straight-alpha RGBA, as large as the largest source. No channel is weighed by another.
QImage packChannels(const std::array<ChannelSource, 4>& sources);

/// An opaque normal map, whose blue is the Z that gives red and green a length of 1.
QImage withNormalZ(QImage image);
/// The reverse: X and Y are multiplied by `scale`, and the normal is given a length of 1, so that they alone tell
/// it.
QImage withUnitNormals(QImage image, double scale);

} // namespace keyloom
