#include "core/base/number_text.h"

#include "core/base/tr.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace keyloom {
namespace {

QString threeDigits(double value) {
    return shortText(value, std::clamp(2 - int(std::floor(std::log10(value))), 0, 6));
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const char* end = text.data() + text.size();
    const auto parsed = fast_float::from_chars(text.data(), end, value);
    if (parsed.ec != std::errc() || parsed.ptr != end || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::optional<double> parseNumber(const QString& text) {
    return parseNumber(text.toStdString());
}

std::optional<double> parseTypedNumber(const QString& text) {
    return parseNumber(text.trimmed().replace(',', '.'));
}

void appendNumber(QByteArray& text, double value) {
    std::array<char, 400> digits; // Fits the longest double in fixed notation.
    const double withoutNegativeZero = value + 0.0;
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), withoutNegativeZero, std::chars_format::fixed)
            .ptr;
    text.append(digits.data(), end - digits.data());
}

void appendNumber(QByteArray& text, float value) {
    std::array<char, 64> digits;
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0F, std::chars_format::fixed).ptr;
    text.append(digits.data(), end - digits.data());
}

QString exactText(double value) {
    QByteArray text;
    appendNumber(text, value);
    return QString::fromLatin1(text);
}

QString shortText(double value, int decimals) {
    return exactText(roundedTo(value, decimals));
}

QString distanceText(double metres) {
    if (!std::isfinite(metres))
        return Tr::tr("an unmeasurable distance");
    if (metres < 1e-9)
        return Tr::tr("0 mm");
    if (metres < 0.1)
        return Tr::tr("%1 mm").arg(threeDigits(metres * 1000));
    return Tr::tr("%1 m").arg(threeDigits(metres));
}

double roundedTo(double value, int decimals) {
    const double factor = std::pow(10.0, decimals);
    // Past 2^53 there is no fraction left to round away.
    return std::abs(value * factor) < 9e15 ? std::round(value * factor) / factor : value;
}

} // namespace keyloom
