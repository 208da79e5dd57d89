#include "core/curve/evaluate.h"
#include "core/pose/geometry.h"
#include "core/pose/skinning.h"
#include "core/scene/texture_baking.h"
#include "tests/support/fbx_text.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

#include <QProcess>
#include <QRegularExpression>

using namespace keyloom;
using namespace keyloom::test;

namespace {

Scene oneCurve(const Curve& curve, Range range) {
    Scene scene{.clips = {{.name = "clip", .range = range}}};
    scene.parts.append({scene.nodes.add({.name = "a"}), triangleMesh()});
    scene.clips.front().setCurve({scene.nodes.find("a"), Channel::LocationX}, curve);
    return scene;
}

std::vector<Vec3> verticesAt(const Rig& rig, int clip, double seconds) {
    const Scene& scene = rig.scene();
    const Pose pose = rig.pose({clip, seconds * scene.clips.value(clip).fps});
    std::vector<Vec3> all;
    for (const Part& part : scene.parts)
        std::ranges::copy(PosedPart(scene, part, pose).positions(), std::back_inserter(all));
    return all;
}

/// How far a vertex of `a` ever is from the nearest of `b`, at each `step` of a second in a clip that starts at 0.
double worstGap(const Scene& a, const Scene& b, double step = 1.0 / 60, int clip = 0) {
    const std::array rigs{Rig(a), Rig(b)};
    const Clip played = a.clips.value(clip);
    double worst = 0;
    for (int index = 0; index * step <= played.range.last / played.fps; ++index) {
        const std::vector<Vec3> others = verticesAt(rigs[1], b.findClip(played.name), index * step);
        for (const Vec3& vertex : verticesAt(rigs[0], clip, index * step)) {
            double nearest = infinity;
            for (const Vec3& other : others)
                nearest = std::min(nearest, gap(vertex, other));
            worst = std::max(worst, nearest);
        }
    }
    return worst;
}

} // namespace

class FbxExportTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    VerifiedExport m_written;

    QString path() const { return m_folder.filePath("out.fbx"); }
    Scene through(const Scene& scene, const Options& chosen = {}) {
        m_written = exportTo(scene, {.path = path(), .options = chosen});
        if (!saveFiles(m_written.files))
            qFatal("the export cannot be saved");
        return load(path());
    }
    QByteArray text() const { return m_written.files.front().bytes; }

private Q_SLOTS:
    void bezierKeysStayTheSameKeys() {
        const Curve curve(std::array{bezierKey({1001, 0}, {999, 0}, {1007, 2}),
                                     bezierKey({1013, 3}, {1011, 4}, {1014, 5}),
                                     Key{{1020, 1}, Interpolation::ConstantNext, {{1018, 1}, HandleType::Free}},
                                     Key{{1030, 2}, Interpolation::Constant}, Key{{1040, 0}}});
        for (const Options& chosen : {Options(), options({{"ascii", "true"}})}) {
            const Scene back = through(oneCurve(curve, {1001, 1040}), chosen);
            const Curve& read = curveOf(back, "a", Channel::LocationX);
            QCOMPARE(back.clips.front().range, (Range{1001, 1040}));
            QCOMPARE(read.toArrays().inputs, curve.toArrays().inputs);
            QCOMPARE_NEAR(read.handle(0, Side::Right), (Point{1007, 2}), 1e-3);
            QCOMPARE_NEAR(read.handle(1, Side::Left), (Point{1011, 4}), 1e-3);
            QCOMPARE_NEAR(read.handle(1, Side::Right), (Point{1014, 5}), 1e-3);
            QCOMPARE(read.interpolation(2), Interpolation::ConstantNext);
            QCOMPARE(read.interpolation(3), Interpolation::Constant);
            QCOMPARE(joined(m_written.losses), "");
            QVERIFY_CONTAINS(m_written.notes.join(' '), "--bake");
        }
    }

    void aBoneThatCarriesAMeshStaysABone() {
        Scene scene;
        const NodeId arm = scene.nodes.add({.name = "Arm", .rest = {{0, 1, 0}}, .isBone = true});
        scene.parts = {{.node = arm, .mesh = triangleMesh()}};
        const Folder folder;
        const VerifiedExport written = exportTo(scene, {folder.filePath("arm.fbx")});
        QVERIFY(written.losses.isEmpty());
        const Scene read = load(folder.filePath("arm.fbx"));
        QVERIFY(read.nodes[read.nodes.find("Arm")].isBone);
        QCOMPARE(read.nodes[read.parts.front().node].parent, read.nodes.find("Arm"));
    }

    void whatLiesBeyondTheKeysComesBack_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("count");
        QTest::addColumn<bool>("isBaked");
        QTest::newRow("a slope of its own") << int(CycleMode::None) << 0 << false;
        QTest::newRow("endless offsets") << int(CycleMode::Offset) << 0 << false;
        QTest::newRow("a slope after two mirrors") << int(CycleMode::Mirror) << 2 << true;
    }
    void whatLiesBeyondTheKeysComesBack() {
        QFETCH(int, mode);
        QFETCH(int, count);
        QFETCH(bool, isBaked);
        const Cycle cycle{CycleMode(mode), count};
        const Curve curve(std::array{bezierKey({10, 0}, {8, -1}, {12, 0}), bezierKey({16, 1}, {14, 1}, {18, 2})},
                          {.extrapolation = Extrapolation::Extend, .before = cycle, .after = cycle});
        const Curve read = curveOf(through(oneCurve(curve, {-10, 40})), "a", Channel::LocationX);
        for (double frame = -9.75; frame < 40; frame += 0.5)
            QCOMPARE_NEAR(valueAt(read, frame), valueAt(curve, frame), 1e-3);
        QCOMPARE(joined(m_written.losses).contains("cycles"), isBaked);
    }

    void handlesThatFbxCannotHoldGetMoreKeys() {
        const Curve curve(std::array{bezierKey({0, 0}, {0, 0}, {-3, 1}), bezierKey({10, 2}, {14, -1}, {30, 4}),
                                     bezierKey({20, 0}, {20, 3}, {20, 0})});
        const Curve read = curveOf(through(oneCurve(curve, {0, 20})), "a", Channel::LocationX);
        for (double frame = 0.05; frame < 20; frame += 0.1)
            QCOMPARE_NEAR(valueAt(read, frame), valueAt(curve, frame), 1e-3);
    }

    void quaternionsBecomeEulerCurvesWithNoFlips() {
        const Scene scene = load(dataPath("rigs/spin.glb"));
        const Scene back = through(scene);
        QCOMPARE_NEAR(worstGap(scene, back, 1.0 / 97), 0.0, 1e-3);
        QCOMPARE(back.nodes.size(), scene.nodes.size());
        double widest = 0;
        for (const Track& track : back.clips.front().tracks) {
            const std::span<const double> values = track.curve->values();
            if (propertyOf(track.id.channel) != Property::Rotation)
                continue;
            QVERIFY(std::ranges::adjacent_find(values, [](double a, double b) { return std::abs(a - b) > 2; }) ==
                    values.end());
            widest = std::max(widest, std::ranges::max(values) - std::ranges::min(values));
        }
        QVERIFY(widest > 2 * pi);
    }

    void pivotsLayersAndKeyedPropertiesStay() {
        Scene scene = openModelScene();
        scene.clips.front().layers.front().rotationBlend = RotationBlend::ByChannel;
        const Scene back = through(scene);
        QVERIFY2(m_written.keepsMotion(), qPrintable(joined(m_written.losses)));
        QVERIFY(!joined(m_written.losses).contains("the keys of"));
        QCOMPARE_NEAR(worstGap(scene, back), 0.0, 1e-4);
        QCOMPARE(countKeys(back.clips.front()), countKeys(scene.clips.front()));
        QCOMPARE(back.clips.front().layers.front().weight, 0.5);
        const Node& upper = back.nodes[back.nodes.find("Upper")];
        QCOMPARE(upper.rotationForm, RotationForm::EulerZXY);
        QCOMPARE(upper.inheritMode, InheritMode::CompensateScale);
        QCOMPARE_NEAR(upper.pivots.value_or(Pivots()).preRotation, Vec3(0.4, 0.1, -0.2), 1e-12);
        const Rig rig(back);
        QCOMPARE_NEAR(rig.posed(back.cameras.front(), {0, 10}).height, 1.0, 1e-6);
        QCOMPARE_NEAR(rig.posed(back.lights.front(), {0, 10}).intensity, 9.0, 1e-6);
        QCOMPARE_NEAR(rig.posed(back.materials.front(), {0, 10}).colour.g, 0.1, 1e-6);
        QCOMPARE_NEAR(worldPoint(back, back.nodes[back.cameras.front().node].name, 0, {0, 0, -1}), Vec3(0, 3, 2),
                      1e-9);
        QCOMPARE_NEAR(worldPoint(back, back.nodes[back.lights.front().node].name, 0, back.lights.front().direction),
                      Vec3(0, 3, 2), 1e-9);
    }

    void layersThatFbxWouldBlendDifferentlyAreMerged() {
        const Scene scene = openModelScene();
        const Scene back = through(scene);
        QVERIFY_CONTAINS(joined(m_written.losses), "the layers of 'Reach' were merged");
        QCOMPARE_NEAR(worstGap(scene, back), 0.0, 1e-3);
    }

    void anFbxKeepsItsPolygonsAndProperties() {
        const Scene scene = load(m_folder.write("panel.fbx", fbxPanel()));
        const Scene back = through(scene, options({{"ascii", "true"}}));
        QCOMPARE(joined(m_written.losses), "");
        QCOMPARE(back.nodes.size(), 2);
        QCOMPARE(back.toWorld, scene.toWorld);
        for (const char* kept :
             {"a: 0,0,0,1,0,0,2,0,0,0,1,0,1,1,0,2,1,0\n", "a: 1,2,5,-5,0,1,4,-4\n", "a: 1,0\n", "a: 1,2\n",
              "a: 50,100\n", R"(P: "Health", "int", "Integer", "AU", 7, 0, 10)", R"("U", "a &quot;door&quot;")",
              R"(P: "Wind", "Vector", "", "AU", 1, 2, 3)", "Name: \"lightmap\"", "SubDeformer::Dents.Corner",
              "SkinningType: \"DualQuaternion\"", "BindPose", "\"DiffuseFactor\", \"Number\", \"\", \"\", 0.5"})
            QVERIFY_CONTAINS(text(), kept);
    }

    void anEditedMeshIsWrittenAsItNowIs() {
        Scene scene = load(m_folder.write("panel.fbx", fbxPanel()));
        scene.parts.removeLast();
        scene.parts.front().mesh = transformed(*scene.parts.front().mesh, glm::scale(Mat4(1), Vec3(-1, 1, 1)));
        const Scene back = through(scene);
        QCOMPARE(joined(m_written.losses), "");
        QCOMPARE(back.parts.size(), 1);
        QCOMPARE_NEAR(worstGap(scene, back), 0.0, 1e-6);
    }

    void unitsAndUpAxisChangeWithNoAddedRoot() {
        const Scene scene = load(dataPath("rigs/limb.glb"));
        const Scene back = through(scene, options({{"output-units", "cm"}, {"output-up-axis", "z"}}));
        QCOMPARE(back.source.facts.value("units"), "0.01 m");
        QCOMPARE(back.source.facts.value("up_axis"), "+Z");
        QCOMPARE(back.nodes.size(), scene.nodes.size());
        QCOMPARE_NEAR(worstGap(scene, back, 0.1), 0.0, 1e-3);
        const Scene moved = oneCurve(smoothCurve({{0, 0}, {24, 2}}), {0, 24});
        QCOMPARE(curveOf(through(moved, options({{"output-units", "cm"}})), "a", Channel::LocationX).point(1),
                 (Point{24, 200}));
    }

    void bakingKeysEveryFrame() {
        const Scene scene = openModelScene();
        const Scene back = through(scene, options({{"bake", "true"}}));
        QVERIFY(back.clips.front().layers.isEmpty());
        for (const Track& track : back.clips.front().tracks)
            QCOMPARE(track.curve->size(), 25U);
        QCOMPARE(valueAt(curveOf(back, "Lamp", Channel::Visible), 17.9), 1);
        QCOMPARE_NEAR(worstGap(scene, back, 1.0 / 24), 0.0, 1e-3);
    }

    void aSkeletonAloneKeepsItsBonesAndMotion() {
        const Scene scene = load(dataPath("rigs/limb.fbx"));
        const Scene back = through(scene, options({{"skeleton-only", "true"}}));
        QVERIFY(back.parts.isEmpty() && back.materials.isEmpty());
        QCOMPARE(countContents(back).bones, countContents(scene).bones);
        QCOMPARE(countContents(back).keys, countContents(scene).keys);
        QCOMPARE(m_written.losses.size(), 1);
        QVERIFY(m_written.keepsMotion());
    }

    void everyClipIsATakeAtItsOwnRate() {
        Scene scene = oneCurve(smoothCurve({{0, 0}, {24, 2}}), {0, 24});
        scene.clips.append(oneCurve(smoothCurve({{0, 1}, {30, -1}}), {0, 30}).clips.front());
        scene.clips.back().name = "a/b";
        scene.clips.back().fps = 12.5;
        QCOMPARE(exportTo(scene, {.path = path(), .clip = 0}).counts.keys, 4);
        QCOMPARE(through(scene).clips.back().fps, 12.5);

        QVERIFY(through(scene, options({{"file-per-clip", "true"}})).clips.isEmpty());
        QCOMPARE(joined(m_written.losses), "");
        QVERIFY(m_written.foreignFiles().isEmpty());
        QCOMPARE_NEAR(worstGap(scene, load(m_folder.filePath("out@a_b.fbx")), 0.1, 1), 0.0, 1e-6);
        const Scene joinedUp = load(path(), options({{"clip-files", "true"}}));
        for (const int clip : {0, 1})
            QCOMPARE_NEAR(worstGap(scene, joinedUp, 0.1, clip), 0.0, 1e-6);
    }

    void aTextureIsEmbeddedUnlessItLiesBeside() {
        Scene scene = oneCurve({}, {});
        scene.images = {{"paint.png", load(samplePath("pip.json")).images.front().bytes}};
        scene.materials = {{.name = "Paint", .colour = Vec4(1), .image = 0}};
        scene.parts.front().material = 0;
        for (const bool liesBeside : {false, true}) {
            if (liesBeside)
                m_folder.write("paint.png", scene.images.front().bytes);
            const Image image = through(scene).images.front();
            QCOMPARE(image.isEmbedded, !liesBeside);
            QCOMPARE(image.bytes, scene.images.front().bytes);
        }
    }

    void aTextureLiesAsItsPropertiesSay() {
        Scene scene = load(m_folder.write("panel.fbx", fbxPanel()));
        scene.images = {{"paint.png", load(samplePath("pip.json")).images.front().bytes}};
        const int material = scene.parts.front().material;
        scene.materials[material].image = 0;
        through(scene, options({{"ascii", "true"}}));
        const QByteArray placement =
            fbxProperty("Scaling", "Vector", "2,3,1") + fbxProperty("Rotation", "Vector", "0,0,90") +
            fbxProperty("Translation", "Vector", "0.25,0.5,0") + fbxProperty("WrapModeV", "enum", "1") +
            fbxProperty("UVSet", "KString", '"' + uvSetOf(*scene.parts.front().mesh, 1)->name.toUtf8() + '"');
        QByteArray placed = text();
        placed.insert(placed.lastIndexOf("P: \"UseMaterial\""), placement);
        scene = load(m_folder.write("placed.fbx", placed));
        const QString glb = m_folder.filePath("placed.glb");
        QVERIFY(saveFiles(exportTo(scene, {glb}).files));
        for (const Scene& each : {scene, through(scene), load(glb)}) {
            const TextureMapping mapping = each.materials[each.parts.front().material].colourMapping;
            QCOMPARE_NEAR(gap(mapping.matrix() * Vec3(1, 1, 1), Vec3(-2.75, 2.5, 1)), 0.0, 1e-6);
            QCOMPARE(mapping.uvSet, 1);
            QCOMPARE(mapping.wrapS, Wrap::Repeat);
            QCOMPARE(mapping.wrapT, Wrap::Clamp);
        }
        QVERIFY(m_written.losses.isEmpty());

        scene.materials[material].colourMapping = {.offset = {0.5, 0}, .scale = {4, 1}};
        const TextureMapping edited = through(scene).materials[material].colourMapping;
        QCOMPARE(edited, scene.materials[material].colourMapping);
    }

    /// Blender's exporter writes a shininess of (10 - 10 roughness) squared, and metal as the reflection factor.
    void metalAndRoughnessBecomePhongs() {
        Scene scene = oneCurve({}, {});
        scene.materials = {{.name = "Brass", .colour = {0.9, 0.6, 0.2, 1}, .metallic = 0.75, .roughness = 0.25}};
        scene.parts.front().material = 0;
        const Material brass = through(scene, options({{"ascii", "true"}})).materials.front();
        QVERIFY(QString(text()).contains(QRegularExpression("\"ShininessExponent\".*, ?56.25\n")));
        QVERIFY(QString(text()).contains(QRegularExpression("\"ReflectionFactor\".*, ?0.75\n")));
        QCOMPARE_NEAR(brass.metallic, 0.75, 1e-9);
        QCOMPARE_NEAR(brass.roughness, 0.25, 1e-9);
    }

    /// FBX2glTF has Autodesk's SDK bake the file at 60 Hz.
    void theSdkPlaysBothEncodings() {
        const QString program =
            QCoreApplication::applicationDirPath() + "/../node_modules/fbx2gltf/bin/Linux/FBX2glTF";
        if (!QFile::exists(program) && !qEnvironmentVariableIsSet("KEYLOOM_REQUIRE_VALIDATOR"))
            QSKIP("./dev test installs FBX2glTF, and requires it");
        QVERIFY2(QFile::exists(program), "FBX2glTF is not installed");
        Scene layered = oneCurve(
            Curve(std::array{bezierKey({0, 0}, {0, 0}, {15, 2}), bezierKey({24, 1}, {20, -1}, {24, 1})}), {0, 24});
        Clip& clip = layered.clips.front();
        clip.layers = {{objectId(ObjectKind::Layer, 1), "Turn"}};
        clip.setCurve({clip.layers.front().id, Channel::LayerWeight}, smoothCurve({{0, 0.2}, {24, 1}}));
        clip.setCurve({layered.nodes.find("a"), Channel::RotationZ, clip.layers.front().id},
                      smoothCurve({{0, 0}, {24, 2}}));
        const Options text = options({{"ascii", "true"}, {"output-up-axis", "z"}, {"output-units", "in"}});
        for (const Scene& scene : {layered, randomHierarchy(2, 8, false)}) {
            for (const Options& chosen : {Options(), text}) {
                through(scene, chosen);
                QFile::remove(m_folder.filePath("baked.glb"));
                QProcess sdk;
                sdk.setWorkingDirectory(m_folder.path());
                sdk.start(program, {"--binary", "--anim-framerate=bake60", "-i", "out.fbx", "-o", "baked"});
                QVERIFY(sdk.waitForFinished(120'000));
                QCOMPARE_NEAR(worstGap(scene, load(m_folder.filePath("baked.glb"))), 0.0, 1e-3);
            }
        }
    }
};

QTEST_GUILESS_MAIN(FbxExportTest)
#include "fbx_export_test.moc"
