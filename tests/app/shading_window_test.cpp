#include "core/edit/posing/rigging.h"
#include "core/image/image_codec.h"
#include "tests/support/viewport_driver.h"

#include <QListWidget>
#include <QMenu>

using namespace keyloom;
using namespace keyloom::test;

class ShadingWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ViewportDriver> ui;

    QColor middle() { return ui->viewport()->grabFramebuffer().pixelColor(ui->at({0.1, 0.1, 0}).toPoint()); }

    void chooseFrom(const char* name, int index) {
        auto* menu = ui->find<QMenu>(name);
        QVERIFY(menu->menuAction()->isVisible());
        Q_EMIT menu->aboutToShow();
        menu->actions().at(index)->trigger();
    }

private Q_SLOTS:
    void initTestCase() { ui = std::make_unique<ViewportDriver>(); }
    void cleanupTestCase() { ui.reset(); }

    void init() {
        Scene scene = addShape({}, Shape::Cube, Vec3(0)).scene;
        QImage pixels(4, 4, QImage::Format_RGBA8888);
        pixels.fill(QColor(0, 51, 204));
        scene.images = {{"finish.png", encodePng(pixels), true}};
        scene.materials = {{.name = "Steel", .metallic = 1, .metalRoughnessImage = 0}, {.name = "Chalk"}};
        scene.variants = {{"Matt"}};
        scene.parts[0].material = 0;
        scene.parts[0].variants = {{.variant = 0, .material = 1}};
        scene.subscenes = {{"Full", {scene.parts[0].node}}, {"Empty"}};
        ui->show(scene);
        ui->face(Vec3(0));
        ui->choose("shadingPlain");
    }

    void aKeySwitchesMaterialShading() {
        const QColor plain = middle();
        ui->shortcut(Qt::Key_Z, Qt::ShiftModifier);
        QVERIFY(ui->find<QAction>("shadingMaterial")->isChecked());
        QVERIFY(middle() != plain);
        ui->shortcut(Qt::Key_Z, Qt::ShiftModifier);
        QCOMPARE(middle(), plain);
    }

    void aVariantAndASceneCanBeChosen() {
        ui->choose("shadingRoughness");
        QCOMPARE(middle(), QColor(51, 51, 51));
        chooseFrom("showVariant", 1);
        QTRY_COMPARE(middle(), QColor(Qt::white));
        chooseFrom("showScene", 1);
        QTRY_VERIFY(middle().green() < 128);
    }

    void theInspectorShowsEachMapsChannel() {
        ui->selectNode("Cube");
        const auto* maps = ui->find<QListWidget>("material.maps");
        QCOMPARE(maps->count(), 2);
        QCOMPARE(maps->item(0)->text(), "Metallic, B\nfinish.png, 4 × 4");
        const auto shade = [&](int row) { return maps->item(row)->icon().pixmap(8).toImage().pixelColor(4, 4); };
        QTRY_COMPARE(shade(0), QColor(204, 204, 204));
        QCOMPARE(shade(1), QColor(51, 51, 51));
    }
};

QTEST_MAIN(ShadingWindowTest)
#include "shading_window_test.moc"
