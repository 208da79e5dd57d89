#include "core/curve/evaluate.h"
#include "core/curve/key_edits.h"
#include "core/inspect/pictures.h"
#include "core/pose/geometry.h"
#include "core/scene/sprites.h"
#include "tests/support/support.h"

#include <QImage>

using namespace keyloom;
using namespace keyloom::test;

namespace {

Curve eased(const std::vector<double>& frames, const std::vector<double>& values) {
    return setInterpolation(Curve::linear(frames, values), KeyMask(frames.size(), true), Interpolation::Bezier);
}

/// Pip, with a new first clip of 40 frames.
Scene pipWithClip(bool loops) {
    Scene scene = load(samplePath("pip.json"));
    scene.clips = {{.name = "new", .fps = 30}};
    scene.clips.front().setTiming({0, 39}, loops);
    return scene;
}

/// In pixels, over every whole frame. The scenes have the same sprites in the same order.
double worstCornerGap(const Scene& a, const Scene& b) {
    const std::array rigs{Rig(a), Rig(b)};
    const std::array orders{spriteOrder(a), spriteOrder(b)};
    double worst = 0;
    for (int frame = 0; frame <= a.clips.front().range.last; ++frame) {
        const std::array poses{rigs[0].pose({0, double(frame)}), rigs[1].pose({0, double(frame)})};
        for (std::size_t rank = 0; rank < orders[0].size(); ++rank) {
            for (const Vec2& corner : spriteCorners(*a.nodes.at(orders[0][rank]).sprite))
                worst = std::max(worst, gap(transformPoint(poses[0].world[orders[0][rank]], {corner, 0}),
                                            transformPoint(poses[1].world[orders[1][rank]], {corner, 0})));
        }
    }
    return worst * defaultPixelsPerMetre;
}

/// By trying every pair of frames.
std::size_t fewestKeysWithin(const Curve& curve, int last, double slack) {
    std::vector<std::size_t> fewest(last + 1, 1000);
    fewest[0] = 1;
    for (int to = 1; to <= last; ++to) {
        for (int from = 0; from < to; ++from) {
            double worst = 0;
            for (int frame = from; frame < to; ++frame)
                worst =
                    std::max(worst, gap(valueAt(curve, frame), std::lerp(valueAt(curve, from), valueAt(curve, to),
                                                                         double(frame - from) / (to - from))));
            fewest[to] = worst <= slack ? std::min(fewest[to], fewest[from] + 1) : fewest[to];
        }
    }
    return fewest[last];
}

} // namespace

class StudioExportTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    VerifiedExport m_written;

    Scene through(const Scene& scene, ExportSettings settings = {"out.json"}) {
        settings.path = m_folder.filePath(settings.path);
        m_written = exportTo(scene, settings);
        return saveFiles(m_written.files) ? load(settings.path) : Scene();
    }
    QString text() const { return m_written.files.front().bytes; }

private Q_SLOTS:
    void linearKeysAndGuidsAreUnchanged() {
        const Scene pip = load(samplePath("pip.json"));
        const Scene read = through(pip);
        QCOMPARE(countContents(read).keys, countContents(pip).keys);
        QVERIFY(read.images == pip.images && read.atlases == pip.atlases);
        QCOMPARE(read.nodes.at(7).guid, pip.nodes.at(7).guid);
        QCOMPARE(worstCornerGap(pip, read), 0.0);
        QCOMPARE(joined(m_written.losses), QString());
    }

    void oneBezierCurveGetsTheFewestKeys() {
        Scene scene = pipWithClip(false);
        const Curve curve = eased({0, 17, 39}, {0, 12, -5});
        scene.clips.front().setCurve({scene.nodes.at(0).id, Channel::LocationX}, curve);
        const Scene read = through(scene);
        QVERIFY(worstCornerGap(scene, read) <= 0.1);
        const std::size_t keys = read.clips.front().tracks.front().curve->size();
        QVERIFY(keys >= fewestKeysWithin(curve, 39, 0.1) && keys <= fewestKeysWithin(curve, 39, 0.099));
        QVERIFY(keys < 25);
    }

    void aChainOfCurvesStaysWithinTheTolerance_data() {
        QTest::addColumn<bool>("loops");
        QTest::addColumn<double>("pixels");
        QTest::newRow("once") << false << 0.1;
        QTest::newRow("loop") << true << 0.1;
        QTest::newRow("coarse loop") << true << 3.0;
    }
    void aChainOfCurvesStaysWithinTheTolerance() {
        QFETCH(bool, loops);
        QFETCH(double, pixels);
        Scene scene = pipWithClip(loops);
        for (const Node& node : scene.nodes) {
            scene.clips.front().setCurve({node.id, flatRotation}, eased({3.5, 20, 31}, {0, 0.2, 0.05}));
            scene.clips.front().setCurve({node.id, Channel::ScaleY}, eased({-4, 30}, {1, 1.1}));
        }
        const Scene read = through(scene, {.path = "out.json", .tolerance = pixels / 100});
        QVERIFY(worstCornerGap(scene, read) <= pixels);
        QVERIFY(worstCornerGap(scene, read) > pixels / 5);
        QVERIFY(m_written.keepsMotion());
        QVERIFY(countContents(read).keys < 64 * 30);
    }

    void tintKeysArePackedUnlessAsked() {
        Scene scene = pipWithClip(false);
        const NodeId node = scene.parts.front().node;
        Node white = scene.nodes[node];
        white.sprite->tint = Vec4(1);
        scene.nodes.update(white);
        refreshSprites(scene);
        scene.clips.front().setCurve({node, Channel::TintGreen}, Curve::linear({2}, {128 / 255.0}));
        scene.clips.front().setCurve({node, Channel::TintBlue}, Curve::linear({2}, {0}));
        through(scene);
        QVERIFY_CONTAINS(text(), R"({ "index": 2, "data": 4278223103 })");
        through(scene, {.path = "out.json", .options = options({{"tint-keys", "object"}})});
        QVERIFY_CONTAINS(text(), R"("data": { "r": 1, "g": 0.5019608, "b": 0, "a": 1 })");
    }

    void whatStudioCannotOpenIsMended() {
        Scene scene = pipWithClip(false);
        Node copy = scene.nodes[scene.parts.front().node];
        copy.parent = std::exchange(copy.id, NodeId::None);
        copy.name.clear();
        scene.nodes.add(copy);
        refreshSprites(scene);
        const Scene read = through(scene);
        QSet<QString> guids;
        for (const Node& node : read.nodes) {
            QVERIFY(!node.name.isEmpty() && (node.parent == NodeId::None || !read.nodes[node.parent].sprite));
            guids.insert(node.guid);
        }
        QCOMPARE(guids.size(), scene.nodes.size() + 1);
        QCOMPARE(read.nodes[read.nodes.find(scene.nodes[copy.parent].name)].guid, copy.guid);
        QCOMPARE(worstCornerGap(scene, read), 0.0);
        const QString first = text();
        through(scene);
        QCOMPARE(text(), first);
    }

    void timingIsMadeWhole() {
        Scene scene = pipWithClip(true);
        scene.clips.front().fps = 29.97;
        scene.clips.front().setTiming({10, 29}, true);
        scene.clips.front().setCurve({scene.nodes.at(0).id, Channel::LocationX}, Curve::linear({10, 20}, {0, 5}));
        const Clip clip = through(scene).clips.front();
        QVERIFY(clip.fps == 30 && clip.range == (Range{0, 19}) && clip.wraps);
        QCOMPARE(valueAt(*clip.tracks.front().curve, 10), 5.0);
        QVERIFY_CONTAINS(joined(m_written.losses), "30 frames a second instead of 29.97");
        QVERIFY_CONTAINS(joined(m_written.losses), "starts at frame 0 instead of 10");
    }

    void aSolidSceneIsSeenFromTheFront() {
        const Scene read = through(load(dataPath("rigs/spin.glb")),
                                   {.path = "out.json", .options = options({{"pixels-per-metre", "200"}})});
        for (const Row& row : readTable(dataPath("rigs/spin.world.csv")))
            QCOMPARE_NEAR(worldPoint(read, row["node"], std::round(row.number("seconds") * 30)) / 2.0,
                          Vec3(row.number("x"), row.number("y"), 0), 0.001);
        QVERIFY_CONTAINS(joined(m_written.losses), "out of the XY plane");
        QVERIFY_CONTAINS(joined(m_written.losses), "the meshes of");
        QVERIFY(!m_written.keepsMotion());
    }

    void motionInThePlaneLosesNothing() {
        Scene scene{.clips = {{.name = "turn", .range = {0, 10}}}};
        const NodeId arm = scene.nodes.add({.name = "arm", .rest = {.location = {1, 2, 0}}});
        scene.nodes.add({.parent = arm, .name = "hand", .rest = {.location = {1, 0, 0}}});
        scene.clips.front().setCurve({arm, Channel::RotationZ}, Curve::linear({0, 10}, {0, 7}));
        const Scene read = through(scene);
        QCOMPARE(read.nodes.at(0).rest.location, Vec3(100, -200, 0));
        QCOMPARE(read.nodes.at(1).parent, read.nodes.at(0).id);
        QCOMPARE(read.clips.front().tracks.size(), 1);
        QVERIFY(curveOf(read, "arm", flatRotation) == Curve::linear({0, 10}, {0, 7}));
        QCOMPARE(joined(m_written.losses), QString());
    }

    void spritesBecomeTexturedQuads_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("clip");
        for (const char* file : {"quads.ani", "object.obj"}) {
            for (const char* clip : {"walk", "wave"})
                QTest::addRow("%s %s", file, clip) << file << clip;
        }
    }
    void spritesBecomeTexturedQuads() {
        QFETCH(QString, file);
        QFETCH(QString, clip);
        Scene pip = load(samplePath("pip.json"));
        const int chosen = pip.findClip(clip);
        // Neither format can follow the shear that Pip's breathing causes.
        pip.clips[chosen].tracks.removeIf(
            [](const Track& track) { return propertyOf(track.id.channel) == Property::Scale; });
        const Rig rig(through(pip, {file, {}, options({{"pixels-per-metre", "50"}}), chosen}));
        QVERIFY(!rig.scene().images.value(0).bytes.isEmpty());
        for (int frame = 0; frame < pip.clips[chosen].range.last; ++frame) {
            const GeometrySummary flat = summariseGeometry(pip, Rig(pip).pose({chosen, double(frame)}));
            const ControlValues clock{{"sim/time/total_running_time_sec", frame / pip.clips[chosen].fps}};
            const GeometrySummary got =
                summariseGeometry(rig.scene(), rig.pose({rig.scene().firstTimedClip(), double(frame), clock}));
            QCOMPARE_NEAR(Vec3(Vec2(got.bounds.min), 0), flat.bounds.min * 2.0, 0.003);
            QCOMPARE_NEAR(Vec3(Vec2(got.bounds.max), 0), flat.bounds.max * 2.0, 0.003);
            QCOMPARE_NEAR(got.area, flat.area * 4, 0.002);
            QVERIFY(got.bounds.max.z > 0.02);
        }
        QCOMPARE_NEAR(m_written.largestError.distance, 0.0, 0.002);
    }

    void aSpriteSheetHasExactPixelsAndTransparency() {
        Scene scene = load(samplePath("pip.json"));
        const Image image = scene.images.front();
        scene = newFlatScene();
        scene.images = {image};
        Node node = newFlatNode("sheet");
        node.sprite = Sprite{.image = 0, .sourceMax = image.size, .size = image.size, .pivot = {0, 0}};
        scene.nodes.add(node);
        refreshSprites(scene);
        const Result<Pictures> drawn = renderPictures(
            scene,
            {.path = m_folder.filePath("sheet.png"),
             .moments = {{}, {}},
             .display = {.showsGrid = false, .showsBones = false, .showsMarkers = false, .isTransparent = true},
             .scale = 1});
        QVERIFY_OK(drawn);
        const QImage source = QImage::fromData(image.bytes);
        QCOMPARE(drawn->size, source.size() + QSize(2, 2));
        QCOMPARE_NEAR(Vec3(drawn->origin, 0), Vec3(1, 1, 0), 1e-6);
        const QImage second = QImage(drawn->paths.front()).copy(QRect({drawn->size.width() + 1, 1}, source.size()));
        for (int y = 0; y < source.height(); y += 3) {
            for (int x = 0; x < source.width(); x += 3) {
                QVERIFY(std::abs(qAlpha(second.pixel(x, y)) - qAlpha(source.pixel(x, y))) <= 2);
                QVERIFY(qAlpha(source.pixel(x, y)) < 255 ||
                        std::abs(qRed(second.pixel(x, y)) - qRed(source.pixel(x, y))) <= 2);
            }
        }
    }
};

QTEST_GUILESS_MAIN(StudioExportTest)
#include "studio_export_test.moc"
