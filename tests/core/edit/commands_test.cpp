#include "core/commands/registry.h"
#include "core/edit/keys/keying.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <QRegularExpression>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// An empty scene, and each sample with nothing selected, with a node, and with all its nodes and keys.
QList<EditContext> sampleContexts() {
    QList<EditContext> contexts{openingContext({})};
    for (const QString& path : {samplePath("playground.ani"), samplePath("landing_gear.obj"),
                                samplePath("pip.json"), dataPath("rigs/limb.glb")}) {
        EditContext context = contexts.emplace_back(openingContext(load(path)));
        EditState& state = context.state;
        state.nodes = {state.activeClip().tracks.constFirst().id.object};
        contexts.append(context);
        state.nodes.clear();
        for (const Node& node : state.scene.nodes)
            state.nodes.append(node.id);
        state.keys = allKeysOf(state, tracksOfSelection(state));
        contexts.append(context);
    }
    // A sequence with a camera and a sound, and its layer active.
    EditState& shot = contexts.emplace_back(openingContext(load(samplePath("shot.keyloom")))).state;
    shot.layer = shot.activeClip().layers.constFirst().id;
    shot.nodes = {shot.scene.nodes.find("Head")};
    return contexts;
}

QStringList signatureOf(const EditCommand& command, const EditContext& context) {
    QStringList words;
    for (const Parameter& parameter : command.parameters({context}))
        words.append(QString("%1:%2").arg(parameter.name).arg(parameter.value.index()));
    return words;
}

/// What is wrong with a result; empty for a sound state, or a refusal with a reason.
QString faultOf(const Result<EditResult>& result) {
    if (!result)
        return result.error().message.isEmpty() ? "it fails without a word" : "";
    const EditState& state = result->state;
    if (state.clip >= state.scene.clips.size() || (state.clip < 0 && !state.scene.clips.isEmpty()))
        return "the active clip is none of the scene's";
    if (!std::ranges::all_of(state.nodes, [&](NodeId node) { return state.scene.nodes.contains(node); }))
        return "a selected node is gone";
    return unlessOk(validate(state.scene));
}

} // namespace

/// The registry, as a script would use it: with no document.
class CommandsTest : public QObject {
    Q_OBJECT

    const QList<EditContext> m_contexts = sampleContexts();

    static EditContext slidingBox() {
        Scene scene{.clips = {{.name = "slide", .range = {0, 10}}}};
        scene.clips[0].setCurve({scene.nodes.add({.name = "box"}), Channel::LocationX},
                                Curve::linear({0, 10}, {0, 5}));
        return openingContext(scene);
    }

private Q_SLOTS:
    void everyLibrarysCommandsAreThere() {
        for (const char* id : {"moveKeys", "reduceKeys", "packImages", "setPartProperty", "fixProblem"})
            QVERIFY2(findCommand(id), id);
        QVERIFY(!findCommand("nothing"));
    }

    void everyCommandIsDescribed() {
        QSet<QString> ids;
        QSet<QString> actionNames;
        static const QRegularExpression identifier("^[a-z][A-Za-z]*$");
        for (const EditCommand& command : allCommands()) {
            const QByteArray id = command.id.toLatin1();
            QVERIFY2(identifier.match(command.id).hasMatch() && !ids.contains(command.id), id);
            QVERIFY2(!command.label.isEmpty() && !command.label.contains('&') && command.help.endsWith('.'), id);
            ids.insert(command.id);
            for (const MenuEntry& entry : command.menu) {
                QVERIFY2(!actionNames.contains(entry.name) && !entry.text.isEmpty(), id);
                actionNames.insert(entry.name);
            }
            QSet<QString> names;
            for (const Parameter& parameter : command.parameters({})) {
                QVERIFY2(!names.contains(parameter.name) && !parameter.label.isEmpty(), id);
                QVERIFY2(parameter.choices.size() == parameter.choiceLabels.size(), id);
                names.insert(parameter.name);
            }
            for (const EditContext& context : m_contexts)
                QCOMPARE(signatureOf(command, context), signatureOf(command, {}));
        }
    }

    void everyCommandRunsOrRefusesWithItsDefaultsAndFromEachMenuEntry() {
        const auto needsInput = [](const Parameter& parameter) {
            return parameter.isRequired || std::holds_alternative<Clipboard>(parameter.value);
        };
        QStringList idle;
        for (const EditCommand& command : allCommands()) {
            QList<Arguments> variants{{}};
            for (const MenuEntry& entry : command.menu)
                variants += entry.arguments.isEmpty() ? QList<Arguments>() : QList{entry.arguments};
            for (const Arguments& arguments : variants) {
                bool hasRun = false;
                for (const EditContext& context : m_contexts) {
                    const Result<EditResult> result = command.run(context, arguments);
                    QVERIFY_NO_COMPLAINT(faultOf(result).isEmpty() ? QString()
                                                                   : command.id + ": " + faultOf(result));
                    hasRun = hasRun || result;
                }
                if (!hasRun && std::ranges::none_of(command.parameters({}), needsInput))
                    idle.append(command.id);
            }
        }
        // These have nothing to work on: no marker, problem, morph target, offset, loose picture, art file, name
        // or constraint.
        idle.removeDuplicates();
        idle.sort();
        QCOMPARE(idle.join(' '),
                 "bakeConstraints changeMarker deleteMarker fixProblem keyWeights matchSwitches "
                 "moveMotionToControls offsetRange packImages pinLimb reloadArt removeConstraints renameClip "
                 "switchToFk switchToIk");
    }

    void nodesClipsAndChoicesMayComeByName() {
        const auto after = [](const char* id, const EditContext& context, const Arguments& arguments) {
            return findCommand(id)->run(context, arguments).value().state.scene;
        };
        QCOMPARE(after("renameNode", slidingBox(), {{"node", "box"}, {"name", "crate"}}).nodes.at(0).name, "crate");
        QVERIFY(after("loopClip", slidingBox(), {{"clip", "slide"}}).clips[0].wraps);
        const Scene baked = after("bakeKeys", slidingBox(), {{"scope", "clip"}, {"step", 5}});
        QCOMPARE(curveOf(baked, "box", Channel::LocationX).toArrays().values, (std::vector{0.0, 2.5, 5.0}));
    }

    void badArgumentsAreRefusedWithTheirReason() {
        const auto refusal = [](const char* id, const Arguments& arguments) {
            return unlessOk(findCommand(id)->run(slidingBox(), arguments));
        };
        const NodeId box = slidingBox().state.scene.nodes.at(0).id;
        QVERIFY_CONTAINS(refusal("bakeKeys", {{"stride", 2}}), "'bakeKeys' has no parameter 'stride'");
        QVERIFY_CONTAINS(refusal("bakeKeys", {{"step", "two"}}), "'Step' was given a value of the wrong type");
        QVERIFY_CONTAINS(refusal("bakeKeys", {{"step", infinity}}), "'Step' is not a finite number");
        QVERIFY_CONTAINS(refusal("blendKeys", {{"amount", 101}}), "'Amount' must be from -100 to 100");
        QVERIFY_CONTAINS(refusal("bakeKeys", {{"scope", "all"}}), "must be one of keys, nodes, clip");
        QVERIFY_CONTAINS(refusal("renameNode", {{"node", "crate"}, {"name", "a"}}), "'Node' does not fit");
        QVERIFY_CONTAINS(refusal("renameNode", {{"node", box}}), "nothing was given for 'Name'");
        QVERIFY_CONTAINS(refusal("deleteClip", {{"clip", ClipIndex{1}}}), "'Clip' does not fit");
        QVERIFY_CONTAINS(refusal("changeLight", {}), "'Light' does not fit");
        QVERIFY_CONTAINS(refusal("setTexture", {{"parts", QList{0}}}), "'Parts' does not fit");
        QVERIFY_CONTAINS(refusal("setChannels", {{"values", ChannelValues{{{box, Channel::TintRed}, 1}}}}),
                         "'Values' does not fit");
        QVERIFY_CONTAINS(refusal("replaceScene", {{"scene", Opaque{1}}}), "'Scene' does not fit");
        QVERIFY_CONTAINS(refusal("packImages", {}), "this is for 2D scenes");
    }

    void aPoseUnderALayerIsKeyedAsItIsSeen_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("blend");
        for (const int mode : {0, 1}) {
            for (const int blend : {0, 1, 2})
                QTest::addRow("mode %d, blend %d", mode, blend) << mode << blend;
        }
    }
    void aPoseUnderALayerIsKeyedAsItIsSeen() {
        QFETCH(const int, mode);
        QFETCH(const int, blend);
        EditContext context = openingContext(openModelScene());
        Scene& scene = context.state.scene;
        scene.clips[0].layers[0].mode = LayerMode(mode);
        scene.clips[0].layers[0].rotationBlend = RotationBlend(blend);
        context.posing = {{0, 10}, 10};
        const NodeId upper = scene.nodes.find("Upper");
        const ChannelValues wanted{{{scene.nodes.find("Lower"), Channel::LocationX}, 3},
                                   {{upper, Channel::RotationZ}, 0.5}};
        const Result<EditResult> typed = findCommand("setChannels")->run(context, {{"values", wanted}});
        QVERIFY_OK(typed);
        QVERIFY(typed->state.unkeyed.isEmpty());
        const Rig rig(typed->state.scene);
        for (const auto& [id, value] : wanted.asKeyValueRange())
            QCOMPARE_NEAR(rig.value(id, {0, 10}), value, 1e-9);

        // Keying a pose as it stands moves nothing.
        context.state.nodes = {upper, scene.nodes.find("Lower")};
        context.posing = {{0, 5}, 5};
        const Result<EditResult> held = findCommand("keyPose")->run(context);
        QVERIFY_OK(held);
        const int lower = scene.nodes.indexOf(context.state.nodes.back());
        QVERIFY(isNear(Rig(held->state.scene).world(lower, {0, 5}), Rig(scene).world(lower, {0, 5}), 1e-9));
    }

    void aChannelThatALayerOverridesTakesNoKeyAndSaysSo() {
        EditContext context = openingContext(openModelScene());
        context.state.scene.clips[0].layers[0].mode = LayerMode::Replace;
        const ChannelValues wanted{{{context.state.scene.nodes.find("Lower"), Channel::LocationX}, 3}};
        const Result<EditResult> typed = findCommand("setChannels")->run(context, {{"values", wanted}});
        QVERIFY_OK(typed);
        QVERIFY(typed->state.scene == context.state.scene);
        QVERIFY_CONTAINS(typed->report.message, "A layer overrides Location X of 'Lower'");
    }

    void aCancelledCommandFails() {
        EditContext context = slidingBox();
        context.state.nodes = {context.state.scene.nodes.at(0).id};
        const Progress progress;
        QVERIFY_OK(findCommand("keyPose")->run(context, {}, progress));
        progress.cancel();
        QVERIFY_CONTAINS(unlessOk(findCommand("keyPose")->run(context, {}, progress)), "cancelled");
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
