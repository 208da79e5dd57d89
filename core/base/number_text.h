#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <string_view>

/// Numbers as text, always in the C locale.
namespace keyloom {

/// All of `text` as a finite number, with an optional sign and exponent.
std::optional<double> parseNumber(std::string_view text);
std::optional<double> parseNumber(const QString& text);
/// As parseNumber, but for what a person typed: spaces around it and a decimal comma are understood.
std::optional<double> parseTypedNumber(const QString& text);

/// Appends the shortest plain decimal (no exponent) that reads back exactly.
void appendNumber(QByteArray& text, double value);
void appendNumber(QByteArray& text, float value);
QString exactText(double value);

/// For people: at most `decimals` places, with no trailing zeros.
QString shortText(double value, int decimals = 3);
/// For people: three significant digits in a fitting unit, such as "0.42 mm".
QString distanceText(double metres);

double roundedTo(double value, int decimals);

} // namespace keyloom
