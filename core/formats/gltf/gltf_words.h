#pragma once

#include "core/formats/gltf/json_tree.h"
#include "core/scene/scene.h"

#include <array>

/// What the reader and the writer must agree on.
namespace keyloom::gltf {

using Role = VertexAttribute::Role;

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

/// For accessors and buffer views that only hold a number free.
inline constexpr const char* fillerName = "Keyloom filler";

/// How many numbers an accessor's element has, and how many of them are a column; 0 for a type that is not known.
inline std::pair<int, int> shapeOf(const QString& type) {
    static const QMap<QString, std::pair<int, int>> shapes{{"SCALAR", {1, 1}}, {"VEC2", {2, 2}}, {"VEC3", {3, 3}},
                                                           {"VEC4", {4, 4}},   {"MAT2", {4, 2}}, {"MAT3", {9, 3}},
                                                           {"MAT4", {16, 4}}};
    return shapes.value(type);
}

/// Where each number lies in an element, and last the element's size. A matrix's columns start on multiples of 4.
inline std::vector<std::size_t> layoutOf(std::pair<int, int> shape, std::size_t numberSize) {
    const auto [width, rows] = shape;
    const std::size_t column = width == rows ? rows * numberSize : (rows * numberSize + 3) / 4 * 4;
    std::vector<std::size_t> places;
    for (int part = 0; part <= width; ++part)
        places.push_back(part / rows * column + part % rows * numberSize);
    return places;
}

/// Calls `use` with a value of the stored type. False if the type is not known.
template <typename Use>
bool withStoredType(double type, Use use) {
    switch (int(std::clamp(type, 0.0, 1e6))) {
    case Byte: use(qint8(0)); return true;
    case UnsignedByte: use(quint8(0)); return true;
    case Short: use(qint16(0)); return true;
    case UnsignedShort: use(quint16(0)); return true;
    case UnsignedInt: use(quint32(0)); return true;
    case Float: use(float(0)); return true;
    default: return false;
    }
}

/// Each object keeps, as format data, the part of its JSON that the model lacks. Keys that start with '$' are
/// Keyloom's own; outside `extras`, one of the file's gets a second '$'. An index becomes an objectReference(), or
/// an object with one of these keys, so that it stays right however the scene is edited.
namespace marks {
inline constexpr QStringView image = u"$image";     ///< The image's `imageKey`.
inline constexpr QStringView texture = u"$texture"; ///< Its JSON, as are the next two.
inline constexpr QStringView sampler = u"$sampler";
inline constexpr QStringView accessor = u"$accessor"; ///< With its numbers as doubles, under "$data".
inline constexpr QStringView view = u"$view";         ///< With its bytes under "$data".
/// A mesh, skin, camera or light: "list", and the "node" that has it or else its "index" among the unused ones.
inline constexpr QStringView held = u"$held";
inline constexpr QStringView pointer = u"$pointer"; ///< A JSON pointer: its start, an index, and the rest.
} // namespace marks

inline QCborMap marked(QStringView mark, const QCborValue& content) {
    return {{mark.toString(), content}};
}

/// In an image's format data, by which other data finds it.
inline constexpr QStringView imageKey = u"image_key";

/// Where a node names its item of this list; empty for a list that nodes have no item of.
inline QString nodeMemberFor(const QString& list) {
    static const QMap<QString, QString> paths{{"meshes", "mesh"},
                                              {"skins", "skin"},
                                              {"cameras", "camera"},
                                              {"lights", "extensions/KHR_lights_punctual/light"}};
    return paths.value(list);
}

inline QString instanceName(const QString& holder, qsizetype index) {
    return holder.left(200) + " instance " + QString::number(index + 1);
}

/// What a node with no name is called.
inline QString madeUpNodeName(int index) {
    return QString("Node %1").arg(index);
}

inline QCborMap keptIn(const FormatData& data) {
    return data.value(QLatin1String("gltf")).toMap();
}

inline FormatData keeping(const QCborMap& entries) {
    return entries.isEmpty() ? FormatData() : FormatData{{QLatin1String("gltf"), entries}};
}

} // namespace keyloom::gltf
