#pragma once

#include "core/edit/edit_state.h"

/// Edits of the active clip's markers and preview range. Markers are kept in order of input.
namespace keyloom {

/// The index of the marker at `input`, or -1.
int markerAt(const Clip& clip, double input);
std::optional<double> neighbouringMarker(const Clip& clip, double input, Side side);

/// Does nothing where there is one already.
EditState addMarker(EditState state, double input, const QString& name);
EditState setMarker(EditState state, int index, const Marker& marker);
EditState deleteMarker(EditState state, int index);

/// The ends may come in either order. A range of no length clears it, as does none.
EditState setPreviewRange(EditState state, std::optional<Range> range);

} // namespace keyloom
