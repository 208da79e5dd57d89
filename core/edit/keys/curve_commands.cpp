// Commands on whole curves.
#include "core/edit/command.h"
#include "core/edit/keys/keying.h"
#include "core/edit/keys/track_locks.h"

namespace keyloom {
namespace {

using CurvesByTrack = QMap<TrackId, Shared<Curve>>;
using CurveEdit = EditState (*)(const Call& call, const QList<TrackId>& tracks);

/// Adds a command on "curves": by default those with selected keys, or else those of the selected nodes.
void addForCurves(CommandList& all, const EditCommand& command, const Parameters& own, CurveEdit edit,
                  bool obeysLocks = true) {
    const auto parameters = [own](const Call& call) {
        const EditState& state = call.state;
        return own + Parameters{{"curves", Tr::tr("Curves"),
                                 state.keys.isEmpty() ? tracksOfSelection(state) : state.keys.keys()}};
    };
    all.add(command, parameters, [edit, obeysLocks](Call& call) {
        const auto& tracks = call.get<QList<TrackId>>("curves");
        call.report.message = obeysLocks ? lockNotice(call.state, tracks) : QString();
        return edit(call, tracks);
    });
}

EditState extrapolate(const Call& call, const QList<TrackId>& tracks) {
    const int mode = call.index("mode");
    return setExtrapolation(call.state, tracks, mode == 1 ? Extrapolation::Extend : Extrapolation::Hold,
                            CycleMode(std::max(mode - 1, 0)));
}

/// Without a count, the first curve's stays.
EditState repeatCurves(const Call& call, const QList<TrackId>& tracks) {
    const auto side = Side(call.index("side"));
    const Curve* first = call.state.curve(tracks.value(0));
    Cycle cycle = !first ? Cycle() : (side == Side::Left ? first->rules().before : first->rules().after);
    call.assign<double>(cycle.count, "count");
    const auto mode = CycleMode(call.index("mode"));
    return setCycle(call.state, tracks, side, {mode, mode == CycleMode::None ? 0 : cycle.count});
}

const RegisterCommands curveCommands([](CommandList& all) {
    const QStringList repeats{Tr::tr("&Repeat"), Tr::tr("Repeat with &Offset"), Tr::tr("Repeat &Mirrored")};
    Parameter mode = choice("mode", Tr::tr("Extrapolation"), "hold extend repeat repeatOffset repeatMirrored",
                            QStringList{Tr::tr("&Hold"), Tr::tr("&Extend in a Line")} + repeats);
    addForCurves(all,
                 {"setExtrapolation", Tr::tr("Set Extrapolation"), Tr::tr("Sets what curves do beyond both ends."),
                  needs::targets, entriesFor(mode, "curves/extrapolation", "ends")},
                 {mode}, extrapolate);

    mode = choice("mode", Tr::tr("Extrapolation"), "noRepeat repeat repeatOffset repeatMirrored",
                  QStringList{Tr::tr("&No Repeat")} + repeats);
    const QList<MenuEntry> sides = entriesFor(mode, "curves/before", "before", {{"side", "left"}}) +
                                   entriesFor(mode, "curves/after", "after", {{"side", "right"}});
    addForCurves(all,
                 {"setRepeats", Tr::tr("Set Repeats"), Tr::tr("Sets how curves repeat beyond one end."),
                  needs::targets, sides},
                 {mode, sideParameter(), {"count", Tr::tr("Number of Repeats"), 0.0, {}, {0, 1e6}}}, repeatCurves);

    mode =
        choice("mode", Tr::tr("Method"), "none continuous", {Tr::tr("&None"), Tr::tr("&Continuous Acceleration")});
    addForCurves(all,
                 {"setSmoothing", Tr::tr("Set Smoothing"), Tr::tr("Sets how automatic handles are placed."),
                  needs::targets, entriesFor(mode, "curves/smoothing", "smoothing")},
                 {mode}, [](const Call& call, const QList<TrackId>& tracks) {
                     return setSmoothing(call.state, tracks, Smoothing(call.index("mode")));
                 });

    const Parameter on{"on", Tr::tr("On"), true};
    addForCurves(
        all, {"lockChannels", Tr::tr("Lock Channels"), Tr::tr("Locks curves against edits, or unlocks them.")},
        {on},
        [](const Call& call, const QList<TrackId>& tracks) {
            return setLocked(call.state, tracks, call.flag("on"));
        },
        false);
    addForCurves(
        all, {"muteChannels", Tr::tr("Mute Channels"), Tr::tr("Takes curves out of the pose, or puts them back.")},
        {on},
        [](const Call& call, const QList<TrackId>& tracks) {
            return setMuted(call.state, tracks, call.flag("on"));
        },
        false);
    addForCurves(all, {"replaceCurves", Tr::tr("Replace Curves"), Tr::tr("Gives channels other curves.")},
                 {{"with", Tr::tr("New curves"), Opaque{CurvesByTrack()}}},
                 [](const Call& call, const QList<TrackId>& tracks) {
                     CurvesByTrack others = call.opaque<CurvesByTrack>("with");
                     return swapCurves(call.state, tracks, others);
                 });
});

} // namespace
} // namespace keyloom
