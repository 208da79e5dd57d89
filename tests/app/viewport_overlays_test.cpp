#include "core/edit/posing/rigging.h"
#include "core/image/image_codec.h"
#include "tests/support/scenes.h"
#include "tests/support/viewport_driver.h"
#include "widgets/outliner/node_view.h"

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// "Cube" goes along X at 20 cm a frame, and is at the origin on frame 10. "Sphere" stands above it.
Scene slidingScene() {
    Scene scene = addShape(addShape({}, Shape::Cube, {0, -1, 0}), Shape::Sphere, {0, 1.2, 0}).scene;
    scene.clips.append({.name = "Slide", .range = {0, 20}});
    scene.clips[0].setCurve({scene.nodes.find("Cube"), Channel::LocationX}, Curve::linear({0, 20}, {-2, 2}));
    scene.clips[0].setCurve({scene.nodes.find("Cube"), Channel::LocationY}, Curve::linear({0}, {0}));
    return scene;
}

} // namespace

class ViewportOverlaysTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ViewportDriver> ui;

    QColor colourAt(const Vec3& place) {
        return ui->viewport()->grabFramebuffer().pixelColor(ui->at(place).toPoint());
    }

    QString picked(const Vec3& place) {
        ui->click(ui->viewport(), ui->at(place));
        return ui->scene().nodes.namesOf(ui->document().state().nodes).join(' ');
    }

    QString listed() {
        QStringList names;
        for (const Node& node : ui->scene().nodes) {
            if (ui->find<NodeView>("sceneTree")->indexOf(node.id).isValid())
                names.append(node.name);
        }
        return names.join(' ');
    }

private Q_SLOTS:
    void initTestCase() { ui = std::make_unique<ViewportDriver>(); }
    void cleanupTestCase() { ui.reset(); }

    void init() {
        ui->show(slidingScene());
        ui->face(Vec3(0));
        ui->document().setFrame(10);
    }

    void everyOverlayChangesThePictureAndNotTheDocument() {
        ui->show(load(dataPath("rigs/limb.glb")));
        ui->selectNode("lower");
        ui->document().setFrame(20);
        const QImage plain = ui->viewport()->grabFramebuffer();
        for (const char* overlay : {"wireframe", "normals", "backFaces", "uvChecker", "weights", "boneNames",
                                    "boneAxes", "pivots", "contexts", "restPose", "motionPaths", "onionSkins"}) {
            ui->choose(overlay);
            QVERIFY2(ui->viewport()->grabFramebuffer() != plain, overlay);
            ui->choose(overlay);
            QVERIFY2(ui->viewport()->grabFramebuffer() == plain, overlay);
        }
        QCOMPARE(ui->document().history().count(), 0);
    }

    void aLargeTextureArrivesAfterTheFirstFrame() {
        QImage noisyRed(512, 512, QImage::Format_RGB32);
        QRandomGenerator random(1);
        for (int pixel = 0; pixel < 512 * 512; ++pixel)
            noisyRed.setPixel(pixel % 512, pixel / 512, qRgb(200 + random.bounded(56), random.bounded(16), 0));
        Scene scene = slidingScene();
        scene.images = {{"red.png", encodePng(noisyRed), true}};
        QVERIFY(scene.images.front().bytes.size() > 100'000);
        scene.materials = {{.colour = Vec4(1), .image = 0}};
        for (Part& part : scene.parts)
            part.material = 0;
        ui->show(scene);
        ui->face(Vec3(0));
        ui->document().setFrame(10);
        QTRY_VERIFY_WITH_TIMEOUT(colourAt({0.25, 0.25, 0}).red() > 2 * colourAt({0.25, 0.25, 0}).green(), 30'000);
    }

    void onionSkinsAreGreenBeforeAndBlueAfter() {
        const QColor own = colourAt({0.25, 0.25, 0});
        ui->shortcut(Qt::Key_O);
        const QColor before = colourAt({-0.75, 0.25, 0});
        const QColor after = colourAt({0.75, 0.25, 0});
        QCOMPARE(colourAt({0.25, 0.25, 0}), own);
        ui->key(Qt::Key_O);
        QVERIFY(before.green() > before.blue() + 15 && after.blue() > after.green() + 15);
    }

    void aMotionPathFollowsADragBeforeItEnds() {
        ui->shortcut(Qt::Key_P);
        ui->document().setAutoKeys(true);
        ui->document().setFrame(20);
        const auto isKeyDot = [&](const Vec3& place) { return colourAt(place) == QColor(255, 215, 70); };
        QVERIFY(isKeyDot({-2, 0, 0}) && !isKeyDot({2, -1, 0}));
        ui->key(Qt::Key_G);
        ui->type("y-1");
        const bool follows = isKeyDot({2.02, -1, 0});
        ui->key(Qt::Key_Escape);
        ui->key(Qt::Key_P);
        ui->document().setAutoKeys(false);
        QVERIFY(follows);
    }

    void hiddenAndIsolatedNodesCannotBePicked() {
        QCOMPARE(picked({0, 1.2, 0}), "Sphere");
        ui->key(Qt::Key_H);
        QCOMPARE(picked({0, 1.2, 0}), "");
        ui->key(Qt::Key_H, Qt::AltModifier);
        QCOMPARE(picked({0, 1.2, 0}), "Sphere");
        ui->key(Qt::Key_Slash);
        ui->face(Vec3(0));
        QCOMPARE(picked(Vec3(0)), "");
    }

    void theRestPoseIsEditedWithoutTheClip() {
        ui->choose("restPose");
        QCOMPARE(picked({0, -1, 0}), "Cube");
        ui->key(Qt::Key_G);
        ui->type("x1\r");
        QCOMPARE(ui->scene().nodes.at(0).rest.location, Vec3(1, -1, 0));
        QVERIFY(ui->scene().clips == slidingScene().clips);
    }

    void theRulerSticksToVertices() {
        const QSignalSpy said(&ui->document(), &Document::announced);
        ui->shortcut(Qt::Key_M);
        ui->drag(ui->viewport(), ui->at({-0.47, -0.52, 0}), ui->at({0.53, 0.46, 0}));
        ui->key(Qt::Key_Q);
        QVERIFY_CONTAINS(said.value(0).value(0).toString(), "1.414 m");
    }

    void aStandardViewIsOrthographicUntilTheCameraOrbits() {
        ui->viewport()->setCamera({});
        ui->shortcut(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(ui->viewport()->camera().isOrthographic);
        QCOMPARE_NEAR(ui->viewport()->camera().axes()[2], Vec3(-1, 0, 0), 1e-9);
        ui->drag(ui->viewport(), {10, 10}, {40, 20});
        QVERIFY(!ui->viewport()->camera().isOrthographic);
    }

    void readingTheSameFileAgainKeepsTheCamera() {
        ui->document().open(slidingScene(), {"a.ani"});
        ui->face({7, 8, 9});
        ui->document().open(slidingScene(), {"a.ani"});
        QCOMPARE(ui->viewport()->camera().target, Vec3(7, 8, 9));
        ui->document().open(slidingScene(), {"b.ani"});
        QCOMPARE(ui->viewport()->camera().target.z, 0.0);
    }

    void aSceneThatItsControlsHideSaysSo() {
        Scene scene;
        scene.nodes.add({.rest = {.location = {-9, 0, 0}}});
        scene.nodes.add({.rest = {.location = {-9, 9, 0}}});
        const NodeId cart = scene.nodes.add({.name = "cart", .visibility = {{false, "gpu/present", 0, 0}}});
        scene.parts.append({cart, triangleMesh()});
        ui->show(scene);
        QVERIFY_CONTAINS(ui->viewport()->accessibleDescription(), "gpu/present");
        QCOMPARE(ui->viewport()->camera().target, Vec3(0.5, 0.5, 0));
        ui->document().setControl("gpu/present", 1);
        QCOMPARE(ui->viewport()->accessibleDescription(), "");
    }

    void theOutlinerFiltersByNameKindAndAnimation() {
        ui->choose("addPointLight");
        ui->choose("filterAnimated");
        QCOMPARE(listed(), "Cube");
        ui->choose("filterAnimated");
        ui->choose("filterMeshes");
        QCOMPARE(listed(), "Cube Sphere");
        typeInto(ui->find<QLineEdit>("nodeSearch"), "SPH");
        QCOMPARE(listed(), "Sphere");
        ui->choose("filterLights");
        QCOMPARE(listed(), "");
        QCOMPARE(ui->scene().nodes.namesOf(ui->document().state().nodes), QStringList{"Light"});
    }
};

QTEST_MAIN(ViewportOverlaysTest)
#include "viewport_overlays_test.moc"
