#include "core/base/tr.h"
#include "core/formats/fbx/fbx_words.h"
#include "core/formats/fbx/read/record.h"
#include "core/io/text.h"

#include <bit>

namespace keyloom::fbx {

namespace {

class BinaryParser {
public:
    explicit BinaryParser(std::string_view bytes) : m_bytes(bytes), m_end(bytes.size()) {}

    ParsedFile run() {
        if (const std::string_view magic = take(binaryMagic.size()); magic != binaryMagic)
            Place{std::size_t(std::ranges::mismatch(magic, binaryMagic).in1 - magic.begin())}.reject(Tr::tr(
                "the file is damaged: it is binary FBX, but seems to have been edited or converted as text"));
        m_isBigEndian = read<std::uint8_t>() == 1;
        ParsedFile file{.version = read<std::int32_t>(), .isBinary = true};
        m_isWide = file.version >= 7500;
        while (readRecord(file.top, m_bytes.size(), 0)) {
        }
        return file;
    }

private:
    [[noreturn]] void rejectOverrun(std::size_t offset) const {
        Place{offset}.reject(m_end == m_bytes.size()
                                 ? Tr::tr("the file is cut short, or damaged: it ends inside a record")
                                 : Tr::tr("the file is damaged: a record goes past the end of what holds it"));
    }

    std::string_view take(std::uint64_t size) {
        if (size > m_end - m_at)
            rejectOverrun(m_at);
        m_at += size;
        return m_bytes.substr(m_at - size, size);
    }

    template <typename Number>
    Number read() {
        const char* const bytes = take(sizeof(Number)).data();
        return m_isBigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes);
    }

    std::uint64_t readSize() { return m_isWide ? read<std::uint64_t>() : read<std::uint32_t>(); }

    /// False at the zero record that closes a list.
    bool readRecord(Record& parent, std::size_t limit, int depth) {
        const std::size_t start = m_at;
        m_end = limit;
        const std::uint64_t end = readSize();
        const std::uint64_t count = readSize();
        const std::uint64_t length = readSize();
        const std::string_view name = take(read<std::uint8_t>());
        if (end == 0 && count == 0 && length == 0 && name.empty())
            return false;
        if (end > limit)
            rejectOverrun(start);
        if (end < m_at || length > end - m_at || count > length)
            Place{start}.reject(Tr::tr("the file is damaged: the sizes of the record '%1' do not fit together")
                                    .arg(quotable(name)));
        if (depth >= deepestRecord)
            Place{start}.reject(Tr::tr("records are nested more than %1 deep").arg(deepestRecord));

        Record& record = parent.children.emplace_back(Record{.name = name, .place = {start}});
        m_end = m_at + length;
        record.values.reserve(std::min<std::uint64_t>(count, 16));
        while (record.values.size() < count)
            record.values.push_back(readValue());
        m_at = m_end;
        while (m_at < end && readRecord(record, end, depth + 1)) {
        }
        if (m_at != end)
            Place{m_at}.reject(Tr::tr("the file is damaged: the sizes of the record '%1' do not fit together")
                                   .arg(quotable(name)));
        return true;
    }

    Value readValue() {
        using enum Value::Type;
        const auto real = [](double number) {
            return Value{.type = Real, .bits = std::bit_cast<std::int64_t>(number)};
        };
        const char type = take(1).front();
        switch (type) {
        case 'C': return {.type = Letter, .bits = read<std::uint8_t>()};
        case 'B':
        case 'Z': return {.type = Whole, .bits = read<std::int8_t>()};
        case 'Y': return {.type = Whole, .bits = read<std::int16_t>()};
        case 'I': return {.type = Whole, .bits = read<std::int32_t>()};
        case 'L': return {.type = Whole, .bits = read<std::int64_t>()};
        case 'F': return real(read<float>());
        case 'D': return real(read<double>());
        case 'S': return {.type = String, .bytes = take(read<std::uint32_t>())};
        case 'R': return {.type = Raw, .bytes = take(read<std::uint32_t>())};
        default: return readArray(type);
        }
    }

    Value readArray(char type) {
        const Place place{m_at - 1};
        if (itemSize(type) == 0)
            place.reject(Tr::tr("the file is damaged: a value has no known type"));
        const auto count = read<std::uint32_t>();
        const auto encoding = read<std::uint32_t>();
        const std::string_view bytes = take(read<std::uint32_t>());
        if (encoding > 1 || (encoding == 0 && bytes.size() != count * itemSize(type)))
            place.reject(Tr::tr("the file is damaged: an array's size does not fit its count"));
        return {Value::Type::Array, type, encoding == 1, m_isBigEndian, count, 0, bytes};
    }

    std::string_view m_bytes;
    std::size_t m_at = 0;
    std::size_t m_end; ///< Of what is being read.
    bool m_isBigEndian = false;
    bool m_isWide = false;
};

} // namespace

ParsedFile parseBinary(std::string_view bytes) {
    return BinaryParser(bytes).run();
}

} // namespace keyloom::fbx
