#include "core/base/tr.h"
#include "core/formats/fbx/read/record.h"
#include "core/io/text.h"

namespace keyloom::fbx {

namespace {

bool endsWord(char each) {
    return uchar(each) <= ' ' || each == ',' || each == ':' || each == '{' || each == '}' || each == '"' ||
           each == ';';
}

class AsciiParser {
public:
    explicit AsciiParser(std::string_view text)
        : m_text(text), m_lineEnd(text.find('\n') < text.size() ? '\n' : '\r') {}

    ParsedFile run() {
        ParsedFile file;
        file.top.place.line = 1;
        while (!isAtEnd())
            readRecord(file.top, 0);
        file.version = int(file.top["FBXHeaderExtension"]["FBXVersion"].value().whole());
        file.top.place = here();
        return file;
    }

private:
    Place here() const { return {m_at, m_line}; }

    /// Passes over white space and comments first.
    bool isAtEnd() {
        for (; m_at < m_text.size(); ++m_at) {
            if (m_text[m_at] == ';')
                m_at = std::min(m_text.find(m_lineEnd, m_at), m_text.size() - 1);
            else if (uchar(m_text[m_at]) > ' ')
                return false;
            m_line += m_text[m_at] == m_lineEnd ? 1 : 0;
        }
        return true;
    }

    bool accept(char wanted) {
        const bool isThere = !isAtEnd() && m_text[m_at] == wanted;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    [[noreturn]] void rejectAsCut() const {
        here().reject(Tr::tr("the file is cut short, or damaged: it ends inside a record"));
    }

    [[noreturn]] void rejectHere() {
        if (isAtEnd())
            rejectAsCut();
        const std::string_view rest = m_text.substr(m_at, 60);
        here().reject(Tr::tr("'%1' is not FBX").arg(quotable(rest.substr(0, rest.find_first_of("\r\n")))));
    }

    std::string_view nextWord() const {
        std::size_t end = m_at;
        while (end < m_text.size() && !endsWord(m_text[end]))
            ++end;
        return m_text.substr(m_at, end - m_at);
    }

    bool isName(std::string_view word) const {
        return !word.empty() && m_text.substr(m_at + word.size(), 1) == ":";
    }

    /// Also passes over the character.
    std::string_view takeUpTo(char closing) {
        const std::size_t end = m_text.find(closing, m_at);
        if (end >= m_text.size())
            rejectAsCut();
        const std::string_view taken = m_text.substr(m_at, end - m_at);
        m_line += int(std::ranges::count(taken, m_lineEnd));
        m_at = end + 1;
        return taken;
    }

    void readRecord(Record& parent, int depth) {
        const std::string_view name = nextWord();
        if (!isName(name))
            rejectHere();
        if (depth >= deepestRecord)
            here().reject(Tr::tr("records are nested more than %1 deep").arg(deepestRecord));
        Record& record = parent.children.emplace_back(Record{.name = name, .place = here()});
        m_at += name.size() + 1;
        if (accept('*'))
            return record.values.push_back(readArray());
        do {
            if (const Value value = readValue(); value.type != Value::Type::None)
                record.values.push_back(value);
        } while (accept(','));
        if (accept('{')) {
            while (!accept('}'))
                readRecord(record, depth + 1);
        }
    }

    /// Of no type where there is none.
    Value readValue() {
        if (accept('"'))
            return {.type = Value::Type::EscapedString, .bytes = takeUpTo('"')};
        const std::string_view word = nextWord();
        if (word.empty() || isName(word))
            return {};
        const Value number = parseWord(word);
        if (!number.isNumber() && !QChar::isLetter(uchar(word.front())))
            rejectHere();
        m_at += word.size();
        return number.isNumber() ? number : Value{.type = Value::Type::Letter, .bits = word.front()};
    }

    Value readArray() {
        const std::string_view word = nextWord();
        const Value count = parseWord(word);
        if (count.type != Value::Type::Whole || !std::in_range<std::uint32_t>(count.bits))
            rejectHere();
        m_at += word.size();
        if (!accept('{') || (accept('a') && !accept(':')))
            rejectHere();
        return {.type = Value::Type::TextArray, .count = std::uint32_t(count.bits), .bytes = takeUpTo('}')};
    }

    std::string_view m_text;
    char m_lineEnd;
    std::size_t m_at = 0;
    int m_line = 1;
};

} // namespace

ParsedFile parseAscii(std::string_view text) {
    return AsciiParser(text).run();
}

} // namespace keyloom::fbx
