// The Curves menu: what concerns whole curves, and the view of them.
#include "core/base/tr.h"
#include "core/edit/keys/keying.h"
#include "core/edit/keys/track_locks.h"
#include "widgets/curves/editor_actions.h"

#include <QInputDialog>

namespace keyloom {
namespace {

using Need = EditorActions::Need;

CurveRules leadingRules(const EditorActions& actions) {
    const EditorContext& context = actions.context();
    const KeySelection& keys = context.state().keys;
    const Curve* curve = context.state().curve(keys.isEmpty() ? context.shownTracks().value(0) : keys.firstKey());
    return curve ? curve->rules() : CurveRules();
}

/// The channels that are chosen in the list, or else those with selected keys, or else all on show.
QList<TrackId> meantChannels(const EditorActions& actions) {
    EditorContext& context = actions.context();
    QList<TrackId> tracks = context.chosenRows().hasSelection() ? context.chosenTracks() : actions.targetCurves();
    tracks.removeIf([&](TrackId id) { return !context.state().curve(id); });
    return tracks;
}

/// On all of meantChannels(). It is asked at every change, so it stops at the first without, and lists none.
bool isFlagOnMeant(EditorContext& context, TrackModel::Role flag) {
    const TrackModel& model = context.model();
    const KeySelection& keys = context.state().keys;
    if (context.chosenRows().hasSelection())
        return model.hasFlag(context.chosenTracks(), flag);
    if (keys.isEmpty())
        return model.hasFlag(context.shownTracks(), flag);
    return std::all_of(keys.keyBegin(), keys.keyEnd(), [&](TrackId id) { return model.hasFlag({id}, flag); });
}

void addChannelActions(EditorActions& actions, QMenu* menu) {
    TrackModel& model = actions.context().model();
    const auto addFlag = [&](const ActionSpec& spec, TrackModel::Role flag) {
        actions.addToggle(
            menu, spec, Need::Curves, [&actions, flag] { return isFlagOnMeant(actions.context(), flag); },
            [&actions, &model, flag](bool isOn) { model.setFlag(meantChannels(actions), flag, isOn); });
    };
    actions.add(menu, {"hideCurves", Tr::tr("&Hide")}, Need::Curves, [&actions, &model] {
        const QList<TrackId> tracks = meantChannels(actions);
        actions.context().chosenRows().clearSelection();
        model.setFlag(tracks, TrackModel::Solo, false);
        model.setFlag(tracks, TrackModel::Hidden, true);
    });
    addFlag({"soloCurves", Tr::tr("&Solo")}, TrackModel::Solo);
    actions.add(menu, {"revealCurves", Tr::tr("&Reveal All")}, Need::Curves, [&actions, &model] {
        model.setFlag(model.tracksAt({}), TrackModel::Hidden, false);
        model.setFlag(model.tracksAt({}), TrackModel::Solo, false);
        actions.context().chosenRows().clearSelection();
    });
    addFlag({"lockCurves", Tr::tr("&Lock")}, TrackModel::Locked);
    addFlag({"muteCurves", Tr::tr("&Mute")}, TrackModel::Muted);
    addFlag({"pinCurves", Tr::tr("&Pin")}, TrackModel::Pinned);
    actions.addToggle(
        menu, {"listAllChannels", Tr::tr("List Every &Node, Selected or Not"), "channels-all"}, Need::Nothing,
        [&model] { return model.listsAll(); }, [&model](bool isOn) { model.setListsAll(isOn); });
}

void addCycleActions(EditorActions& actions, QMenu* menu, Side side) {
    const QByteArray prefix = side == Side::Left ? "before" : "after";
    const auto cycle = [&actions, side] {
        return side == Side::Left ? leadingRules(actions).before : leadingRules(actions).after;
    };
    actions.tick(actions.commands().add("curves/" + prefix, menu), [cycle] { return int(cycle().mode); });
    menu->addSeparator();
    const QByteArray countName = prefix + "RepeatCount";
    actions.add(menu, {countName, Tr::tr("Number of Re&peats...")}, Need::Curves, [&actions, menu, cycle, side] {
        bool isAccepted = false;
        const int count =
            QInputDialog::getInt(menu->parentWidget(), Tr::tr("Number of Repeats"),
                                 Tr::tr("Repeats, or 0 for no end:"), cycle().count, 0, 1'000'000, 1, &isAccepted);
        const CycleMode mode = cycle().mode == CycleMode::None ? CycleMode::Repeat : cycle().mode;
        if (isAccepted)
            actions.commands().run("setRepeats", {{"side", int(side)}, {"mode", int(mode)}, {"count", count}});
    });
}

void addRuleActions(EditorActions& actions, QMenu* menu) {
    QMenu* ends = actions.addSubmenu(menu, {"extrapolation", Tr::tr("E&xtrapolation"), "cycle"});
    actions.tick(actions.commands().add("curves/extrapolation", ends), [&actions] {
        const CurveRules rules = leadingRules(actions);
        if (rules.before.mode != rules.after.mode)
            return -1;
        return rules.after.mode == CycleMode::None ? int(rules.extrapolation) : int(rules.after.mode) + 1;
    });
    ends->addSeparator();
    addCycleActions(actions, ends->addMenu(Tr::tr("&Before the First Key")), Side::Left);
    addCycleActions(actions, ends->addMenu(Tr::tr("&After the Last Key")), Side::Right);

    actions.tick(actions.commands().add("curves/smoothing", menu->addMenu(Tr::tr("Automatic Handle Sm&oothing"))),
                 [&actions] { return int(leadingRules(actions).smoothing); });
}

void addGhostActions(EditorActions& actions, QMenu* menu) {
    EditorContext& context = actions.context();
    actions.addToggle(
        menu, {"ghostCurves", Tr::tr("&Ghost Curves to Compare With"), "ghost"}, Need::Curves,
        [&context] { return !context.ghosts().isEmpty(); },
        [&context](bool isOn) {
            GhostCurves ghosts;
            for (const TrackId id :
                 isOn ? withLinkedTracks(context.state(), context.shownTracks()) : QList<TrackId>()) {
                if (const Track* track = context.state().activeClip().find(id))
                    ghosts.insert(id, track->curve);
            }
            context.setGhosts(ghosts);
            context.announce(
                isOn ? Tr::tr("The curves on show are frozen as dashed ghosts, which appear as you edit them.")
                     : QString());
        });
    QAction* swap =
        actions.add(menu, {"swapGhosts", Tr::tr("S&wap Curves with Their Ghosts")}, Need::Nothing, [&context] {
            GhostCurves swapped = context.ghosts();
            swapCurves(context.state(), context.shownTracks(), swapped);
            const auto keepOldCurves = [&context, swapped](const Result<EditResult>& result) {
                if (result)
                    context.setGhosts(swapped);
            };
            context.document().run("replaceCurves",
                                   {{"curves", context.shownTracks()}, {"with", Opaque{context.ghosts()}}},
                                   {.label = Tr::tr("Swap with Ghosts"), .done = keepOldCurves});
        });
    actions.onUpdate([swap, &context] { swap->setEnabled(!context.ghosts().isEmpty()); });
}

void addViewActions(EditorActions& actions, QMenu* menu) {
    EditorContext& context = actions.context();
    actions.addChoices(
        menu,
        {{"viewAbsolute", Tr::tr("&Absolute Values")},
         {"viewNormalised", Tr::tr("Normal&ised, from -1 to 1"), "view-normalised"},
         {"viewStacked", Tr::tr("Stac&ked in Lanes"), "view-stacked"}},
        Need::Nothing, [&context] { return int(context.options().valueView); },
        [&context](int choice) {
            EditorOptions options = context.options();
            // A button that is down comes up again.
            options.valueView = options.valueView == ValueView(choice) ? ValueView::Absolute : ValueView(choice);
            context.setOptions(options);
        });
    actions.addOption(menu, {"showHandles", Tr::tr("Show Han&dles")}, &EditorOptions::showsHandles);
    addGhostActions(actions, menu);
    menu->addSeparator();

    const auto addFraming = [&](const ActionSpec& spec, KeyFraming framing) {
        actions.add(menu, spec, Need::Nothing, [&actions, framing] { actions.canvas().frame(framing); });
    };
    addFraming({"frameCurves", Tr::tr("&Frame All Keys"), "frame-all"}, KeyFraming::All);
    addFraming({"frameKeys", Tr::tr("Frame Sel&ected Keys"), "frame-selected"}, KeyFraming::SelectedKeys);
    addFraming({"frameRange", Tr::tr("Frame &the Playback Range")}, KeyFraming::Range);
    actions.add(menu, {"centreOnPlayhead", Tr::tr("&Centre on the Playhead")}, Need::Nothing,
                [&actions] { actions.canvas().centreOnPlayhead(); });
    QMenu* zoom = menu->addMenu(Tr::tr("&Zoom"));
    actions.add(zoom, {"zoomKeysIn", Tr::tr("Zoom &In")}, Need::Nothing,
                [&actions] { actions.canvas().zoom(1.5); });
    actions.add(zoom, {"zoomKeysOut", Tr::tr("Zoom &Out")}, Need::Nothing,
                [&actions] { actions.canvas().zoom(1 / 1.5); });
    actions.add(zoom, {"zoomKeysToBox", Tr::tr("Zoom to a &Box")}, Need::Nothing,
                [&actions] { actions.canvas().arm(dragZoomBox, Tr::tr("Drag a box to zoom to. Esc cancels.")); });
}

} // namespace

void addCurveActions(EditorActions& actions, QMenu* menu) {
    addChannelActions(actions, menu);
    menu->addSeparator();
    addRuleActions(actions, menu);
    menu->addSeparator();
    addViewActions(actions, menu);
    actions.add(menu, {"dragPreviewRange", Tr::tr("Drag a Pre&view Range")}, Need::Clip, [&actions] {
        actions.canvas().arm(dragPreviewRange, Tr::tr("Drag across the passage to play. Esc cancels."));
    });
}

} // namespace keyloom
