#include "tests/support/window_driver.h"
#include "widgets/viewport/viewport.h"

#include <QLabel>

using namespace keyloom;
using namespace keyloom::test;

/// ctest runs this with Mesa held to OpenGL 2.1.
class NoOpenGlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theViewportSaysSoAndCurvesStillWork() {
        WindowDriver ui;
        QVERIFY(!ui.find<Viewport>());
        QVERIFY_CONTAINS(ui.find<QLabel>("noOpenGl")->text(), "needs OpenGL 3.3");
        ui.open(samplePath("playground.ani"));
        ui.selectNode("Ball");
        ui.showChannel("Location Z");
        ui.drag(ui.canvas(), ui.pixelOf({12, 2.8}), ui.pixelOf({15, 2.8}));
        QCOMPARE(curveOf(ui.document().scene(), "Ball", Channel::LocationZ).inputs()[1], 15.0);
    }
};

QTEST_MAIN(NoOpenGlTest)
#include "no_opengl_test.moc"
