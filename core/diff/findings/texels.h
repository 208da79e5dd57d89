#pragma once

#include "core/scene/scene.h"

#include <QImage>

namespace keyloom::diff {

/// One scene's images, each decoded when it is first looked at.
class Texels {
public:
    explicit Texels(const Scene& scene) : m_scene(scene) {}

    /// Null for -1, and for an image that is missing or damaged.
    const QImage& pixelsOf(int image);
    /// Whether its alpha mode can be seen. A missing image may be translucent.
    bool mayBeTranslucent(const Material& material);

    /// A linear colour times an image, in the image's own encoding: the lowest and the highest that it is on the
    /// texel at `uv` and the eight around it.
    std::pair<Vec4, Vec4> shadesAround(const Vec4& colour, int image, const Vec2& uv);

private:
    const Scene& m_scene;
    QHash<int, bool> m_translucent;
    std::map<int, QImage> m_pixels;
};

} // namespace keyloom::diff
