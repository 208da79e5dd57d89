#include "core/formats/obj8/draw_state.h"

#include "core/base/number_text.h"
#include "core/formats/obj8/source_text.h"
#include "core/io/text.h"
#include "core/xplane/manipulator_kinds.h"

namespace keyloom::obj8 {
namespace {

struct Slot {
    const char* name;
    const char* reset; ///< The command that restores the default, without its ATTR_.
    const char* others;
};

constexpr std::array<Slot, 19> slotTable{{
    {"blend", "blend", "no_blend shadow_blend"},
    {"cockpit", "no_cockpit", "cockpit cockpit_region cockpit_device cockpit_lit_only cockpit_hud"},
    {"cull", "cull", "no_cull"},
    {"depth", "depth", "no_depth"},
    {"draped", "no_draped", "draped"},
    {"draw", "draw_enable", "draw_disable"},
    {"hard", "no_hard", "hard hard_deck"},
    {"hud", "hud_reset", "hud_glass"},
    {"light_level", "light_level_reset", "light_level"},
    {"shade", "shade_smooth", "shade_flat"},
    {"shadow", "shadow", "no_shadow"},
    {"solid_camera", "no_solid_camera", "solid_camera"},
    {"poly_os", "poly_os 0", "poly_os"},
    {"shiny_rat", "shiny_rat 0", "shiny_rat"},
    {"diffuse_rgb", "diffuse_rgb 1 1 1", "diffuse_rgb difuse_rgb"},
    {"emission_rgb", "emission_rgb 0 0 0", "emission_rgb"},
    {"ambient_rgb", "reset", "ambient_rgb"},
    {"specular_rgb", "reset", "specular_rgb"},
    {"manip", "manip_none", ""},
}};

const Slot* slotNamed(const QByteArray& name) {
    const auto found = std::ranges::find_if(slotTable, [&](const Slot& slot) { return name == slot.name; });
    return found == slotTable.end() ? nullptr : &*found;
}

/// An unknown command is a slot of its own.
QByteArray slotOf(const QByteArray& command) {
    static const QHash<QByteArray, QByteArray> known = [] {
        QHash<QByteArray, QByteArray> table;
        for (const Slot& slot : slotTable) {
            table.insert(wordsOf(slot.reset).constFirst(), slot.name);
            for (const QByteArray& name : wordsOf(slot.others))
                table.insert(name, slot.name);
        }
        return table;
    }();
    return command.startsWith("manip_") ? "manip" : known.value(command, command);
}

/// These add to the manipulator before them, and travel with it.
bool amendsManipulator(const QByteArray& command) {
    return command == "manip_wheel" || command == "manip_keyframe" || command == "axis_detented" ||
           command == "axis_detent_range";
}

QByteArray commandOf(const QByteArray& line) {
    return line.left(line.indexOf(' ') < 0 ? line.size() : line.indexOf(' ')).split('\n').front();
}

double numberIn(const QByteArray& line, int word, double otherwise) {
    return parseNumber(line.split(' ').value(word).toStdString()).value_or(otherwise);
}

QByteArray linesOf(const Manipulator& manipulator) {
    QByteArray text = "manip_" + oneWord(manipulator.kind);
    for (const QString& value : manipulator.values)
        text += ' ' + oneWord(value);
    text += ' ' + singleLine(manipulator.tooltip).toUtf8();
    for (const QString& extra : manipulator.extras) {
        if (const QByteArray line = singleLine(extra).toUtf8(); amendsManipulator(commandOf(line)))
            text += '\n' + line;
    }
    return text;
}

} // namespace

bool isGlobalAttribute(std::string_view keyword) {
    return keyword == "ATTR_layer_group" || keyword == "ATTR_layer_group_draped" || keyword == "ATTR_LOD_draped";
}

Attributes::Attributes(const Part& part, bool textureHasAlpha) {
    const bool isOwn = part.formatData.contains(formatId);
    const QCborMap stored = part.formatData.value(formatId).toMap();
    for (const auto& [slot, lines] : stored)
        m_slots.insert(slot.toString().toLatin1(), lines.toByteArray());

    // The stored lines say more than the model does, so only what was edited replaces them.
    const DrawState was = state();
    const DrawState& now = part.state;
    const auto number = [](double value) { return ' ' + shortText(value, 6).toLatin1(); };
    if (now.alpha != was.alpha || (now.alpha == AlphaMode::Cutout && now.alphaCutoff != was.alphaCutoff)) {
        const bool blends =
            now.alpha == AlphaMode::Blend || (now.alpha == AlphaMode::Opaque && !textureHasAlpha && !isOwn);
        applyLines(blends ? "blend" : "no_blend" + number(now.alpha == AlphaMode::Cutout ? now.alphaCutoff : 0));
    }
    applyLines(now.isTwoSided ? "no_cull" : "cull");
    applyLines(now.isDrawn ? "draw_enable" : "draw_disable");
    applyLines(now.testsDepth ? "depth" : "no_depth");
    applyLines(now.castsShadow ? "shadow" : "no_shadow");
    applyLines(now.blocksCamera ? "solid_camera" : "no_solid_camera");
    if (now.polygonOffset != was.polygonOffset)
        applyLines("poly_os" + number(now.polygonOffset));
    if (now.gloss != was.gloss)
        applyLines("shiny_rat" + number(now.gloss));
    if (const LightLevel& level = now.lightLevel; level != was.lightLevel)
        applyLines(level.control.isEmpty()
                       ? "light_level_reset"
                       : "light_level" + number(level.from) + number(level.to) + ' ' + oneWord(level.control));

    Manipulator wanted = part.manipulator;
    wanted.followsMotion = false;
    if (wanted != manipulator()) {
        applyLines("manip_none");
        if (!wanted.kind.isEmpty())
            applyLines(linesOf(wanted));
    }
}

DrawState Attributes::state() const {
    const QByteArray blend = m_slots.value("blend");
    const QByteArray level = m_slots.value("light_level");
    return {.alpha = blend.startsWith("no_blend") ? AlphaMode::Cutout : AlphaMode::Blend,
            .alphaCutoff = numberIn(blend, 1, 0.5),
            .isTwoSided = m_slots.contains("cull"),
            .isDrawn = !m_slots.contains("draw"),
            .testsDepth = !m_slots.contains("depth"),
            .polygonOffset = numberIn(m_slots.value("poly_os"), 1, 0),
            .castsShadow = !m_slots.contains("shadow"),
            .blocksCamera = m_slots.contains("solid_camera"),
            .gloss = numberIn(m_slots.value("shiny_rat"), 1, 0),
            .lightLevel = {decodeName(level.split(' ').value(3).toStdString()), numberIn(level, 1, 0),
                           numberIn(level, 2, 1)}};
}

Manipulator Attributes::manipulator() const {
    const QStringList lines = decodeName(m_slots.value("manip").toStdString()).split('\n');
    const QStringList words = lines.front().split(' ');
    if (!words.front().startsWith("manip_") || words.front() == "manip_none")
        return {};
    const QString name = words.front().mid(6);
    const ManipulatorKind* kind = findManipulatorKind(name);
    const qsizetype count = kind ? kind->fields.size() : words.size();
    return {name, words.mid(1, count), words.mid(1 + count).join(' '), lines.mid(1)};
}

void Attributes::applyLines(const QByteArray& lines) {
    for (const QByteArray& line : lines.split('\n'))
        apply(wordsOf(("ATTR_" + line).toStdString()));
}

void Attributes::apply(const QList<QByteArray>& words) {
    static const QHash<QByteArray, QByteArray> globals{{"GLOBAL_no_blend", "no_blend"},
                                                       {"GLOBAL_shadow_blend", "shadow_blend"},
                                                       {"GLOBAL_no_shadow", "no_shadow"},
                                                       {"GLOBAL_specular", "shiny_rat"}};
    const QByteArray keyword = words.value(0);
    const QByteArray command = keyword.startsWith("ATTR_") ? keyword.mid(5) : globals.value(keyword);
    if (command.isEmpty() || isGlobalAttribute(keyword.toStdString()))
        return;
    if (command == "reset") {
        m_slots.removeIf(
            [](const auto& entry) { return entry.key().endsWith("_rgb") || entry.key() == "shiny_rat"; });
        return;
    }

    // One spelling for each number lets equal states merge. A tooltip is text, and stays as it is.
    const QByteArray slot = amendsManipulator(command) ? "manip" : slotOf(command);
    QByteArray line = command;
    for (const QByteArray& word : words.mid(1)) {
        const std::optional<double> number = slot == "manip" ? std::nullopt : parseNumber(word.toStdString());
        line += ' ' + (number ? exactText(*number).toLatin1() : word);
    }
    if (amendsManipulator(command)) {
        m_slots[slot] = m_slots.value(slot, "manip_none") + '\n' + line;
        return;
    }
    const Slot* known = slotNamed(slot);
    // The panel commands also decide what a click does.
    QList<QByteArray> written{slot};
    if (slot == "cockpit")
        written.append("manip");
    for (const QByteArray& each : std::as_const(written)) {
        if (known && line == known->reset)
            m_slots.remove(each);
        else
            m_slots.insert(each, line);
    }
}

void Attributes::storeOn(Part& part) const {
    part.state = state();
    part.manipulator = manipulator();
    QCborMap stored;
    for (const auto& [slot, lines] : m_slots.asKeyValueRange())
        stored.insert(QString::fromLatin1(slot), lines);
    part.formatData.insert(formatId, stored);
}

QList<QByteArray> Attributes::linesTo(const Attributes& wanted) const {
    Attributes state = *this;
    QList<QByteArray> lines;
    const auto write = [&](const QByteArray& commands) {
        state.applyLines(commands);
        for (const QByteArray& command : commands.split('\n'))
            lines.append(withPlainNumbers("ATTR_" + command));
    };
    // Resets first, since one can clear several slots; the manipulator last, since the panel commands change it.
    for (const QByteArray& slot : m_slots.keys()) {
        if (const Slot* known = slotNamed(slot);
            known && slot != "manip" && !wanted.m_slots.contains(slot) && state.m_slots.contains(slot))
            write(known->reset);
    }
    for (const auto& [slot, commands] : wanted.m_slots.asKeyValueRange()) {
        if (slot != "manip" && state.m_slots.value(slot) != commands)
            write(commands);
    }
    if (state.m_slots.value("manip") != wanted.m_slots.value("manip"))
        write(wanted.m_slots.value("manip", "manip_none"));
    return lines;
}

FrameNeed Attributes::frameNeed() const {
    const QByteArray manipulator = commandOf(m_slots.value("manip"));
    if (manipulator == "manip_drag_rotate")
        return FrameNeed::Origin;
    return manipulator == "manip_drag_axis" || manipulator == "manip_command_axis" ? FrameNeed::Orientation
                                                                                   : FrameNeed::None;
}

bool Attributes::hasDragManipulator() const {
    return frameNeed() != FrameNeed::None && m_slots.value("manip").startsWith("manip_drag");
}

bool Attributes::hasUnknownSlot() const {
    return !std::all_of(m_slots.keyBegin(), m_slots.keyEnd(), slotNamed);
}

} // namespace keyloom::obj8
