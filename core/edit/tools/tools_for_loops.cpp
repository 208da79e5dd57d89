#include "core/base/number_text.h"
#include "core/base/watched_work.h"
#include "core/edit/tools/tool_fields.h"
#include "core/motion/clip_edits.h"
#include "core/motion/loops.h"
#include "core/motion/range_edits.h"
#include "core/motion/root_travel.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

using Fields = QList<ToolField>;

/// In the active clip's input, about this long in time; for a control, this much of two seconds.
double lasting(const EditState& state, double seconds) {
    const Clip& clip = state.activeClip();
    return clip.isTimed() ? std::max(1.0, std::round(seconds * clip.fps)) : seconds * clip.fullRange().length() / 2;
}

Fields falloffFields(const EditState& state, double playhead) {
    const Range clip = state.activeClip().fullRange();
    const double first =
        std::clamp(state.activeClip().isTimed() ? std::round(playhead) : playhead, clip.first, clip.last);
    ToolField fade = lengthField(state, "fade", Tr::tr("Falloff"), lasting(state, 0.2));
    fade.slider.last = std::min(fade.slider.last, lasting(state, 2));
    return rangeFields(state, {first, std::min(clip.last, first + lasting(state, 0.4))}) + Fields{fade};
}

Result<Edited> useBestCycle(const EditState& state, const ToolValues& values, const Progress& progress) {
    const Result<FoundCycle> cycle =
        findCycle(state.scene, state.clip, rangeOf(values), {values["shortest"], values["longest"]}, progress);
    if (!cycle)
        return failure(cycle);
    const Clip& clip = state.activeClip();
    const QString summary =
        Tr::tr("The best cycle runs from %1 to %2. Its two ends are %3 apart on average.")
            .arg(shortText(cycle->range.first), shortText(cycle->range.last), lengthText(state.scene, cycle->gap));
    // A clip that wraps leaves out the frame that repeats its first.
    const Range range{cycle->range.first, cycle->range.last - (clip.wraps ? 1 : 0)};
    if (values["trims"] != 0)
        return trimClip(state.scene, state.clip, range, true).map([&](const Edited& trimmed) {
            return Edited{trimmed.scene, summary};
        });
    Edited edited{state.scene, summary};
    edited.scene.clips[state.clip].previewRange = cycle->range;
    return edited;
}

Tool cycleTool() {
    const auto fields = [](const EditState& state, double) {
        const Range range = state.activeClip().range;
        return rangeFields(state, range) +
               Fields{lengthField(state, "shortest", Tr::tr("Shortest"),
                                  std::min(lasting(state, 0.5), range.length() / 2)),
                      lengthField(state, "longest", Tr::tr("Longest"), std::min(lasting(state, 4), range.length())),
                      flagField("trims", Tr::tr("Trim the clip to it"), true)};
    };
    return {"findCycle", Tr::tr("Find Best Cycle"),
            Tr::tr("Finds the stretch whose two ends are most alike in pose and velocity. Play to judge it."),
            fields, useBestCycle};
}

Tool seamTool() {
    const auto fields = [](const EditState& state, double) {
        const Clip& clip = state.activeClip();
        const double quarter = clip.range.length() / 4;
        return Fields{scopeField(state, true),
                      lengthField(state, "length", Tr::tr("Blend over"),
                                  clip.isTimed() ? std::max(2.0, std::round(quarter)) : quarter),
                      flagField("travel", Tr::tr("Keep the root's travel"), true)};
    };
    const auto run = [](const EditState& state, const ToolValues& values, const Progress&) {
        return scopeOf(state, values).and_then([&](const Scope& scope) {
            return blendSeam(state.scene, scope, values["length"], values["travel"] != 0);
        });
    };
    return {"blendSeam", Tr::tr("Blend Loop Seam"),
            Tr::tr("Bends the end of the clip so that it meets the start in pose and in velocity."), fields, run};
}

/// The likeliest first.
QList<NodeId> rootCandidates(const EditState& state) {
    QList<NodeId> nodes{travellingRoot(state.scene, state.clip)};
    if (!state.nodes.isEmpty() && state.nodes.back() != nodes.front())
        nodes.append(state.nodes.back());
    nodes.removeAll(NodeId::None);
    return nodes;
}

Tool travelTool() {
    const auto fields = [](const EditState& state, double) {
        QStringList names;
        for (const NodeId node : rootCandidates(state))
            names.append(state.scene.nodes[node].name);
        return Fields{choiceField("root", Tr::tr("Root"), names),
                      remembered(choiceField("travel", Tr::tr("Take out"),
                                             {Tr::tr("The steady advance"), Tr::tr("All ground motion")})),
                      flagField("extracts", Tr::tr("Move it to a Root Motion node"), false)};
    };
    const auto run = [](const EditState& state, const ToolValues& values, const Progress&) {
        const NodeId root =
            state.clip < 0 ? NodeId::None : rootCandidates(state).value(int(values["root"]), NodeId::None);
        return removeTravel(state.scene, state.clip, root, Travel(values["travel"]), values["extracts"] != 0);
    };
    return {"rootTravel", Tr::tr("Remove or Extract Root Travel"),
            Tr::tr("Makes the clip play in place, or moves its travel to a node of its own for a game engine."),
            fields, run};
}

Fields offsetFields(const EditState& state, double playhead) {
    const bool isFlat = state.scene.isFlat;
    Fields all = falloffFields(state, playhead);
    const std::array<const char*, 3> moves{"moveX", "moveY", "moveZ"};
    const std::array<const char*, 3> turns{"turnX", "turnY", "turnZ"};
    const double reach = isFlat ? 200 : 1;
    for (int axis = 0; axis < (isFlat ? 2 : 3); ++axis)
        all.append({.name = moves[axis],
                    .label = Tr::tr("Move %1").arg(QChar('X' + axis)),
                    .unit = isFlat ? Tr::tr("px") : Tr::tr("m"),
                    .slider = {-reach, reach},
                    .decimals = isFlat ? 1 : 3});
    const auto turnField = [](const char* name, const QString& label) {
        return ToolField{name, label, 0, "°", {-3600, 3600}, {-90, 90}, 1};
    };
    const auto isHinge = [&](NodeId node) {
        return state.scene.nodes[node].rotationForm == RotationForm::AxisAngle;
    };
    if (isFlat || (!state.nodes.isEmpty() && std::ranges::all_of(state.nodes, isHinge)))
        return all + Fields{turnField("turn", Tr::tr("Turn"))};
    for (int axis = 0; axis < 3; ++axis)
        all.append(turnField(turns[axis], Tr::tr("Turn %1").arg(QChar('X' + axis))));
    return all;
}

Tool offsetTool() {
    const auto run = [](const EditState& state, const ToolValues& values, const Progress& progress) {
        const Vec3 move(values["moveX"], values["moveY"], values["moveZ"]);
        const Offset offset{state.scene.isFlat ? Mat3(state.scene.toWorld) * move : move,
                            glm::radians(Vec3(values["turnX"], values["turnY"], values["turnZ"])),
                            glm::radians(values["turn"])};
        Result<Edited> edited = cancelled();
        runWatched(progress, [&] {
            edited = offsetRange(state.scene, state.clip, state.nodes, offset, {rangeOf(values), values["fade"]});
        });
        return edited;
    };
    return {"offsetRange", Tr::tr("Offset a Range"),
            Tr::tr("Moves or turns the selected nodes over a range, along the world's axes, and fades that out on "
                   "each side."),
            offsetFields, run};
}

Tool pinTool() {
    const auto fields = [](const EditState& state, double playhead) {
        return falloffFields(state, playhead) +
               Fields{remembered(choiceField("at", Tr::tr("Hold it as at"),
                                             {Tr::tr("The start"), Tr::tr("The middle"), Tr::tr("The end")})),
                      remembered({"bones", Tr::tr("Bones"), 2, {}, {1, 16}, {1, 6}, 0}),
                      flagField("rotation", Tr::tr("Hold its rotation too"), true)};
    };
    const auto run = [](const EditState& state, const ToolValues& values, const Progress&) {
        const Range range = rangeOf(values);
        const Pin pin{state.nodes.isEmpty() ? NodeId::None : state.nodes.back(),
                      range.first + range.length() * values["at"] / 2, int(values["bones"]),
                      values["rotation"] != 0};
        return pinFoot(state.scene, state.clip, pin, {range, values["fade"]});
    };
    return {"pinFoot", Tr::tr("Pin a Foot"),
            Tr::tr("Holds the selected foot or hand still over a range, by turning the bones above it."), fields,
            run};
}

} // namespace

QList<Tool> loopTools() {
    return {cycleTool(), seamTool(), travelTool(), offsetTool(), pinTool()};
}

} // namespace keyloom
