#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/io/json_text.h"
#include "core/io/text.h"

#include <algorithm>

namespace keyloom {
namespace {

/// An array and an object for each level of nodes.
constexpr std::size_t deepest = 2 * limits::nodeDepth + 16;
constexpr std::size_t mostValues = 50'000'000;
/// Members are looked up one after another.
constexpr std::uint32_t mostMembers = 10'000;

bool isSpace(char character) {
    return character == ' ' || character == '\t' || character == '\n' || character == '\r';
}

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isNotFinite(std::string_view word) {
    word.remove_prefix(word.starts_with('-') ? 1 : 0);
    return word == "nan" || word == "inf" || word == "NaN" || word == "Infinity" || word.starts_with("nan(");
}

} // namespace

class JsonText::Parser {
public:
    Parser(JsonText& result, Strictness strictness)
        : m_text(result.m_text.constData(), std::size_t(result.m_text.size())),
          m_tokens(result.m_tokens),
          m_forgives(strictness == Strictness::Forgiving) {}

    Status run() {
        do {
            const std::size_t depth = m_open.size();
            Status status = isInObject() ? readKey() : Status();
            if (status)
                status = readValue();
            if (status)
                status = readSeparators(m_open.size() > depth);
            if (!status)
                return status;
        } while (!m_open.empty());
        skipSpace();
        return m_at == m_text.size() ? Status() : expected(Tr::tr("the end of the file"));
    }

private:
    using Kind = Json::Kind;

    char at(std::size_t position) const { return position < m_text.size() ? m_text[position] : '\0'; }
    bool isInObject() const { return !m_open.empty() && m_tokens[m_open.back()].kind == Kind::Object; }

    std::size_t afterSpace(std::size_t position) const {
        while (isSpace(at(position)))
            ++position;
        return position;
    }

    void skipSpace() {
        for (; isSpace(at(m_at)); ++m_at) {
            if (m_text[m_at] == '\n' || (m_text[m_at] == '\r' && at(m_at + 1) != '\n')) {
                ++m_line;
                m_lineStart = m_at + 1;
            }
        }
    }

    Failure error(const QString& what) const {
        const qsizetype column = decodeName(m_text.substr(m_lineStart, m_at - m_lineStart)).size() + 1;
        return fail(Tr::tr("the JSON is broken at column %1: %2").arg(column).arg(what), {}, m_line);
    }

    Failure expected(const QString& what) const {
        if (m_at >= m_text.size())
            return error(Tr::tr("the file ends where %1 should be, so it was probably cut short").arg(what));
        if (m_at > 1 && isDigit(at(m_at)) && m_text[m_at - 1] == ',' && isDigit(m_text[m_at - 2]))
            return error(Tr::tr("this number has a decimal comma; write numbers with a point"));
        const std::string_view rest = m_text.substr(m_at, 12);
        return error(Tr::tr("'%1' stands where %2 should be")
                         .arg(quotable(rest.substr(0, rest.find_first_of("\r\n"))), what));
    }

    void add(Kind kind, std::size_t start, std::size_t end) {
        m_tokens.push_back(
            {std::uint32_t(start), std::uint32_t(end - start), std::uint32_t(m_tokens.size() + 1), m_line, kind});
    }

    /// From an opening quote to the closing one, or to where the string goes wrong.
    std::size_t stringEnd(std::size_t position) const {
        for (++position; position < m_text.size(); ++position) {
            const char character = m_text[position];
            if (character == '"' || character == '\n' || character == '\r')
                break;
            if (character != '\\')
                continue;
            const std::string_view digits = m_text.substr(std::min(position + 2, m_text.size()), 4);
            const bool isCode = at(position + 1) == 'u' && digits.size() == 4 &&
                                digits.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
            if (!isCode && std::string_view(R"("\/bfnrt)").find(at(position + 1)) == std::string_view::npos)
                break;
            ++position;
        }
        return position;
    }

    /// Whether a member can end at `position`.
    bool endsMember(std::size_t position) const {
        position = afterSpace(position);
        const std::size_t next = afterSpace(position + 1);
        if (at(position) != ',')
            return at(position) == '}' && at(next) != '"';
        return at(next) == '"' && at(afterSpace(stringEnd(next) + 1)) == ':';
    }

    /// Takes all up to the line's final '",' as a name, if the line is a name's and is not sound as it stands.
    bool readRawName(std::size_t end) {
        if (!m_forgives || !isInObject())
            return false;
        const Token& key = m_tokens.back();
        if (m_text.substr(key.start, key.length) != "name" || (at(end) == '"' && endsMember(end + 1)) ||
            afterSpace(m_lineStart) + 1 != key.start)
            return false;
        std::string_view line = m_text.substr(m_at + 1, m_text.find_first_of("\r\n", m_at) - m_at - 1);
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (!line.ends_with("\","))
            return false;
        add(Kind::RawString, m_at + 1, m_at + line.size() - 1);
        m_at += line.size();
        return true;
    }

    Status readString(bool isValue) {
        const std::size_t start = m_at + 1;
        const std::size_t end = stringEnd(m_at);
        if (isValue && readRawName(end))
            return {};
        m_at = end;
        if (at(end) == '\\')
            return error(Tr::tr("a backslash in a string must be doubled"));
        if (at(end) != '"')
            return end < m_text.size() ? error(Tr::tr("a string is not closed")) : expected(Tr::tr("a quote"));
        add(Kind::String, start, m_at++);
        return {};
    }

    Status readKey() {
        skipSpace();
        if (at(m_at) != '"')
            return expected(Tr::tr("a key in quotes"));
        if (++m_tokens[m_open.back()].length > mostMembers)
            return fail(Tr::tr("a JSON object has more than the limit of %1 members").arg(mostMembers), {}, m_line);

        if (Status read = readString(false); !read)
            return read;
        skipSpace();
        if (at(m_at) != ':')
            return expected(Tr::tr("a colon"));
        ++m_at;
        return {};
    }

    Status readWord() {
        std::size_t end = m_at;
        while (end < m_text.size() && !isSpace(m_text[end]) && m_text[end] != ',' && m_text[end] != ']' &&
               m_text[end] != '}')
            ++end;
        const std::string_view word = m_text.substr(m_at, end - m_at);
        if (word == "null" || word == "true" || word == "false")
            add(word == "null" ? Kind::Null : (word == "true" ? Kind::True : Kind::False), m_at, end);
        else if (parseNumber(word) || (m_forgives && isNotFinite(word)))
            add(Kind::Number, m_at, end);
        else
            return expected(Tr::tr("a value"));
        m_at = end;
        return {};
    }

    Status readValue() {
        skipSpace();
        if (m_tokens.size() >= mostValues)
            return fail(Tr::tr("the JSON has more than the limit of %1 values").arg(mostValues), {}, m_line);
        if (at(m_at) == '"')
            return readString(true);
        if (at(m_at) != '{' && at(m_at) != '[')
            return readWord();
        if (m_open.size() >= deepest)
            return fail(Tr::tr("the JSON is nested more than the limit of %1 deep").arg(deepest), {}, m_line);
        m_open.push_back(m_tokens.size());
        add(at(m_at) == '{' ? Kind::Object : Kind::Array, m_at, m_at);
        ++m_at;
        return {};
    }

    /// Closes all that ends here, and steps over the comma before the next value.
    Status readSeparators(bool hasJustOpened) {
        for (; !m_open.empty(); hasJustOpened = false) {
            skipSpace();
            const char closer = isInObject() ? '}' : ']';
            if (at(m_at) != closer) {
                if (!hasJustOpened && at(m_at) != ',')
                    return expected(Tr::tr("a comma or '%1'").arg(closer));
                m_at += hasJustOpened ? 0 : 1;
                break;
            }
            m_tokens[m_open.back()].next = std::uint32_t(m_tokens.size());
            m_open.pop_back();
            ++m_at;
        }
        return {};
    }

    std::string_view m_text;
    std::vector<Token>& m_tokens;
    bool m_forgives;
    std::vector<std::size_t> m_open;
    std::size_t m_at = 0;
    std::size_t m_lineStart = 0;
    int m_line = 1;
};

Result<JsonText> JsonText::parse(const QByteArray& text, Strictness strictness) {
    JsonText result;
    result.m_text = text;
    if (const Status parsed = Parser(result, strictness).run(); !parsed)
        return failure(parsed);
    return result;
}

} // namespace keyloom
