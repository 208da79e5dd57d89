#pragma once

#include "core/base/diagnostic.h"

#include <QMap>
#include <QStringList>

#include <array>
#include <optional>

namespace keyloom {

/// By the name of an action or a gesture: its keys in QKeySequence's portable text, or its mouse chords.
using KeyBindings = QMap<QString, QStringList>;

/// A preset, or a user's changes to one. docs/keys.md has the stored form.
struct Keymap {
    QString preset;
    KeyBindings bindings;
    bool operator==(const Keymap&) const = default;
};

QByteArray keymapToJson(const Keymap& keymap);
/// Names that it does not know are kept, since another version of Keyloom may know them.
Result<Keymap> keymapFromJson(const QByteArray& json);

/// What the mouse can do in the curve editor and the dope sheet, besides plain clicks and drags.
enum class MouseGesture : std::uint8_t {
    // Drags.
    Pan,
    Zoom,
    ZoomToBox,
    Scrub,
    Transform,
    BoxAdd,
    BoxRemove,
    Lasso,
    // Clicks.
    Toggle,
    SelectColumn,
    InsertKey,
    // Modifiers that are held while keys move.
    Fine,
    InvertSnapping,
    OneAxis,
};
inline constexpr int gestureCount = 14;

/// Stable, such as "mouse.pan".
QString gestureName(MouseGesture gesture);
QString gestureLabel(MouseGesture gesture);
std::optional<MouseGesture> findGesture(const QString& name);

/// Written as "Ctrl+Middle", or "K+Left" for a letter that is held. A modifier's has no button.
struct MouseChord {
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
    int heldKey = 0;
    bool operator==(const MouseChord&) const = default;
};

/// Fails, saying what is expected, unless the text suits the gesture.
Result<MouseChord> parseChord(const QString& text, MouseGesture gesture);

/// The gestures of a set of bindings, ready to look up.
class MouseMap {
public:
    explicit MouseMap(const KeyBindings& bindings = {});

    std::optional<MouseGesture> dragOf(MouseChord chord) const {
        return find(chord, MouseGesture::Pan, MouseGesture::Lasso);
    }
    std::optional<MouseGesture> clickOf(MouseChord chord) const {
        return find(chord, MouseGesture::Toggle, MouseGesture::InsertKey);
    }
    bool isHeld(MouseGesture modifier, Qt::KeyboardModifiers modifiers) const;
    /// The gesture's chords as they are written, for hints; empty if it has none.
    const QStringList& textsOf(MouseGesture gesture) const { return m_texts.at(std::size_t(gesture)); }

private:
    std::optional<MouseGesture> find(MouseChord chord, MouseGesture first, MouseGesture last) const;

    std::array<QList<MouseChord>, gestureCount> m_chords;
    std::array<QStringList, gestureCount> m_texts;
};

} // namespace keyloom
