#pragma once

#include "core/formats/fbx/read/reading.h"

namespace keyloom::fbx {

/// The polygons of a Geometry that share a material slot and a primitive.
struct Surface {
    int slot = 0;
    Mesh mesh;
    std::vector<std::uint32_t> points; ///< By vertex, its control point.
    Skin skin;                         ///< All but its joints, which depend on the Model.
};

struct ShapeChannel {
    const Object* channel = nullptr; ///< Null where the shape lies inside its geometry, before version 7.1.
    std::string_view nameBytes;
    QString name;
    double weight = 0;
    std::vector<std::pair<QString, const Record*>> shapes;
    FormatData formatData;
};

/// One Geometry, or one Model of version 6. What stands above `surfaces` is known before its job runs.
struct Geometry {
    const Object* object = nullptr;
    std::vector<ShapeChannel> channels;
    const Object* skin = nullptr;
    std::vector<const Object*> clusters;
    bool hasWeightsByOffset = false; ///< Blender's meaning of FullWeights.

    std::vector<Surface> surfaces;
    std::size_t pointCount = 0;
    std::size_t loosePoints = 0;
    bool hasBadNumbers = false; ///< They were not finite, and became 0.
    QStringList unreadElements;
};

/// These run as a job, in this order.
void readSurfaces(Geometry& geometry, Allowance& allowance);
void readShapes(Geometry& geometry, Allowance& allowance);
void readWeights(Geometry& geometry, Allowance& allowance);

/// The record's array, with 0 for what is not finite.
std::vector<float> finiteArray(const Record& record, Geometry& geometry);

} // namespace keyloom::fbx
