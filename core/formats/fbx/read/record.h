#pragma once

#include "core/base/diagnostic.h"

#include <string_view>
#include <vector>

/// The tree of records that both encodings of FBX hold. It points into the file's bytes, and arrays stay there
/// until they are asked for.
namespace keyloom::fbx {

/// Thrown by whatever finds that the file cannot be read on, and caught in readScene().
struct Damage {
    Diagnostic error;
};

/// A byte of a binary file, or a line of a text file.
struct Place {
    std::size_t offset = 0;
    int line = 0;

    [[noreturn]] void reject(const QString& cause) const;
};

struct Value {
    enum class Type : std::uint8_t { None, Whole, Real, Letter, String, EscapedString, Raw, Array, TextArray };

    Type type = Type::None;
    char itemType = 0; ///< Of an Array, as the file spells it.
    bool isCompressed = false;
    bool isBigEndian = false;
    std::uint32_t count = 0; ///< Of an array's items, as the file claims.
    std::int64_t bits = 0;   ///< Of a number or a letter.
    std::string_view bytes;

    bool isNumber() const { return type == Type::Whole || type == Type::Real; }
    bool isString() const { return type == Type::String || type == Type::EscapedString; }
    double number(double otherwise = 0) const;
    std::int64_t whole() const;
    char letter() const;
    QString text() const;
    bool operator==(const Value&) const = default;
};

struct Record {
    std::string_view name;
    std::vector<Value> values;
    std::vector<Record> children;
    Place place;

    explicit operator bool() const { return !name.empty(); }
    /// The first child of this name, or an empty record.
    const Record& operator[](std::string_view child) const;
    /// Past the end, a value of no type.
    const Value& value(std::size_t index = 0) const;
    /// The numbers of an array, or of a plain list of values, as std::int32_t, std::int64_t, float or double.
    template <typename Number>
    std::vector<Number> array() const;
    /// Raw values, or a text file's base64, joined.
    QByteArray rawBytes() const;
};

struct ParsedFile {
    Record top;
    int version = 0;
    bool isBinary = false;
};

/// Records lie no deeper than this.
inline constexpr int deepestRecord = 64;

ParsedFile parseBinary(std::string_view bytes);
/// `text` must be UTF-8.
ParsedFile parseAscii(std::string_view text);
/// A number as ASCII files spell it; a value of no type if the word is none.
Value parseWord(std::string_view word);

QString decodeText(std::string_view bytes);

} // namespace keyloom::fbx
