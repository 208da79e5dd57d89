#include "core/edit/tools/tool_fields.h"
#include "core/motion/clip_edits.h"
#include "core/motion/retarget.h"

namespace keyloom {
namespace {

using Fields = QList<ToolField>;

Tool trimTool() {
    const auto fields = [](const EditState& state, double) {
        Fields all = rangeFields(state, state.activeClip().range);
        if (state.activeClip().isTimed())
            all.append(flagField("zero", Tr::tr("Move what is left to frame 0"), false));
        return all;
    };
    const auto run = [](const EditState& state, const ToolValues& values, const Progress&) {
        return trimClip(state.scene, state.clip, rangeOf(values), values["zero"] != 0);
    };
    return {"trimClip", Tr::tr("Trim Clip"),
            Tr::tr("Cuts off all keys outside a range. The motion inside it stays."), fields, run};
}

Tool retimeTool() {
    const auto fields = [](const EditState& state, double) {
        const Clip& clip = state.activeClip();
        if (const Range keys = clip.keyRange().value_or(clip.range); !clip.isTimed())
            return Fields{{.name = "first", .label = Tr::tr("From"), .value = keys.first},
                          {.name = "last", .label = Tr::tr("To"), .value = keys.last}};
        return Fields{{"fps", Tr::tr("Rate"), clip.fps, Tr::tr("fps"), {0.1, 10'000}},
                      {"speed", Tr::tr("Speed"), 100, Tr::tr("%"), {0.1, 100'000}, {10, 1000}, 1},
                      flagField("resamples", Tr::tr("Put dense keys on the new frames"), true)};
    };
    const auto run = [](const EditState& state, const ToolValues& values, const Progress&) {
        if (!state.activeClip().isTimed())
            return remapControl(state.scene, state.clip, rangeOf(values));
        return retimeClip(state.scene, state.clip,
                          {values["fps"], values["speed"] / 100, values["resamples"] != 0});
    };
    return {"retimeClip", Tr::tr("Retime Clip"),
            Tr::tr("Gives a clip another frame rate or speed, or a control's motion another range of values."),
            fields, run};
}

} // namespace

QList<Tool> clipTools() {
    return {trimTool(), retimeTool()};
}

Tool importClipTool(const Scene& source) {
    QList<int> clips;
    QStringList names;
    for (int clip = 0; clip < source.clips.size(); ++clip) {
        if (source.clips[clip].isTimed()) {
            clips.append(clip);
            names.append(source.clips[clip].name);
        }
    }
    const auto fields = [names](const EditState&, double) {
        return Fields{choiceField("clip", Tr::tr("Clip"), names),
                      remembered(choiceField("method", Tr::tr("What do the two rigs share?"),
                                             {Tr::tr("The same bone axes"), Tr::tr("The same rest pose")}))};
    };
    const auto run = [source, clips](const EditState& state, const ToolValues& values, const Progress& progress) {
        return retargetClip(state.scene, source, clips.value(int(values["clip"]), -1),
                            Retargeting(values["method"]), progress)
            .map([](const Retargeted& result) {
                return Edited{result.scene, retargetText(result)};
            });
    };
    return {"importClip", Tr::tr("Import Clip"),
            Tr::tr("Brings a clip from another file onto the nodes here that have the same names."), fields, run};
}

} // namespace keyloom
