#pragma once

#include "core/scene/mesh.h"

#include <deque>
#include <string_view>

namespace keyloom::obj8 {

/// A stretch of lines that are all well-formed VT, IDX or IDX10 records, or blank.
struct ParsedRows {
    const char* begin = nullptr;
    const char* end = nullptr;
    int lines = 0;
    int comments = 0; ///< At the ends of records.
    Mesh table;       ///< Its indices are the file's own.
    std::uint32_t highestIndex = 0;
};

/// Nearly all of a file is such rows, so they are read ahead, on all cores. Anything else, a fault included, ends a
/// stretch and is left to the reader that goes line by line.
class FastVertexParser {
public:
    explicit FastVertexParser(std::string_view text) : m_text(text), m_readUpTo(text.data()) {}

    /// The stretch that begins with this line, if there is one. Lines must be asked for in order.
    std::optional<ParsedRows> takeAt(const char* line);

private:
    std::string_view m_text;
    const char* m_readUpTo;
    std::deque<ParsedRows> m_waiting;
};

} // namespace keyloom::obj8
