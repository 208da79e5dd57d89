#include "core/image/image_codec.h"
#include "tests/support/cli_run.h"
#include "tests/support/obj8_text.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// This colour on the left, and another on the right.
QByteArray pngStartingWith(const QColor& colour) {
    QImage pixels(2, 1, QImage::Format_RGBA8888);
    pixels.setPixelColor(0, 0, colour);
    pixels.setPixelColor(1, 0, QColor(128, 128, 255));
    return encodePng(pixels);
}

QColor firstPixel(const Scene& scene, int image) {
    return decodeImage(scene.images.value(image).bytes).value_or(QImage()).pixelColor(0, 0);
}

Vec3 channelsOf(const QColor& colour) {
    return {colour.red(), colour.green(), colour.blue()};
}

} // namespace

/// Metal, roughness and normals mean the same after a conversion.
class MaterialConversionTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    /// What it says of losses.
    QString convert(const QString& from, const QString& to) const {
        const CliRun run = runCli(m_folder.path(), {"convert", from, to, "--json"});
        return run.status != 0
                   ? run.err
                   : QString(QJsonDocument(run.json()["losses"].toArray()).toJson(QJsonDocument::Compact));
    }

private Q_SLOTS:
    void xPlanesMapsBecomeGltfs_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<double>("metallic");
        QTest::newRow("metalness") << "a" << QByteArray("TEXTURE_NORMAL packed.png\nNORMAL_METALNESS\n") << 0.2;
        QTest::newRow("no metalness") << "b" << QByteArray("TEXTURE_NORMAL packed.png\n") << 0.0;
        QTest::newRow("material and gloss")
            << "c" << QByteArray("TEXTURE_MAP normal packed.png\nTEXTURE_MAP material_gloss both.png\n") << 0.2;
        QTest::newRow("gloss") << "d" << QByteArray("TEXTURE_MAP normal packed.png\nTEXTURE_MAP gloss gloss.png\n")
                               << 0.0;
    }
    void xPlanesMapsBecomeGltfs() {
        QFETCH(QString, name);
        QFETCH(QByteArray, header);
        QFETCH(double, metallic);
        // The normal is (0.6, 0, 0.8), and the gloss 0.6.
        m_folder.write("packed.png", pngStartingWith(QColor(204, 128, 51, 153)));
        m_folder.write("both.png", pngStartingWith(QColor(51, 153, 0)));
        m_folder.write("gloss.png", pngStartingWith(QColor(153, 0, 0)));
        m_folder.write(name + ".obj",
                       obj8Text(header + "VLINE 0 0 0 1 1 1\nVLINE 1 0 0 1 1 1\n"
                                         "ATTR_shiny_rat 0.5\nTRIS 0 3\nATTR_shiny_rat 0\nLINES 0 2\n"));
        QCOMPARE(convert(name + ".obj", name + ".glb"), "[]");

        const Scene scene = load(m_folder.filePath(name + ".glb"));
        const Material material = scene.materialOf(scene.parts[0]);
        QCOMPARE_NEAR(channelsOf(firstPixel(scene, material.normalImage)), Vec3(204, 128, 229.5), 1);
        const QColor texel = firstPixel(scene, material.metalRoughnessImage);
        QCOMPARE_NEAR(material.metallic * texel.blueF(), metallic, 0.004);
        QCOMPARE_NEAR(material.roughness * texel.greenF(), 1 - 0.5 * 0.6, 0.004);
        QCOMPARE(runCli(m_folder.path(), {"diff", name + ".obj", name + ".glb"}).status, 0);
    }

    void aMapThatIsMissingIsALoss() {
        m_folder.write("gone.obj", obj8Text("TEXTURE_MAP material_gloss gone.png\nGLOBAL_specular 1\nTRIS 0 3\n"));
        QVERIFY_CONTAINS(convert("gone.obj", "gone.glb"), "gone.png");
    }

    void glossBecomesRoughnessAndComesBack() {
        m_folder.write("two.obj", obj8Text("ATTR_shiny_rat 0.25\nTRIS 0 3\nATTR_shiny_rat 1\nANIM_begin\n"
                                           "ANIM_trans 0 0 1 0 0 1 0 0 none\nTRIS 0 3\nANIM_end\n"));
        QCOMPARE(convert("two.obj", "two.glb"), "[]");
        const Scene scene = load(m_folder.filePath("two.glb"));
        QCOMPARE(scene.materialOf(scene.parts[0]).roughness, 0.75);
        QCOMPARE(scene.materialOf(scene.parts[1]).roughness, 0.0);
        convert("two.glb", "back.obj");
        QCOMPARE(obj8Lines(contents(m_folder.filePath("back.obj")), "ATTR_shiny_rat"),
                 (QStringList{"ATTR_shiny_rat 0.25", "ATTR_shiny_rat 1"}));
    }

    void gltfsMapsGoIntoTheNormalMap() {
        m_folder.write("plain.obj", obj8Text("TRIS 0 3\n"));
        Scene scene = load(m_folder.filePath("plain.obj"));
        scene.images = {{"bumps.png", pngStartingWith(QColor(204, 128, 230)), true},
                        {"finish.png", pngStartingWith(QColor(255, 102, 204)), true}};
        scene.materials = {{.normalImage = 0, .metallic = 0.5, .roughness = 0.5, .metalRoughnessImage = 1}};
        m_folder.write("mapped.glb",
                       exportTo(scene, {.path = m_folder.filePath("mapped.glb")}).files.front().bytes);
        QCOMPARE(convert("mapped.glb", "mapped.obj"), "[]");

        const QByteArray text = contents(m_folder.filePath("mapped.obj"));
        QCOMPARE(obj8Lines(text, "NORMAL_METALNESS").size(), 1);
        QCOMPARE(obj8Lines(text, "ATTR_shiny_rat"), QStringList{"ATTR_shiny_rat 1"});
        const QColor texel = QImage(m_folder.filePath("mapped_NML.png")).pixelColor(0, 0);
        QCOMPARE_NEAR(channelsOf(texel), Vec3(204, 128, 102), 1.5);
        QCOMPARE(texel.alpha(), 204);
    }

    void anFbxsFinishIsRead_data() {
        QTest::addColumn<QByteArray>("properties");
        QTest::addColumn<Vec3>("finish");
        const auto number = [](const QByteArray& name, const QByteArray& value) {
            return "P: \"" + name + "\", \"Number\", \"\", \"A\"," + value + '\n';
        };
        const auto colour = [](const QByteArray& name, const QByteArray& value) {
            return "P: \"" + name + "\", \"Color\", \"\", \"A\"," + value + '\n';
        };
        const QByteArray phong = colour("DiffuseColor", "1,0.5,0") + number("ReflectionFactor", "0.5") +
                                 number("ShininessExponent", "49");
        QTest::newRow("Blender") << phong + colour("ReflectionColor", "1,0.5,0") << Vec3(0.5, 0.3, 0);
        QTest::newRow("Maya's Phong") << phong + colour("ReflectionColor", "0,0,0") << Vec3(0, 0.3, 0);
        QTest::newRow("Standard Surface")
            << number("Maya|metalness", "1") + number("Maya|specularRoughness", "0.2") << Vec3(1, 0.2, 0);
        QTest::newRow("Physical, with glossiness")
            << number("3dsMax|Parameters|roughness", "0.9") + number("3dsMax|Parameters|roughness_inv", "1")
            << Vec3(0, 0.1, 0);
    }
    void anFbxsFinishIsRead() {
        QFETCH(QByteArray, properties);
        QFETCH(Vec3, finish);
        const Scene scene = load(m_folder.write(
            "finish.fbx", "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
                          "Model: 2, \"Model::a\", \"Null\" {\n}\n"
                          "Material: 1, \"Material::m\", \"\" {\nProperties70: {\n" +
                              properties + "}\n}\n}\nConnections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\n}\n"));
        QCOMPARE(scene.materials.size(), 1);
        QCOMPARE_NEAR(Vec3(scene.materials[0].metallic, scene.materials[0].roughness, 0), finish, 1e-6);
    }

    void renderTakesAShading() {
        m_folder.write("shiny.obj", obj8Text("ATTR_shiny_rat 0.8\nTRIS 0 3\n"));
        const auto render = [&](const QStringList& more) {
            return runCli(
                m_folder.path(),
                QStringList{"render", "shiny.obj", "-o", "shiny.png", "--view", "front", "--size", "40x40"} + more);
        };
        QCOMPARE(render({"--shading", "roughness"}).status, 0);
        QCOMPARE(QImage(m_folder.filePath("shiny.png")).pixelColor(15, 25), QColor(51, 51, 51));
        QVERIFY_CONTAINS(render({"--shading", "uv1"}).err, "no mesh has that set");
        QVERIFY_CONTAINS(render({"--shading", "shiny"}).err, "material");
        QVERIFY_CONTAINS(render({"--scene-lights"}).err, "no lights");
    }
};

QTEST_GUILESS_MAIN(MaterialConversionTest)
#include "material_conversion_test.moc"

#include <QJsonArray>
