#include "core/curve/evaluate.h"
#include "core/edit/blocking/library_file.h"
#include "core/edit/keys/keying.h"
#include "core/pose/skinning.h"
#include "tests/support/dialogs.h"
#include "tests/support/menus.h"
#include "tests/support/scenes.h"
#include "tests/support/viewport_driver.h"
#include "widgets/poses/gesture_slider.h"
#include "widgets/timeline/time_slider.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QFileInfo>
#include <QListWidget>
#include <QMenu>
#include <QStatusBar>

using namespace keyloom;
using namespace keyloom::test;

/// The tween sliders, the pose library, the time slider's keys and the motion path's, in the real window.
class BlockingTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;
    std::unique_ptr<ViewportDriver> m_ui;
    Folder m_folder;

    Document& document() const { return m_ui->document(); }
    const Scene& scene() const { return document().scene(); }
    Numbers frames() const { return curveOf(scene(), "Box", Channel::LocationX).toArrays().inputs; }
    double boxAt(double frame) const { return worldPoint(scene(), "Box", frame).x; }
    QString status() const { return m_ui->window().statusBar()->currentMessage(); }

    static Scene box() {
        Scene scene{.clips = {{.name = "Box", .range = {0, 40}}}};
        const NodeId node = scene.nodes.add({.name = "Box"});
        scene.parts.append({node, triangleMesh(0.2F)});
        scene.clips[0].setCurve({node, Channel::LocationX}, Curve::linear({0, 10, 20}, {0, 2, 1}));
        scene.clips[0].setCurve({node, Channel::LocationY}, Curve::linear({0, 10, 20}, {0, 1, -1}));
        return scene;
    }

    /// Hips with two legs of three bones that hang down. The left one swings.
    static Scene legs() {
        Scene scene{.clips = {{.name = "Step", .range = {0, 20}}}};
        const NodeId hips = scene.nodes.add({.name = "Hips", .rest = {.location = {0, 1, 0}}, .isBone = true});
        for (const QString side : {".L", ".R"}) {
            NodeId parent = scene.nodes.add({.parent = hips,
                                             .name = "Thigh" + side,
                                             .rest = {.location = {side == ".L" ? 0.2 : -0.2, 0, 0}},
                                             .isBone = true});
            for (const char* name : {"Shin", "Foot"})
                parent = scene.nodes.add(
                    {.parent = parent, .name = name + side, .rest = {.location = {0, -0.5, 0}}, .isBone = true});
        }
        scene.clips[0].setCurve({scene.nodes.find("Thigh.L"), Channel::RotationZ},
                                Curve::linear({0, 10}, {0, 0.8}));
        scene.clips[0].setCurve({scene.nodes.find("Shin.L"), Channel::RotationZ},
                                Curve::linear({0, 10}, {0, -0.6}));
        return scene;
    }

    void slide(const char* name, double from, double to) const {
        auto* slider = m_ui->find<GestureSlider>(name);
        m_ui->drag(slider, {slider->pixelOf(from), 9}, {slider->pixelOf(to), 9});
    }
    void pressButton(const char* action) const {
        for (QObject* holder : m_ui->find<QAction>(action)->associatedObjects()) {
            if (auto* button = qobject_cast<QAbstractButton*>(holder))
                return m_ui->click(button, button->rect().center());
        }
        QFAIL("that action has no button");
    }
    QListWidget* poses() const { return m_ui->find<QListWidget>("poseList"); }
    static QPointF rowIn(const QListWidget* list, int row) {
        return list->visualItemRect(list->item(row)).center();
    }
    void tick(const char* name) const { m_ui->click(m_ui->find<QWidget>(name), {8, 8}); }

    TimeSlider* slider() const { return m_ui->find<TimeSlider>(); }
    QPointF onStrip(double frame, double pixels = 0) const {
        return {slider()->axis().toPixel(frame) + pixels, rulerHeight + 7.0};
    }

private Q_SLOTS:
    void initTestCase() { m_ui = std::make_unique<ViewportDriver>(); }
    void init() {
        m_ui->show(box());
        document().setAutoKeys(false);
        m_ui->find<QDockWidget>("poses")->raise();
        m_ui->activate();
    }
    void cleanupTestCase() { m_ui.reset(); }

    void oneGestureMakesABreakdown() {
        m_ui->goTo(4);
        slide("tweenSlider", 50, 100);
        QCOMPARE(frames(), (Numbers{0, 4, 10, 20}));
        QCOMPARE(worldPoint(scene(), "Box", 4), Vec3(2, 1, 0));
        QVERIFY(curveOf(scene(), "Box", Channel::LocationX).isBreakdown(1));
        QCOMPARE(document().history().count(), 1);
        slide("tweenSlider", 50, 150);
        QCOMPARE_NEAR(worldPoint(scene(), "Box", 4), Vec3(3, 1.5, 0), 1e-9);

        auto* tween = m_ui->find<GestureSlider>("tweenSlider");
        m_ui->press(tween, {tween->pixelOf(-50), 9});
        QCOMPARE_NEAR(boxAt(4), -1.0, 1e-9);
        m_ui->key(Qt::Key_Escape);
        m_ui->release(tween, {tween->pixelOf(-50), 9});
        QCOMPARE_NEAR(boxAt(4), 3.0, 1e-9);
        m_ui->goTo(30);
        slide("tweenSlider", 50, 100);
        QVERIFY_CONTAINS(status(), "both before and after");
        QCOMPARE(document().history().count(), 2);
    }

    void aQuaternionIsTweenedTheShortWayAndRoundALoop() {
        Scene turning{.clips = {{.range = {0, 23}, .wraps = true}}};
        const NodeId node = turning.nodes.add({.name = "Box", .rotationForm = RotationForm::Spherical});
        const Vec4 quarter = -Vec4(0, 0, 1, 1) / std::sqrt(2.0);
        for (int part = 0; part < 4; ++part)
            turning.clips[0].setCurve({node, channelOf(Property::Rotation, part)},
                                      Curve::linear({0, 12}, {Vec4(0, 0, 0, 1)[part], quarter[part]}));
        m_ui->show(turning);
        m_ui->goTo(20);
        slide("tweenSlider", 50, 150);
        QCOMPARE_NEAR(worldPoint(scene(), "Box", 20, {1, 0, 0}), Vec3(1, -1, 0) / std::sqrt(2.0), 1e-9);
    }

    void aPoseIsPushedAndRelaxed() {
        m_ui->goTo(10);
        slide("pushSlider", 0, 100);
        QCOMPARE_NEAR(boxAt(10), 2 + 1.5, 1e-9);
        slide("pushSlider", 0, -100);
        QCOMPARE_NEAR(worldPoint(scene(), "Box", 10), Vec3(0.5, -0.5, 0), 1e-9);
        QVERIFY(!curveOf(scene(), "Box", Channel::LocationX).isBreakdown(1));
    }

    void posesAreAppliedWholeMirroredAndBlended() {
        m_ui->show(legs());
        m_ui->goTo(10);
        const Vec3 foot = m_ui->where("Foot.L");
        pressButton("storePose");
        const auto hasPicture = [this] {
            const QImage picture = poses()->item(0)->icon().pixmap(72).toImage();
            return std::ranges::any_of(std::span(picture.constBits(), std::size_t(picture.sizeInBytes())),
                                       std::identity());
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasPicture(), 30'000);

        m_ui->goTo(0);
        m_ui->doubleClick(poses()->viewport(), rowIn(poses(), 0));
        QCOMPARE_NEAR(m_ui->where("Foot.L"), foot, 1e-9);
        QVERIFY(scene().clips == legs().clips);

        m_ui->goTo(20);
        document().setAutoKeys(true);
        tick("mirroredPose");
        pressButton("applyPose");
        tick("mirroredPose");
        QCOMPARE_NEAR(worldPoint(scene(), "Foot.R", 20), foot * Vec3(-1, 1, 1), 1e-9);
        QCOMPARE_NEAR(worldPoint(scene(), "Foot.L", 20), Vec3(0.2, 0, 0), 1e-9);
        QCOMPARE_NEAR(worldPoint(scene(), "Foot.R", 0), Vec3(-0.2, 0, 0), 1e-9);

        m_ui->selectNode("Thigh.L");
        tick("selectedOnly");
        slide("blendSlider", 0, 50);
        tick("selectedOnly");
        QCOMPARE_NEAR(m_ui->value("Thigh.L", Channel::RotationZ), 0.4, 1e-9);
        QCOMPARE_NEAR(m_ui->value("Shin.L", Channel::RotationZ), 0.0, 1e-9);
    }

    void theLibraryIsKeptAndShared() {
        m_ui->show(legs());
        m_ui->goTo(10);
        pressButton("storePose");
        m_ui->click(poses()->viewport(), rowIn(poses(), 0));
        m_ui->key(Qt::Key_F2);
        typeInto(poses()->findChild<QLineEdit*>(), "Contact");
        // As a thumbnail that comes late does.
        poses()->item(0)->setIcon(QPixmap(8, 8));
        m_ui->key(Qt::Key_Return);
        QTRY_COMPARE(scene().library.poses[0].name, "Contact");
        document().selectNodes({scene().nodes.find("Foot.L"), scene().nodes.find("Foot.R")});
        pressButton("storeSelectionSet");
        const QString project = m_folder.filePath("legs.keyloom");
        QVERIFY_OK(saveFiles(exportTo(scene(), {project}).files));
        QVERIFY(load(project).library == scene().library);

        const QString path = m_folder.filePath("legs.keyposes");
        m_ui->whenAsked(choosing(path));
        pressButton("exportPoseLibrary");
        QTRY_VERIFY(QFileInfo::exists(path));
        // As an editor on Windows would save it.
        m_folder.write("legs.keyposes", "\xEF\xBB\xBF" + contents(path).replace("\n", "\r\n"));
        m_ui->show({.nodes = legs().nodes});
        for (const char* count : {"New poses: 1", "New poses: 0"}) {
            m_ui->activate();
            m_ui->whenAsked(choosing(path));
            pressButton("importPoseLibrary");
            QVERIFY_CONTAINS(status(), count);
        }
        m_ui->activate();
        auto* sets = m_ui->find<QListWidget>("setList");
        m_ui->click(sets->viewport(), rowIn(sets, 0));
        QCOMPARE(scene().nodes.namesOf(document().state().nodes), (QStringList{"Foot.L", "Foot.R"}));
        m_ui->key(Qt::Key_Delete);
        QVERIFY(scene().library.sets.isEmpty() && scene().nodes.size() == 7);
        pressButton("applyPose");
        QCOMPARE_NEAR(m_ui->value("Thigh.L", Channel::RotationZ), 0.8, 1e-12);
    }

    void aDamagedLibraryIsRefusedWithItsLine() {
        const Result<PoseLibrary> read = parseLibrary(
            "{\"format\": \"keyloom-poses\", \"poses\": [{\"name\": \"a\", \"nodes\": [\n{\"name\": \"b\"}]}]}");
        QVERIFY(!read && read.error().line == 2);
        QVERIFY(!parseLibrary("[]") && !parseLibrary("{\"format\": \"keyloom-poses\", \"version\": 2}"));
    }

    void deleteOnTheTimeSliderTakesTheKeyAndNotTheObject() {
        m_ui->shortcut(Qt::Key_Q);
        m_ui->click(slider(), onStrip(10));
        QCOMPARE(document().playhead(), 10.0);
        m_ui->key(Qt::Key_Delete);
        QCOMPARE(frames(), (Numbers{0, 20}));
        m_ui->click(slider(), {onStrip(20).x(), 5});
        m_ui->key(Qt::Key_Delete);
        QCOMPARE(scene().nodes.size(), 1);
    }

    void keysAreMovedScaledAndCopiedOnTheTimeSlider() {
        m_ui->drag(slider(), onStrip(10), onStrip(14));
        QCOMPARE(frames(), (Numbers{0, 14, 20}));
        m_ui->drag(slider(), onStrip(25), onStrip(12));
        QCOMPARE(countSelected(document().state().keys), 4);
        m_ui->drag(slider(), onStrip(20, KeyStrip::gripOffset), onStrip(26, KeyStrip::gripOffset));
        QCOMPARE(frames(), (Numbers{0, 14, 26}));
        m_ui->press(slider(), onStrip(14));
        m_ui->hover(slider(), onStrip(4));
        QCOMPARE(frames(), (Numbers{0, 4, 16}));
        m_ui->key(Qt::Key_Escape);
        m_ui->release(slider(), onStrip(4));
        m_ui->drag(slider(), onStrip(0), onStrip(30), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(frames(), (Numbers{0, 14, 26, 30}));
        m_ui->click(slider(), onStrip(14));
        m_ui->key(Qt::Key_C, Qt::ControlModifier);
        m_ui->click(slider(), onStrip(38));
        m_ui->key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(boxAt(38), 2.0);
        QCOMPARE(document().history().count(), 4);

        m_ui->press(slider(), onStrip(26), Qt::RightButton);
        m_ui->release(slider(), onStrip(26), Qt::RightButton);
        auto* menu = m_ui->find<QMenu>("timeSliderMenu");
        QVERIFY(QTest::qWaitForWindowExposed(menu));
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(m_ui->find<QAction>("deleteKeys")).center());
        QCOMPARE(frames(), (Numbers{0, 14, 30, 38}));
    }

    void aRippleMovesMarkers() {
        Scene marked = box();
        marked.clips[0].markers = {{"before", -2}, {"inside", 5}, {"on", 10}, {"after", 30}};
        m_ui->show(marked);
        m_ui->drag(slider(), onStrip(10), onStrip(14), Qt::LeftButton, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(frames(), (Numbers{0, 14, 24}));
        QVERIFY(scene().clips[0].markers ==
                (QList<Marker>{{"before", -2}, {"inside", 7}, {"on", 14}, {"after", 34}}));
    }

    void aSteppedPreviewHoldsPosesAndChangesNoCurve() {
        m_ui->goTo(15);
        chooseFromMenu(*m_ui, "steppedPreview");
        QCOMPARE(m_ui->where("Box"), Vec3(2, 1, 0));
        QVERIFY(scene() == box() && !document().isModified());
        m_ui->shortcut(Qt::Key_I);
        QCOMPARE(boxAt(15), 2.0);
        m_ui->goTo(5);
        QCOMPARE(m_ui->where("Box"), Vec3(0));
        chooseFromMenu(*m_ui, "steppedPreview");
        QCOMPARE(m_ui->where("Box"), Vec3(1, 0.5, 0));
    }

    void aClickOnASkinSelectsItsHiddenBone() {
        Scene limb = load(dataPath("rigs/limb.glb"));
        for (Node node : NodeTree(limb.nodes)) {
            node.isVisible = !node.isBone;
            limb.nodes.update(node);
        }
        m_ui->show(limb);
        document().selectNodes({});
        const Part& skin =
            *std::ranges::find_if(limb.parts, [](const Part& part) { return !part.skin->isEmpty(); });
        const std::vector<Vec3> places = PosedPart(limb, skin, document().pose()).positions();
        const auto& corners = skin.mesh->indices;
        m_ui->click(m_ui->viewport(),
                    m_ui->at((places[corners[0]] + places[corners[1]] + places[corners[2]]) / 3.0));
        QCOMPARE(document().state().nodes.size(), 1);
        QVERIFY(scene().nodes[document().state().activeNode()].isBone);
    }

    void aPathKeyIsDragged() {
        m_ui->goTo(3);
        m_ui->face({1, 0, 0});
        m_ui->shortcut(Qt::Key_P);
        m_ui->drag(m_ui->viewport(), m_ui->at({2, 1, 0}), m_ui->at({1.5, 0.5, 0}));
        QCOMPARE_NEAR(worldPoint(scene(), "Box", 10), Vec3(1.5, 0.5, 0), 0.015);
        QCOMPARE(frames(), (Numbers{0, 10, 20}));
        QVERIFY(document().playhead() == 3 && document().history().count() == 1);
        m_ui->click(m_ui->viewport(), m_ui->at({1, -1, 0}));
        QCOMPARE(document().playhead(), 20.0);

        // A foot is taken there by its leg, which keeps its length.
        m_ui->show(legs());
        m_ui->selectNode("Foot.L");
        m_ui->face({0, 0.5, 0});
        m_ui->shortcut(Qt::Key_Q);
        const Vec3 foot = worldPoint(scene(), "Foot.L", 10);
        m_ui->drag(m_ui->viewport(), m_ui->at(foot), m_ui->at(foot + Vec3(0, 0.3, 0)));
        QCOMPARE_NEAR(worldPoint(scene(), "Foot.L", 10), foot + Vec3(0, 0.3, 0), 0.015);
        QCOMPARE_NEAR(gap(worldPoint(scene(), "Foot.L", 10), worldPoint(scene(), "Shin.L", 10)), 0.5, 1e-9);
        QCOMPARE_NEAR(worldPoint(scene(), "Foot.L", 0), Vec3(0.2, 0, 0), 1e-9);
        m_ui->shortcut(Qt::Key_P);
    }
};

QTEST_MAIN(BlockingTest)
#include "blocking_test.moc"
