#include "core/base/number_text.h"
#include "core/edit/keys/key_commands.h"
#include "core/edit/tools/tool_fields.h"
#include "core/motion/curve_tools.h"
#include "core/motion/flips.h"
#include "core/motion/reduce.h"
#include "core/motion/rotation_forms.h"
#include "core/scene/clip_sweep.h"

#include <algorithm>
#include <cmath>

namespace keyloom {
namespace {

using Fields = QList<ToolField>;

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

Tool reduceTool() {
    const auto fields = [](const EditState& state, double) {
        const bool isFlat = state.scene.isFlat;
        const double usual = isFlat ? 0.1 : usualMillimetres(state.scene);
        Fields all{scopeField(state, true), remembered({"tolerance",
                                                        Tr::tr("Tolerance"),
                                                        usual,
                                                        isFlat ? Tr::tr("px") : Tr::tr("mm"),
                                                        {0.001, 1e9},
                                                        {usual / 20, usual * 100}})};
        if (!isFlat)
            all.append(flagField("euler", Tr::tr("Turn quaternions into Euler curves"), true));
        return all;
    };
    const auto run = [](const EditState& state, const ToolValues& values, const Progress& progress) {
        const ReduceSettings settings{
            values["tolerance"] * (state.scene.isFlat ? state.scene.metresPerUnit() : 0.001), values["euler"] != 0};
        return scopeOf(state, values).and_then([&](const Scope& scope) -> Result<Edited> {
            const Result<Reduction> reduction = reduceKeys(state.scene, scope, settings, progress);
            if (!reduction)
                return failure(reduction);
            const QString text = reductionText(*reduction, state.clip) + lockedNote(state.scene, scope);
            return reduction->keysAfter == reduction->keysBefore ? Result<Edited>(fail(text))
                                                                 : Edited{reduction->scene, text};
        });
    };
    return {"reduceKeys", Tr::tr("Reduce Keys"),
            Tr::tr("Turns dense keys into few Bezier keys. On no frame does a joint or vertex move further than "
                   "the tolerance."),
            fields, run};
}

Tool gaussianTool() {
    const auto fields = [](const EditState& state, double) {
        const bool isTimed = state.activeClip().isTimed();
        return Fields{scopeField(state, false), remembered({"width",
                                                            Tr::tr("Width"),
                                                            1.5,
                                                            isTimed ? Tr::tr("frames") : Tr::tr("%"),
                                                            {0.05, 1000},
                                                            {0.2, 20},
                                                            2})};
    };
    const auto run = [](const EditState& state, const ToolValues& values, const Progress&) {
        const Clip& clip = state.activeClip();
        const double steps =
            values["width"] * (clip.isTimed() ? 1 : clip.fullRange().length() / 100 / sampleStep(clip));
        return scopeOf(state, values).and_then([&](const Scope& scope) {
            return smoothGaussian(state.scene, scope, steps);
        });
    };
    return {"smoothGaussian", Tr::tr("Smooth (Gaussian)"),
            Tr::tr("Averages each key with those around it. It never overshoots, and it softens peaks."), fields,
            run};
}

Tool butterworthTool() {
    const auto stepsPerUnit = [](const Clip& clip) {
        return clip.isTimed() ? clip.fps : clip.fullRange().length() / sampleStep(clip);
    };
    const auto fields = [=](const EditState& state, double) {
        const Clip& clip = state.activeClip();
        const double highest = std::max(0.49 * stepsPerUnit(clip), 0.1);
        return Fields{scopeField(state, false),
                      {"cutoff",
                       Tr::tr("Cutoff"),
                       std::min(6.0, roundedTo(highest / 2, 1)),
                       clip.isTimed() ? Tr::tr("Hz") : Tr::tr("waves"),
                       {0.01, highest},
                       {highest / 100, highest},
                       2}};
    };
    const auto run = [=](const EditState& state, const ToolValues& values, const Progress&) {
        return scopeOf(state, values).and_then([&](const Scope& scope) {
            return smoothButterworth(state.scene, scope, values["cutoff"] / stepsPerUnit(state.activeClip()));
        });
    };
    return {"smoothButterworth", Tr::tr("Smooth (Butterworth)"),
            Tr::tr("Removes jitter that is faster than the cutoff, and keeps slower motion at its full size."),
            fields, run};
}

Tool blendTool() {
    const auto fields = [](const EditState&, double) {
        return Fields{{"amount", Tr::tr("Amount"), 0, Tr::tr("%"), {-100, 100}, {-100, 100}, 0}};
    };
    const auto run = [](const EditState& state, const ToolValues& values, const Progress&) {
        return blendKeys(state.scene, state.clip, state.keys, values["amount"] / 100);
    };
    return {
        "blendKeys", Tr::tr("Blend to Neighbours"),
        Tr::tr("Slides the selected keys towards the value of the key before them (left) or after them (right)."),
        fields, run};
}

Tool bakeTool() {
    const auto fields = [](const EditState& state, double) {
        const Clip& clip = state.activeClip();
        ToolField step = lengthField(state, "step", Tr::tr("Step"), clip.isTimed() ? 1 : 10 * sampleStep(clip));
        step.limits.first = sampleStep(clip) / 20;
        step.slider = {sampleStep(clip), (clip.isTimed() ? 12 : 50) * sampleStep(clip)};
        return Fields{scopeField(state, false), step};
    };
    const auto run = [](const EditState& state, const ToolValues& values, const Progress&) {
        return scopeOf(state, values).and_then([&](const Scope& scope) {
            return bakeKeys(state.scene, scope, values["step"]);
        });
    };
    return {"bakeKeys", Tr::tr("Bake Keys"), Tr::tr("Replaces curves with evenly spaced linear keys."), fields,
            run};
}

Tool flipTool() {
    const auto fields = [](const EditState& state, double) {
        Fields all{scopeField(state, false)};
        if (state.activeClip().isTimed())
            all.append(flagField("close", Tr::tr("Keep spins between distant keys"), false));
        return all;
    };
    const auto run = [](const EditState& state, const ToolValues& values, const Progress&) {
        return scopeOf(state, values).and_then([&](const Scope& scope) {
            return repairFlips(state.scene, scope,
                               values["close"] != 0 ? FlipSearch::CloseKeys : FlipSearch::AllKeys);
        });
    };
    return {"repairFlips", Tr::tr("Repair Euler Flips"),
            Tr::tr("Makes rotations take the short way between keys. The pose on every key stays the same."),
            fields, run};
}

/// Choice 0 is the safest Euler order, and the forms follow it.
Result<Edited> changeForms(const EditState& state, const ToolValues& values, const Progress& progress) {
    if (state.scene.isFlat)
        return fail(Tr::tr("a 2D node turns by one angle, which has no other form"));
    const QList<NodeId> nodes =
        values["nodes"] == 0 ? editedNodes(state) : wholeClip(state.scene, state.clip).nodes();
    if (nodes.isEmpty())
        return fail(values["nodes"] == 0 ? Tr::tr("no node is selected") : Tr::tr("this clip moves no node"));
    Edited edited{state.scene};
    QStringList changed;
    Status done;
    sweepNodes(edited.scene, nodes, [&](NodeId node) {
        if (!done || progress.isCancelled())
            return;
        const RotationForm form =
            values["form"] == 0 ? safestEulerOrder(state.scene, node) : RotationForm(values["form"] - 1);
        if (form == state.scene.nodes[node].rotationForm)
            return;
        done = changeRotationForm(edited.scene, node, form, KeyDensity::AsBefore);
        changed.append(state.scene.nodes[node].name);
    });
    if (progress.isCancelled())
        return cancelled();
    if (!done)
        return failure(done);
    if (changed.isEmpty())
        return fail(Tr::tr("the rotation has that form already"));
    edited.summary = Tr::tr("Rewrote the rotation of %1, in every clip. %2 keys became %3.")
                         .arg(quotedList(changed))
                         .arg(countContents(state.scene).keys)
                         .arg(countContents(edited.scene).keys);
    return edited;
}

Tool rotationFormTool() {
    const auto fields = [](const EditState& state, double) {
        QStringList forms{Tr::tr("Euler, in the safest order")};
        for (int form = 0; form <= int(RotationForm::Spherical); ++form)
            forms.append(rotationFormLabel(RotationForm(form)));
        return Fields{choiceField("nodes", Tr::tr("Apply to"), {Tr::tr("Selected nodes"), Tr::tr("Whole clip")},
                                  state.nodes.isEmpty() ? 1 : 0),
                      remembered(choiceField("form", Tr::tr("Form"), forms))};
    };
    return {"changeRotationForm", Tr::tr("Change Rotation Form"),
            Tr::tr("Rewrites a rotation in another Euler order, as a quaternion, or as an axis and angle. The "
                   "motion stays."),
            fields, changeForms};
}

} // namespace

QList<Tool> curveTools() {
    return {reduceTool(), gaussianTool(), butterworthTool(), blendTool(),
            bakeTool(),   flipTool(),     rotationFormTool()};
}

} // namespace keyloom
