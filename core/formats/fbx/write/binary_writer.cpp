#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/formats/fbx/write/entry.h"

#include <zlib.h>

#include <unordered_map>

namespace keyloom::fbx {

namespace {

// The SDK opens a file as an empty scene unless these three agree.
constexpr const char* fileId = "28b32aebb624ccc2bfc8b02aa92bfcf1";
constexpr const char* creationTime = "1970-01-01 10:00:00:000";
constexpr const char* footerId = "fabcab09d0c8d466b176fb831cf7267e";
constexpr const char* footerEnd = "f85a8c6adef5d97eece90ce3758f290b";
constexpr qsizetype recordHeaderBytes = 13;

void findLargeArrays(Entry& entry, std::vector<NumberArray*>& arrays) {
    for (Datum& value : entry.values) {
        if (auto* array = std::get_if<NumberArray>(&value); array && array->bytes.size() >= 256)
            arrays.push_back(array);
    }
    for (Entry& child : entry.children)
        findLargeArrays(child, arrays);
}

void compressArrays(std::vector<Entry>& sections) {
    std::vector<NumberArray*> arrays;
    for (Entry& section : sections)
        findLargeArrays(section, arrays);
    // Baked curves share their times.
    std::unordered_map<std::string_view, const NumberArray*> firsts;
    std::vector<std::pair<NumberArray*, const NumberArray*>> repeats;
    std::vector<NumberArray*> distinct;
    for (NumberArray* array : arrays) {
        const auto [first, isNew] =
            firsts.try_emplace({array->bytes.constData(), std::size_t(array->bytes.size())}, array);
        if (isNew)
            distinct.push_back(array);
        else
            repeats.emplace_back(array, first->second);
    }
    forEachInParallel(distinct.size(), [&](std::size_t index) {
        NumberArray& array = *distinct[index];
        // What does not fit in the room of the plain numbers is not worth having.
        QByteArray room(array.bytes.size(), Qt::Uninitialized);
        auto size = uLongf(room.size());
        if (compress2(reinterpret_cast<Bytef*>(room.data()), &size,
                      reinterpret_cast<const Bytef*>(array.bytes.constData()), uLong(array.bytes.size()),
                      Z_BEST_SPEED) == Z_OK)
            array.compressed = room.first(qsizetype(size));
    });
    for (const auto& [array, first] : repeats)
        array->compressed = first->compressed;
}

class BinaryWriter {
public:
    QByteArray run(const std::vector<Entry>& sections) {
        m_bytes.append(binaryMagic).append('\0');
        put(std::uint32_t(writtenVersion));
        for (const Entry& section : sections)
            write(section);
        m_bytes.append(recordHeaderBytes, '\0').append(QByteArray::fromHex(footerId));
        m_bytes.append(16 - m_bytes.size() % 16 + 4, '\0');
        put(std::uint32_t(writtenVersion));
        return m_bytes.append(120, '\0').append(QByteArray::fromHex(footerEnd));
    }

    void operator()(char letter) { m_bytes.append('C').append(letter); }
    void operator()(std::int16_t number) { put('Y', number); }
    void operator()(std::int32_t number) { put('I', number); }
    void operator()(std::int64_t number) { put('L', number); }
    void operator()(float number) { put('F', number); }
    void operator()(double number) { put('D', number); }
    void operator()(const QString& text) { putSized('S', text.toUtf8()); }
    void operator()(const ObjectName& name) {
        putSized('S', name.name.toUtf8().append(classSeparator).append(name.ofClass));
    }
    void operator()(const RawBytes& raw) { putSized('R', raw.bytes); }
    void operator()(const NumberArray& array) {
        const QByteArray& stored = array.compressed.isEmpty() ? array.bytes : array.compressed;
        put(array.type, std::uint32_t(std::size_t(array.bytes.size()) / itemSize(array.type)));
        put(std::uint32_t(array.compressed.isEmpty() ? 0 : 1));
        put(std::uint32_t(stored.size()));
        m_bytes.append(stored);
    }

private:
    template <typename Number>
    void put(Number number) {
        m_bytes.resize(m_bytes.size() + qsizetype(sizeof(Number)));
        qToLittleEndian(number, m_bytes.end() - sizeof(Number));
    }

    template <typename Number>
    void put(char type, Number number) {
        m_bytes.append(type);
        put(number);
    }

    void putSized(char type, const QByteArray& bytes) {
        put(type, std::uint32_t(bytes.size()));
        m_bytes.append(bytes);
    }

    void write(const Entry& entry) {
        const qsizetype start = m_bytes.size();
        const std::string_view name = entry.name;
        m_bytes.append(recordHeaderBytes - 1, '\0').append(char(name.size())).append(name);
        const qsizetype firstValue = m_bytes.size();
        for (const Datum& value : entry.values)
            std::visit(*this, value);
        const qsizetype valueBytes = m_bytes.size() - firstValue;
        for (const Entry& child : entry.children)
            write(child);
        if (!entry.children.empty() || entry.values.empty() || name == "AnimationStack" || name == "AnimationLayer")
            m_bytes.append(recordHeaderBytes, '\0');
        const std::array sizes{std::uint32_t(m_bytes.size()), std::uint32_t(entry.values.size()),
                               std::uint32_t(valueBytes)};
        qToLittleEndian<std::uint32_t>(sizes.data(), std::ssize(sizes), m_bytes.data() + start);
    }

    QByteArray m_bytes;
};

} // namespace

Result<QByteArray> binaryFile(std::vector<Entry> sections) {
    const Entry& header = sections.front();
    const Entry creator = *std::ranges::find(header.children, std::string_view("Creator"), &Entry::name);
    sections.insert(sections.begin() + 1, {Entry{"FileId", {RawBytes{QByteArray::fromHex(fileId)}}},
                                           Entry{"CreationTime", {QString(creationTime)}}, creator});
    compressArrays(sections);
    QByteArray bytes = BinaryWriter().run(sections);
    if (bytes.size() > limits::fileBytes)
        return fail(Tr::tr("the file would be larger than 2 GB; write a file for each clip, or fewer nodes"));
    return bytes;
}

} // namespace keyloom::fbx
