// The Keys menu: what selects and edits keys.
#include "core/base/tr.h"
#include "core/curve/evaluate.h"
#include "core/edit/keys/key_clipboard.h"
#include "core/edit/keys/key_commands.h"
#include "core/edit/keys/track_locks.h"
#include "widgets/common/long_edit.h"
#include "widgets/curves/editor_actions.h"
#include "widgets/style/labels.h"
#include "widgets/style/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace keyloom {
namespace {

using Need = EditorActions::Need;

QIcon easingIcon(Easing easing, EasingEnd end) {
    const Curve curve = easeKeys(Curve::linear({2, 30}, {26, 6}), {true, false}, easing, end).curve;
    QPolygonF line;
    for (int step = 4; step <= 60; ++step)
        line.append({step / 2.0, valueAt(curve, step / 2.0)});
    QPixmap picture(32, 32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::text, 2));
    painter.drawPolyline(line);
    painter.end();
    return picture;
}

std::optional<Key> leadingKey(const EditState& state) {
    const std::optional<KeyRef> key = firstSelectedKey(state.keys);
    return key ? std::optional(state.curve(key->track)->key(key->index)) : std::nullopt;
}

void editSelection(EditorContext& context, const QString& label,
                   const std::function<EditState(const EditState&)>& edit) {
    context.apply(label, edit, context.state().keys.keys());
}

void insertAtPlayhead(EditorContext& context) {
    const Document& document = context.document();
    const Clip& clip = context.state().activeClip();
    const QList<TrackId> tracks = context.shownTracks();
    // A node with no curves yet gets all of them.
    QList<NodeId> bare = clip.isTimed() || tracks.isEmpty() ? context.state().nodes : QList<NodeId>();
    bare.removeIf([&](NodeId node) { return !clip.tracksOf(node).empty(); });
    if (tracks.isEmpty() && bare.isEmpty())
        return context.announce(Tr::tr("Select a bone or an object, and show a channel, to insert keys."));
    const auto insert = [tracks, bare, input = document.keyingInput(),
                         moment = document.moment()](const EditState& state) {
        EditState after = insertKeys(state, tracks, input);
        // A value that was posed but not keyed is the one that the user means.
        for (const TrackId id : withLinkedTracks(state, tracks)) {
            if (state.unkeyed.contains(id) && after.curve(id) && !isLocked(state, id)) {
                after = setKeyAt(std::move(after), id, {input, state.unkeyed[id]});
                after.unkeyed.remove(id);
            }
        }
        return keyWholeNodes(after, bare, Rig(state.scene), moment, input);
    };
    context.apply(Tr::tr("Insert Keys"), insert, tracks);
}

/// Returns false if the user cancelled.
bool copy(EditorContext& context) {
    const std::optional<QByteArray> bytes = workOut(context.document(), Tr::tr("Copy Keys"), copyKeys);
    if (!bytes)
        return false;
    auto* data = new QMimeData;
    data->setData(keysMimeType, *bytes);
    QGuiApplication::clipboard()->setMimeData(data);
    const qsizetype count = countSelected(context.state().keys);
    context.announce(count == 1 ? Tr::tr("Copied one key.") : Tr::tr("Copied %1 keys.").arg(count));
    return true;
}

void addClipboardActions(EditorActions& actions, QMenu* menu) {
    EditorContext& context = actions.context();
    actions.add(menu, {"cutKeys", Tr::tr("C&ut Keys")}, Need::Keys, [&context] {
        if (copy(context))
            editSelection(context, Tr::tr("Cut Keys"), deleteSelectedKeys);
    });
    actions.add(menu, {"copyKeys", Tr::tr("&Copy Keys")}, Need::Keys, [&context] { copy(context); });
    const auto addPaste = [&](QMenu* where, const ActionSpec& spec, PasteMode mode) {
        actions.add(where, spec, Need::Nothing, [&context, mode] {
            const QMimeData* data = QGuiApplication::clipboard()->mimeData();
            const QByteArray copied = data ? data->data(keysMimeType) : QByteArray();
            const QList<TrackId> chosen = context.chosenTracks();
            const double input = context.document().keyingInput();
            context.apply(Tr::tr("Paste Keys"),
                          [=](const EditState& state) { return pasteKeys(state, copied, chosen, input, mode); });
        });
    };
    addPaste(menu, {"pasteKeys", Tr::tr("&Paste Keys")}, PasteMode::Merge);
    QMenu* special = actions.addSubmenu(menu, {"pasteSpecial", Tr::tr("Paste Special")});
    addPaste(special, {"pasteReplacing", Tr::tr("Paste and &Replace the Span")}, PasteMode::Replace);
    addPaste(special, {"pasteInserting", Tr::tr("Paste and &Insert, Moving Later Keys")}, PasteMode::Insert);
    addPaste(special, {"pasteMirrored", Tr::tr("Paste &Mirrored")}, PasteMode::Mirrored);
}

void addSelectActions(EditorActions& actions, QMenu* menu) {
    EditorContext& context = actions.context();
    const auto add = [&](const ActionSpec& spec, Need need,
                         const std::function<KeySelection(const EditState&, const QList<TrackId>&)>& keys) {
        actions.add(menu, spec, need, [&actions, &context, keys] {
            context.selectKeys(keys(context.state(), actions.canvas().tracks()));
        });
    };
    const auto fromPlayhead = [&context](double before, double after) {
        return [&context, before, after](const EditState& state, const QList<TrackId>& tracks) {
            return keysIn(state, tracks,
                          {context.document().keyingInput() - before, context.document().keyingInput() + after});
        };
    };
    add({"selectAllKeys", Tr::tr("&All Keys")}, Need::Curves, allKeysOf);
    add({"selectNoKeys", Tr::tr("&No Keys")}, Need::Keys,
        [](const EditState&, const QList<TrackId>&) { return KeySelection(); });
    add({"invertKeys", Tr::tr("&Invert")}, Need::Curves, [](const EditState& state, const QList<TrackId>& tracks) {
        return combined(allKeysOf(state, tracks), state.keys, false);
    });
    menu->addSeparator();
    add({"selectCurves", Tr::tr("Whole &Curves")}, Need::Keys,
        [](const EditState& state, const QList<TrackId>&) { return allKeysOf(state, state.keys.keys()); });
    // This one sorts every selected key, which can take long.
    actions.add(menu, {"selectColumns", Tr::tr("Whole C&olumns")}, Need::Keys, [&actions, &context] {
        const auto find = [tracks = actions.canvas().tracks()](const EditState& state) {
            return keysInSelectedColumns(state, tracks);
        };
        if (const std::optional<KeySelection> keys =
                workOut(context.document(), Tr::tr("Whole C&olumns").remove('&'), find))
            context.selectKeys(*keys);
    });
    add({"selectAtPlayhead", Tr::tr("At the &Playhead")}, Need::Curves, fromPlayhead(0, 0));
    add({"selectBefore", Tr::tr("&Before the Playhead")}, Need::Curves, fromPlayhead(infinity, 0));
    add({"selectAfter", Tr::tr("A&fter the Playhead")}, Need::Curves, fromPlayhead(0, infinity));
    menu->addSeparator();
    actions.addOption(menu, {"lassoKeys", Tr::tr("Drag a &Lasso Instead of a Box"), "lasso"},
                      &EditorOptions::lassoes);
}

void addTransformActions(EditorActions& actions, QMenu* menu) {
    EditorContext& context = actions.context();
    const auto addModal = [&](const ActionSpec& spec, KeyTransform kind) {
        actions.add(menu, spec, Need::Keys, [&actions, kind] { actions.canvas().startTransform(kind); });
    };
    addModal({"moveKeys", Tr::tr("&Move")}, KeyTransform::Move);
    addModal({"scaleKeys", Tr::tr("&Scale")}, KeyTransform::Scale);
    addModal({"rippleKeys", Tr::tr("&Ripple Retime")}, KeyTransform::Ripple);
    menu->addSeparator();
    actions.add(menu, {"reverseKeys", Tr::tr("Re&verse in Time")}, Need::Keys,
                [&context] { context.apply(Tr::tr("Reverse Keys"), reverseSelectedKeys); });
    actions.add(menu, {"flipKeys", Tr::tr("&Flip Values")}, Need::Keys,
                [&context] { context.apply(Tr::tr("Flip Values"), flipSelectedKeys); });
    const auto addNudge = [&](const ActionSpec& spec, double direction) {
        actions.add(menu, spec, Need::Keys, [&context, direction] {
            const Clip& clip = context.state().activeClip();
            const KeyMap map{.offset = {direction * (clip.isTimed() ? 1 : clip.range.length() / 50), 0}};
            context.apply(Tr::tr("Move Keys"), [map](const EditState& state) {
                return transformSelectedKeys(state, [&](TrackId) { return map; });
            });
        });
    };
    addNudge({"nudgeKeysEarlier", Tr::tr("Nudge &Earlier")}, -1);
    addNudge({"nudgeKeysLater", Tr::tr("Nudge &Later")}, 1);
    QAction* round = actions.add(menu, {"roundKeys", Tr::tr("Round to &Whole Frames")}, Need::Nothing, [&context] {
        context.apply(Tr::tr("Round to Whole Frames"), [](const EditState& state) {
            return transformSelectedKeys(state, [](TrackId) { return KeyMap(); }, {.roundsInputs = true});
        });
    });
    actions.onUpdate([round, &context] {
        round->setEnabled(!context.state().keys.isEmpty() && context.state().activeClip().isTimed());
    });
    menu->addSeparator();
    actions.addChoices(
        menu,
        {{"moveKeysTool", Tr::tr("Dragging M&oves"), "keys-move"},
         {"scaleKeysTool", Tr::tr("Dragging S&cales"), "keys-scale"}},
        Need::Nothing, [&context] { return int(context.options().tool); },
        [&context](int choice) {
            EditorOptions options = context.options();
            options.tool = KeyTransform(choice);
            context.setOptions(options);
        });
}

void addPivotActions(EditorActions& actions, QMenu* menu) {
    EditorContext& context = actions.context();
    actions.addChoices(
        menu,
        {{"pivotCentre", Tr::tr("Centre of the &Selection")},
         {"pivotOwnCentres", Tr::tr("&Each Curve's Own Centre")},
         {"pivotPlayhead", Tr::tr("&Playhead, and Zero")},
         {"pivotFirstKey", Tr::tr("&First Selected Key")},
         {"pivotLastKey", Tr::tr("&Last Selected Key")}},
        Need::Nothing, [&context] { return int(context.options().pivot); },
        [&context](int choice) {
            EditorOptions options = context.options();
            options.pivot = KeyPivot(choice);
            context.setOptions(options);
        });
}

void addEasingActions(EditorActions& actions, QMenu* menu) {
    const std::array<ActionSpec, easingCount> families{{{"Sine", Tr::tr("Sine")},
                                                        {"Quadratic", Tr::tr("Quadratic")},
                                                        {"Cubic", Tr::tr("Cubic")},
                                                        {"Quartic", Tr::tr("Quartic")},
                                                        {"Quintic", Tr::tr("Quintic")},
                                                        {"Exponential", Tr::tr("Exponential")},
                                                        {"Circular", Tr::tr("Circular")},
                                                        {"Back", Tr::tr("Back")},
                                                        {"Bounce", Tr::tr("Bounce")},
                                                        {"Elastic", Tr::tr("Elastic")}}};
    const std::array<ActionSpec, 3> ends{{{"easeIn", Tr::tr("Ease &In")},
                                          {"easeOut", Tr::tr("Ease &Out")},
                                          {"easeInOut", Tr::tr("Ease In &and Out")}}};
    EditorContext& context = actions.context();
    for (std::size_t end = 0; end < ends.size(); ++end) {
        QMenu* submenu = menu->addMenu(ends[end].text);
        for (std::size_t family = 0; family < families.size(); ++family) {
            const QByteArray name = QByteArray(ends[end].name) + families[family].name;
            QAction* action = actions.add(
                submenu, {name.constData(), families[family].text}, Need::Keys, [&context, family, end] {
                    context.apply(Tr::tr("Set Easing"), [=](const EditState& state) {
                        KeyChange change = easeSelectedKeys(state, Easing(family), EasingEnd(end));
                        if (change.notice.isEmpty() && change.state.scene == state.scene)
                            change.notice =
                                Tr::tr("Nothing changed: easing shapes the segment that leaves a selected key.");
                        return change;
                    });
                });
            QObject::connect(submenu, &QMenu::aboutToShow, action,
                             [=] { action->setIcon(easingIcon(Easing(family), EasingEnd(end))); });
        }
    }
}

void addShapeActions(EditorActions& actions, QMenu* menu) {
    EditorContext& context = actions.context();
    const QStringList kinds = interpolationLabels();
    actions.addChoices(
        actions.addSubmenu(menu, {"interpolation", Tr::tr("In&terpolation")}),
        {{"constant", kinds[0], "constant"}, {"linear", kinds[1], "linear"}, {"bezier", kinds[2], "bezier"}},
        Need::Keys,
        [&context] {
            const std::optional<Key> key = leadingKey(context.state());
            return key ? int(key->toNext) : -1;
        },
        [&context](int choice) {
            editSelection(context, Tr::tr("Set Interpolation"), [choice](const EditState& state) {
                return setSelectedInterpolation(state, Interpolation(choice));
            });
        });
    addEasingActions(actions, actions.addSubmenu(menu, {"easing", Tr::tr("&Easing"), "easing"}));

    const QStringList types = handleTypeLabels();
    actions.addChoices(
        actions.addSubmenu(menu, {"handleType", Tr::tr("&Handles"), "handles"}),
        {{"handlesFree", types[0]},
         {"handlesAligned", types[1]},
         {"handlesVector", types[2]},
         {"handlesAutomatic", types[3]},
         {"handlesAutoClamped", types[4]}},
        Need::Keys,
        [&context] {
            const std::optional<Key> key = leadingKey(context.state());
            return key && key->left.type == key->right.type ? int(key->left.type) : -1;
        },
        [&context](int choice) {
            editSelection(context, Tr::tr("Set Handle Type"),
                          [choice, handles = context.handles()](const EditState& state) {
                              return handles.isEmpty() ? setSelectedHandleType(state, HandleType(choice))
                                                       : setHandleTypes(state, handles, HandleType(choice));
                          });
        });
    actions.addToggle(
        menu, {"breakdown", Tr::tr("Tag as &Breakdown")}, Need::Keys,
        [&context] { return leadingKey(context.state()).value_or(Key()).isBreakdown; },
        [&context](bool isOn) {
            editSelection(context, Tr::tr("Tag Breakdown"),
                          [isOn](const EditState& state) { return setSelectedBreakdown(state, isOn); });
        });
}

} // namespace

void addKeyActions(EditorActions& actions, QMenu* menu) {
    EditorContext& context = actions.context();
    actions.add(menu, {"insertKeys", Tr::tr("&Insert Keys"), "key-insert"}, Need::Nothing,
                [&context] { insertAtPlayhead(context); });
    actions.add(menu, {"duplicateKeys", Tr::tr("Dup&licate Keys")}, Need::Keys,
                [&actions] { actions.canvas().startTransform(KeyTransform::Duplicate); });
    actions.add(menu, {"deleteKeys", Tr::tr("&Delete Keys"), "key-delete"}, Need::Keys,
                [&context] { editSelection(context, Tr::tr("Delete Keys"), deleteSelectedKeys); });
    menu->addSeparator();
    addClipboardActions(actions, menu);
    menu->addSeparator();
    addSelectActions(actions, actions.addSubmenu(menu, {"selectKeys", Tr::tr("&Select")}));
    addTransformActions(actions, actions.addSubmenu(menu, {"transformKeys", Tr::tr("T&ransform")}));
    addPivotActions(actions, actions.addSubmenu(menu, {"keyPivot", Tr::tr("Pi&vot"), "keys-pivot"}));
    actions.addOption(menu, {"snapToFrames", Tr::tr("Snap to &Frames"), "snap"}, &EditorOptions::snaps);
    menu->addSeparator();
    addShapeActions(actions, menu);
}

} // namespace keyloom
