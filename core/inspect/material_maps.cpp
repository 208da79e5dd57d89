#include "core/inspect/material_maps.h"

#include "core/base/tr.h"
#include "core/image/channel_packing.h"
#include "core/image/image_codec.h"
#include "core/scene/material_inputs.h"

#include <QFileInfo>

namespace keyloom {

QList<MaterialMap> mapsOf(const Scene& scene, const Part& part) {
    using Channels = MaterialMap::Channels;
    const Material material = scene.materialOf(part);
    const MaterialInputs inputs = inputsOf(material, part.state, scene.images);
    QList<MaterialMap> maps;
    const auto add = [&](const QString& title, int index, Channels channels, const TextureMapping& mapping) {
        if (index < 0)
            return;
        const Image& image = scene.images[index];
        QStringList facts{title};
        if (channels < Channels::Rgb)
            facts.append(QString(QLatin1Char("RGBA"[int(channels)])));
        if (mapping.uvSet > 0)
            facts.append(Tr::tr("UV set %1").arg(mapping.uvSet));
        const QSize size = imageSize(image.bytes);
        QStringList source{QFileInfo(QString(image.path).replace('\\', '/')).fileName(),
                           size.isValid()          ? QString("%1 × %2").arg(size.width()).arg(size.height())
                           : image.bytes.isEmpty() ? Tr::tr("missing")
                                                   : Tr::tr("cannot be decoded")};
        source.removeAll(QString());
        maps.append({facts.join(", "), source.join(", "), image.bytes, channels});
    };
    add(Tr::tr("Base colour"), material.image,
        part.state.alpha == AlphaMode::Opaque ? Channels::Rgb : Channels::Rgba, material.colourMapping);
    add(Tr::tr("Metallic"), inputs.metalMap.image, Channels(inputs.metalMap.channel),
        material.metalRoughnessMapping);
    add(inputs.roughnessScale < 0 ? Tr::tr("Gloss") : Tr::tr("Roughness"), inputs.roughnessMap.image,
        Channels(inputs.roughnessMap.channel), material.metalRoughnessMapping);
    add(Tr::tr("Normal map"), inputs.normalImage, inputs.normalLacksZ ? Channels::NormalXy : Channels::Rgb,
        material.normalMapping);
    add(Tr::tr("Occlusion"), inputs.occlusionImage, Channels::Red, material.occlusionMapping);
    add(Tr::tr("Emission"), material.emissionImage, Channels::Rgb, material.emissionMapping);
    return maps;
}

QImage thumbnailOf(const MaterialMap& map, int side) {
    using Channels = MaterialMap::Channels;
    QImage pixels = decodeImage(map.bytes).value_or(QImage());
    if (pixels.isNull())
        return pixels;
    // Smooth scaling weighs colours by alpha, so the channels are picked from a rough copy first.
    pixels = pixels.scaled(4 * side, 4 * side, Qt::KeepAspectRatio);
    if (map.channels == Channels::NormalXy) {
        pixels = withNormalZ(pixels);
    } else if (map.channels != Channels::Rgba) {
        const auto channel = [&](int own) {
            return ChannelSource{pixels, map.channels == Channels::Rgb ? own : int(map.channels)};
        };
        pixels = packChannels({channel(0), channel(1), channel(2), {}});
    }
    return pixels.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace keyloom
