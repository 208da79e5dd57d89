#pragma once

#include "core/formats/fbx/fbx_words.h"

#include <variant>

/// The tree of records that is to be written, and its two encodings.
namespace keyloom::fbx {

struct ObjectName {
    QString name;
    const char* ofClass;
};

struct RawBytes {
    QByteArray bytes;
};

struct NumberArray {
    char type;                  ///< As a binary file spells it.
    QByteArray bytes;           ///< Little-endian.
    bool isSpeltAsBits = false; ///< Floats that a text file holds as integers.
    QByteArray compressed;      ///< Only the binary encoding sets it.
};

template <typename Number>
NumberArray arrayOf(const std::vector<Number>& numbers) {
    constexpr bool isWide = sizeof(Number) == 8;
    if constexpr (std::is_floating_point_v<Number>)
        return {isWide ? 'd' : 'f', packed(numbers)};
    else
        return {sizeof(Number) == 1 ? 'b' : (isWide ? 'l' : 'i'), packed(numbers)};
}

/// The SDK wants each value in its exact type.
using Datum = std::variant<char, std::int16_t, std::int32_t, std::int64_t, float, double, QString, ObjectName,
                           RawBytes, NumberArray>;

struct Entry {
    const char* name;
    std::vector<Datum> values;
    std::vector<Entry> children;

    /// The result is valid until the next child is added.
    template <typename... Values>
    Entry& add(const char* child, Values&&... data) {
        Entry& added = children.emplace_back(Entry{child});
        (added.values.emplace_back(std::forward<Values>(data)), ...);
        return added;
    }
};

inline constexpr int writtenVersion = 7400;

/// Fails if the file would pass the size that Keyloom reads.
Result<QByteArray> binaryFile(std::vector<Entry> sections);
QByteArray asciiFile(const std::vector<Entry>& sections);

} // namespace keyloom::fbx
