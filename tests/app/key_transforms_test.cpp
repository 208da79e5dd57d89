#include "core/curve/evaluate.h"
#include "tests/support/editor_fixture.h"

#include <QLabel>

using namespace keyloom;
using namespace keyloom::test;

class KeyTransformsTest : public QObject {
    Q_OBJECT

    using Numbers = EditorFixture::Numbers;
    std::unique_ptr<EditorFixture> m_ui;

    CurveCanvas* canvas() const { return m_ui->canvas(); }
    QPointF at(double frame, double value) const { return m_ui->pixelOf({frame, value}); }
    double valuePerPixel() const { return -1 / canvas()->view().value.pixelsPerUnit; }
    void selectInnerKeys() const { m_ui->drag(canvas(), at(5, 4.2), at(25, 1)); }
    /// Starts a transform with its key, types into it and confirms.
    void typed(const char* keys) const {
        m_ui->type(keys);
        m_ui->key(Qt::Key_Return);
    }
    void makeBezier() const {
        m_ui->key(Qt::Key_A);
        m_ui->run("bezier");
        m_ui->key(Qt::Key_A, Qt::AltModifier);
    }
    QPointF handle(std::size_t key, Side side) const {
        return canvas()->graph().pixelOf(HandleRef{{canvas()->tracks().constFirst(), key}, side});
    }

private Q_SLOTS:
    void initTestCase() { m_ui = std::make_unique<EditorFixture>(); }
    void cleanupTestCase() { m_ui.reset(); }

    void init() {
        m_ui->openBox();
        m_ui->showChannel("Location X");
        m_ui->click(canvas(), at(35, 3.5));
    }

    void aLassoTakesOnlyWhatItEncloses() {
        // The box round this triangle would hold (20, 2) too.
        const QList<QPointF> triangle{at(7, 4.4), at(22, 4.4), at(7, 1.5)};
        m_ui->dragAlong(canvas(), triangle, Qt::RightButton, Qt::ControlModifier);
        QCOMPARE(m_ui->selected(), (KeyMask{false, true, false, false}));
        m_ui->key(Qt::Key_I, Qt::ControlModifier);
        m_ui->run("lassoKeys");
        m_ui->dragAlong(canvas(), triangle, Qt::LeftButton, {});
        QCOMPARE(m_ui->selected(), (KeyMask{false, true, false, false}));
    }

    void curvesColumnsAndSidesAreSelected() {
        m_ui->click(canvas(), at(30, 1));
        QCOMPARE(m_ui->selected(), KeyMask(4, true));
        m_ui->document().setFrame(15);
        m_ui->type("]");
        QCOMPARE(m_ui->selected(), (KeyMask{false, false, true, true}));
        m_ui->showChannel("Summary");
        m_ui->click(canvas(), at(40, 180), Qt::AltModifier);
        QCOMPARE(m_ui->selected(), (KeyMask{false, false, false, true}));
        QCOMPARE(m_ui->selected(Channel::RotationZ), (KeyMask{false, true}));
    }

    void gMovesUntilAClickAndARightClickCancels() {
        selectInnerKeys();
        m_ui->type("gx");
        QVERIFY_CONTAINS(m_ui->find<QLabel>("hint")->text(), "Shift: fine");
        m_ui->click(canvas(), at(28, 3));
        QCOMPARE(m_ui->frames(), (Numbers{0, 13, 23, 40}));
        QCOMPARE(m_ui->values(), (Numbers{0, 4, 2, 0}));
        m_ui->type("g");
        m_ui->press(canvas(), at(5, 1), Qt::RightButton);
        m_ui->release(canvas(), at(5, 1), Qt::RightButton);
        QCOMPARE(m_ui->frames(), (Numbers{0, 13, 23, 40}));
        QCOMPARE(m_ui->document().history().count(), 1);
    }

    void shiftSlowsAMoveToATenth() {
        m_ui->click(canvas(), at(20, 2));
        m_ui->type("gy");
        m_ui->move(canvas(), at(20, 2).toPoint() - QPoint(0, 50), Qt::ShiftModifier);
        m_ui->key(Qt::Key_Return);
        QCOMPARE_NEAR(m_ui->curve().point(2), Point({20, 2 + 5 * valuePerPixel()}), 1e-6);
    }

    void numbersAreTypedWithEitherDecimalMark() {
        selectInnerKeys();
        typed("g2,5");
        typed("gy-0.5");
        m_ui->type("g-1");
        m_ui->key(Qt::Key_Tab);
        typed("3");
        QCOMPARE(m_ui->frames(), (Numbers{0, 11.5, 21.5, 40}));
        QCOMPARE(m_ui->values(), (Numbers{0, 6.5, 4.5, 0}));
    }

    void whatIsNotAFiniteNumberCannotBeConfirmed() {
        selectInnerKeys();
        for (const char* keys : {"g1..2", "g1e999", "s1e300"}) {
            typed(keys);
            QVERIFY(m_ui->document().gestureStart());
            m_ui->key(Qt::Key_Escape);
            QVERIFY_CONTAINS(m_ui->status(), keys[0] == 'g' ? "not a finite number" : "too large");
        }
        QCOMPARE(m_ui->document().history().count(), 0);
    }

    void scalingFollowsThePointerAboutTheCentre() {
        selectInnerKeys();
        m_ui->type("sx");
        m_ui->click(canvas(), at(35, 1));
        QCOMPARE(m_ui->frames(), (Numbers{0, 5, 25, 40}));
        QCOMPARE(m_ui->values(), (Numbers{0, 4, 2, 0}));
    }

    void eachPivotHoldsItsOwnPoint() {
        m_ui->document().setFrame(16);
        const std::array<std::tuple<const char*, Point, Point>, 4> cases{{{"pivotCentre", {5, 5}, {25, 1}},
                                                                          {"pivotPlayhead", {4, 8}, {24, 4}},
                                                                          {"pivotFirstKey", {10, 4}, {30, 0}},
                                                                          {"pivotLastKey", {5, 5}, {20, 2}}}};
        selectInnerKeys();
        for (const auto& [pivot, first, second] : cases) {
            m_ui->run(pivot);
            typed(pivot == std::get<0>(cases[3]) ? "s1.5" : "s2");
            QCOMPARE(m_ui->curve().point(1), first);
            QCOMPARE(m_ui->curve().point(2), second);
            m_ui->key(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void aKeyThatIsLandedOnIsReported() {
        m_ui->drag(canvas(), at(10, 4), at(20, 4));
        QCOMPARE(m_ui->frames(), (Numbers{0, 20, 40}));
        QVERIFY_CONTAINS(m_ui->status(), "One key was replaced");
    }

    void duplicateReverseNudgeAndRipple() {
        selectInnerKeys();
        m_ui->key(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(m_ui->values(), (Numbers{0, 2, 4, 0}));
        m_ui->key(Qt::Key_D, Qt::ShiftModifier);
        typed("14");
        QCOMPARE(m_ui->frames(), (Numbers{0, 10, 20, 24, 34, 40}));
        m_ui->key(Qt::Key_Right, Qt::AltModifier);
        m_ui->key(Qt::Key_T, Qt::ShiftModifier);
        m_ui->click(canvas(), at(30, 1));
        QCOMPARE(m_ui->frames(), (Numbers{0, 10, 20, 25, 40, 45}));
    }

    void keysArePastedAtThePlayheadAndIntoOtherChannels() {
        selectInnerKeys();
        m_ui->key(Qt::Key_C, Qt::ControlModifier);
        m_ui->document().setFrame(25);
        m_ui->key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(m_ui->frames(), (Numbers{0, 10, 20, 25, 35, 40}));
        m_ui->showChannel("Rotation Z");
        m_ui->key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE_NEAR(m_ui->curve(Channel::RotationZ).point(1), Point({25, 4 * pi / 180}), 1e-12);
        m_ui->selectNode("Still");
        m_ui->hover(canvas(), {100, 100});
        m_ui->key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(curveOf(m_ui->document().scene(), "Still", Channel::LocationX).toArrays().values,
                 (Numbers{-4, -2}));
    }

    void aHandleFollowsThePointerExactly() {
        makeBezier();
        const QPointF from = handle(1, Side::Right);
        m_ui->drag(canvas(), from.toPoint(), from.toPoint() + QPoint(17, 23));
        QVERIFY(QLineF(handle(1, Side::Right), from + QPointF(17, 23)).length() < 1e-4);
        QCOMPARE(m_ui->curve().point(1), Point({10, 4}));
    }

    void aBoxWithNoKeyTakesHandlesWhichScaleAboutTheirKeys() {
        makeBezier();
        const Point reach = m_ui->curve().handle(2, Side::Left) - Point{20, 2};
        m_ui->drag(canvas(), at(12, 4.4), at(18, 1));
        QCOMPARE(canvas()->context().handles().size(), 2);
        typed("s0.5");
        QCOMPARE_NEAR(m_ui->curve().handle(1, Side::Right), Point({10 + 10.0 / 6, 4}), 1e-9);
        QCOMPARE_NEAR(m_ui->curve().handle(2, Side::Left), Point({20, 2}) + reach * 0.5, 1e-9);
        m_ui->run("handlesVector");
        QCOMPARE(m_ui->curve().key(1).right.type, HandleType::Vector);
        QCOMPARE(m_ui->curve().key(1).left.type, HandleType::Aligned);
    }

    void aKeyGoesToThePointerAndCanBeTaggedAndEased() {
        m_ui->press(canvas(), at(30, 3), Qt::RightButton, Qt::ControlModifier);
        m_ui->release(canvas(), at(30, 3), Qt::RightButton, Qt::ControlModifier);
        QCOMPARE_NEAR(m_ui->curve().point(3), Point({30, 3}), valuePerPixel());
        m_ui->type("r");
        QVERIFY(m_ui->curve().isBreakdown(3));
        m_ui->click(canvas(), at(0, 0));
        m_ui->run("easeInCubic");
        QCOMPARE_NEAR(valueAt(m_ui->curve(), 5), 0.5, 1e-9);
    }

    void theKeyPanelSetsExactNumbers() {
        makeBezier();
        m_ui->click(canvas(), at(10, 4));
        m_ui->enter(m_ui->find<QLineEdit>("keyInput"), "12");
        m_ui->enter(m_ui->find<QLineEdit>("rightHandleInput"), "17,25");
        m_ui->enter(m_ui->find<QLineEdit>("rightHandleValue"), "0.1");
        QCOMPARE(m_ui->curve().point(1), Point({12, 4}));
        QCOMPARE(m_ui->curve().handle(1, Side::Right), Point({17.25, 0.1}));
    }

    void aControlsKeysMoveByRoundValues() {
        Scene scene{.clips = {{.name = "gear", .control = "gear", .range = {0, 1}}}};
        scene.clips[0].setCurve({scene.nodes.add({.name = "Box"}), Channel::LocationX},
                                Curve::linear({0, 0.5, 1}, {0, 4, 1}, {.input = InputKind::Control}));
        m_ui->openScene(scene);
        m_ui->drag(canvas(), at(0.5, 4), at(0.75, 4));
        typed("gy1");
        QCOMPARE(m_ui->curve().point(1), Point({0.75, 5}));
    }
};

QTEST_MAIN(KeyTransformsTest)
#include "key_transforms_test.moc"
