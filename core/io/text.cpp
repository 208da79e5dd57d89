#include "core/io/text.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/io/read_scope.h"

#include <QStringDecoder>

namespace keyloom {
namespace {

bool isBlank(char character) {
    return character == ' ' || character == '\t' || character == '\f' || character == '\v';
}

std::string_view withoutLeadingBlanks(std::string_view text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    return text;
}

void reportEncoding(ReadScope& scope, const QByteArray& encoding, bool hasErrors) {
    if (!std::exchange(scope.encodingTaken, encoding).isEmpty())
        return;
    if (scope.encoding.isEmpty())
        scope.warnings.add(
            {Severity::Warning,
             {},
             0,
             Tr::tr("the text is not Unicode, so its encoding was taken to be %1; if names look wrong, "
                    "choose another with --encoding")
                 .arg(encoding),
             Topic::Encoding});
    else if (hasErrors)
        scope.warnings.add({Severity::Warning,
                            {},
                            0,
                            Tr::tr("some of the text is not valid in the encoding %1").arg(encoding),
                            Topic::Encoding});
}

} // namespace

QByteArray unifiedText(const QByteArray& bytes) {
    const char16_t firstCharacter = bytes.size() < 2 ? 0 : uchar(bytes[0] | bytes[1]);
    if (const auto unicode = QStringConverter::encodingForData(bytes, firstCharacter))
        return QString(QStringDecoder(*unicode).decode(bytes)).toUtf8();
    if (bytes.isValidUtf8())
        return bytes;
    ReadScope* scope = ReadScope::current();
    const QByteArray encoding =
        scope && !scope->encoding.isEmpty() ? scope->encoding.toUtf8() : QByteArray(assumedEncoding);
    QStringDecoder decoder(encoding.constData());
    const QString text = decoder.decode(bytes);
    if (scope)
        reportEncoding(*scope, encoding, decoder.hasError());
    return text.toUtf8();
}

QString singleLine(const QString& name) {
    QString line = name;
    for (QChar& character : line) {
        const QChar::Category category = character.category();
        if (category == QChar::Other_Control || category == QChar::Separator_Line ||
            category == QChar::Separator_Paragraph)
            character = ' ';
    }
    return line.trimmed();
}

QString quotable(std::string_view word) {
    constexpr std::size_t longest = 40;
    return singleLine(decodeName(word.substr(0, longest))) + (word.size() > longest ? "..." : "");
}

bool TextScanner::nextLine() {
    while (!m_unread.empty()) {
        std::size_t end = 0;
        while (end < m_unread.size() && m_unread[end] != '\n' && m_unread[end] != '\r')
            ++end;
        m_wholeLine = m_unread.substr(0, end);
        m_line = withoutLeadingBlanks(m_wholeLine);
        const std::size_t length =
            std::min(m_unread.size(), end + (m_unread.substr(end).starts_with("\r\n") ? 2 : 1));
        m_unread.remove_prefix(length);
        m_consumed += length;
        ++m_lineNumber;
        if (!m_line.empty())
            return true;
    }
    m_line = {};
    return false;
}

std::string_view TextScanner::word() {
    std::size_t end = 0;
    while (end < m_line.size() && !isBlank(m_line[end]))
        ++end;
    const std::string_view found = m_line.substr(0, end);
    m_line = withoutLeadingBlanks(m_line.substr(end));
    return found;
}

std::string_view TextScanner::rest() const {
    std::string_view text = m_line;
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view TextScanner::cutAt(char marker) {
    const std::string_view line = rest();
    const std::size_t position = line.find(marker);
    if (position == std::string_view::npos)
        return {};
    m_line = line.substr(0, position);
    return line.substr(position);
}

Result<double> TextScanner::number(const char* what) {
    const std::string_view text = word();
    if (const std::optional<double> value = parseNumber(text))
        return *value;
    const QString name = Tr::tr(what);
    if (text.empty())
        return error(Tr::tr("%1 is missing; add it to the end of the line").arg(name));
    if (parseTypedNumber(decodeName(text)))
        return error(
            Tr::tr("%1 is '%2', with a decimal comma; write numbers with a point").arg(name, quotable(text)));
    return error(Tr::tr("%1 is '%2'; it must be a finite number").arg(name, quotable(text)));
}

} // namespace keyloom
