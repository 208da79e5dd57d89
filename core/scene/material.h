#pragma once

#include "core/scene/format_data.h"
#include "core/scene/math.h"

namespace keyloom {

/// Colours are linear; images are indices into Scene::images, or -1.
struct Material {
    static constexpr ObjectKind objectKind = ObjectKind::Material;

    QString name;
    Vec4 colour{0.6, 0.6, 0.6, 1}; ///< Multiplies the image.
    Vec3 emission{0};              ///< Multiplies the emission image.
    int image = -1;
    int emissionImage = -1;
    int normalImage = -1;
    bool glowsOnlyAtNight = false;
    bool isUnlit = false;
    FormatData formatData;
    ObjectId id = ObjectId::None;
    bool operator==(const Material&) const = default;
};

} // namespace keyloom
