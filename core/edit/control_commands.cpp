#include "core/edit/control_commands.h"

#include "core/base/tr.h"
#include "core/scene/controls.h"

namespace keyloom {

Result<EditState> changeControl(EditState state, NodeId node, const QString& from, const QString& to) {
    if (const Status valid = validateControlName(to); !valid)
        return failure(valid);
    QList<Clip>& clips = state.scene.clips;
    const int source = state.scene.clipOfControl(from);
    if (source < 0 || from == to)
        return state;
    if (state.scene.clipOfControl(to) < 0)
        clips.append({.name = to, .control = to, .range = clips.at(source).range});
    int target = state.scene.clipOfControl(to);

    const Clip old = clips.at(source);
    for (const Track& track : old.tracksOf(node)) {
        if (clips.at(target).find(track.id))
            return fail(Tr::tr("'%1' drives this channel already").arg(to));
        clips[target].setCurve(track.id, track.curve, track.sourceLine);
        clips[target].range = clips.at(target).range.united(keyRangeOf(*track.curve));
        clips[source].setCurve(track.id, {});
    }
    if (clips.at(source).tracks.isEmpty()) {
        clips.removeAt(source);
        target -= target > source ? 1 : 0;
    }
    state.clip = target;
    state.keys.clear();
    return state;
}

EditState setLoopPeriod(EditState state, NodeId node, const QString& control, double period) {
    const int clip = state.scene.clipOfControl(control);
    const Clip old = state.scene.clips.value(clip);
    for (const Track& track : old.tracksOf(node)) {
        CurveRules rules = track.curve->rules();
        rules.loopPeriod = float(period);
        state.scene.clips[clip].setCurve(track.id, Curve(track.curve->arrays(), rules));
    }
    return state;
}

EditState setVisibilityRules(EditState state, NodeId node, const QList<VisibilityRule>& rules) {
    Node changed = state.scene.nodes[node];
    changed.visibility = rules;
    state.scene.nodes.update(changed);
    return state;
}

EditState addBinding(EditState state, int clip) {
    const QList<Control> controls = controlsOf(state.scene);
    QString name;
    for (int number = 1; name.isEmpty() || std::any_of(controls.begin(), controls.end(),
                                                       [&](const Control& each) { return each.name == name; });
         ++number)
        name = QString("my/dataref_%1").arg(number);
    // The first binding is most often for the whole clip, and later ones for the part in hand.
    const NodeId node = state.scene.bindings.isEmpty() ? NodeId::None : state.nodes.value(state.nodes.size() - 1);
    state.scene.bindings.append({.control = name, .clip = state.scene.clips.at(clip).name, .node = node});
    return state;
}

} // namespace keyloom
