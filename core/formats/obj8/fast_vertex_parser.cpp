#include "core/formats/obj8/fast_vertex_parser.h"

#include "core/base/parallel.h"

#include <QThread>
#include <QtEndian>

#include <fast_float/fast_float.h>

#include <bit>
#include <cstring>

namespace keyloom::obj8 {
namespace {

/// Small enough that the cores finish together, and a round short enough to show progress.
constexpr std::ptrdiff_t pieceBytes = 128 << 10;
constexpr int piecesPerCore = 32;

bool isBlank(char character) {
    return character == ' ' || character == '\t';
}

bool endsLine(char character) {
    return character == '\n' || character == '\r';
}

/// The text ends in a zero byte, which stops every scan but that for the line's end.
struct Cursor {
    const char* at;
    const char* end;

    void skipBlanks() {
        while (isBlank(*at))
            ++at;
    }

    bool keyword(std::string_view word) {
        if (std::size_t(end - at) <= word.size() || std::memcmp(at, word.data(), word.size()) != 0 ||
            !isBlank(at[word.size()]))
            return false;
        at += word.size();
        return true;
    }

    bool endsWord() const { return isBlank(*at) || endsLine(*at) || *at == '#' || at == end; }

    /// Reads digits into `value`, and returns how many there were.
    std::ptrdiff_t digits(std::uint64_t& value) {
        const char* first = at;
        for (; unsigned(*at - '0') < 10; ++at)
            value = 10 * value + unsigned(*at - '0');
        return at - first;
    }

    /// The same for a run that is usually long: its first eight bytes are taken as one word, with no loop to
    /// mispredict. It is inlined so that the cursor stays in registers.
    [[gnu::always_inline]] std::ptrdiff_t manyDigits(std::uint64_t& value) {
        static constexpr std::array<std::uint64_t, 9> scales{1,       10,        100,        1'000,      10'000,
                                                             100'000, 1'000'000, 10'000'000, 100'000'000};
        if (end - at < 8)
            return digits(value);
        std::uint64_t word = qFromLittleEndian<quint64>(at) ^ 0x3030303030303030;
        const std::uint64_t notDigits = (word | (word + 0x7676767676767676)) & 0x8080808080808080;
        const auto take = [&](int count) {
            // Join neighbours into numbers of two digits, then of four, then of eight.
            word <<= 64 - 8 * count;
            word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
            word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
            value = value * scales[count] + ((word * 10'000 + (word >> 32)) & 0xFFFFFFFF);
            at += count;
            return count;
        };
        // Exporters write six or eight decimals. Where the processor can guess the count, it starts on the next
        // number without waiting for this one.
        if (notDigits == 0) {
            take(8);
            return 8 + digits(value);
        }
        if (notDigits << 8 == std::uint64_t(1) << 63)
            return take(6);
        const int count = std::countr_zero(notDigits) / 8;
        return count == 0 ? 0 : take(count);
    }

    bool read(float& number) {
        static constexpr std::array powersOfTen{1.0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
        skipBlanks();
        const char* first = at;
        const bool isNegative = *at == '-';
        at += isNegative ? 1 : 0;
        std::uint64_t whole = 0;
        std::ptrdiff_t count = digits(whole);
        std::ptrdiff_t decimals = 0;
        if (*at == '.') {
            ++at;
            count += decimals = manyDigits(whole);
        }
        // Up to 15 digits, both numbers of this division are exact, and so it rounds as a full parser would.
        if (count > 0 && count <= 15 && endsWord()) {
            number = float(double(std::int64_t(whole)) / powersOfTen[decimals]) * float(1 - 2 * int(isNegative));
            return true;
        }
        double exact = 0;
        const auto parsed = fast_float::from_chars(first, end, exact);
        at = parsed.ptr;
        number = float(exact);
        return parsed.ec == std::errc() && std::isfinite(number) && endsWord();
    }

    bool read(std::uint32_t& index) {
        skipBlanks();
        std::uint64_t whole = 0;
        const std::ptrdiff_t count = manyDigits(whole);
        index = std::uint32_t(whole);
        return count > 0 && count <= 9 && endsWord();
    }

    /// Returns whether it passed a comment.
    bool finishLine() {
        bool hasComment = false;
        for (; at < end && !endsLine(*at); ++at)
            hasComment = hasComment || *at == '#';
        at += at < end && at[0] == '\r' && at[1] == '\n' ? 2 : (at < end ? 1 : 0);
        return hasComment;
    }
};

/// Adds nothing unless the whole record is good.
bool readRecord(Cursor& cursor, Mesh& table) {
    const auto readAll = [&](auto numbers) {
        return std::ranges::all_of(numbers, [&](auto& number) { return cursor.read(number); });
    };
    if (cursor.keyword("VT")) {
        std::array<float, 8> row{};
        if (!readAll(std::span(row)))
            return false;
        table.positions.emplace_back(row[0], row[1], row[2]);
        table.normals.emplace_back(row[3], row[4], row[5]);
        table.uvs.emplace_back(row[6], row[7]);
        return true;
    }
    std::array<std::uint32_t, 10> row{};
    const std::span indices = std::span(row).first(cursor.keyword("IDX10") ? 10 : (cursor.keyword("IDX") ? 1 : 0));
    if (indices.empty() || !readAll(indices))
        return false;
    table.indices.insert(table.indices.end(), indices.begin(), indices.end());
    return true;
}

/// Moves the rows of `table` into arrays of their own size.
void closeStretch(ParsedRows& rows, Mesh& table) {
    const auto take = [&](auto array) {
        rows.table.*array = table.*array;
        (table.*array).clear();
    };
    take(&Mesh::positions);
    take(&Mesh::normals);
    take(&Mesh::uvs);
    take(&Mesh::indices);
    for (const std::uint32_t index : rows.table.indices)
        rows.highestIndex = std::max(rows.highestIndex, index);
}

struct Piece {
    Cursor cursor;
    std::vector<ParsedRows> stretches;

    void read() {
        Mesh table;
        table.positions.reserve(pieceBytes / 48);
        table.normals.reserve(pieceBytes / 48);
        table.uvs.reserve(pieceBytes / 48);
        table.indices.reserve(pieceBytes / 5);
        Cursor local = cursor; // Pieces lie side by side, and must not share a cache line that is written.
        bool isOpen = false;
        while (local.at < local.end) {
            const char* line = local.at;
            local.skipBlanks();
            const bool isPlain = (isOpen && endsLine(*local.at)) || readRecord(local, table);
            const bool hasComment = local.finishLine();
            if (isPlain) {
                ParsedRows& rows = isOpen ? stretches.back() : stretches.emplace_back(ParsedRows{line});
                rows.end = local.at;
                ++rows.lines;
                rows.comments += hasComment ? 1 : 0;
            }
            if (isOpen && !isPlain)
                closeStretch(stretches.back(), table);
            isOpen = isPlain;
        }
        if (isOpen)
            closeStretch(stretches.back(), table);
    }
};

} // namespace

std::optional<ParsedRows> FastVertexParser::takeAt(const char* line) {
    if (line >= m_readUpTo) {
        const char* end = m_text.data() + m_text.size();
        std::vector<Piece> pieces;
        for (m_readUpTo = line;
             m_readUpTo < end && std::ssize(pieces) < piecesPerCore * QThread::idealThreadCount();) {
            Cursor cut{m_readUpTo + std::min(pieceBytes, end - m_readUpTo), end};
            cut.finishLine();
            pieces.push_back({{std::exchange(m_readUpTo, cut.at), cut.at}});
        }
        forEachInParallel(pieces.size(), [&](std::size_t index) { pieces[index].read(); });
        for (Piece& piece : pieces)
            std::ranges::move(piece.stretches, std::back_inserter(m_waiting));
    }
    while (!m_waiting.empty() && m_waiting.front().begin < line)
        m_waiting.pop_front();
    if (m_waiting.empty() || m_waiting.front().begin != line)
        return std::nullopt;
    return std::move(m_waiting.front());
}

} // namespace keyloom::obj8
