#pragma once

#include "core/base/diagnostic.h"

#include <QCborValue>

#include <optional>
#include <string_view>
#include <vector>

/// JSON that remembers its lines, for formats whose messages and source view point into the text.
namespace keyloom {

class JsonText;

/// A value in a JsonText, which must outlive it. Asking for what is not there gives an absent value.
class Json {
public:
    enum class Kind : std::uint8_t { Absent, Null, False, True, Number, String, RawString, Array, Object };

    Json() = default;

    explicit operator bool() const { return m_text != nullptr; }
    bool isObject() const { return kind() == Kind::Object; }
    bool isArray() const { return kind() == Kind::Array; }
    bool isNumber() const { return kind() == Kind::Number; }
    bool isString() const { return kind() == Kind::String || kind() == Kind::RawString; }
    bool isTrue() const { return kind() == Kind::True; }
    Kind kind() const;
    int line() const;

    /// Nothing unless it is a finite number.
    std::optional<double> number() const;
    double number(double otherwise) const { return number().value_or(otherwise); }
    /// Nothing unless it is a number that is written with no point or exponent, and fits.
    std::optional<qint64> integer() const;
    /// Empty unless it is a string.
    QString string() const;
    QByteArray bytes() const;

    /// A member of an object; the last, if the key repeats.
    Json operator[](std::string_view key) const;
    /// Of an array.
    std::vector<Json> items() const;
    /// Of an object, with the keys as they are written.
    std::vector<std::pair<Json, Json>> members() const;
    /// Numbers that are not finite, and whatever is nested absurdly deep, become null.
    QCborValue toCbor(int depth = 0) const;

private:
    friend class JsonText;
    Json(const JsonText* text, std::uint32_t token) : m_text(text), m_token(token) {}
    std::string_view source() const;

    const JsonText* m_text = nullptr;
    std::uint32_t m_token = 0;
};

class JsonText {
public:
    /// What careless writers emit: bare nan and inf, and a "name" alone on its line with nothing in it escaped.
    enum class Strictness : std::uint8_t { Standard, Forgiving };

    /// `text` is as unifiedText() gives it. An error has its line, and names the column.
    static Result<JsonText> parse(const QByteArray& text, Strictness strictness = Strictness::Standard);
    Json root() const { return {this, 0}; }

private:
    friend class Json;
    class Parser;
    struct Token {
        std::uint32_t start = 0;
        std::uint32_t length = 0; ///< Of its text; of an object, its number of members.
        std::uint32_t next = 0;   ///< The token after this one and all that it holds.
        int line = 0;
        Json::Kind kind = Json::Kind::Null;
    };

    QByteArray m_text;
    std::vector<Token> m_tokens;
};

} // namespace keyloom
