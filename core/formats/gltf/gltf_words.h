#pragma once

#include "core/scene/scene.h"

#include <array>

/// What the reader and the writer must agree on.
namespace keyloom::gltf {

enum ComponentType : std::uint16_t { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };

inline constexpr std::uint32_t jsonChunk = 0x4E4F534A;
inline constexpr std::uint32_t binaryChunk = 0x004E4942;

inline constexpr const char* specularGlossiness = "KHR_materials_pbrSpecularGlossiness";

/// By Interpolation.
inline constexpr std::array interpolationNames{"STEP", "LINEAR", "CUBICSPLINE"};
/// By AlphaMode.
inline constexpr std::array alphaModeNames{"OPAQUE", "MASK", "BLEND"};
/// By LightKind.
inline constexpr std::array lightTypeNames{"point", "spot", "directional"};

struct TargetPath {
    const char* name;
    Property property;
};
inline constexpr std::array<TargetPath, 4> targetPaths{{{"translation", Property::Location},
                                                        {"rotation", Property::Rotation},
                                                        {"scale", Property::Scale},
                                                        {"weights", Property::Weight}}};

/// A material keeps its whole JSON, in which each texture has this in place of its index. An image keeps the same
/// value, so the two find each other however the scene is edited.
inline constexpr QLatin1String imageKey("image_key");

inline QCborMap keptIn(const FormatData& data) {
    return data.value(QLatin1String("gltf")).toMap();
}

inline FormatData keeping(const QCborMap& entries) {
    return entries.isEmpty() ? FormatData() : FormatData{{QLatin1String("gltf"), entries}};
}

} // namespace keyloom::gltf
