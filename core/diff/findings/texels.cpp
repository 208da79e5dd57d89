#include "core/diff/findings/texels.h"

#include "core/image/image_codec.h"

#include <glm/gtc/color_space.hpp>

namespace keyloom::diff {

const QImage& Texels::pixelsOf(int image) {
    const auto [entry, isNew] = m_pixels.try_emplace(image);
    if (isNew && image >= 0)
        entry->second = decodeImage(m_scene.images[image].bytes).value_or(QImage());
    return entry->second;
}

bool Texels::mayBeTranslucent(const Material& material) {
    if (material.colour.a < 1 || material.image < 0)
        return material.colour.a < 1;
    if (!m_translucent.contains(material.image)) {
        const QImage& pixels = pixelsOf(material.image);
        bool found = pixels.isNull();
        for (qsizetype alpha = 3; alpha < pixels.sizeInBytes() && !found; alpha += 4)
            found = pixels.constBits()[alpha] < 255;
        m_translucent.insert(material.image, found);
    }
    return m_translucent.value(material.image);
}

std::pair<Vec4, Vec4> Texels::shadesAround(const Vec4& colour, int image, const Vec2& uv) {
    const Vec4 factor = glm::clamp(glm::convertLinearToSRGB(glm::max(colour, 0.0)), 0.0, 1.0);
    const QImage& pixels = pixelsOf(image);
    if (pixels.isNull())
        return {factor, factor};
    const Vec2 place = glm::fract(Vec2(uv.x, -uv.y)) * Vec2(pixels.width(), pixels.height());
    std::pair shades{Vec4(1), Vec4(0)};
    for (int step = 0; step < 9; ++step) {
        const int column = (int(place.x) + step % 3 - 1 + pixels.width()) % pixels.width();
        const uchar* texel =
            pixels.constScanLine((int(place.y) + step / 3 - 1 + pixels.height()) % pixels.height()) + 4 * column;
        const Vec4 shade = factor * Vec4(texel[0], texel[1], texel[2], texel[3]) / 255.0;
        shades = {glm::min(shades.first, shade), glm::max(shades.second, shade)};
    }
    return shades;
}

} // namespace keyloom::diff
