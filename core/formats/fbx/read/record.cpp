#include "core/formats/fbx/read/record.h"

#include "core/base/tr.h"
#include "core/io/text.h"

#include <QScopeGuard>
#include <QtEndian>

#include <fast_float/fast_float.h>
#include <zlib.h>

#include <bit>
#include <charconv>

namespace keyloom::fbx {

namespace {

constexpr std::size_t largestArray = std::size_t(1) << 30;

template <typename To, typename From>
To converted(From number) {
    if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>)
        return std::abs(number) < From(9e18) ? To(std::int64_t(number)) : 0;
    else
        return To(number);
}

[[noreturn]] void rejectArray(const Record& record) {
    record.place.reject(Tr::tr("the array '%1' does not hold the %2 numbers that it claims")
                            .arg(quotable(record.name))
                            .arg(record.value().count));
}

/// Memory grows with what the data really unpacks to, and not with its count.
template <typename Item>
std::vector<Item> inflated(const Record& record) {
    const Value& array = record.value();
    if (array.count * sizeof(Item) > largestArray)
        rejectArray(record);
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK)
        throw std::bad_alloc();
    const auto ending = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(array.bytes.data()));
    stream.avail_in = uInt(array.bytes.size());
    std::vector<Item> items;
    int status = Z_OK;
    for (std::size_t room = 1024 + 2 * array.bytes.size(); status == Z_OK && items.size() <= array.count;
         room *= 4) {
        // One item more than the count shows data that goes on.
        items.resize(std::min(room, std::size_t(array.count) + 1));
        stream.next_out = reinterpret_cast<Bytef*>(items.data()) + stream.total_out;
        stream.avail_out = uInt(items.size() * sizeof(Item) - stream.total_out);
        status = inflate(&stream, Z_NO_FLUSH);
        if (stream.avail_out > 0)
            break;
    }
    if (status != Z_STREAM_END || stream.total_out != array.count * sizeof(Item))
        rejectArray(record);
    items.resize(array.count);
    return items;
}

template <typename Number, typename Item>
std::vector<Number> binaryArray(const Record& record) {
    const Value& array = record.value();
    if (array.count == 0)
        return {};
    std::vector<Item> items = array.isCompressed ? inflated<Item>(record) : std::vector<Item>(array.count);
    if (!array.isCompressed)
        std::memcpy(items.data(), array.bytes.data(), items.size() * sizeof(Item));
    if (array.isBigEndian != (std::endian::native == std::endian::big))
        qbswap<sizeof(Item)>(items.data(), qsizetype(items.size()), items.data());
    if constexpr (std::same_as<Number, Item>) {
        return items;
    } else {
        std::vector<Number> numbers(items.size());
        std::ranges::transform(items, numbers.begin(), converted<Number, Item>);
        return numbers;
    }
}

template <typename Number>
Number numberFrom(const Value& value, const Record& record) {
    if (value.type == Value::Type::Real)
        return converted<Number>(value.number());
    if (value.type != Value::Type::Whole && value.type != Value::Type::Letter)
        record.place.reject(
            Tr::tr("the array '%1' holds something that is not a number").arg(quotable(record.name)));
    return Number(value.bits);
}

template <typename Number>
std::vector<Number> textArray(const Record& record) {
    const Value& array = record.value();
    std::vector<Number> numbers;
    numbers.reserve(std::min<std::size_t>(array.count, array.bytes.size() / 2 + 1));
    const char* const end = array.bytes.data() + array.bytes.size();
    for (const char* at = array.bytes.data(); at < end;) {
        const char* const start = at;
        while (at < end && *at != ',' && *at != ';' && uchar(*at) > ' ')
            ++at;
        if (at > start)
            numbers.push_back(numberFrom<Number>(parseWord({start, at}), record));
        else if (*at++ == ';')
            at = std::find_if(at, end, [](char each) { return each == '\n' || each == '\r'; });
    }
    if (numbers.size() != array.count)
        rejectArray(record);
    return numbers;
}

} // namespace

void Place::reject(const QString& cause) const {
    throw Damage{fail(line > 0 ? cause : Tr::tr("at byte %1: %2").arg(offset).arg(cause), {}, line).value()};
}

double Value::number(double otherwise) const {
    return type == Type::Real ? std::bit_cast<double>(bits)
                              : (type == Type::Whole || type == Type::Letter ? double(bits) : otherwise);
}

std::int64_t Value::whole() const {
    return type == Type::Real ? converted<std::int64_t>(number()) : bits;
}

char Value::letter() const {
    return isString() && !bytes.empty() ? bytes.front() : char(bits);
}

QString Value::text() const {
    QString decoded = isString() ? decodeText(bytes) : QString();
    if (type == Type::EscapedString && decoded.contains('&'))
        decoded.replace("&quot;", "\"").replace("&cr;", "\r").replace("&lf;", "\n");
    return decoded;
}

const Record& Record::operator[](std::string_view child) const {
    static const Record none;
    const auto found = std::ranges::find(children, child, &Record::name);
    return found == children.end() ? none : *found;
}

const Value& Record::value(std::size_t index) const {
    static const Value none;
    return index < values.size() ? values[index] : none;
}

template <typename Number>
std::vector<Number> Record::array() const {
    if (value().type == Value::Type::TextArray)
        return textArray<Number>(*this);
    if (value().type == Value::Type::Array) {
        switch (value().itemType) {
        case 'd': return binaryArray<Number, double>(*this);
        case 'f': return binaryArray<Number, float>(*this);
        case 'l': return binaryArray<Number, std::int64_t>(*this);
        case 'i': return binaryArray<Number, std::int32_t>(*this);
        default: return binaryArray<Number, std::uint8_t>(*this);
        }
    }
    std::vector<Number> numbers(values.size());
    std::ranges::transform(values, numbers.begin(),
                           [&](const Value& each) { return numberFrom<Number>(each, *this); });
    return numbers;
}

QByteArray Record::rawBytes() const {
    QByteArray joined;
    for (const Value& each : values) {
        const QByteArray bytes(each.bytes.data(), qsizetype(each.bytes.size()));
        joined += each.type == Value::Type::EscapedString ? QByteArray::fromBase64(bytes) : bytes;
    }
    return joined;
}

template std::vector<std::int32_t> Record::array() const;
template std::vector<std::int64_t> Record::array() const;
template std::vector<float> Record::array() const;
template std::vector<double> Record::array() const;

Value parseWord(std::string_view word) {
    if (word.starts_with('+'))
        word.remove_prefix(1);
    const char* const end = word.data() + word.size();
    std::int64_t whole = 0;
    if (const auto [stop, error] = std::from_chars(word.data(), end, whole); stop == end && error == std::errc())
        return {.type = Value::Type::Whole, .bits = whole};
    double real = 0;
    const char* const stop = fast_float::from_chars(word.data(), end, real).ptr;
    // Windows spells what is not finite as 1.#INF or -1.#IND.
    if (stop == word.data() || (stop != end && *stop != '#'))
        return {};
    return {.type = Value::Type::Real, .bits = std::bit_cast<std::int64_t>(stop == end ? real : std::nan(""))};
}

QString decodeText(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), qsizetype(bytes.size()));
    return view.isValidUtf8() ? QString::fromUtf8(view) : QString::fromUtf8(unifiedText(view.toByteArray()));
}

} // namespace keyloom::fbx
