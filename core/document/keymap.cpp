#include "core/document/keymap.h"

#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QKeySequence>

#include <algorithm>

namespace keyloom {
namespace {

constexpr int keymapVersion = 1;
constexpr const char* keymapFormat = "keyloom-keymap";

constexpr std::array<std::pair<const char*, const char*>, gestureCount> gestures{{
    {"mouse.pan", QT_TRANSLATE_NOOP("keyloom::Tr", "Pan (drag)")},
    {"mouse.zoom", QT_TRANSLATE_NOOP("keyloom::Tr", "Zoom Time and Value (drag)")},
    {"mouse.zoomToBox", QT_TRANSLATE_NOOP("keyloom::Tr", "Zoom to a Box (drag)")},
    {"mouse.scrub", QT_TRANSLATE_NOOP("keyloom::Tr", "Scrub (drag)")},
    {"mouse.transform", QT_TRANSLATE_NOOP("keyloom::Tr", "Use the Move or Scale Tool (drag)")},
    {"mouse.boxAdd", QT_TRANSLATE_NOOP("keyloom::Tr", "Add a Box to the Selection (drag)")},
    {"mouse.boxRemove", QT_TRANSLATE_NOOP("keyloom::Tr", "Take a Box from the Selection (drag)")},
    {"mouse.lasso", QT_TRANSLATE_NOOP("keyloom::Tr", "Lasso (drag)")},
    {"mouse.toggle", QT_TRANSLATE_NOOP("keyloom::Tr", "Select or Deselect a Key (click)")},
    {"mouse.selectColumn", QT_TRANSLATE_NOOP("keyloom::Tr", "Select a Frame's Keys (click)")},
    {"mouse.insertKey", QT_TRANSLATE_NOOP("keyloom::Tr", "Insert a Key at the Pointer (click)")},
    {"mouse.fine", QT_TRANSLATE_NOOP("keyloom::Tr", "Fine Motion (hold)")},
    {"mouse.invertSnapping", QT_TRANSLATE_NOOP("keyloom::Tr", "Invert Snapping (hold)")},
    {"mouse.oneAxis", QT_TRANSLATE_NOOP("keyloom::Tr", "Hold to One Axis (hold)")},
}};

Status checkBinding(const QString& name, const QString& text) {
    if (const std::optional<MouseGesture> gesture = findGesture(name)) {
        const Result<MouseChord> chord = parseChord(text, *gesture);
        return chord ? Status() : failure(chord);
    }
    const QKeySequence keys(text, QKeySequence::PortableText);
    if (!name.startsWith("mouse.") && (keys.isEmpty() || keys[0].key() == Qt::Key_unknown))
        return fail(Tr::tr("'%1' is not a key").arg(text));
    return {};
}

} // namespace

QByteArray keymapToJson(const Keymap& keymap) {
    QJsonObject bindings;
    for (const auto& [name, texts] : keymap.bindings.asKeyValueRange())
        bindings.insert(name, QJsonArray::fromStringList(texts));
    return QJsonDocument(QJsonObject{{"format", keymapFormat},
                                     {"version", keymapVersion},
                                     {"preset", keymap.preset},
                                     {"bindings", bindings}})
        .toJson();
}

Result<Keymap> keymapFromJson(const QByteArray& json) {
    QJsonParseError error{};
    const QJsonObject root = QJsonDocument::fromJson(json, &error).object();
    if (error.error != QJsonParseError::NoError)
        return fail(Tr::tr("the keymap is not valid JSON: %1").arg(error.errorString()), {},
                    int(json.left(error.offset).count('\n')) + 1);
    const int version = root["version"].toInt();
    if (root["format"] != keymapFormat || version < 1 || !root["bindings"].isObject())
        return fail(Tr::tr("this is not a Keyloom keymap"));
    if (version > keymapVersion)
        return fail(Tr::tr("the keymap has version %1, and this Keyloom reads up to version %2")
                        .arg(version)
                        .arg(keymapVersion));

    Keymap keymap{root["preset"].toString()};
    const QJsonObject bindings = root["bindings"].toObject();
    for (auto entry = bindings.begin(); entry != bindings.end(); ++entry) {
        if (!entry->isArray())
            return fail(Tr::tr("the binding of '%1' is not a list").arg(entry.key()));
        QStringList& texts = keymap.bindings[entry.key()] = entry->toVariant().toStringList();
        for (const QString& text : std::as_const(texts)) {
            if (const Status status = checkBinding(entry.key(), text); !status)
                return fail(Tr::tr("in the binding of '%1': %2").arg(entry.key(), status.error().message));
        }
    }
    return keymap;
}

QString gestureName(MouseGesture gesture) {
    return gestures.at(std::size_t(gesture)).first;
}

QString gestureLabel(MouseGesture gesture) {
    return Tr::tr(gestures.at(std::size_t(gesture)).second);
}

std::optional<MouseGesture> findGesture(const QString& name) {
    for (std::size_t index = 0; index < gestures.size(); ++index) {
        if (name == QLatin1String(gestures[index].first))
            return MouseGesture(index);
    }
    return std::nullopt;
}

Result<MouseChord> parseChord(const QString& text, MouseGesture gesture) {
    static const QMap<QString, Qt::KeyboardModifier> modifiers{{"ctrl", Qt::ControlModifier},
                                                               {"shift", Qt::ShiftModifier},
                                                               {"alt", Qt::AltModifier},
                                                               {"meta", Qt::MetaModifier}};
    static const QMap<QString, Qt::MouseButton> buttons{
        {"left", Qt::LeftButton}, {"middle", Qt::MiddleButton}, {"right", Qt::RightButton}};
    const bool isModifier = gesture >= MouseGesture::Fine;
    MouseChord chord;
    bool isValid = true;
    for (const QString& part : text.split('+')) {
        const QString word = part.trimmed().toLower();
        if (modifiers.contains(word))
            chord.modifiers |= modifiers[word];
        else if (!isModifier && buttons.contains(word) && chord.button == Qt::NoButton)
            chord.button = buttons[word];
        else if (!isModifier && word.size() == 1 && word[0] >= 'a' && word[0] <= 'z' && chord.heldKey == 0)
            chord.heldKey = word[0].toUpper().unicode();
        else
            isValid = false;
    }
    if (isModifier && !isValid)
        return fail(Tr::tr("'%1' is not Shift, Ctrl, Alt or Meta").arg(text));
    if (!isModifier && (!isValid || chord.button == Qt::NoButton))
        return fail(Tr::tr("'%1' is not a mouse button with keys to hold, such as Alt+Middle or K+Left").arg(text));
    return chord;
}

MouseMap::MouseMap(const KeyBindings& bindings) {
    for (std::size_t gesture = 0; gesture < gestures.size(); ++gesture) {
        for (const QString& text : bindings.value(gestureName(MouseGesture(gesture)))) {
            if (const Result<MouseChord> chord = parseChord(text, MouseGesture(gesture))) {
                m_chords[gesture].append(*chord);
                m_texts[gesture].append(text);
            }
        }
    }
}

std::optional<MouseGesture> MouseMap::find(MouseChord chord, MouseGesture first, MouseGesture last) const {
    for (auto gesture = std::size_t(first); gesture <= std::size_t(last); ++gesture) {
        if (m_chords[gesture].contains(chord))
            return MouseGesture(gesture);
    }
    // A letter that means nothing here is still on its way up.
    return chord.heldKey == 0 ? std::nullopt : find({chord.button, chord.modifiers}, first, last);
}

bool MouseMap::isHeld(MouseGesture modifier, Qt::KeyboardModifiers modifiers) const {
    const QList<MouseChord>& chords = m_chords.at(std::size_t(modifier));
    return std::any_of(chords.begin(), chords.end(),
                       [&](const MouseChord& chord) { return modifiers.testFlags(chord.modifiers); });
}

} // namespace keyloom
