#pragma once

#include "core/scene/part.h"

/// The kinds of manipulator that a simulator's cockpit has, and what each one's values mean.
namespace keyloom {

struct ManipulatorField {
    enum class Type : std::uint8_t { Cursor, Number, Control, Command };

    Type type = Type::Number;
    const char* key = ""; ///< Untranslated. Fields of one key mean the same in every kind.
    const char* label = "";
    const char* initial = "";
};

struct ManipulatorKind {
    QString name;
    const char* label = "";
    QList<ManipulatorField> fields; ///< One for each of Manipulator::values.

    /// -1 if it has no such field.
    int indexOf(QLatin1String key) const;
};

/// Every field that any kind has.
const QList<ManipulatorField>& manipulatorFields();
const QList<ManipulatorKind>& manipulatorKinds();
/// Null for a kind that is not known.
const ManipulatorKind* findManipulatorKind(const QString& name);
QStringList manipulatorCursors();

/// Empty if the manipulator has no such field.
QString fieldOf(const Manipulator& manipulator, const char* key);
double numberOf(const Manipulator& manipulator, const char* key);
/// Does nothing if the manipulator has no such field.
void setField(Manipulator& manipulator, const char* key, const QString& value);
/// A manipulator of another kind, with the values that both kinds have. An empty name gives none.
Manipulator withKind(const Manipulator& manipulator, const QString& name);

} // namespace keyloom
