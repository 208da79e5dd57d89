#pragma once

#include "core/scene/scene.h"

#include <QImage>

namespace keyloom {

/// One input of a material that an image feeds.
struct MaterialMap {
    enum class Channels : std::uint8_t { Red, Green, Blue, Alpha, Rgb, Rgba, NormalXy };

    QString title;
    QString source; ///< For people: the image's name, and its size and channel.
    QByteArray bytes;
    Channels channels = Channels::Rgb;
    bool operator==(const MaterialMap&) const = default;
};

QList<MaterialMap> mapsOf(const Scene& scene, const Part& part);

/// Only the channels that the input reads, within a square. Null for an image that is missing or cannot be read.
QImage thumbnailOf(const MaterialMap& map, int side);

} // namespace keyloom
