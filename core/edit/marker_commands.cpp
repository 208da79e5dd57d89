#include "core/edit/marker_commands.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

constexpr double samePlace = 1e-6;

void sortMarkers(Clip& clip) {
    std::stable_sort(clip.markers.begin(), clip.markers.end(),
                     [](const Marker& a, const Marker& b) { return a.input < b.input; });
}

} // namespace

int markerAt(const Clip& clip, double input) {
    for (int index = 0; index < clip.markers.size(); ++index) {
        if (std::abs(clip.markers[index].input - input) <= samePlace)
            return index;
    }
    return -1;
}

std::optional<double> neighbouringMarker(const Clip& clip, double input, Side side) {
    std::optional<double> nearest;
    for (const Marker& marker : clip.markers) {
        const double distance = side == Side::Left ? input - marker.input : marker.input - input;
        if (distance > samePlace && (!nearest || distance < std::abs(*nearest - input)))
            nearest = marker.input;
    }
    return nearest;
}

EditState addMarker(EditState state, double input, const QString& name) {
    if (state.clip >= 0 && markerAt(state.activeClip(), input) < 0) {
        state.scene.clips[state.clip].markers.append({name, input});
        sortMarkers(state.scene.clips[state.clip]);
    }
    return state;
}

EditState setMarker(EditState state, int index, const Marker& marker) {
    state.scene.clips[state.clip].markers[index] = marker;
    sortMarkers(state.scene.clips[state.clip]);
    return state;
}

EditState deleteMarker(EditState state, int index) {
    state.scene.clips[state.clip].markers.removeAt(index);
    return state;
}

EditState setPreviewRange(EditState state, std::optional<Range> range) {
    if (range && range->first > range->last)
        std::swap(range->first, range->last);
    if (state.clip >= 0)
        state.scene.clips[state.clip].previewRange = range && range->length() > 0 ? range : std::nullopt;
    return state;
}

} // namespace keyloom
