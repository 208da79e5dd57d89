#pragma once

#include "core/edit/posing/posing.h"

#include <any>
#include <variant>

namespace keyloom {

struct ClipIndex {
    int index = -1;
};

struct Clipboard {
    QString mimeType;
    QByteArray bytes;
};

/// A value that only other code can make, such as a scene that was read or a problem that a check found.
struct Opaque {
    std::any value;
};

/// An `int` is a position: among a parameter's choices, or else in one of the scene's lists, as are a QList<int>'s.
using Argument = std::variant<bool, double, int, QString, Vec3, NodeId, ClipIndex, QList<NodeId>, QList<TrackId>,
                              ChannelValues, QList<int>, QStringList, Clipboard, Opaque>;
using Arguments = QMap<QString, Argument>;

/// One input of a command, as data: forms, flags and docstrings are made from it.
struct Parameter {
    const char* name = ""; ///< Stable and untranslated.
    QString label;
    Argument value; ///< The default, whose type is the parameter's.
    QString unit;
    Range limits{-infinity, infinity}; ///< Of a number, or of positions.
    Range slider;                      ///< Empty for none. One that spans a factor of 100 or more is logarithmic.
    int decimals = 3;
    QStringList choices; ///< Stable and untranslated.
    QStringList choiceLabels;
    QString help;
    bool isRequired = false;   ///< An empty list or text, no node, or no position is refused.
    bool isHidden = false;     ///< No form asks for it.
    bool isRemembered = false; ///< The next form starts from the last value.

    /// Forms have a field for flags, numbers, choices, text and vectors.
    bool isInForms() const;
    /// The argument in this parameter's type, if it suits the scene. Nodes, clips and choices may come by name.
    Result<Argument> accept(Argument argument, const EditState& state) const;
};
using Parameters = QList<Parameter>;

/// `names` has a space between each two. Without it, the labels are the names.
Parameter choice(const char* name, const QString& label, const char* names, const QStringList& labels,
                 int chosen = 0);
/// One position, or a list of them, among `count` items.
Parameter position(const char* name, const QString& label, qsizetype count, const Argument& value = -1);
/// By default the active node.
Parameter nodeParameter(const EditState& state);
Parameter sideParameter();
Parameter required(Parameter parameter);
Parameter hidden(Parameter parameter, bool isHidden = true);
Parameter remembered(Parameter parameter);

} // namespace keyloom
