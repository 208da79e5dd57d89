#include "tests/support/editor_fixture.h"
#include "widgets/curves/dope_sheet.h"
#include "widgets/timeline/time_slider.h"

#include <QDockWidget>

using namespace keyloom;
using namespace keyloom::test;

class DopeSheetTest : public QObject {
    Q_OBJECT

    using Numbers = EditorFixture::Numbers;
    std::unique_ptr<EditorFixture> m_ui;

    DopeSheet* sheet() const { return m_ui->find<DopeSheet>(); }
    const Clip& clip() const { return m_ui->document().state().activeClip(); }
    QPointF at(const char* row, double frame) const {
        return sheet()->pixelOf(EditorFixture::rowOf(m_ui->find<ChannelList>("sheetChannels"), row), frame);
    }
    QPointF onMarkers(double frame) const { return {at("Box", frame).x(), sheet()->height() - 8.0}; }

private Q_SLOTS:
    void initTestCase() {
        m_ui = std::make_unique<EditorFixture>();
        QCoreApplication::processEvents();
        m_ui->find<QDockWidget>("dopeSheet")->raise();
    }
    void cleanupTestCase() { m_ui.reset(); }

    void init() {
        m_ui->openBox();
        m_ui->click(sheet(), at("Box", 30));
    }

    void rowsAreLevelWithTheirNames() {
        const auto* list = m_ui->find<ChannelList>("sheetChannels");
        QCOMPARE(list->viewport()->mapToGlobal(QPoint()).y(), sheet()->mapToGlobal(QPoint(0, rulerHeight)).y());
    }

    void aSummaryKeyMovesAllBelowItAndNeverTheirValues() {
        m_ui->drag(sheet(), at("Summary", 40), at("Rotation Z", 33));
        QCOMPARE(m_ui->frames(), (Numbers{0, 10, 20, 33}));
        QCOMPARE(m_ui->frames(Channel::RotationZ), (Numbers{0, 33}));
        QCOMPARE(m_ui->values(), (Numbers{0, 4, 2, 0}));
        m_ui->click(sheet(), at("Location X", 33));
        m_ui->drag(sheet(), at("Location X", 33), at("Location X", 15));
        QCOMPARE(m_ui->frames(), (Numbers{0, 10, 15, 20}));
        QCOMPARE(m_ui->frames(Channel::RotationZ), (Numbers{0, 33}));
    }

    void boxesAndLassosSelectByRow() {
        m_ui->drag(sheet(), at("Location X", 15) - QPointF(0, 3), at("Location X", 41) + QPointF(0, 3));
        QCOMPARE(m_ui->selected(), (KeyMask{false, false, true, true}));
        QCOMPARE(m_ui->selected(Channel::RotationZ), KeyMask());
        m_ui->click(sheet(), at("Box", 0), Qt::ShiftModifier);
        QCOMPARE(m_ui->selected(Channel::RotationZ), (KeyMask{true, false}));
        const QPointF key = at("Location X", 10);
        m_ui->dragAlong(sheet(), {key + QPointF(-20, 8), key + QPointF(20, 8), key + QPointF(0, -9)},
                        Qt::RightButton, Qt::ControlModifier);
        QCOMPARE(m_ui->selected(), KeyMask(4, true));
    }

    void theGraphsCommandsWorkHereToo() {
        m_ui->type("as0.5");
        m_ui->key(Qt::Key_Return);
        QCOMPARE(m_ui->frames(), (Numbers{10, 15, 20, 30}));
        QCOMPARE(m_ui->values(), (Numbers{0, 4, 2, 0}));
        m_ui->doubleClick(sheet(), at("Box", 25));
        QCOMPARE(m_ui->curve().point(3), Point({25, 1}));
        QCOMPARE(m_ui->frames(Channel::RotationZ), (Numbers{10, 25, 30}));
        m_ui->type("x");
        QCOMPARE(m_ui->frames(Channel::RotationZ), (Numbers{10, 30}));
    }

    void aBarJoinsEqualKeys() {
        const auto brightness = [&] {
            return qGray(sheet()->grab().toImage().pixel(at("Location X", 23.3).toPoint() - QPoint(0, 2)));
        };
        const int plain = brightness();
        m_ui->click(sheet(), at("Location X", 20));
        m_ui->key(Qt::Key_D, Qt::ShiftModifier);
        m_ui->click(sheet(), at("Location X", 28));
        QCOMPARE(m_ui->values(), (Numbers{0, 4, 2, 2, 0}));
        QVERIFY(brightness() > plain + 25);
    }

    void markersAreAddedMovedNamedVisitedAndDeleted() {
        m_ui->document().setFrame(12);
        m_ui->type("m");
        m_ui->drag(sheet(), onMarkers(12), onMarkers(17));
        m_ui->whenAsked([](QWidget* dialog) {
            typeInto(dialog->findChild<QLineEdit*>(), "Contact");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        m_ui->doubleClick(sheet(), onMarkers(17));
        m_ui->activate();
        QCOMPARE(clip().markers, (QList<Marker>{{"Contact", 17}}));
        m_ui->document().setFrame(0);
        m_ui->key(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(m_ui->document().playhead(), 17.0);
        m_ui->key(Qt::Key_M, Qt::AltModifier);
        QVERIFY(clip().markers.isEmpty());
    }

    void aPreviewRangeIsDraggedInTheSheetOrOnTheSlider() {
        m_ui->type("p");
        m_ui->drag(sheet(), at("Box", 25), at("Box", 8));
        QCOMPARE(clip().previewRange, (Range{8, 25}));
        m_ui->key(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(m_ui->document().playhead(), 25.0);
        m_ui->key(Qt::Key_P, Qt::AltModifier);
        QVERIFY(!clip().previewRange);

        auto* slider = m_ui->find<TimeSlider>();
        const auto on = [&](double frame) { return QPointF(slider->axis().toPixel(frame), 5); };
        m_ui->drag(slider, on(5), on(15), Qt::LeftButton, Qt::ShiftModifier);
        m_ui->drag(slider, on(15), on(31));
        QCOMPARE(clip().previewRange, (Range{5, 31}));
    }

    void timeIsReadAndTypedInSeconds() {
        m_ui->key(Qt::Key_T, Qt::ControlModifier);
        m_ui->click(sheet(), at("Location X", 20));
        m_ui->type("g0.25");
        m_ui->key(Qt::Key_Return);
        QCOMPARE(m_ui->frames(), (Numbers{0, 10, 26, 40}));
        m_ui->enter(m_ui->find<QLineEdit>("frame"), "1,5");
        QCOMPARE(m_ui->document().playhead(), 36.0);
        m_ui->enter(m_ui->find<QLineEdit>("rangeLast"), "-1");
        QVERIFY_CONTAINS(m_ui->status(), "must end after it starts");
        QCOMPARE(m_ui->find<QLineEdit>("rangeLast")->text(), "1.667");
    }

    void thePlayheadStepsScrubsAndRunsBackwards() {
        m_ui->drag(sheet(), at("Box", 3), at("Box", 14), Qt::RightButton, Qt::ShiftModifier);
        QCOMPARE(m_ui->document().playhead(), 14.0);
        m_ui->key(Qt::Key_Up);
        m_ui->key(Qt::Key_Left);
        QCOMPARE(m_ui->document().playhead(), 19.0);
        m_ui->run("loopPlayback");
        m_ui->run("speed400");
        m_ui->key(Qt::Key_Space, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(!m_ui->window().playback().isPlaying());
        QCOMPARE(m_ui->document().playhead(), 0.0);
    }
};

QTEST_MAIN(DopeSheetTest)
#include "dope_sheet_test.moc"
