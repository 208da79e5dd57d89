#include "core/base/limits.h"
#include "core/base/product.h"
#include "core/formats/gltf/writing.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace keyloom::gltf {
namespace {

constexpr int vertexTarget = 34962;
constexpr int indexTarget = 34963;

void pad(QByteArray& bytes, char filler) {
    bytes.append((4 - bytes.size() % 4) % 4, filler);
}

template <typename Number>
QByteArray bytesOf(std::span<const Number> numbers) {
    QByteArray bytes(qsizetype(numbers.size_bytes()), Qt::Uninitialized);
    qToLittleEndian<Number>(numbers.data(), qsizetype(numbers.size()), bytes.data());
    return bytes;
}

QByteArray chunkOf(QByteArray bytes, std::uint32_t type, char filler) {
    pad(bytes, filler);
    return bytes.isEmpty() ? bytes : bytesOf<quint32>(std::array{quint32(bytes.size()), type}) + bytes;
}

} // namespace

int Output::add(const QString& list, const QJsonObject& item) {
    m_lists[list].append(item);
    return int(m_lists[list].size()) - 1;
}

int Output::share(const QString& list, const QJsonObject& item) {
    const QByteArray key = list.toUtf8() + QJsonDocument(item).toJson(QJsonDocument::Compact);
    if (!m_shared.contains(key))
        m_shared.insert(key, add(list, item));
    return m_shared.value(key);
}

int Output::addView(QByteArrayView bytes, Use use) {
    if (m_buffer.isEmpty() && isText())
        m_buffer = ownFileMark;
    pad(m_buffer, '\0');
    QJsonObject view{{"buffer", 0}, {"byteOffset", m_buffer.size()}, {"byteLength", bytes.size()}};
    if (use >= Use::Vertices)
        view.insert("target", use == Use::Indices ? indexTarget : vertexTarget);
    m_buffer.append(bytes);
    return add("bufferViews", view);
}

int Output::addAccessor(QByteArrayView bytes, ComponentType type, std::size_t numbers, int width, Use use,
                        QJsonObject json) {
    json.insert("bufferView", addView(bytes, use));
    json.insert("componentType", type);
    json.insert("count", qint64(numbers / width));
    json.insert("type", width == 1 ? "SCALAR" : (width == 16 ? "MAT4" : QString("VEC%1").arg(width)));
    return add("accessors", json);
}

int Output::addFloats(std::span<const float> numbers, int width, Use use) {
    m_overflows = m_overflows || !std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
    if (use != Use::Bounded && use != Use::BoundedVertices)
        return addAccessor(bytesOf(numbers), Float, numbers.size(), width, use);
    QJsonArray lowest;
    QJsonArray highest;
    for (int part = 0; part < width; ++part) {
        Range range{numbers[part], numbers[part]};
        for (std::size_t index = part; index < numbers.size(); index += width)
            range = range.united({numbers[index], numbers[index]});
        lowest.append(range.first);
        highest.append(range.last);
    }
    return addAccessor(bytesOf(numbers), Float, numbers.size(), width, use, {{"min", lowest}, {"max", highest}});
}

int Output::addIntegers(std::span<const std::uint32_t> numbers, int width, Use use) {
    if (std::ranges::max(numbers) >= 0xffff)
        return addAccessor(bytesOf(numbers), UnsignedInt, numbers.size(), width, use);
    const std::vector<std::uint16_t> shorts(numbers.begin(), numbers.end());
    return addAccessor(bytesOf<std::uint16_t>(shorts), UnsignedShort, numbers.size(), width, use);
}

Result<QList<OutputFile>> Output::finish(QJsonObject root) {
    if (m_overflows)
        return fail(Tr::tr("a number is too large for glTF's single precision"));
    if (m_buffer.size() > limits::fileBytes)
        return fail(Tr::tr("the file would be larger than the limit of %1 GB").arg(limits::fileBytes >> 30));
    const QString bufferPath = stemOf(m_path) + ".bin";
    QJsonObject buffer{{"byteLength", m_buffer.size()}};
    if (isText())
        buffer.insert("uri", QString(QUrl::toPercentEncoding(QFileInfo(bufferPath).fileName())));
    if (!m_buffer.isEmpty())
        add("buffers", buffer);
    for (const auto& [name, list] : m_lists) {
        if (name == "lights")
            root.insert("extensions", QJsonObject{{"KHR_lights_punctual", QJsonObject{{name, list}}}});
        else
            root.insert(name, list);
    }
    QStringList extensions = m_extensions.values();
    extensions.sort();
    if (!extensions.isEmpty())
        root.insert("extensionsUsed", QJsonArray::fromStringList(extensions));

    if (isText()) {
        const QList<OutputFile> files{{m_path, QJsonDocument(root).toJson()}, {bufferPath, m_buffer}};
        return files.first(m_buffer.isEmpty() ? 1 : 2);
    }
    const QByteArray chunks = chunkOf(QJsonDocument(root).toJson(QJsonDocument::Compact), jsonChunk, ' ') +
                              chunkOf(m_buffer, binaryChunk, '\0');
    return QList<OutputFile>{
        {m_path, "glTF" + bytesOf<quint32>(std::array{2U, quint32(chunks.size() + 12)}) + chunks}};
}

} // namespace keyloom::gltf
