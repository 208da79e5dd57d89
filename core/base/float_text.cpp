#include "core/base/float_text.h"

#include <QtEndian>

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace keyloom {
namespace {

/// A float times one of these is exact in double precision.
constexpr std::array exactScales{1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
/// Floats that lie 2^-39 apart are the closest that twelve decimals tell apart.
constexpr int mostFractionBits = 39;

/// Halves go to the even one.
double nearestWhole(double positive) {
    return positive + 0x1p52 - 0x1p52;
}

/// Eight characters, with leading zeros: halved into groups of four digits, then of two, then of one.
inline void spellEightDigits(char* text, std::uint64_t number) {
    const std::uint64_t fours = number / 10'000 | (number % 10'000) << 32;
    const std::uint64_t hundreds = (fours * 10'486 >> 20) & 0x0000007F0000007F;
    const std::uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const std::uint64_t tens = (twos * 103 >> 10) & 0x000F000F000F000F;
    qToLittleEndian<quint64>((tens | (twos - 10 * tens) << 8) | 0x3030303030303030, text);
}

} // namespace

char* spellFloat(char* text, float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    const int fractionBits = 150 - int(bits >> 23 & 0xFF);
    if (value == 0) {
        *text = '0';
        return text + 1;
    }
    if (fractionBits < 1 || fractionBits > mostFractionBits)
        return std::to_chars(text, text + longestFloatText, value, std::chars_format::fixed).ptr;

    // With this many decimals, the nearest always reads back. With one fewer, at most one does, and it stands for
    // all that are shorter still.
    int decimals = (fractionBits * 1233 >> 12) + 1;
    const double size = std::abs(value);
    const double coarse = size * exactScales[decimals - 1];
    const double miss = nearestWhole(coarse) - coarse;
    const double halfGap = std::bit_cast<double>(std::uint64_t(1022 - fractionBits) << 52);
    const double reach = halfGap * exactScales[decimals - 1];
    // Below a power of two, floats lie twice as close.
    const bool isPowerOfTwo = bits << 9 == 0;
    if (isPowerOfTwo && miss != 0)
        return std::to_chars(text, text + longestFloatText, value, std::chars_format::fixed).ptr;
    decimals -= std::abs(miss) < reach ? 1 : 0;
    const auto scaled = std::uint64_t(std::int64_t(nearestWhole(size * exactScales[decimals])));

    // Sixteen digits, and room for copies of a fixed size to run over.
    std::array<char, 32> digits{};
    spellEightDigits(digits.data(), scaled / 100'000'000);
    spellEightDigits(digits.data() + 8, scaled % 100'000'000);
    const int point = 16 - decimals;
    int wholeDigits = 1;
    while (size >= exactScales[wholeDigits])
        ++wholeDigits;
    int end = 16;
    while (end > point && digits[end - 1] == '0')
        --end;
    *text = '-';
    text += bits >> 31;
    std::memcpy(text, &digits[point - wholeDigits], 8);
    text += wholeDigits;
    *text = '.';
    std::memcpy(text + 1, &digits[point], 16);
    return end > point ? text + 1 + end - point : text;
}

} // namespace keyloom
