#pragma once

#include "core/scene/math.h"

#include <cmath>
#include <cstdint>

namespace keyloom {

/// The numbers of the enumerators here are stored in projects: add to the end only.
enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };
enum class TextureFilter : std::uint8_t {
    Linear,
    Nearest,
    NearestMipmapNearest,
    LinearMipmapNearest,
    NearestMipmapLinear,
    LinearMipmapLinear,
};

/// How one of a material's images lies on a mesh. The transform is glTF's, so it counts V from the image's top.
struct TextureMapping {
    int uvSet = 0; ///< See uvSetOf().
    Vec2 offset{0};
    double rotation = 0; ///< Radians.
    Vec2 scale{1};
    Wrap wrapS = Wrap::Repeat;
    Wrap wrapT = Wrap::Repeat;
    TextureFilter magFilter = TextureFilter::Linear;
    TextureFilter minFilter = TextureFilter::LinearMipmapLinear;

    bool isTransformed() const { return offset != Vec2(0) || rotation != 0 || scale != Vec2(1); }

    /// From a mesh's (u, v, 1) to the image's, both with (0, 0) at the bottom left.
    Mat3 matrix() const {
        const Mat3 flip(Vec3(1, 0, 0), Vec3(0, -1, 0), Vec3(0, 1, 1));
        const Mat3 fromTop(Vec3(std::cos(rotation), -std::sin(rotation), 0) * scale.x,
                           Vec3(std::sin(rotation), std::cos(rotation), 0) * scale.y, Vec3(offset, 1));
        return flip * fromTop * flip;
    }

    bool operator==(const TextureMapping&) const = default;
};

} // namespace keyloom
