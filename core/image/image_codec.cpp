#include "core/image/image_codec.h"

#include "core/base/limits.h"
#include "core/base/product.h"
#include "core/base/tr.h"
#include "core/image/dds.h"

#include <QBuffer>
#include <QImageReader>

namespace keyloom {
namespace {

/// Hands `use` a reader for the bytes. TGA is known only by its last bytes, so it has to be named.
template <typename Use>
auto withReader(const QByteArray& bytes, Use use) {
    QImageReader::setAllocationLimit(limits::imageMegabytes);
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    const QByteArray detected = QImageReader::imageFormat(&buffer);
    buffer.seek(0);
    QImageReader reader(&buffer,
                        detected.isEmpty() && bytes.endsWith(QByteArrayView("XFILE.\0", 7)) ? "tga" : detected);
    return use(reader);
}

} // namespace

Result<QImage> decodeImage(const QByteArray& bytes) {
    if (isDds(bytes))
        return decodeDds(bytes);
    return withReader(bytes, [](QImageReader& reader) -> Result<QImage> {
        const QImage image = reader.read();
        if (image.isNull())
            return fail(Tr::tr("not an image that Keyloom can read (%1)").arg(reader.errorString()));
        return image.convertToFormat(QImage::Format_RGBA8888);
    });
}

QSize imageSize(const QByteArray& bytes) {
    if (isDds(bytes))
        return ddsSize(bytes);
    return withReader(bytes, [](QImageReader& reader) { return reader.size(); });
}

QByteArray encodePng(const QImage& image) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, "png");
    return buffer.data();
}

QByteArray encodeMarkedPng(const QImage& image) {
    QImage marked = image;
    marked.setText("Software", ownFileMark);
    return encodePng(marked);
}

} // namespace keyloom
