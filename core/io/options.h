#pragma once

#include "core/base/diagnostic.h"
#include "core/scene/clip.h"

#include <QJsonObject>
#include <QMap>

namespace keyloom {

/// One option of a format, declared in its plugin's metadata. The CLI's flag and the dialog's field are made from
/// it.
struct OptionSpec {
    enum class Type : std::uint8_t {
        Flag,
        Number,
        Positive, ///< A number above zero, or one of the choices.
        Choice,
        Range, ///< FIRST:LAST.
        File,
        Encoding, ///< Of text, by its IANA name. The choices are only suggestions.
        Name,     ///< Of something in the file.
    };

    QString name; ///< The flag, without its dashes.
    Type type = Type::Flag;
    QString label;
    QString help;
    QStringList choices;

    static OptionSpec fromJson(const QJsonObject& object);
    /// What a value must look like, for people.
    QString expectation() const;
    bool accepts(const QString& value) const;
};

/// The options that the user set, as they were typed. One that is absent is left to the format.
class Options {
public:
    Options() = default;
    explicit Options(QMap<QString, QString> values) : m_values(std::move(values)) {}

    void set(const QString& name, const QString& value = "true") { m_values[name] = value; }
    const QMap<QString, QString>& values() const { return m_values; }

    bool has(const QString& name) const { return m_values.contains(name); }
    QString text(const QString& name) const { return m_values.value(name); }
    std::optional<double> number(const QString& name) const;
    std::optional<Range> range(const QString& name) const;

    /// Fails on an option that is not among `specs`, or a value that it does not accept.
    Status check(const QList<OptionSpec>& specs, const QString& formatName) const;

private:
    QMap<QString, QString> m_values;
};

/// "FIRST:LAST", in that order.
std::optional<Range> parseRange(const QString& text);

} // namespace keyloom
