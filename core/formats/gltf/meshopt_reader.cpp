#include "core/formats/gltf/asset.h"

#include <meshoptimizer.h>

namespace keyloom::gltf {
namespace {

/// The library takes all of this for granted.
bool isPackedLayout(const QString& mode, const QString& filter, double count, double stride) {
    if (!(count >= 1 && count == std::floor(count)))
        return false;
    if (mode == "TRIANGLES" || mode == "INDICES")
        return filter == "NONE" && (stride == 2 || stride == 4) && (mode == "INDICES" || std::fmod(count, 3) == 0);
    const bool suitsFilter = filter == "NONE" || filter == "EXPONENTIAL" ||
                             (filter == "OCTAHEDRAL" && stride <= 8) || (filter == "QUATERNION" && stride == 8);
    return mode == "ATTRIBUTES" && suitsFilter && stride >= 4 && stride <= 256 && std::fmod(stride, 4) == 0;
}

} // namespace

QByteArray Asset::decompressed(const Json& extension, int index) {
    const QString mode = extension["mode"].string();
    const QString filter = extension["filter"] ? extension["filter"].string() : "NONE";
    const double elements = extension["count"].number(0);
    const double elementSize = extension["byteStride"].number(0);
    const QString name = describe("buffer view", "bufferViews", index);
    if (!isPackedLayout(mode, filter, elements, elementSize))
        refuse(Tr::tr("%1 is compressed with a mode, filter, stride or count that Keyloom cannot read").arg(name),
               extension);
    const QByteArrayView packed = stretchOf(extension, index);
    if (!spend(elements * elementSize, extension))
        return {};

    const auto count = std::size_t(elements);
    const auto stride = std::size_t(elementSize);
    QByteArray bytes(qsizetype(count * stride), Qt::Uninitialized);
    const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
    const int error =
        mode == "ATTRIBUTES"  ? meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, packed.size())
        : mode == "TRIANGLES" ? meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, packed.size())
                              : meshopt_decodeIndexSequence(bytes.data(), count, stride, source, packed.size());
    if (error != 0) {
        refuse(Tr::tr("the meshopt data of %1 is damaged, or of a version that Keyloom cannot read").arg(name),
               extension);
        return {};
    }
    if (filter == "OCTAHEDRAL")
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION")
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL")
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    return bytes;
}

} // namespace keyloom::gltf
