// Commands that move keys and handles. A drag previews one of them with new arguments at each step.
#include "core/edit/command.h"
#include "core/edit/keys/keying.h"
#include "core/edit/keys/track_locks.h"

namespace keyloom {
namespace {

NewState transformSelection(Call& call, const KeyMap& identity, const KeyMaps& maps, bool duplicates = false) {
    const bool rounds = call.flag("rounds");
    if (!rounds && identity.offset == Point() && identity.scale == Point{1, 1})
        return call.finish(KeyChange{.state = call.state, .reach = {infinity, -infinity}});
    const auto& handles = call.opaque<QList<HandleRef>>("handles");
    return call.finish(handles.isEmpty() ? transformSelectedKeys(call.state, maps, {rounds, duplicates})
                                         : transformHandles(call.state, handles, maps));
}

NewState moveSelection(Call& call, bool duplicates) {
    const Point by{call.number("time"), call.number("value")};
    const auto& scales = call.get<ChannelValues>("scales");
    const auto maps = [&](TrackId id) {
        return KeyMap{.offset = {by.input, by.value / scales.value(id, call.state.displayFactorOf(id))}};
    };
    return transformSelection(call, {.offset = by}, maps, duplicates);
}

NewState scaleSelection(Call& call) {
    const Point by{call.number("time"), call.number("value")};
    const auto& pivots = call.get<ChannelValues>("valuePivots");
    const auto maps = [&, time = call.number("timePivot")](TrackId id) {
        return KeyMap{.scale = by, .pivot = {time, pivots.value(id)}};
    };
    return transformSelection(call, {.scale = by}, maps);
}

NewState nudgeSelection(Call& call) {
    const Clip& clip = call.state.activeClip();
    const double step = call.number("steps") * (clip.isTimed() ? 1 : clip.range.length() / 50);
    return call.finish(transformSelectedKeys(call.state, [&](TrackId) { return KeyMap{.offset = {step, 0}}; }));
}

NewState placeHandle(Call& call) {
    const KeyRef key = *firstSelectedKey(call.state.keys);
    const auto side = Side(call.index("side"));
    Point target = call.state.curve(key.track)->handle(key.index, side);
    call.assign<double>(target.input, "time");
    target.value = call.has("value") ? call.number("value") / call.state.displayFactorOf(key.track) : target.value;
    call.report.message = lockNotice(call.state, {key.track});
    return moveHandle(call.state, key, side, target);
}

const RegisterCommands keyTransforms([](CommandList& all) {
    const auto amounts = [](double none) {
        return Parameters{{"time", Tr::tr("Time"), none},
                          {"value", Tr::tr("Value"), none},
                          {"rounds", Tr::tr("Round to Whole Frames"), false},
                          {"handles", Tr::tr("Handles"), Opaque{QList<HandleRef>()}}};
    };
    const Parameters moves =
        amounts(0) << Parameter{
            .name = "scales",
            .label = Tr::tr("Scales"),
            .value = ChannelValues(),
            .help = Tr::tr("What one unit of each curve counts for in the value. By default, as people read it.")};
    all.add({"moveKeys", Tr::tr("Move Keys"), Tr::tr("Moves the selected keys in time and value."), needs::keys},
            moves, [](Call& call) { return moveSelection(call, false); });
    all.add({"duplicateKeys", Tr::tr("Duplicate Keys"), Tr::tr("Moves copies of the selected keys."), needs::keys},
            moves, [](Call& call) { return moveSelection(call, true); });
    all.add({"scaleKeys", Tr::tr("Scale Keys"), Tr::tr("Scales the selected keys about a pivot."), needs::keys},
            amounts(1) + Parameters{{"timePivot", Tr::tr("Pivot"), 0.0},
                                    {"valuePivots", Tr::tr("Pivot of each curve"), ChannelValues()}},
            scaleSelection);
    all.add(
        {"rippleKeys", Tr::tr("Ripple Retime"), Tr::tr("Stretches the selected span, and moves later keys along."),
         needs::keys},
        [](const Call& call) {
            return Parameters{{"time", Tr::tr("Time"), 0.0},
                              {"tracks", Tr::tr("Channels"), call.state.keys.keys()}};
        },
        [](Call& call) {
            const auto& tracks = call.get<QList<TrackId>>("tracks");
            return call.finish(
                rippleRetime(call.state, tracks, rippleSpan(call.state, tracks), call.number("time")));
        });
    all.add({"setKeyValues", Tr::tr("Set Value"), Tr::tr("Gives every selected key one value."), needs::keys},
            {{"value", Tr::tr("Value"), 0.0}},
            [](Call& call) { return call.finish(setSelectedValues(call.state, call.number("value"))); });

    all.add(
        {"placeHandle", Tr::tr("Move Handles"), Tr::tr("Places a handle of the first selected key."), needs::keys},
        {sideParameter(),
         {"time", Tr::tr("Time"), 0.0, {}, {-1e30, 1e30}},
         {"value", Tr::tr("Value"), 0.0, {}, {-1e30, 1e30}}},
        placeHandle);

    const QString menu = "keys/transform";
    all.add({"reverseKeys", Tr::tr("Reverse Keys"), Tr::tr("Plays the selected keys backwards."), needs::keys,
             inMenu(menu, nullptr, "", Tr::tr("Re&verse in Time"))},
            [](Call& call) { return call.finish(reverseSelectedKeys(call.state)); });
    all.add({"flipKeys", Tr::tr("&Flip Values"), Tr::tr("Negates the values of the selected keys."), needs::keys,
             inMenu(menu)},
            [](Call& call) { return call.finish(flipSelectedKeys(call.state)); });
    const QList<MenuEntry> nudges{
        {menu, nullptr, "", Tr::tr("Nudge &Earlier"), "nudgeKeysEarlier", {{"steps", -1}}},
        {menu, nullptr, "", Tr::tr("Nudge &Later"), "nudgeKeysLater", {{"steps", 1}}}};
    all.add({"nudgeKeys", Tr::tr("Move Keys"),
             Tr::tr("Moves the selected keys by frames, or by steps of a control."), needs::keys, nudges},
            {{"steps", Tr::tr("Steps"), 1.0}}, nudgeSelection);
    all.add({"roundKeys", Tr::tr("Round to &Whole Frames"), Tr::tr("Moves each selected key to the nearest frame."),
             needs::keys | needs::timedClip, inMenu(menu)},
            [](Call& call) {
                return call.finish(
                    transformSelectedKeys(call.state, [](TrackId) { return KeyMap(); }, {.roundsInputs = true}));
            });
});

} // namespace
} // namespace keyloom
