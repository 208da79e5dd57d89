#include "core/motion/curve_tools.h"

#include "core/base/number_text.h"
#include "core/edit/keys/keying.h"
#include "core/edit/tools/tool_parameters.h"
#include "core/motion/flips.h"
#include "core/motion/reduce.h"
#include "core/motion/rotation_forms.h"
#include "core/scene/clip_sweep.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

/// One for a person, and ten times more for each tenfold in size: capture often comes with no unit.
double usualMillimetres(const Scene& scene) {
    const Pose pose = Rig(scene).pose({});
    Box joints;
    for (int node = 0; node < scene.nodes.size(); ++node) {
        if (scene.nodes.at(node).isBone)
            joints.add(originOf(pose.world[node]));
    }
    return std::pow(10, std::floor(std::log10(std::max(joints.diagonal() / 2, 1.0))));
}

Parameters reduceParameters(const Call& call) {
    const bool isFlat = call.state.scene.isFlat;
    const double usual = isFlat ? 0.1 : usualMillimetres(call.state.scene);
    return {scopeParameter(call.state, true),
            remembered({"tolerance",
                        Tr::tr("Tolerance"),
                        usual,
                        fineLengthUnitSymbol(call.state.scene),
                        {0.001, 1e9},
                        {usual / 20, usual * 100}}),
            hidden(remembered({"euler", Tr::tr("Turn quaternions into Euler curves"), !isFlat}), isFlat)};
}

NewState reduce(Call& call) {
    const Scene& scene = call.state.scene;
    const ReduceSettings settings{call.number("tolerance") * scene.fineLengthUnit(), call.flag("euler")};
    return inScope(call, [&](const Scope& scope) -> Result<Edited> {
        const Result<Reduction> reduction = reduceKeys(scene, scope, settings, call.progress);
        if (!reduction)
            return failure(reduction);
        const QString text = reductionText(*reduction, call.state.clip) + lockedNote(scene, scope);
        return reduction->keysAfter == reduction->keysBefore ? Result<Edited>(fail(text))
                                                             : Edited{reduction->scene, text};
    });
}

Parameters gaussianParameters(const Call& call) {
    const QString unit = call.state.activeClip().isTimed() ? Tr::tr("frames") : Tr::tr("%");
    return {scopeParameter(call.state, false),
            remembered({"width", Tr::tr("Width"), 1.5, unit, {0.05, 1000}, {0.2, 20}, 2})};
}

/// Samples in a second, or in the whole range of a control.
double sampleRate(const Clip& clip) {
    return clip.isTimed() ? clip.fps : clip.fullRange().length() / sampleStep(clip);
}

NewState gaussian(Call& call) {
    const Clip& clip = call.state.activeClip();
    const double steps = call.number("width") * (clip.isTimed() ? 1 : sampleRate(clip) / 100);
    return inScope(call, [&](const Scope& scope) { return smoothGaussian(call.state.scene, scope, steps); });
}

Parameters butterworthParameters(const Call& call) {
    const Clip& clip = call.state.activeClip();
    const double highest = std::max(0.49 * sampleRate(clip), 0.1);
    return {scopeParameter(call.state, false),
            {"cutoff",
             Tr::tr("Cutoff"),
             std::min(6.0, roundedTo(highest / 2, 1)),
             clip.isTimed() ? Tr::tr("Hz") : Tr::tr("waves"),
             {0.01, highest},
             {highest / 100, highest},
             2}};
}

NewState butterworth(Call& call) {
    const double cutoff = call.number("cutoff") / sampleRate(call.state.activeClip());
    return inScope(call, [&](const Scope& scope) { return smoothButterworth(call.state.scene, scope, cutoff); });
}

Parameters bakeParameters(const Call& call) {
    const Clip& clip = call.state.activeClip();
    Parameter step =
        lengthParameter(call.state, "step", Tr::tr("Step"), clip.isTimed() ? 1 : 10 * sampleStep(clip));
    step.limits.first = sampleStep(clip) / 20;
    step.slider = {sampleStep(clip), (clip.isTimed() ? 12 : 50) * sampleStep(clip)};
    return {scopeParameter(call.state, false), step};
}

NewState bake(Call& call) {
    return inScope(call,
                   [&](const Scope& scope) { return bakeKeys(call.state.scene, scope, call.number("step")); });
}

Parameters flipParameters(const Call& call) {
    return {scopeParameter(call.state, false),
            hidden(remembered({"close", Tr::tr("Keep spins between distant keys"), false}),
                   !call.state.activeClip().isTimed())};
}

NewState repairEulerFlips(Call& call) {
    const FlipSearch search = call.flag("close") ? FlipSearch::CloseKeys : FlipSearch::AllKeys;
    return inScope(call, [&](const Scope& scope) { return repairFlips(call.state.scene, scope, search); });
}

Parameters formParameters(const Call& call) {
    QStringList forms{Tr::tr("Euler, in the safest order")};
    for (int form = 0; form <= int(RotationForm::Spherical); ++form)
        forms.append(rotationFormLabel(RotationForm(form)));
    return {choice("nodes", Tr::tr("Apply to"), "nodes clip", {Tr::tr("Selected nodes"), Tr::tr("Whole clip")},
                   call.state.nodes.isEmpty() ? 1 : 0),
            remembered(choice("form", Tr::tr("Form"),
                              "safest xyz xzy yxz yzx zxy zyx axisAngle quaternion spherical", forms))};
}

/// Choice 0 is the safest Euler order, and the forms follow it.
NewState changeForms(Call& call) {
    const EditState& state = call.state;
    if (state.scene.isFlat)
        return fail(Tr::tr("a 2D node turns by one angle, which has no other form"));
    const QList<NodeId> nodes =
        call.index("nodes") == 0 ? editedNodes(state) : wholeClip(state.scene, state.clip).nodes();
    if (nodes.isEmpty())
        return fail(call.index("nodes") == 0 ? Tr::tr("no node is selected") : Tr::tr("this clip moves no node"));
    Edited edited{state.scene};
    QStringList changed;
    Status done;
    sweepNodes(edited.scene, nodes, [&](NodeId node) {
        if (!done || call.progress.isCancelled())
            return;
        const RotationForm form =
            call.index("form") == 0 ? safestEulerOrder(state.scene, node) : RotationForm(call.index("form") - 1);
        if (form == state.scene.nodes[node].rotationForm)
            return;
        done = changeRotationForm(edited.scene, node, form, KeyDensity::AsBefore);
        changed.append(state.scene.nodes[node].name);
    });
    if (call.progress.isCancelled())
        return cancelled();
    if (!done)
        return failure(done);
    if (changed.isEmpty())
        return fail(Tr::tr("the rotation has that form already"));
    edited.summary = Tr::tr("Rewrote the rotation of %1, in every clip. %2 keys became %3.")
                         .arg(quotedList(changed))
                         .arg(countContents(state.scene).keys)
                         .arg(countContents(edited.scene).keys);
    return call.finish(edited);
}

const RegisterCommands curveTools([](CommandList& all) {
    const auto tool = [](const char* id, const QString& label, const QString& help) {
        return EditCommand{id, label, help, needs::nothing, inMenu("tools/curves")};
    };
    all.add(tool("reduceKeys", Tr::tr("Reduce Keys"),
                 Tr::tr("Turns dense keys into few Bezier keys. On no frame does a joint or vertex move further "
                        "than the tolerance.")),
            reduceParameters, reduce);
    all.add(tool("smoothGaussian", Tr::tr("Smooth (Gaussian)"),
                 Tr::tr("Averages each key with those around it. It never overshoots, and it softens peaks.")),
            gaussianParameters, gaussian);
    all.add(
        tool("smoothButterworth", Tr::tr("Smooth (Butterworth)"),
             Tr::tr("Removes jitter that is faster than the cutoff, and keeps slower motion at its full size.")),
        butterworthParameters, butterworth);
    all.add(
        tool(
            "blendKeys", Tr::tr("Blend to Neighbours"),
            Tr::tr(
                "Slides the selected keys towards the value of the key before them (left) or after them (right).")),
        {{"amount", Tr::tr("Amount"), 0.0, Tr::tr("%"), {-100, 100}, {-100, 100}, 0}}, [](Call& call) {
            return call.finish(
                blendKeys(call.state.scene, call.state.clip, call.state.keys, call.number("amount") / 100));
        });
    all.add(tool("bakeKeys", Tr::tr("Bake Keys"), Tr::tr("Replaces curves with evenly spaced linear keys.")),
            bakeParameters, bake);
    all.add(tool("repairFlips", Tr::tr("Repair Euler Flips"),
                 Tr::tr("Makes rotations take the short way between keys. The pose on every key stays the same.")),
            flipParameters, repairEulerFlips);
    all.add(tool("changeRotationForm", Tr::tr("Change Rotation Form"),
                 Tr::tr("Rewrites a rotation in another Euler order, as a quaternion, or as an axis and angle. The "
                        "motion stays.")),
            formParameters, changeForms);
});

} // namespace
} // namespace keyloom
