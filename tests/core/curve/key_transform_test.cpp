#include "core/curve/easing.h"
#include "core/curve/evaluate.h"
#include "core/curve/handles.h"
#include "core/curve/holds.h"
#include "core/curve/key_mask.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

using Numbers = std::vector<double>;

/// The published formula of each family's ease in.
double easedIn(Easing easing, double t) {
    const double rest = (1 - t) * 2.75;
    switch (easing) {
    case Easing::Sine: return 1 - std::cos(t * pi / 2);
    case Easing::Exponential: return (std::exp2(10 * t) - 1) / 1023;
    case Easing::Circular: return 1 - std::sqrt(1 - t * t);
    case Easing::Back: return 2.70158 * t * t * t - 1.70158 * t * t;
    case Easing::Elastic: return std::exp2(10 * t - 10) * std::cos((1 - t) * 2 * pi / 0.3);
    case Easing::Bounce:
        return rest < 1 ? 1 - rest * rest
                        : (rest < 2 ? (rest - 1) * (2 - rest)
                                    : (rest < 2.5 ? (rest - 2) * (2.5 - rest) : (rest - 2.5) * (2.75 - rest)));
    default: return std::pow(t, int(easing) + 1);
    }
}

} // namespace

class KeyTransformTest : public QObject {
    Q_OBJECT

    const Curve m_steps = Curve::linear({0, 10, 20, 30}, {0, 4, 2, 6});
    const KeyMask m_inner{false, true, true, false};

private Q_SLOTS:
    void scalesAboutAPivot() {
        const PlacedKeys scaled = transformKeys(m_steps, m_inner, m_inner, {.scale = {3, 0.5}, .pivot = {10, 2}});
        QCOMPARE(scaled.curve.toArrays().inputs, (Numbers{0, 10, 30, 40}));
        QCOMPARE(scaled.curve.toArrays().values, (Numbers{0, 3, 6, 2}));
        QCOMPARE(scaled.selected, (KeyMask{false, true, false, true}));
    }

    void nothingChangesOutsideTheReachOfAnEdit() {
        std::mt19937 random(1);
        int bounded = 0;
        for (int trial = 0; trial < 300; ++trial) {
            // Automatic handles pull on their neighbours furthest.
            Curve curve = randomCurve(random, 300, 4, 0, 1);
            curve = setHandleType(curve, KeyMask(300, true), HandleType(random() % 5));
            if (trial % 10 == 0)
                curve = Curve::linear(curve.toArrays().inputs, curve.toArrays().values);
            curve = setRules(curve, {.extrapolation = Extrapolation::Extend,
                                     .after = {trial % 7 == 0 ? CycleMode::Repeat : CycleMode::None}});
            const std::size_t first = random() % 290;
            KeyMask moved(300);
            std::fill_n(moved.begin() + std::ptrdiff_t(first), 10, true);
            const double shift = double(random() % 200) / 2 - 50;
            const Curve after = transformKeys(curve, moved, moved, {{shift, 3}}).curve;
            const auto [low, high] = reachOfEdit(curve, curve.inputs()[first] + std::min(shift, 0.0),
                                                 curve.inputs()[first + 9] + std::max(shift, 0.0));
            bounded += high - low < 600 ? 1 : 0;
            for (double input = -100; input < 1500; input += 1.25)
                QVERIFY((input > low && input < high) || valueAt(after, input) == valueAt(curve, input));
        }
        QVERIFY(bounded > 100);
    }

    void keysThatRoundToOneFrameAreCounted() {
        const KeyMask all(4, true);
        const PlacedKeys scaled = transformKeys(m_steps, all, all, {.scale = {0.04, 1}}, {.roundsInputs = true});
        // From 0, 0.4, 0.8 and 1.2, of which the nearest to each frame stays.
        QCOMPARE(scaled.curve.toArrays().inputs, (Numbers{0, 1}));
        QCOMPARE(scaled.curve.values()[0], 0.0);
        QCOMPARE(scaled.replaced, 2U);
    }

    void aStepOfTwoKeysSurvivesAnyMove() {
        const Curve step = Curve::linear({0, 1, 1, 2}, {0, 0, 5, 5}, {.input = InputKind::Control});
        QCOMPARE(transformKeys(step, m_inner, m_inner, {{0.5, 0}}).curve.toArrays().inputs,
                 (Numbers{0, 1.5, 1.5, 2}));
        const KeyMask one{false, true, false, false};
        QCOMPARE(transformKeys(step, one, one, {{0, 1}}).curve.toArrays().values, (Numbers{0, 1, 5, 5}));
    }

    void duplicatesLeaveTheirKeys() {
        const PlacedKeys copied = transformKeys(m_steps, m_inner, m_inner, {{5, 0}}, {.duplicates = true});
        QCOMPARE(copied.curve.toArrays().values, (Numbers{0, 4, 4, 2, 2, 6}));
        QCOMPARE(copied.selected, (KeyMask{false, false, true, false, true, false}));
    }

    void aReversedCurvePlaysBackwards() {
        std::mt19937 random(4);
        Curve curve = moveHandle(randomCurve(random, 5, 10, 0, 5), 1, Side::Right, {18, 9});
        curve = setInterpolation(curve, {false, false, true, false, false}, Interpolation::Linear);
        const KeyMask all(5, true);
        const Curve reversed = transformKeys(curve, all, all, {.offset = {40, 0}, .scale = {-1, 1}}).curve;
        for (int frame = 0; frame <= 40; ++frame)
            QCOMPARE_NEAR(valueAt(reversed, frame), valueAt(curve, 40 - frame), 1e-9);
    }

    void aRippleStretchesItsSpanAndShiftsTheRest() {
        const Curve curve = Curve::linear({0, 10, 15, 20, 30}, {0, 4, 1, 2, 6});
        QCOMPARE(rippleKeys(curve, 10, 20, 10).toArrays().inputs, (Numbers{0, 10, 20, 30, 40}));
        QCOMPARE(rippleKeys(curve, 10, 20, -6).toArrays().inputs, (Numbers{0, 10, 12, 14, 24}));
        QCOMPARE(rippleKeys(curve, 15, 15, 3).toArrays().inputs, (Numbers{0, 10, 18, 23, 33}));
    }

    void aTagFollowsItsKey() {
        const KeyMask second{false, true, false, false};
        const Curve tagged = setBreakdown(m_steps, second, true);
        const Curve moved = insertKey(transformKeys(tagged, second, second, {{15, 0}}).curve, 5);
        QCOMPARE(moved.toArrays().breakdowns, (std::vector<std::uint8_t>{0, 0, 0, 1}));
        QCOMPARE(setBreakdown(tagged, second, false), m_steps);
    }

    /// The whole-curve solver is held against Blender elsewhere.
    void handlesPlacedNearAnEditAreThoseOfTheWholeCurve() {
        std::mt19937 random(9);
        for (int round = 0; round < 120; ++round) {
            Curve curve = randomCurve(random, 150, 4, 0, 5);
            const auto type = std::array{HandleType::Auto, HandleType::AutoClamped, HandleType::Vector}[round % 3];
            const Cycle cycle{round % 4 == 0 ? CycleMode::Repeat : CycleMode::None};
            curve = setRules(setHandleType(curve, KeyMask(150, true), type),
                             {.extrapolation = Extrapolation(round % 2), .before = cycle, .after = cycle});
            KeyMask mask(150);
            for (int key = 0; key < 3; ++key)
                mask[round % 5 == 0 ? 149 - key : random() % 150] = true;
            const Curve edited = round % 7 == 0
                                     ? deleteKeys(curve, mask)
                                     : transformKeys(curve, mask, mask, {{double(random() % 60) - 30, 1}}).curve;
            std::vector<Key> keys = edited.keys();
            placeHandles(keys, edited.rules());
            for (std::size_t key = 0; key < keys.size(); ++key) {
                QCOMPARE_NEAR(edited.handle(key, Side::Left), keys[key].left.at, 1e-9);
                QCOMPARE_NEAR(edited.handle(key, Side::Right), keys[key].right.at, 1e-9);
            }
        }
    }

    void easingsFollowTheirFormulas() {
        const Curve line = Curve::linear({10, 110}, {3, 5});
        for (int family = 0; family < easingCount; ++family) {
            const auto easing = Easing(family);
            const auto shape = [&](EasingEnd end, double t) {
                return (valueAt(easeKeys(line, {true, false}, easing, end).curve, 10 + 100 * t) - 3) / 2;
            };
            const double tolerance = easing == Easing::Elastic ? 0.03 : 0.01;
            for (int step = 1; step < 100; ++step) {
                const double t = step / 100.0;
                QCOMPARE_NEAR(shape(EasingEnd::In, t), easedIn(easing, t), tolerance);
                QCOMPARE_NEAR(shape(EasingEnd::Out, t), 1 - easedIn(easing, 1 - t), tolerance);
                QCOMPARE_NEAR(shape(EasingEnd::Both, t / 2), easedIn(easing, t) / 2, 0.04);
                QCOMPARE_NEAR(shape(EasingEnd::Both, 1 - t / 2), 1 - easedIn(easing, t) / 2, 0.04);
            }
        }
    }

    void anEasingLeavesTheSegmentsBesideIt() {
        const Curve curve = smoothCurve({{0, 0}, {10, 4}, {20, 5}, {30, 9}, {40, 10}, {50, 0}});
        const Curve eased =
            easeKeys(curve, {false, false, true, false, false, false}, Easing::Bounce, EasingEnd::Out).curve;
        QCOMPARE(eased.size(), 9U);
        for (const double frame : {5, 15, 35, 45})
            QCOMPARE_NEAR(valueAt(eased, frame), valueAt(curve, frame), 1e-9);
    }

    void masksAreSearchedAcrossWords() {
        KeyMask mask(200, true);
        mask.resize(130); // Leaves set bits past the end.
        std::fill(mask.begin(), mask.begin() + 64, false);
        mask[127] = false;
        QCOMPARE(runsOf(mask), (std::vector<std::pair<std::size_t, std::size_t>>{{64, 127}, {128, 130}}));
        QCOMPARE(countFlags(mask), 65U);
        QCOMPARE(findFlag(mask, false, 128), 130U);
    }

    void holdsAreWhereNothingMoves() {
        using Stretches = std::vector<std::pair<double, double>>;
        const Curve first = Curve::linear({0, 10, 20, 30, 40}, {1, 1, 1, 2, 2});
        const Curve second = Curve::linear({5, 8}, {0, 1});
        QCOMPARE(commonHolds(std::array{&first}, 0, 40), (Stretches{{0, 20}, {30, 40}}));
        QCOMPARE(commonHolds(std::array{&first, &second}, 0, 40), (Stretches{{0, 5}, {8, 20}, {30, 40}}));
        QVERIFY(
            !isHold(Curve(std::array{bezierKey({0, 1}, {0, 1}, {3, 2}), bezierKey({9, 1}, {6, 1}, {9, 1})}), 0));
    }
};

QTEST_GUILESS_MAIN(KeyTransformTest)
#include "key_transform_test.moc"
