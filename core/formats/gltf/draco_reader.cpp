#include "core/formats/gltf/reading.h"

#include <draco/compression/decode.h>

namespace keyloom::gltf {
namespace {

/// As stored: whoever reads the accessor normalises it.
std::vector<double> numbersOf(draco::PointAttribute& attribute, std::uint32_t vertices, int width) {
    attribute.set_normalized(false);
    std::vector<double> numbers(std::size_t(vertices) * width);
    for (std::uint32_t vertex = 0; vertex < vertices; ++vertex)
        attribute.ConvertValue(attribute.mapped_index(draco::PointIndex(vertex)), std::int8_t(width),
                               numbers.data() + std::size_t(vertex) * width);
    return numbers;
}

} // namespace

void decompress(const Json& primitive, Asset& asset) {
    const Json extension = primitive["extensions"]["KHR_draco_mesh_compression"];
    const QByteArrayView bytes = asset.viewBytes(extension["bufferView"]);
    if (!asset.status())
        return;
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), std::size_t(bytes.size()));
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        return asset.refuse(Tr::tr("a mesh's Draco data is damaged: %1").arg(decoded.status().error_msg()),
                            extension);
    draco::Mesh& mesh = *decoded.value();

    for (const auto& [name, id] : extension["attributes"].members()) {
        const Json reference = primitive["attributes"][name.bytes().toStdString()];
        const int attribute = mesh.GetAttributeIdByUniqueId(std::uint32_t(std::clamp(id.number(0), 0.0, 4e9)));
        const int width = asset.widthOf(reference);
        if (attribute < 0)
            return asset.refuse(Tr::tr("a mesh's Draco data lacks one of its attributes"), extension);
        if (width > 0 && asset.spend(double(mesh.num_points()) * width * sizeof(double), extension))
            asset.supply(asset.indexIn("accessors", reference),
                         numbersOf(*mesh.attribute(attribute), mesh.num_points(), width));
    }
    std::vector<double> indices;
    if (!asset.spend(3.0 * mesh.num_faces() * sizeof(double), extension))
        return;
    for (std::uint32_t face = 0; face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(draco::FaceIndex(face)))
            indices.push_back(corner.value());
    }
    asset.supply(asset.indexIn("accessors", primitive["indices"]), std::move(indices));
}

} // namespace keyloom::gltf
