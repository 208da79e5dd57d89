#include "core/formats/gltf/asset.h"

#include "core/base/number_text.h"
#include "core/formats/gltf/gltf_words.h"
#include "core/io/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

#include <cmath>

namespace keyloom::gltf {
namespace {

/// Sparse, shared and compressed data may grow to this, and by a factor of the bytes that were really read.
constexpr double freeBytes = 1e9;
constexpr double growth = 16;

} // namespace

Result<Chunks> splitChunks(const QByteArray& file) {
    if (!file.startsWith("glTF"))
        return Chunks{unifiedText(file)};
    const auto wordAt = [&](qsizetype place) {
        return qsizetype(qFromLittleEndian<quint32>(file.constData() + place));
    };
    if (file.size() >= 8 && wordAt(4) != 2)
        return fail(Tr::tr("this is version %1 of binary glTF; Keyloom reads version 2").arg(wordAt(4)));
    if (file.size() < 20 || wordAt(8) > file.size())
        return fail(Tr::tr("the file is shorter than its header says, so it was probably cut short"));
    Chunks chunks{.isBinary = true};
    for (qsizetype place = 12; place + 8 <= wordAt(8); place += 8 + wordAt(place)) {
        if (place + 8 + wordAt(place) > file.size())
            return fail(Tr::tr("the chunk at byte %1 runs past the end of the file").arg(place));
        const QByteArray bytes = QByteArray::fromRawData(file.constData() + place + 8, wordAt(place));
        if (place == 12 && wordAt(place + 4) == jsonChunk)
            chunks.json = bytes;
        else if (!chunks.binary && wordAt(place + 4) == binaryChunk)
            chunks.binary = bytes;
    }
    // Some exporters pad the JSON with zeros instead of spaces.
    qsizetype length = chunks.json.size();
    while (length > 0 && chunks.json.at(length - 1) == '\0')
        --length;
    if (length == 0)
        return fail(Tr::tr("the file does not start with a JSON chunk, so it is damaged"));
    chunks.json = unifiedText(chunks.json.left(length));
    return chunks;
}

Asset::Asset(const Json& root, const Chunks& chunks, const ReadRequest& request)
    : m_root(root),
      m_chunks(chunks),
      m_request(request),
      m_bytesRead(double(chunks.json.size() + (chunks.binary ? chunks.binary->size() : 0))) {}

Status Asset::status() const {
    if (m_request.progress.isCancelled())
        return cancelled();
    return m_error ? Failure(*m_error) : Status();
}

void Asset::refuse(const QString& message, const Json& where) {
    if (!m_error)
        m_error = fail(message, {}, lineOf(where)).value();
}

const std::vector<Json>& Asset::list(const std::string& name) {
    const auto [entry, isNew] = m_lists.try_emplace(name);
    if (isNew) {
        const Json array = (name == "lights"     ? m_root["extensions"]["KHR_lights_punctual"]
                            : name == "variants" ? m_root["extensions"]["KHR_materials_variants"]
                                                 : m_root)[name];
        if (array && !array.isArray())
            refuse(Tr::tr("'%1' must be an array").arg(name.c_str()), array);
        entry->second = array.items();
    }
    return entry->second;
}

int Asset::indexIn(const std::string& name, const Json& reference) {
    const double index = reference.number(-1);
    if (index >= 0 && index < double(list(name).size()) && index == std::floor(index))
        return int(index);
    if (reference)
        refuse(Tr::tr("there is no %1[%2]: the file has %3 of them")
                   .arg(name.c_str(), reference.isNumber() ? exactText(index) : "?")
                   .arg(list(name).size()),
               reference);
    return -1;
}

Json Asset::itemOf(const std::string& name, const Json& reference) {
    const int index = indexIn(name, reference);
    return index < 0 ? Json() : list(name)[index];
}

QString Asset::describe(const char* kind, const std::string& name, int index) {
    const QString own = singleLine(list(name)[index]["name"].string().left(80));
    return QString("%1 %2").arg(kind).arg(index) + (own.isEmpty() ? QString() : " ('" + own + "')");
}

bool Asset::spend(double bytes, const Json& where) {
    m_spent += bytes;
    if (!(m_spent <= freeBytes + growth * m_bytesRead))
        refuse(Tr::tr("the file asks for far more memory than its size explains, so it is probably damaged"),
               where);
    return status().has_value();
}

QByteArrayView Asset::buffer(const Json& reference) {
    const int index = indexIn("buffers", reference);
    if (index < 0 || m_buffers.contains(index))
        return index < 0 ? QByteArrayView() : m_buffers[index];
    const Json uri = list("buffers")[index]["uri"];
    if (!uri) {
        if (index != 0 || !m_chunks.binary)
            refuse(Tr::tr("%1 has no data").arg(describe("buffer", "buffers", index)), list("buffers")[index]);
        return m_buffers[index] = m_chunks.binary.value_or(QByteArray());
    }
    if (const std::optional<QByteArray> bytes = dataIn(uri))
        return m_buffers[index] = *bytes;

    const QString folder = QFileInfo(m_request.path).path();
    const QString name = singleLine(uri.string().left(200));
    const QString path = isRemote(name) ? QString() : findReferencedFile(folder, pathOf(uri.string(), folder));
    if (isRemote(name)) {
        refuse(Tr::tr("buffer '%1' is not a local file, and Keyloom fetches nothing from a network").arg(name),
               uri);
    } else if (path.isEmpty()) {
        refuse(Tr::tr("buffer '%1' was not found; put it beside the file").arg(name), uri);
    } else if (const QString real = QFileInfo(path).canonicalFilePath(); m_files.contains(real)) {
        return m_buffers[index] = m_files[real];
    } else if (const Result<QByteArray> bytes = readFile(path)) {
        m_bytesRead += double(bytes->size());
        return m_buffers[index] = m_files[real] = *bytes;
    } else {
        refuse(Tr::tr("buffer '%1': %2").arg(name, bytes.error().message), uri);
    }
    return m_buffers[index];
}

QByteArrayView Asset::viewBytes(const Json& reference) {
    return viewBytes(indexIn("bufferViews", reference));
}

QByteArrayView Asset::viewBytes(int index) {
    if (index < 0)
        return {};
    m_viewsRead.insert(index);
    const Json view = list("bufferViews")[index];
    const Json extensions = view["extensions"];
    const Json packed = extensions["EXT_meshopt_compression"] ? extensions["EXT_meshopt_compression"]
                                                              : extensions["KHR_meshopt_compression"];
    if (!packed)
        return stretchOf(view, index);
    if (!m_decompressed.contains(index))
        m_decompressed[index] = decompressed(packed, index);
    return m_decompressed[index];
}

QByteArrayView Asset::stretchOf(const Json& view, int index) {
    const QByteArrayView whole = buffer(view["buffer"]);
    const double offset = view["byteOffset"].number(0);
    const double length = view["byteLength"].number(-1);
    if (offset >= 0 && length >= 0 && offset + length <= double(whole.size()))
        return whole.sliced(qsizetype(offset), qsizetype(length));
    refuse(Tr::tr("%1 runs past the end of its buffer, which has %2 bytes and may have been cut short")
               .arg(describe("buffer view", "bufferViews", index))
               .arg(whole.size()),
           view);
    return {};
}

std::optional<QByteArray> dataIn(const Json& uri) {
    const QByteArray text = uri.bytes();
    const qsizetype comma = text.indexOf(',');
    if (!text.startsWith("data:") || comma < 0)
        return std::nullopt;
    return text.first(comma).endsWith(";base64") ? QByteArray::fromBase64(text.sliced(comma + 1))
                                                 : QByteArray::fromPercentEncoding(text.sliced(comma + 1));
}

bool isRemote(const QString& uri) {
    static const QRegularExpression scheme(R"(\A(?!file:)([a-z][a-z0-9+.-]+:|//))",
                                           QRegularExpression::CaseInsensitiveOption);
    return scheme.match(uri).hasMatch();
}

QString pathOf(const QString& uri, const QString& folder) {
    const QString decoded = QString::fromUtf8(unifiedText(QByteArray::fromPercentEncoding(uri.toUtf8())));
    const auto isThere = [&](const QString& path) { return !locateReference(folder, path).path.isEmpty(); };
    return decoded != uri && !isThere(decoded) && isThere(uri) ? uri : decoded;
}

} // namespace keyloom::gltf
