#include "core/curve/evaluate.h"
#include "core/pose/geometry.h"
#include "core/scene/objects.h"
#include "tests/support/editor_fixture.h"
#include "widgets/inspector/inspector.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// Box is scaled by 2, has a triangle, and carries Tip at (1, 0, 0). It has no keys.
Scene boxWithTip() {
    Scene scene{.clips = {{.name = "Take", .range = {0, 40}}}};
    const NodeId box = scene.nodes.add({.name = "Box", .rest = {.scale = Vec3(2)}});
    scene.nodes.add({.parent = box, .name = "Tip", .rest = {{1, 0, 0}}});
    scene.parts.append(
        {.node = box, .mesh = Mesh{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, .indices = {0, 1, 2}}});
    return scene;
}

} // namespace

/// What the window shows and edits of the things that FBX brings.
class FbxWindowTest : public QObject {
    Q_OBJECT

    EditorFixture m_ui;

    Document& document() { return m_ui.document(); }
    const Scene& scene() { return document().scene(); }
    Vec3 tipAt(double frame) { return worldPoint(scene(), "Tip", frame); }
    QLineEdit* field(const char* name) { return m_ui.find<QLineEdit>(name); }

    /// Scrolls the inspector to the widget of this name that is on show.
    QWidget* reach(const char* name) {
        for (int round = 0; round < 3; ++round)
            QCoreApplication::processEvents();
        const QList<QWidget*> widgets = m_ui.find<Inspector>()->findChildren<QWidget*>(name);
        const auto shown = std::ranges::find_if(widgets, &QWidget::isVisible);
        if (shown == widgets.end())
            qFatal("'%s' is not on show", name);
        m_ui.find<Inspector>()->ensureWidgetVisible(*shown);
        return *shown;
    }
    void enter(const char* name, const QString& text) { m_ui.enter(reach(name), text); }
    void click(const char* name) {
        QWidget* widget = reach(name);
        m_ui.click(widget, {8, widget->height() / 2.0});
    }
    void goTo(int frame) { m_ui.enter(field("frame"), QString::number(frame)); }
    void start(const Scene& opened, const QString& node = "Box") {
        m_ui.openScene(opened);
        m_ui.selectNode(node);
    }

private Q_SLOTS:
    void init() { m_ui.find<QCheckBox>("pivots.showAll")->setChecked(false); }

    void aFilesPivotsAreListedAndEdited() {
        m_ui.open(dataPath("projects/assimp/take.fbx"));
        m_ui.selectNode("Arm");
        QCOMPARE(field("pre_rotation.z")->text().toDouble(), 90.0);
        QVERIFY(field("pre_rotation.z")->isVisible());
        QVERIFY(!field("rotation_pivot.x")->isVisible());

        enter("pre_rotation.z", "0");
        QCOMPARE_NEAR(tipAt(1001), Vec3(1, 0, 0), 1e-9);
        QVERIFY(field("pre_rotation.z")->isVisible());
        m_ui.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE_NEAR(tipAt(1001), Vec3(0, 1, 0), 1e-9);
        m_ui.selectNode("Tip");
        QVERIFY(!field("pre_rotation.z")->isVisible());
    }

    void aPlainNodeGainsPivotsThatCanBeKeyed() {
        start(boxWithTip());
        click("pivots.showAll");
        click("key.scaling_pivot.x");
        goTo(10);
        enter("scaling_pivot.x", "1");
        // Scaling about the tip leaves it where it is.
        QCOMPARE_NEAR(tipAt(0), Vec3(2, 0, 0), 1e-9);
        QCOMPARE_NEAR(tipAt(10), Vec3(1, 0, 0), 1e-9);
        QCOMPARE(field("scaling_pivot.x")->property("mark").toString(), "keyed");
        QVERIFY(EditorFixture::rowOf(m_ui.find<ChannelList>("curveChannels"), "Scaling Pivot X").isValid());

        enter("post_rotation.z", "90");
        QCOMPARE_NEAR(tipAt(0), Vec3(0, -2, 0), 1e-9);
        m_ui.find<QAction>("unkeyPose")->trigger();
        QCOMPARE_NEAR(tipAt(10), tipAt(0), 1e-9);
    }

    void aGeometricTransformMovesOnlyTheMesh() {
        start(boxWithTip());
        click("pivots.showAll");
        enter("geometric.location.y", "3");
        enter("geometric.rotation.z", "180");
        const auto bounds = [&] { return summariseGeometry(scene(), document().pose()).bounds; };
        QCOMPARE_NEAR(bounds().min, Vec3(-2, 4, 0), 1e-5);
        QCOMPARE_NEAR(bounds().max, Vec3(0, 6, 0), 1e-5);
        QCOMPARE_NEAR(tipAt(0), Vec3(2, 0, 0), 1e-9);

        enter("geometric.scale.x", "0");
        QVERIFY_CONTAINS(m_ui.status(), "geometric scale of 0");
        QCOMPARE(field("geometric.scale.x")->text().toDouble(), 1.0);
        QCOMPARE_NEAR(bounds().min, Vec3(-2, 4, 0), 1e-5);
    }

    void theInheritModeIsChosen() {
        start(boxWithTip(), "Tip");
        click("pivots.showAll");
        QCOMPARE_NEAR(worldPoint(scene(), "Tip", 0, {1, 0, 0}), Vec3(4, 0, 0), 1e-9);
        QTest::keyClick(reach("inheritMode"), Qt::Key_End);
        QCOMPARE_NEAR(worldPoint(scene(), "Tip", 0, {1, 0, 0}), Vec3(3, 0, 0), 1e-9);
        m_ui.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_ui.find<QComboBox>("inheritMode")->currentIndex(), 0);
    }

    void steppedNextIsChosenAndDrawn() {
        m_ui.openBox();
        m_ui.selectNode("Box");
        m_ui.showChannel("Location X");
        m_ui.run("frameCurves");
        const auto hasInkAt = [&](Point point) {
            const QImage picture = m_ui.canvas()->grab().toImage();
            const QPoint centre = (m_ui.pixelOf(point) * picture.devicePixelRatio()).toPoint();
            return std::ranges::any_of(std::array{-2, -1, 0, 1, 2}, [&](int down) {
                const QColor colour = picture.pixelColor(centre + QPoint(0, down));
                return colour.red() > colour.blue() + 50;
            });
        };
        m_ui.click(m_ui.canvas(), m_ui.pixelOf({10, 4}));
        QVERIFY(hasInkAt({13, 3.4}) && !hasInkAt({13, 2}));
        m_ui.run("steppedNext");
        QCOMPARE(valueAt(m_ui.curve(), 10), 4.0);
        QCOMPARE(valueAt(m_ui.curve(), 10.1), 2.0);
        QTRY_VERIFY(hasInkAt({13, 2}) && !hasInkAt({13, 3.4}) && !hasInkAt({13, 4}));
        QCOMPARE(m_ui.find<QComboBox>("keyKind")->currentText(), "Stepped Next");
    }

    void userPropertiesAndVisibilityAreChannels() {
        Scene opened = boxWithTip();
        const NodeId box = opened.nodes.find("Box");
        Node node = opened.nodes[box];
        node.customProperties = {{"Fist", 0}, {"Spread", 7}};
        opened.nodes.update(node);
        opened.clips[0].setCurve({box, Channel::FirstCustom}, Curve::linear({0, 40}, {0, 8}));
        start(opened);
        const auto* list = m_ui.find<ChannelList>("curveChannels");
        QVERIFY(EditorFixture::rowOf(list, "Fist").isValid());
        goTo(10);
        QCOMPARE(field("custom.0")->text().toDouble(), 2.0);
        enter("custom.0", "5");
        QCOMPARE(m_ui.curve(Channel::FirstCustom).toArrays().values, (std::vector{0.0, 5.0, 8.0}));
        click("key.custom.1");
        QVERIFY(EditorFixture::rowOf(list, "Spread").isValid());

        click("key.visible");
        goTo(20);
        click("node.visible");
        QVERIFY(document().rig().pose({0, 19}).visible[1] && !document().rig().pose({0, 20}).visible[1]);
        m_ui.selectNode("Tip");
        QVERIFY(!field("custom.0")->isVisible());
    }

    void aLayeredNodeShowsItsResultAndKeysItsBase() {
        Scene opened = boxWithTip();
        const NodeId box = opened.nodes.find("Box");
        const ObjectId layer = unusedId(opened, ObjectKind::Layer);
        opened.clips[0].layers.append({.id = layer, .name = "Limp", .weight = 0.5});
        opened.clips[0].setCurve({box, Channel::LocationY, layer}, Curve::linear({0, 40}, {0, 8}));
        start(opened);
        goTo(20);
        QCOMPARE(field("location.y")->text().toDouble(), 2.0);
        QCOMPARE(field("location.y")->property("mark").toString(), "animated");
        QVERIFY_CONTAINS(m_ui.find<QLabel>("nodeLayers")->text(), "Limp adds 50%");
        QVERIFY(m_ui.document().run("selectLayer", {{"layer", "Limp"}}));
        QVERIFY(EditorFixture::rowOf(m_ui.find<ChannelList>("curveChannels"), "Location Y (Limp)").isValid());
        QVERIFY(m_ui.document().run("selectLayer"));

        enter("location.y", "5");
        QCOMPARE_NEAR(tipAt(20).y, 5.0, 1e-9);
        QCOMPARE_NEAR(valueAt(m_ui.curve(Channel::LocationY), 20), 3.0, 1e-9);
        QCOMPARE(*scene().clips[0].find({box, Channel::LocationY, layer})->curve, Curve::linear({0, 40}, {0, 8}));
        m_ui.selectNode("Tip");
        QVERIFY(!m_ui.find<QLabel>("nodeLayers")->isVisible());
    }
};

QTEST_MAIN(FbxWindowTest)
#include "fbx_window_test.moc"
