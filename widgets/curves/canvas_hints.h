#pragma once

#include "widgets/curves/editor_context.h"

/// What the status bar says that the mouse does, in the words of the keymap in use.
namespace keyloom {

/// From Marker on, these are things to grab.
enum class PointerPlace : std::uint8_t { Empty, Ruler, Curve, Row, Marker, Key, Handle };

/// `tracks` are those under the pointer.
QString pointerHint(const EditorContext& context, PointerPlace place, const QList<TrackId>& tracks);
QString transformHint(const EditorContext& context, KeyTransform kind, bool hasValues);
QString scrubHint(const EditorContext& context);

} // namespace keyloom
