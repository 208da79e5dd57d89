#include "core/edit/keys/curve_patcher.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <deque>

using namespace keyloom;
using namespace keyloom::test;

namespace {

constexpr std::size_t keyCount = 600;

Curve anyCurve(std::mt19937& random) {
    Curve curve = randomCurve(random, keyCount, 4, 0, 1);
    curve = setHandleType(curve, KeyMask(keyCount, true), HandleType(random() % 5));
    if (random() % 4 == 0)
        curve = Curve::linear(curve.arrays().inputs, curve.arrays().values);
    std::vector<Key> keys = curve.keys();
    for (auto tags = random() % 3 * 20; tags > 0; --tags)
        keys[random() % keyCount].isBreakdown = true;
    return Curve(keys, {.extrapolation = Extrapolation::Extend,
                        .after = {random() % 10 == 0 ? CycleMode::Repeat : CycleMode::None}});
}

/// One drag of some keys between `first` and `last`.
struct Drag {
    Shared<Curve> curve;
    std::size_t first = 0;
    std::size_t last = 0;
    KeyMask shifted = KeyMask(keyCount);
    KeyMask selected = KeyMask(keyCount);
    CurvePatcher patcher;

    PatchedKeys step(const KeyMap& map, TransformOptions options = {}) const {
        const double from = curve->inputs()[first];
        const double to = curve->inputs()[last];
        const auto [low, high] = std::minmax({from, to, map.inputOf(from), map.inputOf(to)});
        const auto [before, after] = reachOfEdit(*curve, low - 0.5, high + 0.5);
        return patcher.apply(curve, shifted, selected, {before, after},
                             [&](const Curve& part, const KeyMask& moved, const KeyMask& lifted) {
                                 return transformKeys(part, moved, lifted, map, options);
                             });
    }
};

Drag dragOf(const Curve& curve, std::size_t first, std::mt19937& random) {
    Drag drag{curve, first, first + 19};
    for (std::size_t key = drag.first; key <= drag.last; ++key) {
        drag.shifted[key] = key == drag.first || key == drag.last || random() % 4 != 0;
        drag.selected[key] = drag.shifted[key] && random() % 4 != 0;
    }
    return drag;
}

} // namespace

class CurvePatcherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStepIsExactlyTheEditOfTheWholeCurve() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 150; ++trial) {
            const std::size_t first = trial % 5 == 0 ? random() % 2 * (keyCount - 20) : random() % (keyCount - 20);
            const Drag drag = dragOf(anyCurve(random), first, random);
            // Views hold on to a few earlier steps, which must stay as they were.
            std::deque<std::pair<Shared<Curve>, Curve>> held;
            for (int step = 0; step < 20; ++step) {
                const KeyMap map{.offset = {random() % 4 == 0 ? 0 : double(random() % 400) / 2 - 100, 3},
                                 .scale = {std::array{1.0, 1.0, 0.1, 1.7, -1.0}[random() % 5], 2},
                                 .pivot = drag.curve->point(first)};
                const TransformOptions options{random() % 3 == 0, random() % 5 == 0};
                const PlacedKeys whole = transformKeys(*drag.curve, drag.shifted, drag.selected, map, options);
                const PatchedKeys patched = drag.step(map, options);
                QCOMPARE(patched.selected, whole.selected);
                QCOMPARE(patched.replaced, whole.replaced);
                held.emplace_back(patched.curve, whole.curve);
                for (const auto& [curve, expected] : held)
                    QVERIFY(*curve == expected);
                for (const std::size_t kept = random() % 4; held.size() > kept;)
                    held.pop_front();
            }
        }
    }

    void aStepTakesOverTheArraysOfOneThatNothingHolds() {
        std::mt19937 random(2);
        const Drag drag = dragOf(randomCurve(random, keyCount, 4, 0, 1), 300, random);
        const double* first = drag.step({{1, 1}}).curve->values().data();
        // Had they been freed, this would be likely to get their memory.
        const std::vector<double> other(keyCount);
        const PatchedKeys second = drag.step({{2, 1}});
        QVERIFY(other.data() != first);
        QCOMPARE(second.curve->values().data(), first);
        QVERIFY(drag.step({{3, 1}}).curve->values().data() != first);
    }

    void theLastStepOutlivesItsDrag() {
        std::mt19937 random(3);
        const Curve curve = randomCurve(random, keyCount, 4, 0, 1);
        const PatchedKeys last = dragOf(curve, 300, random).step({{1, 0}});
        QCOMPARE(last.curve->inputs()[300], curve.inputs()[300] + 1);
        QCOMPARE(last.curve->point(keyCount - 1), curve.point(keyCount - 1));
    }
};

QTEST_GUILESS_MAIN(CurvePatcherTest)
#include "curve_patcher_test.moc"
