#include "core/commands/registry.h"
#include "core/document/models/node_model.h"
#include "core/document/models/track_model.h"
#include "core/edit/keys/key_clipboard.h"
#include "core/edit/keys/keying.h"
#include "core/edit/keys/track_locks.h"
#include "core/scene/sprites.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <QAbstractItemModelTester>

using namespace keyloom;
using namespace keyloom::test;

namespace {

Scene spriteScene() {
    Scene scene = newFlatScene();
    for (const char* name : {"arm.L", "arm.R"}) {
        Node node = newFlatNode(name);
        node.sprite = Sprite();
        scene.nodes.add(node);
    }
    scene.clips = {{.name = "Wave", .range = {0, 29}, .wraps = true}};
    return scene;
}

/// Works a document as a restless user would.
class Monkey {
public:
    Monkey(Document& document, TrackModel& tracks) : m_document(document), m_tracks(tracks) {}

    void select() {
        const Scene& scene = m_document.scene();
        if (below(20) == 0)
            m_document.activateClip(below(int(scene.clips.size())));
        if (below(3) == 0 || state().nodes.isEmpty())
            m_document.selectNodes({scene.nodes.at(below(scene.nodes.size())).id});
        if (below(10) == 0)
            m_tracks.setFlag(someTracks(),
                             std::array{TrackModel::Pinned, TrackModel::Hidden, TrackModel::Solo}[below(3)],
                             below(4) == 0);
        if (below(20) == 0)
            m_tracks.setSearch(below(3) == 0 ? "o x" : "");
        KeySelection keys = allKeysOf(state(), someTracks());
        for (KeyMask& mask : keys)
            std::generate(mask.begin(), mask.end(), [&] { return below(4) == 0; });
        m_document.selectKeys(keys);
    }

    EditState edit() {
        const double input = below(30) * (state().activeClip().isTimed() ? 1 : 1 / 32.0);
        if (below(2) == 0)
            return editKeys(input);
        const Result<KeyChange> change = moveKeys(input);
        return change ? change->state : state();
    }

private:
    const EditState& state() const { return m_document.state(); }
    EditState after(const char* command, const Arguments& arguments) const {
        return findCommand(command)->run(m_document.context(), arguments).value().state;
    }
    int below(int limit) { return int(m_random() % unsigned(limit)); }
    QList<TrackId> someTracks() {
        QList<TrackId> tracks = m_tracks.tracksAt({});
        tracks.removeIf([&](TrackId) { return below(2) == 0; });
        return tracks;
    }

    Result<KeyChange> moveKeys(double input) {
        const KeyMap scale{.scale = {below(7) / 2.0 - 1, below(5) / 2.0 - 1}, .pivot = {input, 0}};
        const KeyMap shift{.offset = {input * (below(2) - 0.5), 0.1}};
        const std::optional<KeyRef> key = firstSelectedKey(state().keys);
        const QList<TrackId> tracks = someTracks();
        switch (key ? below(9) : 0) {
        case 0:
            return pasteKeys(state(), m_copied, below(2) == 0 ? tracks : QList<TrackId>(), input,
                             PasteMode(below(4)));
        case 1:
            return transformSelectedKeys(state(), [&](TrackId) { return shift; }, {.duplicates = below(4) == 0});
        case 2:
            return transformSelectedKeys(state(), [&](TrackId) { return scale; }, {.roundsInputs = below(2) == 0});
        case 3: return transformHandles(state(), {{*key, Side(below(2))}}, [&](TrackId) { return shift; });
        case 4: return reverseSelectedKeys(state());
        case 5: return rippleRetime(state(), tracks, rippleSpan(state(), tracks), shift.offset.input);
        case 6: return easeSelectedKeys(state(), Easing(below(easingCount)), EasingEnd(below(3)));
        case 7: return setSelectedValues(state(), input);
        default: m_copied = copyKeys(state()); return flipSelectedKeys(state());
        }
    }

    EditState editKeys(double input) {
        const NodeId node = state().nodes.front();
        const int markers = int(state().activeClip().markers.size());
        switch (below(16)) {
        case 0: return insertKeys(state(), someTracks(), input);
        case 1: return setSelectedInterpolation(state(), Interpolation(below(3)));
        case 2: return setSelectedHandleType(state(), HandleType(below(5)));
        case 3: return setSelectedBreakdown(state(), below(2) == 0);
        case 4: return keyWholeNodes(state(), {node}, {m_document.moment(), input});
        case 5: return setSmoothing(state(), someTracks(), Smoothing(below(2)));
        case 6: return setExtrapolation(state(), someTracks(), Extrapolation(below(2)), CycleMode(below(4)));
        case 7: return setCycle(state(), someTracks(), Side(below(2)), {CycleMode(below(4)), below(3)});
        case 8: return setLocked(state(), someTracks(), below(4) == 0);
        case 9: return setMuted(state(), someTracks(), below(4) == 0);
        case 10:
            return markers > 2 ? after("deleteMarker", {{"marker", below(markers)}})
                               : after("addMarker", {{"time", input}, {"name", "beat"}});
        case 11: return after("setPreviewRange", {{"first", input}, {"last", 12}});
        case 12: return after("renameNode", {{"node", node}, {"name", text(input)}});
        default: return deleteSelectedKeys(state());
        }
    }

    Document& m_document;
    TrackModel& m_tracks;
    std::mt19937 m_random{7};
    QByteArray m_copied;
};

/// What no edit may do; empty if it did none of it.
QString faultBetween(const EditState& before, const EditState& after) {
    for (const Track& track : before.activeClip().tracks) {
        if (track.isLocked && after.curve(track.id) != track.curve.get())
            return "a locked curve changed";
    }
    for (const Track& track : after.activeClip().tracks) {
        for (const TrackId linked : linkedTracks(after, track.id)) {
            if (!after.curve(linked) || after.curve(linked)->toArrays().inputs != track.curve->toArrays().inputs)
                return "the curves of a spherical rotation no longer share their keys";
        }
    }
    for (const auto& [id, mask] : after.keys.asKeyValueRange()) {
        if (!after.curve(id) || after.curve(id)->size() != mask.size())
            return "the selection does not fit its curve";
    }
    return unlessOk(validate(after.scene));
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thousandsUndoAndRedoExactlyUnderTheModelTester() {
        Document document;
        NodeModel nodes(document, NodeModel::Scope::Scene);
        NodeModel bones(document, NodeModel::Scope::Bones);
        TrackModel tracks(document);
        const std::array testers{QAbstractItemModelTester(&nodes), QAbstractItemModelTester(&bones),
                                 QAbstractItemModelTester(&tracks)};
        Monkey monkey(document, tracks);
        int steps = 0;
        for (const Scene& start : {load(dataPath("rigs/limb.glb")), randomHierarchy(3, 10, true),
                                   load(samplePath("landing_gear.obj")), spriteScene()}) {
            document.open(start, {});
            for (int step = 0; step < 1500; ++step) {
                monkey.select();
                const EditState after = monkey.edit();
                QVERIFY_NO_COMPLAINT(faultBetween(document.state(), after));
                document.edit("edit", after);
            }
            const Scene end = document.scene();
            steps += document.history().count();
            document.history().setIndex(0);
            QVERIFY(document.scene() == start && !document.isModified());
            document.history().setIndex(document.history().count());
            QVERIFY(document.scene() == end);
        }
        QVERIFY2(steps > 3000, qPrintable(QString::number(steps)));
    }
};

QTEST_GUILESS_MAIN(RandomEditsTest)
#include "random_edits_test.moc"
