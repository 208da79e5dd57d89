#include "core/io/options.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"

#include <QStringDecoder>
#include <QVariant>

namespace keyloom {

OptionSpec OptionSpec::fromJson(const QJsonObject& object) {
    const QStringList types{"flag", "number", "positive", "choice", "range", "file", "encoding", "name"};
    const auto translated = [&](const char* key) { return Tr::tr(object[key].toString().toUtf8().constData()); };
    return {.name = object["name"].toString(),
            .type = Type(std::max<qsizetype>(0, types.indexOf(object["type"].toString()))),
            .label = translated("label"),
            .help = translated("help"),
            .choices = object["choices"].toVariant().toStringList()};
}

QString OptionSpec::expectation() const {
    switch (type) {
    case Type::Flag: return Tr::tr("no value");
    case Type::Number: return Tr::tr("a number");
    case Type::Positive:
        return choices.isEmpty() ? Tr::tr("a number above 0")
                                 : Tr::tr("%1, or a number above 0").arg(choices.join(", "));
    case Type::Choice: return Tr::tr("one of %1").arg(choices.join(", "));
    case Type::Range: return Tr::tr("FIRST:LAST");
    case Type::Encoding: return Tr::tr("the name of an encoding, such as windows-1251 or Shift_JIS");
    case Type::Name: return Tr::tr("a name, or a number from 1");
    case Type::File: break;
    }
    return Tr::tr("a file");
}

bool OptionSpec::accepts(const QString& value) const {
    switch (type) {
    case Type::Number: return parseTypedNumber(value).has_value();
    case Type::Positive: return choices.contains(value) || parseTypedNumber(value).value_or(0) > 0;
    case Type::Choice: return choices.contains(value);
    case Type::Range: return parseRange(value).has_value();
    case Type::Encoding: return !value.isEmpty() && QStringDecoder(value.toUtf8().constData()).isValid();
    default: return !value.isEmpty();
    }
}

std::optional<double> Options::number(const QString& name) const {
    return parseTypedNumber(text(name));
}

std::optional<Range> Options::range(const QString& name) const {
    return parseRange(text(name));
}

Status Options::check(const QList<OptionSpec>& specs, const QString& formatName) const {
    for (const auto& [name, value] : m_values.asKeyValueRange()) {
        const auto spec = std::find_if(specs.begin(), specs.end(),
                                       [&name = name](const OptionSpec& each) { return each.name == name; });
        if (spec == specs.end())
            return fail(
                Tr::tr("the option --%1 does not apply to the format '%2'; leave it out").arg(name, formatName));
        if (!spec->accepts(value))
            return fail(
                Tr::tr("%1 (--%2) is '%3'; it must be %4").arg(spec->label, name, value, spec->expectation()));
    }
    return {};
}

std::optional<Range> parseRange(const QString& text) {
    const QStringList ends = text.split(':');
    const std::optional<double> first = parseTypedNumber(ends.front());
    const std::optional<double> last = parseTypedNumber(ends.back());
    if (ends.size() != 2 || !first || !last || *last < *first)
        return std::nullopt;
    return Range{*first, *last};
}

} // namespace keyloom
