#include "core/edit/keys/key_clipboard.h"
#include "core/edit/keys/keying.h"
#include "core/edit/keys/track_locks.h"
#include "core/edit/posing/posing.h"
#include "core/scene/sprites.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

class KeyClipboardTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;
    EditState m_state;
    NodeId m_left{};
    NodeId m_right{};
    NodeId m_ball{};

    QByteArray copy(const QList<TrackId>& tracks, Range inputs = {0, 10}) const {
        EditState state = m_state;
        state.keys = keysIn(state, tracks, inputs);
        return copyKeys(state);
    }
    QString refusal(const QByteArray& copied, const QList<TrackId>& chosen = {}) const {
        const Result<KeyChange> pasted = pasteKeys(m_state, copied, chosen, 0, PasteMode::Merge);
        return pasted ? "it was pasted" : pasted.error().message;
    }

private Q_SLOTS:
    void init() {
        Scene scene{
            .clips = {{.name = "Walk", .range = {0, 40}}, {.name = "gear", .control = "gear", .range = {0, 1}}}};
        m_left = scene.nodes.add({.name = "hand.L"});
        m_right = scene.nodes.add({.name = "hand.R"});
        m_ball = scene.nodes.add({.name = "Ball", .rotationForm = RotationForm::Spherical});
        for (const Channel channel : {Channel::LocationX, Channel::LocationY, Channel::RotationZ})
            scene.clips[0].setCurve({m_left, channel}, Curve::linear({0, 10, 25, 40}, {1, 2, 3, 4}));
        for (int component = 0; component < 4; ++component)
            scene.clips[0].setCurve({m_ball, channelOf(Property::Rotation, component)},
                                    Curve::linear({0, 10}, {0.5, 0.5}));
        m_state = {scene, 0, {m_left}};
    }

    void theModesDifferInWhatBecomesOfOtherKeys() {
        const TrackId x{m_left, Channel::LocationX};
        const auto frames = [&](PasteMode mode) {
            return pasteKeys(m_state, copy({x}), {}, 20, mode)->state.curve(x)->toArrays().inputs;
        };
        QCOMPARE(frames(PasteMode::Merge), (Numbers{0, 10, 20, 25, 30, 40}));
        QCOMPARE(frames(PasteMode::Replace), (Numbers{0, 10, 20, 30, 40}));
        QCOMPARE(frames(PasteMode::Insert), (Numbers{0, 10, 20, 30, 36, 51}));
        QCOMPARE(noticeOf(*pasteKeys(m_state, copy({x}), {}, 15, PasteMode::Merge)),
                 "One key was replaced by another.");
    }

    void aMirroredPasteGoesToTheOtherSide() {
        const EditState state =
            pasteKeys(m_state, copy(tracksOfSelection(m_state)), {}, 0, PasteMode::Mirrored)->state;
        QCOMPARE(state.curve({m_right, Channel::LocationX})->toArrays().values, (Numbers{-1, -2}));
        QCOMPARE(state.curve({m_right, Channel::LocationY})->toArrays().values, (Numbers{1, 2}));
        QCOMPARE(state.curve({m_right, Channel::RotationZ})->toArrays().values, (Numbers{-1, -2}));
        QVERIFY(state.nodes.contains(m_right));
    }

    void oneCurveGoesToTheChosenChannelsAsPeopleReadIt() {
        const TrackId angle{m_left, Channel::RotationZ};
        const TrackId y{m_left, Channel::LocationY};
        const EditState state =
            pasteKeys(m_state, copy({{m_left, Channel::LocationX}}), {y, angle}, 50, PasteMode::Merge)->state;
        QCOMPARE(state.curve(y)->point(5), Point({60, 2}));
        QCOMPARE_NEAR(state.curve(angle)->values()[5], 2 * pi / 180, 1e-15);
    }

    void keysOfSeveralNodesFindThemByNameInAnotherFile() {
        EditState other;
        other.scene.nodes.add({.name = "Floor"});
        const NodeId hand = other.scene.nodes.add({.name = "hand.L"});
        const Result<KeyChange> pasted = pasteKeys(
            other, copy({{m_left, Channel::LocationX}, {m_ball, Channel::RotationW}}), {}, 5, PasteMode::Merge);
        QVERIFY_OK(pasted);
        QCOMPARE(pasted->state.curve({hand, Channel::LocationX})->toArrays().inputs, (Numbers{5, 15}));
        QVERIFY_CONTAINS(pasted->notice, "no node is named 'Ball'");
    }

    void aSphericalRotationIsCopiedWhole() {
        m_state.nodes = {m_ball};
        const TrackId w{m_ball, Channel::RotationW};
        const EditState state = pasteKeys(m_state, copy({w}), {w}, 20, PasteMode::Merge)->state;
        for (const TrackId id : linkedTracks(state, w))
            QCOMPARE(state.curve(id)->toArrays().inputs, (Numbers{0, 10, 20, 30}));
    }

    void spriteChannelsAreCopiedLikeAnyOther() {
        EditState flat{newFlatScene()};
        Node node = newFlatNode("Arm");
        node.sprite = Sprite();
        flat.nodes = {flat.scene.nodes.add(node)};
        flat = keyWholeNodes(flat, flat.nodes, {});
        const TrackId visible{flat.nodes[0], Channel::Visible};
        QCOMPARE(flat.curve(visible)->interpolation(0), Interpolation::Constant);
        flat.keys = allKeysOf(flat, {visible, {flat.nodes[0], Channel::TintAlpha}});
        QCOMPARE(pasteKeys(flat, copyKeys(flat), {}, 8, PasteMode::Merge)->state.curve(visible)->point(1),
                 Point({8, 1}));
        QVERIFY_CONTAINS(refusal(copyKeys(flat)), "'hand.L' has no channel Visible");
    }

    void whatDoesNotFitSaysWhy() {
        const TrackId x{m_left, Channel::LocationX};
        const QByteArray three = copy(tracksOfSelection(m_state));
        QVERIFY_CONTAINS(refusal({}), "no keys to paste");
        QVERIFY_CONTAINS(refusal(three.left(three.size() / 2)), "damaged");
        QVERIFY_CONTAINS(refusal(copy({{m_ball, Channel::RotationW}})), "that of 'hand.L' is \"Euler XYZ\"");
        QVERIFY_CONTAINS(refusal(copy({x, {m_left, Channel::LocationY}}), {{m_left, Channel::RotationZ}}),
                         "2 curves were copied");
        QVERIFY_CONTAINS(refusal(copy({x}), {{m_ball, Channel::RotationW}}), "spherical");
        m_state = setLocked(m_state, {x}, true);
        QVERIFY_CONTAINS(refusal(copy({x})), "Location X of 'hand.L' is locked");
        m_state.clip = 1;
        QVERIFY_CONTAINS(refusal(three), "on a control");
    }
};

QTEST_GUILESS_MAIN(KeyClipboardTest)
#include "key_clipboard_test.moc"
