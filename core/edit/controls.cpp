// What controls do: they drive tracks, hide and show nodes, and are bound to time clips.
#include "core/edit/controls.h"

#include "core/edit/command.h"
#include "core/scene/controls.h"

namespace keyloom {
namespace {

/// The node, the name of a control, and then `own`.
auto onNodeControl(const Parameters& own) {
    return [own](const Call& call) {
        return Parameters{nodeParameter(call.state), {"control", Tr::tr("Dataref"), QString()}} + own;
    };
}

NewState setLoopPeriod(Call& call) {
    const int clip = call.state.scene.clipOfControl(call.text("control"));
    const Clip old = call.state.scene.clips.value(clip);
    for (const Track& track : old.tracksOf(call.node())) {
        CurveRules rules = track.curve->rules();
        rules.loopPeriod = float(call.number("loop"));
        call.state.scene.clips[clip].setCurve(track.id, track.curve->underRules(rules));
    }
    return call.state;
}

/// Without "rule", it adds one.
NewState setVisibilityRule(Call& call) {
    Scene& scene = call.state.scene;
    Node node = scene.nodes[call.node()];
    if (!call.has("rule")) {
        const QString control = controlsAffecting(scene, node.id).value(0, controlsOf(scene).value(0).name);
        // Just past where the control stands, so that the part does not vanish as the rule is added.
        const double from = std::floor(call.posing.moment.controls.value(control)) + 1;
        node.visibility.append({false, control, from, from + 1});
    }
    const qsizetype index = call.has("rule") ? call.index("rule") : node.visibility.size() - 1;
    if (index >= node.visibility.size())
        return fail(Tr::tr("'%1' does not fit this scene").arg(Tr::tr("Rule")));
    VisibilityRule& rule = node.visibility[index];
    call.assign<QString>(rule.control, "control");
    call.assign<bool>(rule.shows, "shows");
    call.assign<double>(rule.from, "from");
    call.assign<double>(rule.to, "to");
    call.assign<double>(rule.loopPeriod, "loop");
    const Status named = call.has("control") || !call.has("rule") ? validateControlName(rule.control) : Status();
    if (call.flag("removes"))
        node.visibility.removeAt(index);
    scene.nodes.update(node);
    return call.finish(named);
}

/// Binds the playing clip to a control that is not yet in use: all of it the first time, then on the active node.
NewState addBinding(Call& call) {
    Scene& scene = call.state.scene;
    if (call.posing.moment.clip < 0)
        return fail(Tr::tr("Bindings are for clips that play over time, and this scene has none."));
    const QList<Control> controls = controlsOf(scene);
    QString name;
    for (int number = 1; name.isEmpty() || std::ranges::count(controls, name, &Control::name) > 0; ++number)
        name = QString("my/dataref_%1").arg(number);
    scene.bindings.append({.control = name,
                           .clip = scene.clips.at(call.posing.moment.clip).name,
                           .node = scene.bindings.isEmpty() ? NodeId::None : call.state.activeNode()});
    return call.state;
}

Parameters bindingParameters(const Call& call) {
    const auto count = int(call.state.scene.bindings.size());
    return {required(position("binding", Tr::tr("Binding"), count, count - 1)),
            {"control", Tr::tr("Dataref"), QString()},
            {"from", Tr::tr("From"), 0.0},
            {"to", Tr::tr("To"), 1.0},
            {"clip", Tr::tr("Clip"), QString()},
            {"node", Tr::tr("Part, and all below it"), NodeId::None},
            {"first", Tr::tr("First frame"), 0.0},
            {"last", Tr::tr("Last frame"), 0.0},
            choice("ends", Tr::tr("Extrapolation"), "hold extend loop",
                   {Tr::tr("Hold"), Tr::tr("Extend"), Tr::tr("Loop")})};
}

NewState changeBinding(Call& call) {
    Scene& scene = call.state.scene;
    Binding& binding = scene.bindings[call.index("binding")];
    call.assign<QString>(binding.control, "control");
    call.assign<double>(binding.from, "from");
    call.assign<double>(binding.to, "to");
    call.assign<QString>(binding.clip, "clip");
    call.assign<NodeId>(binding.node, "node");
    call.assign<int>(binding.ends, "ends");
    if (call.has("first") || call.has("last")) {
        binding.frames = binding.frames.value_or(scene.clips.value(scene.findClip(binding.clip)).range);
        call.assign<double>(binding.frames->first, "first");
        call.assign<double>(binding.frames->last, "last");
    }
    return call.finish(validate(binding, scene));
}

const RegisterCommands controlCommands([](CommandList& all) {
    const Parameter loop{"loop", Tr::tr("Loop period; 0 for none"), 0.0, {}, {-1e30, 1e30}};
    all.add({"changeControl", Tr::tr("Change Dataref"), Tr::tr("Lets another control drive a node's curves.")},
            onNodeControl({{"to", Tr::tr("To"), QString()}}), [](Call& call) {
                return changeControl(call.state, call.node(), call.text("control"), call.text("to"));
            });
    all.add({"setLoopPeriod", Tr::tr("Set Loop"), Tr::tr("Repeats the motion that a control gives a node.")},
            onNodeControl({loop}), setLoopPeriod);
    all.add({"setVisibilityRule", Tr::tr("Edit Visibility"),
             Tr::tr("Adds, changes or removes a rule that hides or shows a node.")},
            onNodeControl({position("rule", Tr::tr("Rule"), INT_MAX),
                           {"shows", Tr::tr("Show"), false},
                           {"from", Tr::tr("From"), 0.0},
                           {"to", Tr::tr("To"), 0.0},
                           loop,
                           {"removes", Tr::tr("Remove this rule"), false}}),
            setVisibilityRule);
    all.add({"addBinding", Tr::tr("Add Binding"), Tr::tr("Lets a new dataref drive the playing clip."),
             needs::nothing, inMenu("bindings", "add")},
            addBinding);
    all.add({"changeBinding", Tr::tr("Edit Binding"),
             Tr::tr("Changes the properties that it is given, and no others.")},
            bindingParameters, changeBinding);
    all.add(
        {"removeBinding", Tr::tr("Remove Binding"), Tr::tr("Removes a binding, by default the last."),
         needs::targets, inMenu("bindings", "remove", "Del")},
        [](const Call& call) { return bindingParameters(call).first(1); },
        [](Call& call) {
            call.state.scene.bindings.removeAt(call.index("binding"));
            return call.state;
        });
});

} // namespace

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

} // namespace keyloom
