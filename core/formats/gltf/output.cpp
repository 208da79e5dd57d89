#include "core/formats/gltf/output.h"

#include "core/base/limits.h"
#include "core/base/product.h"

#include <QFileInfo>
#include <QUrl>
#include <QtEndian>

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <mutex>

namespace keyloom::gltf {
namespace {

constexpr int vertexTarget = 34962;
constexpr int indexTarget = 34963;

void pad(QByteArray& bytes, char filler, qsizetype multiple = 4) {
    bytes.append((multiple - bytes.size() % multiple) % multiple, filler);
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

bool isOfVertices(Output::Use use) {
    return use == Output::Use::Vertices || use == Output::Use::BoundedVertices;
}

QCborMap withShape(QCborMap accessor, int width) {
    if (shapeOf(memberAt(accessor, u"type").toString()).first != width)
        put(accessor, u"type",
            width == 1 ? "SCALAR"
                       : (width > 4 ? QString("MAT%1").arg(int(std::sqrt(width))) : QString("VEC%1").arg(width)));
    return accessor;
}

template <typename Number>
void addBounds(QCborMap& accessor, std::span<const Number> numbers, int width) {
    QCborArray lowest;
    QCborArray highest;
    for (int part = 0; part < width; ++part) {
        Range range{double(numbers[part]), double(numbers[part])};
        for (std::size_t index = part; index < numbers.size(); index += width)
            range = range.united({double(numbers[index]), double(numbers[index])});
        lowest.append(range.first);
        highest.append(range.last);
    }
    put(accessor, u"min", lowest);
    put(accessor, u"max", highest);
}

/// Empty unless every number is one of the type's own.
template <typename Stored>
std::vector<Stored> quantised(std::span<const float> numbers, bool isNormalised) {
    std::vector<Stored> all;
    for (const float number : numbers) {
        const double wanted = double(number) * (isNormalised ? double(std::numeric_limits<Stored>::max()) : 1);
        if (!(std::abs(wanted - std::round(wanted)) <= (isNormalised ? 0.02 : 0) &&
              std::round(wanted) >= double(std::numeric_limits<Stored>::lowest()) &&
              std::round(wanted) <= double(std::numeric_limits<Stored>::max())))
            return {};
        all.push_back(Stored(std::round(wanted)));
    }
    return all;
}

} // namespace

int Output::add(const QString& list, const QCborMap& item) {
    std::vector<QCborMap>& items = m_lists[list];
    for (std::map<int, QCborMap>& pinned = m_pinned[list]; pinned.contains(int(items.size()));)
        items.push_back(pinned.extract(int(items.size())).mapped());
    items.push_back(item);
    return int(items.size()) - 1;
}

int Output::offer(const QString& list, const QCborMap& item) {
    const int index = add(list, item);
    if (const QByteArray key = list.toUtf8() + item.toCborValue().toCbor(); !m_shared.contains(key))
        m_shared.insert(key, index);
    return index;
}

int Output::share(const QString& list, const QCborMap& item) {
    const int known = m_shared.value(list.toUtf8() + item.toCborValue().toCbor(), -1);
    return known < 0 ? offer(list, item) : known;
}

void Output::settlePins() {
    for (auto& [list, pinned] : m_pinned) {
        const QCborMap filler =
            list == "accessors"
                ? QCborMap{{"name", fillerName}, {"componentType", int(Float)}, {"count", 1}, {"type", "SCALAR"}}
                : QCborMap{{"name", fillerName}, {"buffer", 0}, {"byteLength", 1}};
        for (const auto& [index, item] : std::exchange(pinned, {})) {
            m_lists[list].resize(index, filler);
            m_lists[list].push_back(item);
        }
    }
}

QCborMap Output::storeView(QByteArrayView bytes, QCborMap view) {
    if (m_buffer.isEmpty() && isText())
        m_buffer = ownFileMark;
    // An extension's data may hold numbers of 64 bits.
    pad(m_buffer, '\0', has(view, u"$data") ? 8 : 4);
    take(view, u"$data");
    put(view, u"buffer", 0);
    put(view, u"byteOffset", m_buffer.size());
    put(view, u"byteLength", bytes.size());
    m_buffer.append(bytes);
    return view;
}

QCborMap Output::compressedView(const QByteArray& bytes, std::size_t stride, Use use) {
    // The extension allows only this version, and the library's default is an older one.
    static std::once_flag versionSet;
    std::call_once(versionSet, [] { meshopt_encodeIndexVersion(1), meshopt_encodeVertexVersion(0); });
    const std::size_t count = bytes.size() / stride;
    std::vector<unsigned char> packed;
    if (use == Use::Indices) {
        std::vector<unsigned> indices(count);
        for (std::size_t index = 0; index < count; ++index)
            indices[index] = stride == 2 ? qFromLittleEndian<quint16>(bytes.data() + 2 * index)
                                         : qFromLittleEndian<quint32>(bytes.data() + 4 * index);
        // The codec for triangles packs tighter, but turns their corners round.
        packed.resize(meshopt_encodeIndexSequenceBound(count, std::size_t(std::ranges::max(indices)) + 1));
        packed.resize(meshopt_encodeIndexSequence(packed.data(), packed.size(), indices.data(), count));
    } else {
        packed.resize(meshopt_encodeVertexBufferBound(count, stride));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), bytes.data(), count, stride));
    }
    const QCborMap extension = storeView(packed, {{"mode", use == Use::Indices ? "INDICES" : "ATTRIBUTES"},
                                                  {"byteStride", qint64(stride)},
                                                  {"count", qint64(count)}});
    const qsizetype offset = (m_uncompressedSize + 3) / 4 * 4;
    m_uncompressedSize = offset + bytes.size();
    return {{"buffer", 1},
            {"byteOffset", offset},
            {"byteLength", bytes.size()},
            {"extensions", QCborMap{{"EXT_meshopt_compression", extension}}}};
}

int Output::addView(const QByteArray& bytes, std::size_t stride, std::size_t elementSize, Use use) {
    if (const int known = isOfVertices(use) ? m_vertexViews.value({bytes, stride}, -1) : -1; known >= 0)
        return known;
    QCborMap view = m_compresses && (use == Use::Indices || stride % 4 == 0) ? compressedView(bytes, stride, use)
                                                                             : storeView(bytes);
    if (use >= Use::Vertices)
        put(view, u"target", use == Use::Indices ? indexTarget : vertexTarget);
    // Several accessors may come to share it, which takes a stride.
    if (isOfVertices(use) || stride != elementSize)
        put(view, u"byteStride", qint64(stride));
    const int index = add("bufferViews", view);
    if (isOfVertices(use))
        m_vertexViews.insert({bytes, stride}, index);
    return index;
}

template <typename Stored, typename Number>
QByteArray Output::laidOut(std::span<const Number> numbers, std::pair<int, int> shape, std::size_t stride) {
    if constexpr (std::same_as<Stored, Number>) {
        if (stride == shape.first * sizeof(Stored))
            return bytesOf(numbers);
    }
    const std::vector<std::size_t> layout = layoutOf(shape, sizeof(Stored));
    QByteArray bytes(qsizetype(numbers.size() / shape.first * stride), '\0');
    char* element = bytes.data();
    for (std::size_t first = 0; first < numbers.size(); first += shape.first, element += stride) {
        for (int part = 0; part < shape.first; ++part)
            qToLittleEndian<Stored>(Stored(numbers[first + part]), element + layout[part]);
    }
    return bytes;
}

template <typename Stored, typename Number>
QCborMap Output::store(std::span<const Number> numbers, QCborMap accessor, Use use) {
    const std::pair<int, int> shape = shapeOf(memberAt(accessor, u"type").toString());
    const std::size_t size = layoutOf(shape, sizeof(Stored)).back();
    const std::size_t stride = isOfVertices(use) ? (size + 3) / 4 * 4 : size;
    if (!has(accessor, u"sparse") && !has(accessor, u"$sparse"))
        put(accessor, u"bufferView", addView(laidOut<Stored>(numbers, shape, stride), stride, size, use));
    put(accessor, u"count", qint64(numbers.size() / shape.first));
    if (use == Use::Bounded || use == Use::BoundedVertices)
        addBounds(accessor, numbers, shape.first);
    return accessor;
}

QCborMap Output::storeKept(QCborMap accessor) {
    const QByteArray bytes = take(accessor, u"$data").toByteArray();
    const auto width = std::size_t(shapeOf(memberAt(accessor, u"type").toString()).first);
    std::vector<double> numbers(width == 0 ? 0 : bytes.size() / sizeof(double) / width * width);
    if (numbers.empty())
        return {{"componentType", int(Float)}, {"count", 1}, {"type", "SCALAR"}};
    std::memcpy(numbers.data(), bytes.constData(), numbers.size() * sizeof(double));
    withStoredType(memberAt(accessor, u"componentType").toDouble(), [&]<typename Stored>(Stored) {
        // Only a damaged project has a number that its type cannot hold.
        for (double& number : std::is_integral_v<Stored> ? std::span(numbers) : std::span<double>())
            number = std::fmin(std::fmax(number, std::numeric_limits<Stored>::lowest()),
                               std::numeric_limits<Stored>::max());
        accessor =
            store<Stored, double>(numbers, accessor, has(accessor, u"$strided") ? Use::Vertices : Use::Other);
    });
    return accessor;
}

QCborMap Output::sparseOf(std::span<const float> numbers, int width) {
    std::vector<quint32> places;
    std::vector<float> values;
    for (std::size_t first = 0; first < numbers.size(); first += width) {
        const std::span element = numbers.subspan(first, width);
        if (std::ranges::count(element, 0.0F) == width && !(places.empty() && first + width == numbers.size()))
            continue;
        places.push_back(quint32(first / width));
        values.insert(values.end(), element.begin(), element.end());
    }
    const std::size_t size = width * sizeof(float);
    return {{"count", qint64(places.size())},
            {"indices", QCborMap{{"bufferView", addView(bytesOf<quint32>(places), 4, 4, Use::Other)},
                                 {"componentType", int(UnsignedInt)}}},
            {"values", QCborMap{{"bufferView", addView(bytesOf<float>(values), size, size, Use::Other)}}}};
}

int Output::addFloats(std::span<const float> numbers, int width, Use use, const QCborMap& header) {
    m_overflows = m_overflows || !std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
    QCborMap accessor = withShape(header, width);
    int index = -1;
    withStoredType(memberAt(header, u"componentType").toDouble(), [&]<typename Stored>(Stored) {
        if constexpr (std::is_integral_v<Stored>) {
            if (const std::vector whole = quantised<Stored>(numbers, memberAt(header, u"normalized").isTrue());
                !whole.empty())
                index = add("accessors", store<Stored, Stored>(whole, accessor, use));
        }
    });
    if (index >= 0)
        return index;
    take(accessor, u"normalized");
    put(accessor, u"componentType", int(Float));
    if (has(header, u"$sparse"))
        put(accessor, u"sparse", sparseOf(numbers, width));
    return add("accessors", store<float>(numbers, accessor, use));
}

int Output::addIntegers(std::span<const std::uint32_t> numbers, int width, Use use, const QCborMap& header) {
    QCborMap accessor = withShape(header, width);
    const bool isWide = std::ranges::max(numbers) >= 0xffff;
    put(accessor, u"componentType", int(isWide ? UnsignedInt : UnsignedShort));
    return add("accessors",
               isWide ? store<quint32>(numbers, accessor, use) : store<quint16>(numbers, accessor, use));
}

Result<QList<OutputFile>> Output::finish(QCborMap root) {
    if (m_overflows)
        return fail(Tr::tr("a number is too large for glTF's single precision"));
    if (m_buffer.size() > limits::fileBytes)
        return fail(Tr::tr("the file would be larger than the limit of %1 GB").arg(limits::fileBytes >> 30));
    const QString bufferPath = stemOf(m_path) + ".bin";
    QCborMap buffer{{"byteLength", m_buffer.size()}};
    if (isText())
        put(buffer, u"uri", QString(QUrl::toPercentEncoding(QFileInfo(bufferPath).fileName())));
    if (!m_buffer.isEmpty())
        add("buffers", buffer);
    if (m_uncompressedSize > 0) {
        QCborMap fallback{{"byteLength", m_uncompressedSize}};
        put(fallback, u"extensions/EXT_meshopt_compression/fallback", true);
        add("buffers", fallback);
    }
    for (const auto& [name, items] : m_lists) {
        QCborArray list;
        for (const QCborMap& item : items)
            list.append(item);
        putAny(root, name == "lights" ? "extensions/KHR_lights_punctual/lights" : name, list);
    }

    if (isText()) {
        const QList<OutputFile> files{{m_path, jsonText(root, true)}, {bufferPath, m_buffer}};
        return files.first(m_buffer.isEmpty() ? 1 : 2);
    }
    const QByteArray chunks = chunkOf(jsonText(root, false), jsonChunk, ' ') + chunkOf(m_buffer, binaryChunk, '\0');
    return QList<OutputFile>{
        {m_path, "glTF" + bytesOf<quint32>(std::array{2U, quint32(chunks.size() + 12)}) + chunks}};
}

} // namespace keyloom::gltf
