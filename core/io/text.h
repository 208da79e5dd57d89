#pragma once

#include "core/base/diagnostic.h"

#include <QByteArray>

#include <string_view>

/// Text files as people save them. Every text format reads through here, so each oddity is handled once.
namespace keyloom {

/// What text that is not Unicode is taken to be, unless the user names an encoding.
inline constexpr const char* assumedEncoding = "windows-1252";

/// The text in UTF-8, with no byte-order mark. Text that is not Unicode is read in the ReadScope's encoding, or
/// else in `assumedEncoding` with a warning.
QByteArray unifiedText(const QByteArray& bytes);

/// A piece of such text.
inline QString decodeName(std::string_view bytes) {
    return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

/// A name that cannot break out of its line: control characters become spaces, and the ends are trimmed.
QString singleLine(const QString& name);

/// Goes through text a line at a time, and through a line a word at a time. Lines end in LF, CRLF or CR.
class TextScanner {
public:
    /// `text` must outlive the scanner.
    explicit TextScanner(const QByteArray& text) : m_unread(text.constData(), std::size_t(text.size())) {}

    /// Moves to the next line that is not blank; false at the end of the text.
    bool nextLine();
    int lineNumber() const { return m_lineNumber; }
    double fractionRead() const { return double(m_consumed) / double(m_consumed + m_unread.size() + 1); }

    /// Passes over the current line and those after it that were read some other way, up to `end`.
    void skipLines(const char* end, int count) {
        m_consumed += std::size_t(end - m_unread.data());
        m_unread.remove_prefix(std::size_t(end - m_unread.data()));
        m_lineNumber += count - 1;
    }

    /// The next word of the line; empty when there is none left.
    std::string_view word();
    /// What is left of the line, trimmed. It is not consumed.
    std::string_view rest() const;
    /// The line as it stands in the text, with its indentation.
    std::string_view wholeLine() const { return m_wholeLine; }
    /// Drops everything from `marker` to the end of the line, and returns that.
    std::string_view cutAt(char marker);

    /// The next word as a finite number. `what` names it in the error, such as "the key's frame".
    Result<double> number(const char* what);
    /// An error on the current line.
    Failure error(const QString& message) const { return fail(message, {}, m_lineNumber); }

private:
    std::string_view m_unread;
    std::string_view m_wholeLine;
    std::string_view m_line;
    std::size_t m_consumed = 0;
    int m_lineNumber = 0;
};

/// A word from a file, made short and printable for a message.
QString quotable(std::string_view word);

} // namespace keyloom
