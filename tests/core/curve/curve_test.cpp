#include "core/curve/evaluate.h"
#include "core/curve/handles.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

Q_DECLARE_METATYPE(keyloom::Curve)

namespace {

Curve segment(Interpolation mode, Point right, Point left, const CurveRules& rules = {}) {
    std::vector keys{bezierKey({0, 0}, {-2, 1}, right), bezierKey({10, 1}, left, {12, 4})};
    keys[0].toNext = keys[1].toNext = mode;
    return Curve(keys, rules);
}

Curve cycling(Cycle cycle) {
    return Curve::linear({5, 9, 15}, {1, 4, 2}, {.before = cycle, .after = cycle});
}

Point pointOf(const Row& row, const QString& frame, const QString& value) {
    return {row.value(frame).toDouble(), row.value(value).toDouble()};
}

double marginFor(Point expected) {
    return 1e-5 * std::max({1.0, std::abs(expected.input), std::abs(expected.value)});
}

} // namespace

class CurveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyFiniteKeysInOrderAreWellFormed() {
        using Limits = std::numeric_limits<double>;
        const std::vector<double> good{-Limits::max(), -1, 0, 0, Limits::denorm_min(), 1, Limits::max()};
        QVERIFY(Curve::linear(good, good).isWellFormed());
        for (std::size_t key = 0; key < good.size(); ++key) {
            std::vector<double> bad = good;
            for (const double number : {Limits::infinity(), -Limits::infinity(), Limits::quiet_NaN()}) {
                bad[key] = number;
                QVERIFY(!Curve::linear(bad, good).isWellFormed());
                QVERIFY(!Curve::linear(good, bad).isWellFormed());
            }
            bad[key] = key < 4 ? 2 : -2;
            QVERIFY(!Curve::linear(bad, good).isWellFormed());
            QVERIFY(Curve::linear(good, bad).isWellFormed());
        }
    }

    // The figures were measured in Blender 3.4.1, or follow by hand from the rules in docs/curves.md.
    void values_data() {
        QTest::addColumn<Curve>("curve");
        QTest::addColumn<double>("input");
        QTest::addColumn<double>("expected");
        using enum Interpolation;
        const CurveRules extend{.extrapolation = Extrapolation::Extend};
        QTest::newRow("no keys") << Curve() << 3.0 << 0.0;
        QTest::newRow("a step holds") << segment(Constant, {}, {}) << 9.99989 << 0.0;
        QTest::newRow("nearly on a key is on it") << segment(Constant, {}, {}) << 9.99991 << 1.0;
        QTest::newRow("linear ignores handles") << segment(Linear, {3, 9}, {7, 9}) << 2.5 << 0.25;
        QTest::newRow("flat thirds are smoothstep")
            << segment(Bezier, {10.0 / 3, 0}, {20.0 / 3, 1}) << 2.5 << 0.15625;
        QTest::newRow("handles on their keys are a line") << segment(Bezier, {0, 0}, {10, 1}) << 3.0 << 0.3;
        QTest::newRow("an over-long handle is shortened") << segment(Bezier, {25, 2}, {7, -1}) << 5.0 << 0.217952;
        QTest::newRow("the end holds") << segment(Bezier, {3, 0}, {7, 1}) << 99.0 << 1.0;
        QTest::newRow("a constant end does not extend") << segment(Constant, {}, {}, extend) << 20.0 << 1.0;
        QTest::newRow("a linear end extends its chord") << segment(Linear, {}, {}, extend) << -10.0 << -1.0;
        QTest::newRow("a Bezier end extends its handle") << segment(Bezier, {3, 0}, {7, 1}, extend) << 14.0 << 7.0;
        QTest::newRow("a later boundary takes the last key") << cycling({CycleMode::Repeat}) << 35.0 << 2.0;
        QTest::newRow("an earlier boundary takes the first key") << cycling({CycleMode::Repeat}) << -15.0 << 1.0;
        QTest::newRow("offset after") << cycling({CycleMode::Offset}) << 29.0 << 6.0;
        QTest::newRow("offset before") << cycling({CycleMode::Offset}) << -1.0 << 3.0;
        QTest::newRow("mirror after") << cycling({CycleMode::Mirror}) << 21.0 << 4.0;
        QTest::newRow("mirror before") << cycling({CycleMode::Mirror}) << 1.0 << 4.0;
        QTest::newRow("the second mirror runs forwards") << cycling({CycleMode::Mirror}) << 29.0 << 4.0;
        QTest::newRow("within the count") << cycling({CycleMode::Offset, 1}) << 19.0 << 5.0;
        QTest::newRow("past the count no offset stays") << cycling({CycleMode::Offset, 1}) << 29.0 << 2.0;

        const CurveRules control{.input = InputKind::Control, .extrapolation = Extrapolation::Extend};
        QTest::newRow("a control does not snap") << Curve::linear({0, 0.0001}, {0, 1}, control) << 0.00005 << 0.5;
        QTest::newRow("a lone equal pair is its mean") << Curve::linear({1, 1}, {2, 4}, control) << 1.0 << 3.0;
        QTest::newRow("equal keys give the first")
            << Curve::linear({0, 1, 1, 2}, {0, 2, 4, 4}, control) << 1.0 << 2.0;
        QTest::newRow("beyond equal keys is their mean")
            << Curve::linear({0, 1, 1}, {0, 2, 4}, control) << 5.0 << 3.0;
    }

    void values() {
        QFETCH(Curve, curve);
        QFETCH(double, input);
        QFETCH(double, expected);
        QCOMPARE_NEAR(valueAt(curve, input), expected, 1e-6);
    }

    void aBackwardHandleJumpsBesideItsKey() {
        const Curve curve = segment(Interpolation::Bezier, {-4, 2}, {7, -1});
        QCOMPARE(valueAt(curve, 0), 0.0);
        QCOMPARE_NEAR(valueAt(curve, 0.0002), 0.712, 1e-3);
    }

    void theValueRangeHoldsAnOvershoot() {
        // Both inner control points at 4 over ends at 0 peak at three quarters of that.
        const std::vector keys{bezierKey({0, 0}, {}, {3, 4}), bezierKey({9, 0}, {6, 4}, {})};
        QCOMPARE(valueRange(Curve(keys)), std::pair(0.0, 3.0));
    }

    void handlesAreWhereBlenderPutsThem() {
        QMap<int, QList<Row>> curves;
        for (const Row& row : readTable(dataPath("ani/handles.csv")))
            curves[row.value("curve").toInt()].append(row);
        QCOMPARE(curves.size(), 252);
        const QMap<QString, HandleType> types{
            {"VECTOR", HandleType::Vector}, {"AUTO", HandleType::Auto}, {"AUTO_CLAMPED", HandleType::AutoClamped}};
        for (const QList<Row>& rows : std::as_const(curves)) {
            const Row& first = rows.front();
            const Cycle cycle{first["ends"] == "CYCLES" ? CycleMode::Repeat : CycleMode::None};
            std::vector<Key> keys;
            for (const Row& row : rows)
                keys.push_back({pointOf(row, "frame", "value"),
                                Interpolation::Bezier,
                                {{}, types[row["type"]]},
                                {{}, types[row["type"]]}});
            placeHandles(
                keys,
                {.extrapolation = first["ends"] == "LINEAR" ? Extrapolation::Extend : Extrapolation::Hold,
                 .before = cycle,
                 .after = cycle,
                 .smoothing = first["smoothing"] == "NONE" ? Smoothing::None : Smoothing::ContinuousAcceleration});
            for (int index = 0; index < rows.size(); ++index) {
                for (const auto& [side, name] :
                     {std::pair(Side::Left, QString("left")), std::pair(Side::Right, QString("right"))}) {
                    const Point expected = pointOf(rows[index], name + "_frame", name + "_value");
                    const Point actual = keys[index].handle(side).at;
                    QVERIFY2(gap(actual.input, expected.input) <= marginFor({expected.input, 0}) &&
                                 gap(actual.value, expected.value) <= marginFor({0, expected.value}),
                             qPrintable(QString("curve %1, key %2: %3, not %4")
                                            .arg(first["curve"], text(index), text(actual), text(expected))));
                }
            }
        }
    }

    void alignedHandlesTurnAsInBlender() {
        const QList<Row> rows = readTable(dataPath("ani/handles_aligned.csv"));
        QVERIFY(rows.size() > 10);
        for (const Row& row : rows) {
            Key key = bezierKey(pointOf(row, "frame", "value"), pointOf(row, "left_frame_in", "left_value_in"),
                                pointOf(row, "right_frame_in", "right_value_in"));
            alignOppositeHandle(key, row["moved"] == "left" ? Side::Left : Side::Right);
            QCOMPARE_NEAR(key.left.at, pointOf(row, "left_frame", "left_value"), 1e-5);
            QCOMPARE_NEAR(key.right.at, pointOf(row, "right_frame", "right_value"), 1e-5);
        }
    }
};

QTEST_GUILESS_MAIN(CurveTest)
#include "curve_test.moc"
