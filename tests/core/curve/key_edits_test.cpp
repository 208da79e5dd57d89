#include "core/curve/evaluate.h"
#include "core/curve/key_transform.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

class KeyEditsTest : public QObject {
    Q_OBJECT

    const Curve m_hill = smoothCurve({{0, 0}, {12, 3}, {24, 0}});
    const KeyMask m_middle{false, true, false};

private Q_SLOTS:
    void aMovedKeyCarriesFreeHandles() {
        const std::vector keys{bezierKey({0, 0}, {-1, 1}, {2, 3}), bezierKey({10, 0}, {9, 0}, {11, 0})};
        const Curve moved = transformKeys(Curve(keys), {true, false}, {true, false}, {{4, 0.5}}).curve;
        QCOMPARE(moved.key(0), bezierKey({4, 0.5}, {3, 1.5}, {6, 3.5}));
        QCOMPARE(moved.key(1), keys[1]);
    }

    void automaticHandlesFollowTheNewGaps() {
        const Curve moved = transformKeys(m_hill, m_middle, m_middle, {{6, 0}}).curve;
        QCOMPARE_NEAR(moved.handle(1, Side::Left), Point({12, 3}), 1e-12);
        QCOMPARE_NEAR(moved.handle(1, Side::Right), Point({20, 3}), 1e-12);
    }

    void keysPassOneAnother() {
        const PlacedKeys moved = transformKeys(m_hill, m_middle, m_middle, {{20, 0}});
        QCOMPARE(moved.curve.toArrays().inputs, (std::vector<double>{0, 24, 32}));
        QCOMPARE(moved.selected, (KeyMask{false, false, true}));
    }

    void aKeyThatLandsOnAnotherReplacesIt() {
        const Curve moved = transformKeys(m_hill, m_middle, m_middle, {{12.005, 0}}).curve;
        QCOMPARE(moved.toArrays().values, (std::vector<double>{0, 3}));
    }

    void aDraggedAutomaticHandleBecomesAlignedAndTurnsItsPartner() {
        const Key key = moveHandle(m_hill, 1, Side::Right, {15, 7}).key(1);
        QCOMPARE(key.right, (Handle{{15, 7}, HandleType::Aligned}));
        // The partner was 4 long; it now points along (-3, -4).
        QCOMPARE_NEAR(key.left.at, Point({12 - 2.4, 3 - 3.2}), 1e-12);
    }

    void aDraggedVectorHandleBecomesFreeAndLeavesItsPartner() {
        const Key key =
            moveHandle(setHandleType(m_hill, m_middle, HandleType::Vector), 1, Side::Right, {15, 7}).key(1);
        QCOMPARE(key.right.type, HandleType::Free);
        QCOMPARE(key.left, (Handle{{8, 2}, HandleType::Vector}));
    }

    void aHandleStaysOnItsOwnSide() {
        QCOMPARE(moveHandle(m_hill, 1, Side::Right, {5, 7}).handle(1, Side::Right), Point({12, 7}));
    }

    void insertingKeepsTheShape() {
        for (unsigned seed = 0; seed < 50; ++seed) {
            std::mt19937 random(seed);
            Curve curve = randomCurve(random, 7, 10, 0, 5);
            if (seed % 2 == 1)
                curve = moveHandle(curve, 2, Side::Right, {45, 9}); // Over-long.
            const Curve inserted = insertKey(curve, 0.5 + seed * 1.19);
            QCOMPARE(inserted.size(), curve.size() + 1);
            for (int step = 0; step < 200; ++step)
                QCOMPARE_NEAR(valueAt(inserted, step * 0.3), valueAt(curve, step * 0.3), 1e-9);
        }
    }

    void settingAValueNearAKeyChangesThatKey() {
        const Curve keyed = setKey(m_hill, {12.009, 5});
        QCOMPARE(keyed.size(), 3U);
        QCOMPARE(keyed.point(1), Point({12, 5}));
    }

    void linearKeysStoreNoHandlesUntilOneIsBezier() {
        const Curve line = transformKeys(Curve::linear({0, 12, 24}, {0, 3, 0}), m_middle, m_middle, {{0, 1}}).curve;
        QVERIFY(line.handles().empty());
        QCOMPARE(setInterpolation(line, m_middle, Interpolation::Bezier).handle(1, Side::Right), Point({16, 4}));
    }

    void anEditedCurveComparesByItsKeysAlone() {
        const Curve lifted = transformKeys(m_hill, m_middle, m_middle, {{0, 1}}).curve;
        QVERIFY(lifted != m_hill);
        QVERIFY(lifted == Curve(lifted.keys(), lifted.rules()));
        QVERIFY(transformKeys(lifted, m_middle, m_middle, {{0, -1}}).curve == m_hill);
        QVERIFY(lifted != Curve::linear({0}, {0}));
    }

    void deletingLeavesTheOthers() {
        QCOMPARE(deleteKeys(m_hill, m_middle).toArrays().inputs, (std::vector<double>{0, 24}));
    }
};

QTEST_GUILESS_MAIN(KeyEditsTest)
#include "key_edits_test.moc"
