#include "core/curve/evaluate.h"
#include "core/image/image_codec.h"
#include "core/pose/geometry.h"
#include "core/pose/skinning.h"
#include "core/scene/properties.h"
#include "tests/support/fbx_text.h"
#include "tests/support/support.h"

#include <QImage>
#include <QStringEncoder>
#include <QtEndian>

#include <random>

using namespace keyloom;
using namespace keyloom::test;

class FbxTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Result<Import> read(const QByteArray& bytes) { return formats().read(m_folder.write("a.fbx", bytes)); }
    Scene sceneOf(const QByteArray& bytes) { return load(m_folder.write("a.fbx", bytes)); }
    QString errorOf(const QByteArray& bytes) { return unlessOk(read(bytes)); }
    Curve slide(const QList<FbxKey>& keys, const QByteArray& fields = {}) {
        return curveOf(sceneOf(fbxSlide(keys, fields)), "Door", Channel::LocationX);
    }
    /// In a second.
    static double slopeAt(const Curve& curve, std::size_t key, Side side) {
        const Point reach = curve.handle(key, side) - curve.point(key);
        return 24 * reach.value / reach.input;
    }

private Q_SLOTS:
    void keysKeepTheirFramesAndHandles() {
        const Scene scene =
            sceneOf(fbxSlide({{1001 / 24.0, 1, 0x3000408, 6, -12, 4999 | 2000 << 16}, {1013 / 24.0, 3, 0x408}}));
        QCOMPARE(scene.source.format, "fbx");
        QCOMPARE(scene.clips.front().range, (Range{1001, 1013}));
        QCOMPARE(countKeys(scene.clips.front()), 2);
        const Curve& curve = curveOf(scene, "Door", Channel::LocationX);
        QCOMPARE_NEAR(curve.handle(0, Side::Right), (Point{1007, 2.5}), 1e-3);
        QCOMPARE_NEAR(curve.handle(1, Side::Left), (Point{1010.6, 4.2}), 1e-3);
    }

    /// The slopes are those that Autodesk's SDK 2019.2 plays at the second key.
    void tangentsAreTheSdks_data() {
        QTest::addColumn<int>("flags");
        QTest::addColumn<float>("leftBias");
        QTest::addColumn<float>("rightBias");
        QTest::addColumn<double>("arriving");
        QTest::addColumn<double>("leaving");
        QTest::newRow("auto") << 0x108 << 0.0F << 0.0F << 3.5 << 3.5;
        QTest::newRow("spline") << 0x2108 << 0.0F << 0.0F << 1.333 << 1.333;
        QTest::newRow("clamped at a peak") << 0x6108 << 0.0F << 0.0F << 0.0 << 0.0;
        QTest::newRow("auto with biases") << 0x908 << 40.0F << 70.0F << 0.9 << -1.05;
        QTest::newRow("spline with one bias") << 0x2108 << 40.0F << 0.0F << 0.9 << 1.333;
        QTest::newRow("no mode") << 0x8 << 3.0F << 7.0F << 0.0 << 0.0;
    }
    void tangentsAreTheSdks() {
        QFETCH(int, flags);
        QFETCH(float, leftBias);
        QFETCH(float, rightBias);
        QFETCH(double, arriving);
        QFETCH(double, leaving);
        const Curve curve =
            slide({{0, 0, flags, 0, -leftBias}, {1, 10, flags, rightBias}, {3, 4, flags}, {4, -8, flags}});
        QCOMPARE_NEAR(slopeAt(curve, 1, Side::Left), arriving, 1e-3);
        QCOMPARE_NEAR(slopeAt(curve, 1, Side::Right), leaving, 1e-3);
    }

    void aTcbKeyClosesOnTheNextSlope() {
        const FbxKey tcb{0, 0, 0x208, 0.2F, 0.3F, std::bit_cast<int>(0.4F)};
        const Curve beforeUser = slide({tcb, {1, 10, 0x408, 7, 8}, {3, 4, 0x408}});
        QCOMPARE_NEAR(slopeAt(beforeUser, 0, Side::Right), 3.36, 1e-3);
        QCOMPARE_NEAR(slopeAt(beforeUser, 1, Side::Left), 7.0, 1e-3);
        QCOMPARE_NEAR(slopeAt(slide({tcb, {1, 10}, {3, 4}}), 1, Side::Left), -3.0, 1e-3);
    }

    void stepsOfBothKinds() {
        const Curve curve = slide({{0, 1, 0x2}, {1, 2, 0x102}, {2, 3}});
        QCOMPARE(valueAt(curve, 23), 1);
        QCOMPARE(valueAt(curve, 24), 2);
        QCOMPARE(valueAt(curve, 25), 3);
    }

    void eachEndHasItsOwnExtrapolation() {
        const QList<FbxKey> ramp{{0, 0}, {1, 2}};
        const Curve after = slide(ramp, "Post-Extrapolation: {\nType: K\nRepetition: -1\n}\n");
        QCOMPARE_NEAR(valueAt(after, -24), 0.0, 1e-9);
        QCOMPARE_NEAR(valueAt(after, 6), 0.5, 1e-9);
        QCOMPARE_NEAR(valueAt(after, 48), 4.0, 1e-9);
        const Curve both = slide(
            ramp,
            "Pre-Extrapolation: {\nType: K\nRepetition: -1\n}\nPost-Extrapolation: {\nType: A\nRepetition: 2\n}\n");
        QCOMPARE_NEAR(valueAt(both, -24), -2.0, 1e-9);
        QCOMPARE_NEAR(valueAt(both, 60), 5.0, 1e-9);
        QCOMPARE_NEAR(valueAt(both, 240), 6.0, 1e-9);
    }

    void rotationSpaceCountsOnlyWhenActive() {
        const QByteArray transform = fbxProperty("PreRotation", "Vector3D", "0,0,90") +
                                     fbxProperty("RotationPivot", "Vector3D", "1,0,0") +
                                     fbxProperty("Lcl Rotation", "Lcl Rotation", "0,0,90");
        const auto originWith = [&](const char* isActive) {
            return worldPoint(
                sceneOf(fbxText(fbxObject("Model", 1, "Door", "Null",
                                          transform + fbxProperty("RotationActive", "bool", isActive)),
                                {})),
                "Door", 0);
        };
        QCOMPARE_NEAR(originWith("0"), Vec3(1, -1, 0), 1e-12);
        QCOMPARE_NEAR(originWith("1"), Vec3(2, 0, 0), 1e-12);
    }

    void axesAndUnitsStayTheFiles() {
        const Scene scene = sceneOf(fbxText(
            fbxObject("Model", 1, "Door", "LimbNode", fbxProperty("Lcl Translation", "Lcl Translation", "1,2,3")),
            {},
            fbxProperty("UpAxis", "int", "2") + fbxProperty("FrontAxis", "int", "1") +
                fbxProperty("FrontAxisSign", "int", "-1") + fbxProperty("UnitScaleFactor", "double", "2.54")));
        QCOMPARE(scene.nodes.at(0).rest.location, Vec3(1, 2, 3));
        QVERIFY(scene.nodes.at(0).isBone);
        QCOMPARE_NEAR(worldPoint(scene, "Door", 0), Vec3(1, 3, -2) * 0.0254, 1e-12);
    }

    void layersStayLayers() {
        const Scene scene = sceneOf(fbxText(
            fbxObject("Model", 1, "Door", "Null") + fbxObject("AnimationLayer", 92, "Shake", "") +
                fbxObject("AnimationCurveNode", 2, "T", "", fbxProperty("d|X", "Number", "5")) +
                fbxObject("AnimationCurveNode", 3, "T", "", fbxProperty("d|X", "Number", "2")) +
                fbxObject("AnimationCurveNode", 4, "Weight", "") + fbxCurve(5, {{0, 0}, {1, 100}}),
            fbxLink(92, 90) + fbxLink(2, 91) + fbxLink(3, 92) + fbxLink(4, 92) + fbxLink(2, 1, "Lcl Translation") +
                fbxLink(3, 1, "Lcl Translation") + fbxLink(4, 92, "Weight") + fbxLink(5, 4, "d|Weight")));
        QCOMPARE(scene.clips.front().layers.front().name, "Shake");
        QCOMPARE_NEAR(worldPoint(scene, "Door", 6).x, 5.5, 1e-9);
    }

    void aMeshKeepsItsSetsShapesAndSkin() {
        const Scene scene = sceneOf(fbxPanel());
        QCOMPARE(scene.parts.size(), 2);
        const Part& red = scene.parts[0];
        QCOMPARE(scene.materialOf(red).colour, Vec4(0.5, 0, 0, 1));
        QCOMPARE(scene.parts[1].state.alpha, AlphaMode::Blend);
        QCOMPARE(red.mesh->triangleCount(), 2U);
        QCOMPARE(red.mesh->colours.front(), glm::vec4(0, 0, 1, 0.5));
        QCOMPARE(red.mesh->uvs[2], glm::vec2(1, 1));
        QCOMPARE(red.mesh->attributes.front().name, "lightmap");
        QCOMPARE(red.mesh->attributes.front().at(2)[0], 0.5F);
        QCOMPARE(red.mesh->morphs.front().name, "Corner");
        // At rest the weight is half way from the in-between to the full shape.
        QCOMPARE_NEAR(PosedPart(scene, red, Rig(scene).pose({})).position(0), Vec3(0, 0, 3), 1e-6);
        QCOMPARE(scene.parts[1].skin->dualQuaternionShares, std::vector(4, 1.0F));
        QStringList names;
        for (const CustomProperty& property : scene.nodes.at(0).customProperties)
            names.append(property.name + '=' + QString::number(property.value));
        QCOMPARE(names, (QStringList{"Health=7", "Wind.x=1", "Wind.y=2", "Wind.z=3"}));
        QVERIFY(scene.source.losses.isEmpty());
    }

    void aConcavePolygonCoversOnlyItself() {
        const Scene scene =
            sceneOf(fbxText(fbxObject("Model", 1, "L", "Mesh") +
                                fbxObject("Geometry", 2, "", "Mesh", {},
                                          fbxArray("Vertices", "2,1,0,1,1,0,1,2,0,0,2,0,0,0,0,2,0,0") +
                                              fbxArray("PolygonVertexIndex", "0,1,2,3,4,-6")),
                            fbxLink(2, 1)));
        QCOMPARE_NEAR(summariseGeometry(scene, Rig(scene).pose({})).area, 3.0, 1e-9);
    }

    void camerasLookAlongXAndKeyTheirLens() {
        for (const bool hasChild : {false, true}) {
            const Scene scene = sceneOf(fbxText(
                fbxObject("Model", 1, "Shot", "Camera") +
                    fbxObject("Model", 9, "Hand", "Null",
                              fbxProperty("Lcl Translation", "Lcl Translation", "1,0,0")) +
                    fbxObject("NodeAttribute", 2, "", "Camera",
                              fbxProperty("ApertureMode", "enum", "3") + fbxProperty("FilmHeight", "double", "1") +
                                  fbxProperty("FocalLength", "Number", "50") +
                                  fbxProperty("FocusDistance", "Number", "3")) +
                    fbxObject("AnimationCurveNode", 3, "", "") + fbxObject("AnimationCurveNode", 4, "", "") +
                    fbxCurve(5, {{0, 12.7}, {1, 50}}),
                fbxLink(2, 1) + fbxLink(9, hasChild ? 1 : 0) + fbxLink(3, 91) + fbxLink(4, 91) +
                    fbxLink(3, 2, "FocalLength") + fbxLink(4, 2, "FocusDistance") + fbxLink(5, 3, "d|FocalLength") +
                    fbxLink(5, 4, "d|FocusDistance")));
            const SceneCamera camera = Rig(scene).posed(scene.cameras.front(), {0, 0});
            QCOMPARE_NEAR(camera.height, pi / 2, 1e-6);
            QCOMPARE_NEAR(worldPoint(scene, scene.nodes[camera.node].name, 0, {0, 0, -1}), Vec3(1, 0, 0), 1e-12);
            QCOMPARE_NEAR(worldPoint(scene, "Hand", 0), Vec3(1, 0, 0), 1e-12);
            QCOMPARE(channelName(scene, {scene.nodes.find("Shot"), Channel::FirstCustom}).section('.', -1),
                     "FocusDistance");
            QCOMPARE(valueAt(curveOf(scene, "Shot", Channel::FirstCustom), 24), 50);
        }
    }

    void anEmbeddedTextureComesInAnyNumberOfPieces() {
        QImage picture(2, 2, QImage::Format_RGBA8888);
        picture.fill(Qt::red);
        const QByteArray png = encodePng(picture);
        const Scene scene = sceneOf(
            fbxText(fbxObject("Material", 1, "Paint", "") + fbxObject("Texture", 2, "", "") +
                        fbxObject("Video", 3, "", "Clip", {},
                                  "RelativeFilename: \"..\\maps\\red.png\"\nContent: ,\n\"" +
                                      png.left(10).toBase64() + "\",\n\"" + png.mid(10).toBase64() + "\"\n"),
                    fbxLink(3, 2) + fbxLink(2, 1, "DiffuseColor")));
        const Image& image = scene.images[scene.materials.front().image];
        QCOMPARE(image.path, "red.png");
        QCOMPARE(image.bytes, png);
    }

    void versionSixHasItsKeysInTakes() {
        const Scene scene =
            sceneOf("; FBX 6.1.0 project file\nFBXHeaderExtension: {\nFBXVersion: 6100\n}\nObjects: {\nModel: "
                    "\"Model::Door\", \"Null\" {\n}\n}\n"
                    "Connections: {\nConnect: \"OO\", \"Model::Door\", \"Model::Scene\"\n}\nTakes: {\nTake: "
                    "\"Open\" {\nLocalTime: 0,92372316000\n"
                    "Model: \"Model::Door\" {\nChannel: \"Transform\" {\nChannel: \"R\" {\nChannel: \"Y\" {\n"
                    "Key: 0,0,U,s,0,0,n,46186158000\n,90,C,n,92372316000,10,L\n}\n}\n}\n}\n}\n}\n"
                    "Version5: {\nSettings: {\nFrameRate: \"25\"\n}\n}\n");
        QCOMPARE(scene.clips.front().range, (Range{0, 50}));
        const Curve& curve = curveOf(scene, "Door", Channel::RotationY);
        QCOMPARE_NEAR(glm::degrees(valueAt(curve, 5)), 90 * (3 * 0.04 - 2 * 0.008), 1e-9);
        QCOMPARE_NEAR(glm::degrees(valueAt(curve, 26)), 10.0, 1e-9);
    }

    void whatIsLeftIsANamedLoss() {
        const Result<Import> file = read(fbxText(fbxObject("Model", 1, "Flag", "NurbsSurface") +
                                                     fbxObject("Geometry", 2, "", "NurbsSurface") +
                                                     fbxObject("Deformer", 3, "Wind", "VertexCacheDeformer"),
                                                 fbxLink(2, 1) + fbxLink(3, 2)));
        QVERIFY_OK(file);
        QVERIFY_CONTAINS(joined(file->diagnostics), "NURBS, patches and curves were left out: 'Flag'");
        QVERIFY_CONTAINS(joined(file->diagnostics), "geometry caches were left out: 'Wind'");
        QCOMPARE(std::ranges::count(file->scene.source.losses, Topic::MotionLoss, &ImportLoss::topic), 1);
    }

    void textAsPeopleSaveIt() {
        const QByteArray clean = fbxPanel().replace("Panel", "Tür");
        const QString text = QString::fromUtf8(clean);
        for (const QByteArray& bytes :
             {"\xef\xbb\xbf" + clean, QByteArray(clean).replace('\n', "\r\n"),
              QByteArray(clean).replace('\n', '\r'),
              QByteArray(QStringEncoder("UTF-16", QStringEncoder::Flag::WriteBom).encode(text)), text.toLatin1()}) {
            const Scene scene = sceneOf(bytes);
            QCOMPARE(scene.nodes.at(0).name, QString("Tür"));
            QVERIFY(scene.parts == sceneOf(clean).parts);
        }
    }

    void damageIsNamedWithItsPlace() {
        const QByteArray panel = fbxPanel();
        const QString line =
            QString("a.fbx:%1:").arg(panel.left(panel.indexOf("PolygonVertexIndex")).count('\n') + 1);
        QVERIFY_CONTAINS(errorOf(QByteArray(panel).replace("1,2,5,-5", "1,2,9,-5")),
                         line + " error: the file is damaged: a polygon uses point 9");
        QVERIFY_CONTAINS(
            errorOf(QByteArray(panel).replace("PolygonVertexIndex: *8", "PolygonVertexIndex: *4000000000")),
            line + " error: the array 'PolygonVertexIndex' does not hold the 4000000000 numbers");
        QVERIFY_CONTAINS(
            errorOf(fbxText(fbxObject("Model", 1, "Egg", "Null") + fbxObject("Model", 2, "Hen", "Null"),
                            fbxLink(1, 2) + fbxLink(2, 1))),
            "the parents of 'Egg' lead round in a circle");
        QVERIFY_CONTAINS(errorOf(fbxSlide({{1, 0}, {0, 1}})), "not in order");
        QVERIFY_CONTAINS(errorOf("; FBX 7.4.0 project file\n" + QByteArray("A: {\n").repeated(100'000)),
                         "nested more than 64 deep");
        QVERIFY_CONTAINS(errorOf(QByteArray(panel).replace("7400", "5800")), "this is FBX 5.8");
    }

    void aClaimedCountAllocatesNothing() {
        QByteArray bytes = contents(dataPath("rigs/limb.fbx"));
        // After the name come the type, the count, and 1 for a compressed array.
        const qsizetype array = bytes.indexOf("\x08Verticesd") + 9;
        QCOMPARE(bytes[array + 5], 1);
        for (const quint32 count : {100'000'000U, 0xffffffffU, 3U}) {
            qToLittleEndian(count, bytes.data() + array + 1);
            QVERIFY_CONTAINS(
                errorOf(bytes),
                QString("at byte %1: the array 'Vertices' does not hold the %2").arg(array - 21).arg(count));
        }
    }

    void aSmallFileCannotStandForAnEndlessScene() {
        const QByteArray objects =
            fbxObject("Model", 1, "Door", "Null") + fbxObject("AnimationCurveNode", 2, "T", "");
        const QByteArray links = fbxLink(91, 90) + fbxLink(2, 91) + fbxLink(2, 1, "Lcl Translation");
        QVERIFY_CONTAINS(errorOf(fbxText(objects, links.repeated(500))), "used too many times");
    }

    void aCutFileNeverOpens() {
        const QByteArray binary = contents(dataPath("rigs/limb.fbx"));
        constexpr qsizetype footer = 180;
        for (qsizetype size = 18; size < binary.size() - footer; size += size < 200 ? 7 : 499)
            QVERIFY_CONTAINS(errorOf(binary.left(size)), "at byte ");
        const QByteArray text = fbxPanel();
        for (qsizetype size = 30; size < text.size() - 2; size += 13)
            QVERIFY(!read(text.left(size)));
    }

    void changedBytesGiveASceneOrAnError() {
        std::mt19937 random(1);
        for (const QByteArray& sound : {contents(dataPath("rigs/morph.fbx")), fbxPanel()}) {
            int refused = 0;
            for (int round = 0; round < 150; ++round) {
                QByteArray bytes = sound;
                for (int change = 0; change < 3; ++change)
                    bytes[30 + qsizetype(random() % std::size_t(bytes.size() - 30))] = "019-,\0\xff"[random() % 7];
                const Result<Import> file = read(bytes);
                QVERIFY(file || !file.error().message.contains("plugin"));
                refused += file ? 0 : 1;
            }
            QVERIFY(refused > 10 && refused < 150);
        }
    }
};

QTEST_GUILESS_MAIN(FbxTest)
#include "fbx_test.moc"
