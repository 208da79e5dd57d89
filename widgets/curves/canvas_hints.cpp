#include "widgets/curves/canvas_hints.h"

#include "core/base/tr.h"
#include "core/edit/keys/track_locks.h"

namespace keyloom {
namespace {

/// Nothing, for a gesture that the keymap lacks.
QString chordHint(const EditorContext& context, MouseGesture gesture, const QString& pattern) {
    const QStringList& chords = context.mouse().textsOf(gesture);
    return chords.isEmpty()
               ? QString()
               : pattern.arg(gesture == MouseGesture::Pan ? chords.mid(0, 2).join(" / ") : chords.front());
}

QString joinedHints(QStringList hints) {
    hints.removeAll(QString());
    return hints.join(QString("   %1   ").arg(QChar(0xB7)));
}

} // namespace

QString pointerHint(const EditorContext& context, PointerPlace place, const QList<TrackId>& tracks) {
    using enum MouseGesture;
    const bool isOneTrack = tracks.size() == 1 && context.state().curve(tracks.front());
    const QString name = isOneTrack ? trackLabel(context.state().scene, tracks.front()) : QString();
    const QString pan = chordHint(context, Pan, Tr::tr("%1 drag: pan"));
    const QString toggle = chordHint(context, Toggle, Tr::tr("%1 click: add or remove"));
    const QString region = context.options().lassoes ? Tr::tr("Drag: lasso") : Tr::tr("Drag: box select");
    switch (place) {
    case PointerPlace::Ruler: return scrubHint(context);
    case PointerPlace::Curve:
        return joinedHints({name, Tr::tr("Click: select the curve"), Tr::tr("Double-click: insert a key"), region});
    case PointerPlace::Row:
        return joinedHints({name, region, Tr::tr("Double-click: insert a key"), pan, Tr::tr("Wheel: zoom"),
                            Tr::tr("Shift+wheel: scroll")});
    case PointerPlace::Marker:
        return joinedHints(
            {Tr::tr("Click: go to the marker"), Tr::tr("Drag: move it"), Tr::tr("Double-click: rename it")});
    case PointerPlace::Key:
        return joinedHints(
            {name, context.options().tool == KeyTransform::Scale ? Tr::tr("Drag: scale") : Tr::tr("Drag: move"),
             toggle, chordHint(context, SelectColumn, Tr::tr("%1 click: select the column"))});
    case PointerPlace::Handle: return joinedHints({name, Tr::tr("Drag: move the handle"), toggle});
    case PointerPlace::Empty: break;
    }
    return joinedHints({region, chordHint(context, BoxAdd, Tr::tr("%1: add")),
                        chordHint(context, BoxRemove, Tr::tr("%1: remove")),
                        chordHint(context, Lasso, Tr::tr("%1 drag: lasso")),
                        chordHint(context, Transform, Tr::tr("%1 drag: move or scale")), pan, Tr::tr("Wheel: zoom"),
                        Tr::tr("Right click: menu")});
}

QString transformHint(const EditorContext& context, KeyTransform kind, bool hasValues) {
    using enum MouseGesture;
    const bool hasAxes = hasValues && kind != KeyTransform::Ripple;
    return joinedHints({hasAxes ? Tr::tr("X, Y: one axis") : QString(),
                        hasAxes ? chordHint(context, OneAxis, Tr::tr("%1: one axis")) : QString(),
                        chordHint(context, Fine, Tr::tr("%1: fine")),
                        chordHint(context, InvertSnapping, Tr::tr("%1: invert snapping")),
                        Tr::tr("Type a number: exact"), hasAxes ? Tr::tr("Tab: the other number") : QString(),
                        Tr::tr("Enter: confirm"), Tr::tr("Esc or right click: cancel")});
}

QString scrubHint(const EditorContext& context) {
    return joinedHints({Tr::tr("Drag: scrub"),
                        chordHint(context, MouseGesture::InvertSnapping, Tr::tr("%1: between frames too"))});
}

} // namespace keyloom
