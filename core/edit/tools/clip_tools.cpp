#include "core/edit/tools/tool_parameters.h"
#include "core/motion/clip_edits.h"
#include "core/motion/retarget.h"

namespace keyloom {
namespace {

Parameters trimParameters(const Call& call) {
    const Clip& clip = call.state.activeClip();
    return rangeParameters(call.state, clip.range)
           << hidden(remembered({"zero", Tr::tr("Move what is left to frame 0"), false}), !clip.isTimed());
}

Parameters retimeParameters(const Call& call) {
    const Clip& clip = call.state.activeClip();
    const Range keys = clip.keyRange().value_or(clip.range);
    return {hidden({"first", Tr::tr("From"), keys.first, {}, {-1e9, 1e9}}, clip.isTimed()),
            hidden({"last", Tr::tr("To"), keys.last, {}, {-1e9, 1e9}}, clip.isTimed()),
            hidden({"fps", Tr::tr("Rate"), clip.fps, Tr::tr("fps"), {0.1, 10'000}}, !clip.isTimed()),
            hidden({"speed", Tr::tr("Speed"), 100.0, Tr::tr("%"), {0.1, 100'000}, {10, 1000}, 1}, !clip.isTimed()),
            hidden(remembered({"resamples", Tr::tr("Put dense keys on the new frames"), true}), !clip.isTimed())};
}

NewState retime(Call& call) {
    const EditState& state = call.state;
    const Retiming retiming{call.number("fps"), call.number("speed") / 100, call.flag("resamples")};
    return call.finish(state.activeClip().isTimed() ? retimeClip(state.scene, state.clip, retiming)
                                                    : remapControl(state.scene, state.clip, rangeOf(call)));
}

Parameters importClipParameters(const Call& call) {
    const Argument given = call.given.value("source");
    const auto* source =
        std::holds_alternative<Opaque>(given) ? std::any_cast<Scene>(&std::get<Opaque>(given).value) : nullptr;
    QStringList names;
    for (const Clip& clip : source ? source->clips : QList<Clip>())
        names += clip.isTimed() ? QStringList{clip.name} : QStringList();
    return {required({"source", Tr::tr("Scene"), Opaque{Scene()}}), choice("clip", Tr::tr("Clip"), nullptr, names),
            remembered(choice("method", Tr::tr("What do the two rigs share?"), "axes rest",
                              {Tr::tr("The same bone axes"), Tr::tr("The same rest pose")}))};
}

NewState importClip(Call& call) {
    const auto& source = call.opaque<Scene>("source");
    QList<int> timed;
    for (int clip = 0; clip < source.clips.size(); ++clip)
        timed += source.clips[clip].isTimed() ? QList{clip} : QList<int>();
    const Result<Retargeted> result = retargetClip(call.state.scene, source, timed.value(call.index("clip"), -1),
                                                   Retargeting(call.index("method")), call.progress);
    return result ? call.finish(Edited{result->scene, retargetText(*result)}) : failure(result);
}

const RegisterCommands clipTools([](CommandList& all) {
    all.add({"trimClip", Tr::tr("Trim Clip"),
             Tr::tr("Cuts off all keys outside a range. The motion inside it stays."), needs::nothing,
             inMenu("tools/clip")},
            trimParameters, [](Call& call) {
                return call.finish(trimClip(call.state.scene, call.state.clip, rangeOf(call), call.flag("zero")));
            });
    all.add({"retimeClip", Tr::tr("Retime Clip"),
             Tr::tr("Gives a clip another frame rate or speed, or a control's motion another range of values."),
             needs::nothing, inMenu("tools/clip")},
            retimeParameters, retime);
    all.add({"importClip", Tr::tr("Import Clip"),
             Tr::tr("Brings a clip from another file onto the nodes here that have the same names.")},
            importClipParameters, importClip);
});

} // namespace
} // namespace keyloom
