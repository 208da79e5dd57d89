#include "core/formats/gltf/reading.h"

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

namespace keyloom::gltf {
namespace {

/// About what the decoder takes for a face, and for a number of a vertex.
constexpr double decodingBytesPerFace = 100;
constexpr double decodingBytesPerNumber = 16;

/// The faces and vertices that the data says it has; nothing if its start is damaged.
std::optional<std::pair<double, double>> claimedCounts(draco::DecoderBuffer buffer) {
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok() ||
        header.encoder_type != draco::TRIANGULAR_MESH)
        return std::nullopt;
    const int version = header.version_major * 256 + header.version_minor;
    buffer.set_bitstream_version(std::uint16_t(version));
    if (draco::GeometryMetadata metadata; version >= 0x103 && (header.flags & METADATA_FLAG_MASK) != 0 &&
                                          !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata))
        return std::nullopt;

    const bool isSequential = header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING;
    bool isSound = true;
    const auto next = [&] {
        std::uint32_t count = 0;
        isSound = isSound && (version < (isSequential ? 0x202 : 0x200) ? buffer.Decode(&count)
                                                                       : draco::DecodeVarint(&count, &buffer));
        return double(count);
    };
    if (std::uint8_t traversal = 0; !isSequential) {
        isSound = buffer.Decode(&traversal);
        if (version < 0x202)
            next();
    }
    const std::array counts{next(), next()};
    return isSound ? std::optional(std::pair(counts[isSequential ? 0 : 1], counts[isSequential ? 1 : 0]))
                   : std::nullopt;
}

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
    const std::optional<std::pair<double, double>> counts = claimedCounts(buffer);
    if (!counts)
        return asset.refuse(Tr::tr("a mesh's Draco data is damaged: %1").arg(Tr::tr("it does not start as a mesh")),
                            extension);
    double numbersPerVertex = 3;
    for (const auto& [name, accessor] : primitive["attributes"].members())
        numbersPerVertex += asset.widthOf(accessor);
    if (!asset.allows(counts->first * decodingBytesPerFace +
                          counts->second * numbersPerVertex * decodingBytesPerNumber,
                      extension))
        return;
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
