// The Keys menu: what selects and edits keys.
#include "core/base/tr.h"
#include "core/commands/registry.h"
#include "core/curve/evaluate.h"
#include "core/edit/keys/keying.h"
#include "widgets/curves/editor_actions.h"
#include "widgets/style/theme.h"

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
    add({"selectColumns", Tr::tr("Whole C&olumns")}, Need::Keys, keysInSelectedColumns);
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
    actions.commands().add("keys/transform", menu);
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
    const Parameter ends = findCommand("easeKeys")->parameters({}).constLast();
    for (int end = 0; end < ends.choices.size(); ++end) {
        QMenu* submenu = menu->addMenu(ends.choiceLabels[end]);
        const QList<QAction*> easings = actions.commands().add("keys/" + ends.choices[end], submenu);
        QObject::connect(submenu, &QMenu::aboutToShow, submenu, [easings, end] {
            for (int easing = 0; easing < easingCount; ++easing)
                easings[easing]->setIcon(easingIcon(Easing(easing), EasingEnd(end)));
        });
    }
}

void addShapeActions(EditorActions& actions, QMenu* menu) {
    CommandActions& commands = actions.commands();
    const auto ofLeadingKey = [&context = actions.context()](int (*choice)(const Key&)) {
        return [&context, choice] {
            const std::optional<Key> key = leadingKey(context.state());
            return key ? choice(*key) : -1;
        };
    };
    actions.tick(
        commands.add("keys/interpolation", actions.addSubmenu(menu, {"interpolation", Tr::tr("In&terpolation")})),
        ofLeadingKey([](const Key& key) { return int(key.toNext); }));
    addEasingActions(actions, actions.addSubmenu(menu, {"easing", Tr::tr("&Easing"), "easing"}));
    actions.tick(
        commands.add("keys/handles", actions.addSubmenu(menu, {"handleType", Tr::tr("&Handles"), "handles"})),
        ofLeadingKey([](const Key& key) { return key.left.type == key.right.type ? int(key.left.type) : -1; }));
    commands.add("keys/tags", menu);
    actions.tick({commands.find("breakdown")},
                 ofLeadingKey([](const Key& key) { return key.isBreakdown ? 0 : -1; }));
}

} // namespace

void addKeyActions(EditorActions& actions, QMenu* menu) {
    CommandActions& commands = actions.commands();
    commands.add("keys/insert", menu);
    actions.add(menu, {"duplicateKeys", Tr::tr("Dup&licate Keys")}, Need::Keys,
                [&actions] { actions.canvas().startTransform(KeyTransform::Duplicate); });
    commands.add("keys/delete", menu);
    menu->addSeparator();
    commands.add("keys/clipboard", menu);
    commands.add("keys/paste", actions.addSubmenu(menu, {"pasteSpecial", Tr::tr("Paste Special")}));
    menu->addSeparator();
    addSelectActions(actions, actions.addSubmenu(menu, {"selectKeys", Tr::tr("&Select")}));
    addTransformActions(actions, actions.addSubmenu(menu, {"transformKeys", Tr::tr("T&ransform")}));
    addPivotActions(actions, actions.addSubmenu(menu, {"keyPivot", Tr::tr("Pi&vot"), "keys-pivot"}));
    actions.addOption(menu, {"snapToFrames", Tr::tr("Snap to &Frames"), "snap"}, &EditorOptions::snaps);
    menu->addSeparator();
    addShapeActions(actions, menu);
}

} // namespace keyloom
