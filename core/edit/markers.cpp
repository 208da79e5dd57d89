// The active clip's markers, which are kept in order of input, and its preview range.
#include "core/edit/markers.h"

#include "core/edit/command.h"

namespace keyloom {
namespace {

constexpr double samePlace = 1e-6;

Clip& editedClip(Call& call) {
    return call.state.scene.clips[call.state.clip];
}

Parameters markerParameters(const Call& call) {
    const Clip& clip = call.state.activeClip();
    return {position("marker", Tr::tr("Marker"), clip.markers.size(), markerAt(clip, call.posing.input)),
            hidden({"name", Tr::tr("Name"), Tr::tr("Marker %1").arg(clip.markers.size() + 1)}),
            hidden({"time", Tr::tr("Time"), call.posing.input})};
}

NewState addMarker(Call& call) {
    QList<Marker>& markers = editedClip(call).markers;
    const double time = call.number("time");
    if (markerAt(editedClip(call), time) < 0)
        markers.insert(std::ranges::upper_bound(markers, time, {}, &Marker::input), {call.text("name"), time});
    return call.state;
}

NewState changeMarker(Call& call, bool deletes) {
    QList<Marker>& markers = editedClip(call).markers;
    if (call.index("marker") < 0)
        return fail(Tr::tr("There is no marker at the playhead. Click a marker to go to it."));
    Marker marker = markers.takeAt(call.index("marker"));
    call.assign<QString>(marker.name, "name");
    call.assign<double>(marker.input, "time");
    if (!deletes)
        markers.insert(std::ranges::upper_bound(markers, marker.input, {}, &Marker::input), marker);
    return call.state;
}

/// The ends may come in either order. A range of no length clears it.
NewState setPreviewRange(Call& call, double first, double last) {
    editedClip(call).previewRange =
        first == last ? std::nullopt : std::optional(Range{std::min(first, last), std::max(first, last)});
    return call.state;
}

NewState setPreviewEnd(Call& call, double Range::*other, double direction) {
    const Clip& clip = call.state.activeClip();
    const double kept = clip.previewRange.value_or(clip.range).*other;
    return setPreviewRange(call, call.posing.input,
                           (kept - call.posing.input) * direction > 0 ? kept : clip.range.*other);
}

NewState previewSelectedKeys(Call& call) {
    const Range keys = selectedInputs(call.state).value_or(Range());
    return keys.length() > 0 ? setPreviewRange(call, keys.first, keys.last)
                             : fail(Tr::tr("Select keys on two frames or more to fit the preview range to them."));
}

const RegisterCommands markerCommands([](CommandList& all) {
    all.add(
        {"addMarker", Tr::tr("Add Marker"), Tr::tr("Adds a marker, by default at the playhead."), needs::clip,
         inMenu("playback/markers", nullptr, "", Tr::tr("&Add a Marker"))},
        [](const Call& call) { return markerParameters(call).mid(1); }, addMarker);
    all.add({"changeMarker", Tr::tr("Rename Marker"), Tr::tr("Renames or moves a marker."), needs::clip,
             inMenu("playback/markers", nullptr, "", Tr::tr("&Rename the Marker..."), "renameMarker")},
            markerParameters, [](Call& call) { return changeMarker(call, false); });
    all.add(
        {"deleteMarker", Tr::tr("Delete Marker"), Tr::tr("Deletes a marker, by default the one at the playhead."),
         needs::clip, inMenu("playback/markers", nullptr, "", Tr::tr("&Delete the Marker"))},
        [](const Call& call) { return markerParameters(call).first(1); },
        [](Call& call) { return changeMarker(call, true); });

    const QString label = Tr::tr("Set Preview Range");
    const QString help = Tr::tr("Sets the part of the clip that playback covers while you work.");
    all.add({"setPreviewRange", label, help, needs::clip},
            {{"first", Tr::tr("From"), 0.0}, {"last", Tr::tr("To"), 0.0}},
            [](Call& call) { return setPreviewRange(call, call.number("first"), call.number("last")); });
    const auto entry = [](const QString& text) { return inMenu("playback/preview", nullptr, "", text); };
    all.add({"previewStart", label, help, needs::clip, entry(Tr::tr("&Start It at the Playhead"))},
            [](Call& call) { return setPreviewEnd(call, &Range::last, 1); });
    all.add({"previewEnd", label, help, needs::clip, entry(Tr::tr("&End It at the Playhead"))},
            [](Call& call) { return setPreviewEnd(call, &Range::first, -1); });
    all.add({"previewSelectedKeys", label, help, needs::clip, entry(Tr::tr("Fit It to the Selected &Keys"))},
            previewSelectedKeys);
    all.add({"clearPreviewRange", Tr::tr("Clear Preview Range"), Tr::tr("Lets playback cover the whole clip."),
             needs::clip, entry(Tr::tr("&Clear It"))},
            [](Call& call) { return setPreviewRange(call, 0, 0); });
});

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

} // namespace keyloom
