#include "core/xplane/manipulator_kinds.h"

#include "core/base/number_text.h"

namespace keyloom {
namespace {

using FieldType = ManipulatorField::Type;

ManipulatorKind kind(const char* name, const char* label, const QString& keys) {
    ManipulatorKind made{name, label};
    for (const QString& key : keys.split(' ', Qt::SkipEmptyParts))
        made.fields.append(*std::ranges::find_if(manipulatorFields(),
                                                 [&](const ManipulatorField& each) { return key == each.key; }));
    return made;
}

int indexIn(const Manipulator& manipulator, const char* key) {
    const ManipulatorKind* known = findManipulatorKind(manipulator.kind);
    return known ? known->indexOf(QLatin1String(key)) : -1;
}

} // namespace

const QList<ManipulatorField>& manipulatorFields() {
    static const QList<ManipulatorField> fields{
        {FieldType::Cursor, "cursor", QT_TRANSLATE_NOOP("keyloom::Tr", "Cursor"), "hand"},
        {FieldType::Control, "control", QT_TRANSLATE_NOOP("keyloom::Tr", "Dataref"), "none"},
        {FieldType::Control, "control2", QT_TRANSLATE_NOOP("keyloom::Tr", "Second dataref"), "none"},
        {FieldType::Command, "command", QT_TRANSLATE_NOOP("keyloom::Tr", "Command"), "none"},
        {FieldType::Command, "command2", QT_TRANSLATE_NOOP("keyloom::Tr", "Opposite command"), "none"},
        {FieldType::Number, "from", QT_TRANSLATE_NOOP("keyloom::Tr", "From"), "0"},
        {FieldType::Number, "to", QT_TRANSLATE_NOOP("keyloom::Tr", "To"), "1"},
        {FieldType::Number, "from2", QT_TRANSLATE_NOOP("keyloom::Tr", "Second from"), "0"},
        {FieldType::Number, "to2", QT_TRANSLATE_NOOP("keyloom::Tr", "Second to"), "0"},
        {FieldType::Number, "click", QT_TRANSLATE_NOOP("keyloom::Tr", "Step on click"), "1"},
        {FieldType::Number, "hold", QT_TRANSLATE_NOOP("keyloom::Tr", "Step while held"), "0"},
        {FieldType::Number, "width", QT_TRANSLATE_NOOP("keyloom::Tr", "Pixels across"), "100"},
        {FieldType::Number, "height", QT_TRANSLATE_NOOP("keyloom::Tr", "Pixels up"), "100"},
        {FieldType::Number, "step", QT_TRANSLATE_NOOP("keyloom::Tr", "Step"), "0"},
        {FieldType::Number, "exponent", QT_TRANSLATE_NOOP("keyloom::Tr", "Exponent"), "1"},
        {FieldType::Number, "x", QT_TRANSLATE_NOOP("keyloom::Tr", "Pivot X"), "0"},
        {FieldType::Number, "y", QT_TRANSLATE_NOOP("keyloom::Tr", "Pivot Y"), "0"},
        {FieldType::Number, "z", QT_TRANSLATE_NOOP("keyloom::Tr", "Pivot Z"), "0"},
        {FieldType::Number, "dx", QT_TRANSLATE_NOOP("keyloom::Tr", "Axis X"), "0"},
        {FieldType::Number, "dy", QT_TRANSLATE_NOOP("keyloom::Tr", "Axis Y"), "0"},
        {FieldType::Number, "dz", QT_TRANSLATE_NOOP("keyloom::Tr", "Axis Z"), "1"},
        {FieldType::Number, "angle1", QT_TRANSLATE_NOOP("keyloom::Tr", "First angle"), "0"},
        {FieldType::Number, "angle2", QT_TRANSLATE_NOOP("keyloom::Tr", "Last angle"), "90"},
        {FieldType::Number, "lift", QT_TRANSLATE_NOOP("keyloom::Tr", "Lift"), "0"},
        {FieldType::Command, "device", QT_TRANSLATE_NOOP("keyloom::Tr", "Device"), "none"}};
    return fields;
}

int ManipulatorKind::indexOf(QLatin1String key) const {
    const auto found =
        std::ranges::find_if(fields, [&](const ManipulatorField& each) { return key == QLatin1String(each.key); });
    return found == fields.end() ? -1 : int(found - fields.begin());
}

const QList<ManipulatorKind>& manipulatorKinds() {
    static const QString stepping = "cursor from to click hold control";
    static const QString pair = "cursor command command2";
    static const QList<ManipulatorKind> kinds{
        kind("toggle", QT_TRANSLATE_NOOP("keyloom::Tr", "Toggle"), "cursor to from control"),
        kind("push", QT_TRANSLATE_NOOP("keyloom::Tr", "Push button"), "cursor to from control"),
        kind("radio", QT_TRANSLATE_NOOP("keyloom::Tr", "Radio button"), "cursor to control"),
        kind("delta", QT_TRANSLATE_NOOP("keyloom::Tr", "Step and stop"), "cursor click hold from to control"),
        kind("wrap", QT_TRANSLATE_NOOP("keyloom::Tr", "Step and wrap"), "cursor click hold from to control"),
        kind("axis_knob", QT_TRANSLATE_NOOP("keyloom::Tr", "Knob"), stepping),
        kind("axis_switch_up_down", QT_TRANSLATE_NOOP("keyloom::Tr", "Switch, up and down"), stepping),
        kind("axis_switch_left_right", QT_TRANSLATE_NOOP("keyloom::Tr", "Switch, left and right"), stepping),
        kind("drag_axis", QT_TRANSLATE_NOOP("keyloom::Tr", "Drag along an axis"),
             "cursor dx dy dz from to control"),
        kind("drag_rotate", QT_TRANSLATE_NOOP("keyloom::Tr", "Drag round a hinge"),
             "cursor x y z dx dy dz angle1 angle2 lift from to from2 to2 control control2"),
        kind("drag_xy", QT_TRANSLATE_NOOP("keyloom::Tr", "Drag on screen, two ways"),
             "cursor width height from to from2 to2 control control2"),
        kind("drag_axis_pix", QT_TRANSLATE_NOOP("keyloom::Tr", "Drag on screen"),
             "cursor width step exponent from to control"),
        kind("command", QT_TRANSLATE_NOOP("keyloom::Tr", "Command"), "cursor command"),
        kind("command_axis", QT_TRANSLATE_NOOP("keyloom::Tr", "Commands along an axis"),
             "cursor dx dy dz command command2"),
        kind("command_knob", QT_TRANSLATE_NOOP("keyloom::Tr", "Knob, two commands"), pair),
        kind("command_switch_up_down", QT_TRANSLATE_NOOP("keyloom::Tr", "Up and down, two commands"), pair),
        kind("command_switch_left_right", QT_TRANSLATE_NOOP("keyloom::Tr", "Left and right, two commands"), pair),
        kind("command_knob2", QT_TRANSLATE_NOOP("keyloom::Tr", "Knob, one command"), "cursor command"),
        kind("command_switch_up_down2", QT_TRANSLATE_NOOP("keyloom::Tr", "Up and down, one command"),
             "cursor command"),
        kind("command_switch_left_right2", QT_TRANSLATE_NOOP("keyloom::Tr", "Left and right, one command"),
             "cursor command"),
        kind("device", QT_TRANSLATE_NOOP("keyloom::Tr", "Touch screen"), "cursor device"),
        kind("noop", QT_TRANSLATE_NOOP("keyloom::Tr", "Block clicks"), "")};
    return kinds;
}

const ManipulatorKind* findManipulatorKind(const QString& name) {
    const auto found = std::ranges::find(manipulatorKinds(), name, &ManipulatorKind::name);
    return found == manipulatorKinds().end() ? nullptr : &*found;
}

QStringList manipulatorCursors() {
    QStringList cursors{"hand", "button", "arrow",      "four_arrows", "up_down",
                        "up",   "down",   "left_right", "left",        "right"};
    for (const char* size : {"small", "medium", "large"}) {
        for (const char* side : {"", "_left", "_right"})
            cursors.append(QString("rotate_%1%2").arg(size, side));
    }
    return cursors;
}

QString fieldOf(const Manipulator& manipulator, const char* key) {
    return manipulator.values.value(indexIn(manipulator, key));
}

double numberOf(const Manipulator& manipulator, const char* key) {
    return parseNumber(fieldOf(manipulator, key)).value_or(0);
}

void setField(Manipulator& manipulator, const char* key, const QString& value) {
    if (const int index = indexIn(manipulator, key); index >= 0) {
        manipulator.values.resize(std::max<qsizetype>(manipulator.values.size(), index + 1));
        manipulator.values[index] = value;
    }
}

Manipulator withKind(const Manipulator& manipulator, const QString& name) {
    const ManipulatorKind* wanted = findManipulatorKind(name);
    if (!wanted || name == manipulator.kind)
        return name.isEmpty() ? Manipulator() : manipulator;
    Manipulator changed{.kind = name, .tooltip = manipulator.tooltip};
    for (const ManipulatorField& field : wanted->fields) {
        const QString kept = fieldOf(manipulator, field.key);
        changed.values.append(kept.isEmpty() ? field.initial : kept);
    }
    return changed;
}

} // namespace keyloom
