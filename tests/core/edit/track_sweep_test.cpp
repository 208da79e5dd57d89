#include "core/commands/registry.h"
#include "core/edit/keys/key_clipboard.h"
#include "core/edit/keys/keying.h"
#include "core/edit/posing/posing.h"
#include "core/motion/range_edits.h"
#include "core/motion/rotation_forms.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

constexpr int nodeCount = 600;

/// Node `n` has one key, of the value `n`, on its Y location. Every second node is selected, the last first.
EditState crowd() {
    EditState state{{.clips = {{.range = {0, 10}}}}, 0};
    for (int index = 0; index < nodeCount; ++index) {
        const NodeId node = state.scene.nodes.add({.name = QString::number(index)});
        state.scene.clips[0].setCurve({node, Channel::LocationY}, Curve(std::array{Key{{0, double(index)}}}));
        if (index % 2 == 1 && index < nodeCount - 10)
            state.nodes.prepend(node);
    }
    return state;
}

QList<TrackId> idsOf(const EditState& state) {
    QList<TrackId> ids;
    for (const Track& track : state.activeClip().tracks)
        ids.append(track.id);
    return ids;
}

} // namespace

/// Edits of hundreds of tracks take another way than those of a few.
class TrackSweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void newTracksGoBetweenTheOldOnesAndCanBeRemoved() {
        const EditState before = crowd();
        const QList<TrackId> tracks = tracksOfProperty(before, Property::Location);
        const EditState keyed = keyTracks(before, tracks, {{0, 5}, 5});
        QList<TrackId> expected;
        for (const Node& node : before.scene.nodes) {
            const bool isKeyed = before.nodes.contains(node.id);
            for (const Channel channel : {Channel::LocationX, Channel::LocationY, Channel::LocationZ}) {
                if (isKeyed || channel == Channel::LocationY)
                    expected.append({node.id, channel});
            }
            const Curve& height = *keyed.curve({node.id, Channel::LocationY});
            QCOMPARE(height.point(height.size() - 1), Point(isKeyed ? 5 : 0, node.name.toDouble()));
        }
        QCOMPARE(idsOf(keyed), expected);
        QVERIFY(unkeyTracks(keyed, tracks, {{0, 5}, 5}).scene == before.scene);
    }

    void pastingGivesBackTheKeysThatWereDeleted() {
        EditState before = crowd();
        QList<TrackId> tracks;
        for (const NodeId node : std::as_const(before.nodes))
            tracks.prepend({node, Channel::LocationY});
        before.keys = allKeysOf(before, tracks);
        const EditState emptied = deleteSelectedKeys(before);
        QCOMPARE(idsOf(emptied).size(), nodeCount - tracks.size());
        QVERIFY(pasteKeys(emptied, copyKeys(before), {}, 0, PasteMode::Merge)->state.scene == before.scene);
    }

    void manyRotationsChangeFormAsEachWouldAlone() {
        EditState before = crowd();
        before.scene.clips.append({.name = "second", .range = {0, 10}});
        for (const Node& node : before.scene.nodes)
            before.scene.clips[node.name.toInt() % 3 == 0 ? 1 : 0].setCurve(
                {node.id, Channel::RotationZ}, Curve(std::array{Key{{0, 0}}, Key{{10, 1}}}));
        Scene expected = before.scene;
        for (const NodeId node : std::as_const(before.nodes))
            QVERIFY_OK(changeRotationForm(expected, node, RotationForm::Quaternion, KeyDensity::AsBefore));
        const Result<EditResult> edited =
            findCommand("changeRotationForm")->run({before}, {{"nodes", "nodes"}, {"form", "quaternion"}});
        QVERIFY_OK(edited);
        QVERIFY(edited->state.scene == expected);
    }

    void manyNodesAreOffsetAsEachWouldBeAlone() {
        const EditState before = crowd();
        const Offset offset{.move = {1, 2, 3}};
        const Falloff falloff{{4, 6}, 2};
        Scene expected = before.scene;
        for (const NodeId node : before.nodes)
            expected = offsetRange(expected, 0, {node}, offset, falloff)->scene;
        QCOMPARE(expected.clips[0].tracks.size(), nodeCount + 2 * before.nodes.size());
        QVERIFY(offsetRange(before.scene, 0, before.nodes, offset, falloff)->scene == expected);
    }

    void aSceneWithNoClipIsPosedAndKeyed() {
        EditState before = crowd();
        before.scene.clips = {};
        before.clip = -1;
        ChannelValues values;
        for (const NodeId node : std::as_const(before.nodes))
            values.insert({node, Channel::LocationY}, -1);
        const EditState posed = setChannels(before, values, {});
        for (const NodeId node : std::as_const(before.nodes))
            QCOMPARE(posed.scene.nodes[node].rest.location.y, -1.0);
        QCOMPARE(idsOf(keyTracks(before, values.keys(), {})), values.keys());
    }

    void aPoseThatSetsNoKeyLeavesTheTracksShared() {
        const EditState before = crowd();
        ChannelValues values;
        for (const NodeId node : before.nodes)
            values.insert({node, Channel::LocationY}, -1);
        const EditState posed = setChannels(before, values, {{0, 5}, 5});
        QCOMPARE(posed.unkeyed, values);
        QVERIFY(posed.activeClip().tracks.isSharedWith(before.activeClip().tracks));
    }
};

QTEST_GUILESS_MAIN(TrackSweepTest)
#include "track_sweep_test.moc"
