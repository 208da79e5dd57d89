#include "core/curve/evaluate.h"
#include "core/scene/sprites.h"
#include "tests/support/editor_fixture.h"

#include <numeric>

using namespace keyloom;
using namespace keyloom::test;

class ChannelViewsTest : public QObject {
    Q_OBJECT

    using Numbers = EditorFixture::Numbers;
    std::unique_ptr<EditorFixture> m_ui;

    CurveCanvas* canvas() const { return m_ui->canvas(); }
    QPointF at(double frame, double value) const { return m_ui->pixelOf({frame, value}); }
    QList<Channel> shown() const {
        QList<Channel> channels;
        for (const TrackId id : canvas()->tracks())
            channels.append(id.channel);
        return channels;
    }
    /// How much redder than blue the reddest pixel near a place is; Location X is red, on a blue-grey ground.
    int rednessNear(QPointF place, int reach = 5) const {
        const QImage picture = canvas()->grab().toImage();
        int most = -255;
        for (int x = -reach; x <= reach; ++x) {
            for (int y = -3; y <= 3; ++y) {
                const QColor colour = picture.pixelColor(place.toPoint() + QPoint(x, y));
                most = std::max(most, colour.red() - colour.blue());
            }
        }
        return most;
    }

private Q_SLOTS:
    void initTestCase() { m_ui = std::make_unique<EditorFixture>(); }
    void cleanupTestCase() { m_ui.reset(); }
    void init() { m_ui->openBox(); }

    void hiddenAndUnsoloedChannelsAreNotEdited() {
        m_ui->flip("Rotation Z", TrackModel::Hidden);
        QCOMPARE(shown(), QList{Channel::LocationX});
        m_ui->flip("Rotation Z", TrackModel::Solo);
        m_ui->hover(canvas(), {100, 100});
        m_ui->type("ag5");
        m_ui->key(Qt::Key_Return);
        QCOMPARE(m_ui->frames(Channel::RotationZ), (Numbers{5, 45}));
        QCOMPARE(m_ui->frames(), (Numbers{0, 10, 20, 40}));
        m_ui->key(Qt::Key_H, Qt::AltModifier);
        QCOMPARE(shown().size(), 2);
        m_ui->type("h");
        QCOMPARE(shown(), QList{Channel::LocationX});
        QVERIFY(m_ui->document().state().keys.isEmpty());
    }

    void aLockedChannelSaysWhyNothingHappened() {
        m_ui->showChannel("Location X");
        m_ui->flip("Location X", TrackModel::Locked);
        m_ui->drag(canvas(), at(10, 4), at(15, 3));
        QVERIFY_CONTAINS(m_ui->status(), "Location X of 'Box' is locked");
        m_ui->document().setFrame(5);
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_R, Qt::Key_I}) {
            m_ui->window().statusBar()->clearMessage();
            m_ui->key(key);
            QVERIFY_CONTAINS(m_ui->status(), "is locked");
        }
        QCOMPARE(m_ui->frames(), (Numbers{0, 10, 20, 40}));
        QCOMPARE(m_ui->document().history().count(), 1);
    }

    void aMutedChannelMovesNothing() {
        m_ui->flip("Location X", TrackModel::Muted);
        QCOMPARE(worldPoint(m_ui->document().scene(), "Box", 10), Vec3(0));
        m_ui->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(worldPoint(m_ui->document().scene(), "Box", 10), Vec3(4, 0, 0));
    }

    void aPinnedChannelOutlastsTheSelectionAndASearchNarrows() {
        m_ui->enter(m_ui->find<QLineEdit>("curveChannelsSearch"), "box rot");
        QCOMPARE(shown(), QList{Channel::RotationZ});
        m_ui->flip("Rotation Z", TrackModel::Pinned);
        m_ui->find<QLineEdit>("curveChannelsSearch")->clear();
        m_ui->selectNode("Still");
        QCOMPARE(shown(), QList{Channel::RotationZ});
        m_ui->drag(canvas(), at(40, 180), at(30, 180));
        QCOMPARE(m_ui->frames(Channel::RotationZ), (Numbers{0, 30}));
    }

    void normalisedAndStackedViewsEditTheRealValues() {
        m_ui->hover(canvas(), {100, 100});
        m_ui->type("3");
        QVERIFY(!m_ui->document().isModified());
        // Location X spans 0 to 4, so half a unit of the axis is 1.
        m_ui->drag(canvas(), at(10, 1), at(10, 0.5));
        QCOMPARE_NEAR(m_ui->values()[1], 3.0, 0.05);
        m_ui->type("2");
        // Rotation Z has the second lane, and 0.8 of it for its 180 degrees.
        m_ui->drag(canvas(), at(40, -0.6), at(40, -1));
        QCOMPARE_NEAR(m_ui->curve(Channel::RotationZ).values()[1], pi / 2, 0.06);
    }

    void theNormalisedViewFollowsAnEditAndItsUndo() {
        m_ui->run("viewNormalised");
        const TrackId track{m_ui->document().scene().nodes.find("Box"), Channel::LocationX};
        const auto placeOfFour = [&] { return canvas()->graph().pixelOf(KeyRef{track, 1}).y(); };
        QCOMPARE_NEAR(placeOfFour(), at(10, 1).y(), 0.01);
        EditState taller = m_ui->document().state();
        taller.scene.clips[0].setCurve(track, Curve::linear({0, 10, 20, 40}, {0, 4, 8, 0}));
        m_ui->document().edit("Taller", taller);
        QCOMPARE_NEAR(placeOfFour(), at(10, 0).y(), 0.01);
        m_ui->document().history().undo();
        QCOMPARE_NEAR(placeOfFour(), at(10, 1).y(), 0.01);
    }

    void chosenRowsShowEachOfTheirChannelsOnceAndInOrder() {
        const auto choose = [&](const char* label, QItemSelectionModel::SelectionFlag how) {
            canvas()->context().chosenRows().select(
                EditorFixture::rowOf(m_ui->find<ChannelList>("curveChannels"), label), how);
        };
        const QList both{Channel::LocationX, Channel::RotationZ};
        choose("Rotation Z", QItemSelectionModel::Select);
        QCOMPARE(shown(), QList{Channel::RotationZ});
        choose("Box", QItemSelectionModel::Select);
        QCOMPARE(shown(), both);
        choose("Location X", QItemSelectionModel::Select);
        choose("Box", QItemSelectionModel::Deselect);
        QCOMPARE(shown(), both);
        choose("Rotation Z", QItemSelectionModel::Deselect);
        QCOMPARE(shown(), QList{Channel::LocationX});
        m_ui->selectNode("Still");
        QVERIFY(canvas()->context().chosenTracks().isEmpty());
    }

    void columnsAndInvertingReachEveryChannelOnShow() {
        const NodeId box = m_ui->document().scene().nodes.find("Box");
        m_ui->document().selectKeys({{{box, Channel::LocationX}, {false, true, false, true}}});
        m_ui->run("selectColumns");
        QCOMPARE(m_ui->selected(), (KeyMask{false, true, false, true}));
        QCOMPARE(m_ui->selected(Channel::RotationZ), (KeyMask{false, true}));
        m_ui->run("invertKeys");
        QCOMPARE(m_ui->selected(), (KeyMask{true, false, true, false}));
        QCOMPARE(m_ui->selected(Channel::RotationZ), (KeyMask{true, false}));
        m_ui->document().selectKeys({{{box, Channel::LocationX}, KeyMask(4, true)}});
        m_ui->run("invertKeys");
        QCOMPARE(m_ui->document().state().keys, (KeySelection{{{box, Channel::RotationZ}, {true, true}}}));
    }

    void aGhostStaysWhereTheCurveWasAndCanBeSwappedBack() {
        m_ui->showChannel("Location X");
        m_ui->drag(canvas(), at(10, 4), at(10, 1));
        QVERIFY(rednessNear(at(8, 3.2)) < 0);
        m_ui->key(Qt::Key_Z, Qt::ControlModifier);
        m_ui->key(Qt::Key_G, Qt::ShiftModifier);
        m_ui->drag(canvas(), at(10, 4), at(10, 1));
        QVERIFY(rednessNear(at(8, 3.2)) > 20);
        m_ui->run("swapGhosts");
        QCOMPARE(m_ui->values(), (Numbers{0, 4, 2, 0}));
    }

    void aKeySetInTheInspectorComesIntoView() {
        m_ui->showChannel("Location X");
        m_ui->enter(m_ui->find<QLineEdit>("location.x"), "90");
        QCOMPARE(m_ui->values()[0], 90.0);
        QVERIFY(canvas()->view().plot.contains(at(0, 90).toPoint()));
    }

    void cyclesAreDrawnBeyondTheKeys() {
        m_ui->showChannel("Location X");
        m_ui->wheel(canvas(), at(0, 0), -3);
        QVERIFY(rednessNear(at(48, 3.2)) < 0);
        m_ui->run("afterRepeat");
        QVERIFY(rednessNear(at(48, 3.2)) > 20);
        QCOMPARE(valueAt(m_ui->curve(), -5), 0.0);
    }

    void aOneFrameSpikeShowsAmongManyKeys() {
        for (const int nodes : {1, 40}) {
            Numbers inputs(50'000);
            Numbers values(inputs.size());
            std::iota(inputs.begin(), inputs.end(), 0);
            values[31'234] = 7;
            const Shared<Curve> spike = Curve::linear(inputs, values);
            Scene scene{.clips = {{.range = {0, 49'999}}}};
            QList<NodeId> all;
            for (int node = 0; node < nodes; ++node)
                scene.clips[0].setCurve({all.emplace_back(scene.nodes.add({})), Channel::LocationX}, spike);
            m_ui->openScene(scene);
            m_ui->document().selectNodes(all);
            QVERIFY(rednessNear(at(31'234, 6.8), 2) > 60);
            QVERIFY(rednessNear(at(30'000, 6.8), 2) < 0);
            // A drag that starts on keys with no marks is a box.
            m_ui->drag(canvas(), at(10'000, 0), at(20'000, 3));
            QVERIFY(!m_ui->document().isModified());
        }
    }

    void framingFitsTheSelectionTheRangeOrABox() {
        m_ui->showChannel("Location X");
        const auto fills = [&](double first, double last) {
            return at(first, 0).x() > -3 && at(last, 0).x() < canvas()->width() + 3 &&
                   at(last, 0).x() - at(first, 0).x() > canvas()->width() * 0.7;
        };
        m_ui->drag(canvas(), at(5, 4.2), at(25, 1));
        m_ui->type("f");
        QVERIFY(fills(10, 20));
        m_ui->key(Qt::Key_F, Qt::ShiftModifier);
        QVERIFY(fills(0, 40));
        m_ui->key(Qt::Key_B, Qt::ShiftModifier);
        m_ui->drag(canvas(), at(22, 3), at(34, 1));
        QVERIFY(fills(22, 34));
        const double top = at(0, 3).y();
        m_ui->drag(canvas(), {200, 100}, {120, 100}, Qt::MiddleButton, Qt::ControlModifier);
        QVERIFY(!fills(22, 34) && std::abs(at(0, 3).y() - top) < 1e-6);
        m_ui->type("0");
        QCOMPARE_NEAR(at(0, 0).x(), canvas()->width() / 2.0, 1);
    }

    void spriteAndMorphChannelsAreListedAndEdited() {
        Scene scene = newFlatScene();
        Node node = newFlatNode("Box");
        node.sprite = Sprite();
        node.weights = {0.25};
        scene.nodes.add(node);
        m_ui->openScene(scene);
        m_ui->selectNode("Box");
        m_ui->hover(canvas(), {100, 100});
        m_ui->type("i");
        for (const auto& [label, channel, value] : {std::tuple("Tint Alpha", Channel::TintAlpha, 0.5),
                                                    std::tuple("Weight 1", Channel::FirstWeight, -0.25),
                                                    std::tuple("Rotation", flatRotation, -0.5 * pi / 180)}) {
            m_ui->showChannel(label);
            m_ui->hover(canvas(), {100, 100});
            m_ui->type("agy-.5");
            m_ui->key(Qt::Key_Return);
            QCOMPARE_NEAR(m_ui->curve(channel).values()[0], value, 1e-12);
        }
    }
};

QTEST_MAIN(ChannelViewsTest)
#include "channel_views_test.moc"
