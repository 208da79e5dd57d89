#include "core/formats/gltf/image_writer.h"

#include "core/formats/gltf/asset.h"
#include "core/image/image_codec.h"
#include "core/io/references.h"

#include <QDir>
#include <QUrl>

namespace keyloom::gltf {
namespace {

/// Of the kinds that glTF or an extension of it allows; empty for any other.
QString mimeTypeOf(const QByteArray& bytes) {
    const std::array<std::tuple<qsizetype, const char*, const char*>, 6> signatures{
        {{0, "\x89PNG", "image/png"},
         {0, "\xFF\xD8", "image/jpeg"},
         {0, "\xABKTX", "image/ktx2"},
         {8, "WEBP", "image/webp"},
         {4, "ftypavi", "image/avif"},
         {0, "DDS ", "image/vnd-ms.dds"}}};
    for (const auto& [place, signature, type] : signatures) {
        if (bytes.mid(place, 8).startsWith(signature))
            return type;
    }
    return {};
}

bool isOfGltf(const Image& image) {
    return has(keptIn(image.formatData), imageKey);
}

QString uriOf(QString path) {
    return isRemote(path) ? path : QString(QUrl::toPercentEncoding(path.replace('\\', '/'), "/"));
}

} // namespace

int ImageWriter::find(const QCborValue& key) const {
    for (int index = 0; index < m_scene.images.size(); ++index) {
        if (key.isInteger() ? key == index : key == memberAt(keptIn(m_scene.images[index].formatData), imageKey))
            return index;
    }
    return -1;
}

int ImageWriter::plain(int image) {
    const Image& source = m_scene.images[image];
    const QString type = mimeTypeOf(source.bytes);
    const bool isPlain = type == "image/png" || type == "image/jpeg";
    if (isOfGltf(source) ? isPlain || source.bytes.isEmpty() : isPlain && imageSize(source.bytes).isValid())
        return asItIs(image);
    if (!m_converted.contains(image))
        m_converted.insert(
            image, add(image, decodeImage(source.bytes).map(encodePng).value_or(QByteArray()), "image/png"));
    return m_converted.value(image);
}

int ImageWriter::asItIs(int image) {
    const Image& source = m_scene.images[image];
    const QString type = mimeTypeOf(source.bytes);
    if (type.isEmpty() && !source.bytes.isEmpty())
        return plain(image);
    if (!m_unchanged.contains(image))
        m_unchanged.insert(image, add(image, source.bytes, type));
    return m_unchanged.value(image);
}

int ImageWriter::standIn() {
    if (m_standIn < 0) {
        QImage pixel(1, 1, QImage::Format_RGB32);
        pixel.fill(Qt::white);
        m_standIn = m_output.add(
            "images", {{"mimeType", "image/png"},
                       {"bufferView", m_output.add("bufferViews", m_output.storeView(encodePng(pixel)))}});
    }
    return m_standIn;
}

int ImageWriter::add(int image, const QByteArray& bytes, const QString& mimeType) {
    const Image& source = m_scene.images[image];
    QCborMap json = keptIn(source.formatData);
    take(json, imageKey);
    if (!isOfGltf(source))
        put(json, u"name", source.path);
    const bool wasBeside =
        !source.isEmbedded && bytes == source.bytes && (isOfGltf(source) || m_scene.source.format == "gltf");
    if (bytes.isEmpty() && !(wasBeside && isOfGltf(source) && m_output.isText())) {
        m_lost.append(source.path);
        return -1;
    }
    // A picture that was not found may still be where the file is going.
    if (wasBeside && m_output.isText()) {
        put(json, u"uri", uriOf(bytes.isEmpty() ? source.path : placeBeside(source)));
    } else {
        put(json, u"bufferView", m_output.add("bufferViews", m_output.storeView(bytes)));
        if (!has(json, u"name") && !source.isEmbedded)
            put(json, u"name", source.path);
    }
    if (!bytes.isEmpty() && (has(json, u"bufferView") || has(json, u"mimeType")))
        put(json, u"mimeType", mimeType);
    return m_output.add("images", json);
}

QString ImageWriter::placeBeside(const Image& image) {
    const QDir folder = QFileInfo(m_request.path).dir();
    const QString path = QDir::cleanPath(QString(image.path).replace('\\', '/'));
    if (path.contains('/') && !path.startsWith("../../") && !isAbsoluteReference(path) &&
        readFile(folder.filePath(path)) == image.bytes)
        return path;
    const QFileInfo wanted(fileNameIn(path));
    const QString ownStem = QFileInfo(m_request.path).completeBaseName().toLower();
    const auto isFree = [&](const QString& name) {
        return m_beside.value(name, {{}, image.bytes}).bytes == image.bytes && name != ownStem + ".bin" &&
               name != ownStem + ".gltf" && !name.startsWith('.') && !name.isEmpty();
    };
    QString name = wanted.fileName();
    for (int number = 2; !isFree(name.toLower()); ++number)
        name = QString("%1_%2.%3").arg(wanted.baseName(), QString::number(number), wanted.suffix());
    if (!m_beside.contains(name.toLower()))
        m_beside.insert(name.toLower(), {m_request.path.contains('/') ? folder.filePath(name) : name, image.bytes});
    return QFileInfo(m_beside[name.toLower()].path).fileName();
}

void ImageWriter::report(Export& report) const {
    report.files += m_beside.values();
    if (!m_lost.isEmpty())
        report.losses.append(
            {false, Tr::tr("the missing or damaged textures %1 were left out").arg(quotedList(m_lost))});
}

} // namespace keyloom::gltf
