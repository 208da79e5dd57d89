#include "core/image/image_codec.h"
#include "core/render/offscreen.h"
#include "core/scene/material_inputs.h"
#include "core/scene/properties.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

constexpr int side = 100;
constexpr double pixelsPerMetre = 40;

/// Of radius 1.
Mesh ballMesh() {
    constexpr std::uint32_t rings = 32;
    Mesh mesh;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        for (std::uint32_t step = 0; step < 2 * rings; ++step) {
            const double down = pi * ring / rings;
            const double round = pi * step / rings;
            const auto here = std::uint32_t(mesh.positions.size());
            const std::uint32_t next = here - step + (step + 1) % (2 * rings);
            mesh.positions.emplace_back(std::sin(down) * std::sin(round), std::cos(down),
                                        std::sin(down) * std::cos(round));
            if (ring < rings)
                mesh.indices.insert(mesh.indices.end(),
                                    {here, here + 2 * rings, next, next, here + 2 * rings, next + 2 * rings});
        }
    }
    mesh.normals = mesh.positions;
    return mesh;
}

/// Two metres wide, facing +Z, with U along X and V along Y.
Mesh squareMesh() {
    return {.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
            .normals = std::vector(4, glm::vec3(0, 0, 1)),
            .uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
            .indices = {0, 1, 2, 0, 2, 3}};
}

void addPart(Scene& scene, const Mesh& mesh, const Material& material, const Transform& place = {},
             const DrawState& state = {}) {
    scene.parts.append({scene.nodes.add({.rest = place}), mesh, {}, int(scene.materials.size()), state});
    scene.materials.append(material);
}

/// With an image for each of these colours.
Scene sceneOf(const Mesh& mesh, const Material& material, const QList<QColor>& images = {}) {
    Scene scene;
    addPart(scene, mesh, material);
    for (const QColor& colour : images) {
        QImage pixels(2, 2, QImage::Format_RGBA8888);
        pixels.fill(colour);
        scene.images.append({"map.png", encodePng(pixels)});
    }
    return scene;
}

Camera frontCamera() {
    Camera camera = Camera{.size = {side, side}}.flattened();
    camera.setPixelSize(1 / pixelsPerMetre);
    return camera;
}

Vec3 colourAt(const QImage& picture, const Vec3& point = Vec3(0), const Camera& camera = frontCamera()) {
    const Vec2 pixel = camera.pixelOf(point).value_or(Vec2(0));
    const QRgb colour = picture.pixel(int(pixel.x), int(pixel.y));
    return {qRed(colour), qGreen(colour), qBlue(colour)};
}

/// The middle of the ball's brightest pixels, in metres. Its rim, which mirrors the lamp behind it, is left out.
Vec3 highlightOf(const QImage& picture) {
    int brightest = -1;
    Vec3 sum(0);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool isInside = std::hypot(x - side / 2, y - side / 2) < 0.8 * pixelsPerMetre;
            const int green = isInside ? qGreen(picture.pixel(x, y)) : 0;
            sum = green > brightest ? Vec3(0) : sum;
            brightest = std::max(brightest, green);
            sum += green == brightest ? Vec3(x + 0.5 - side / 2.0, side / 2.0 - y - 0.5, 1) : Vec3(0);
        }
    }
    return Vec3(sum.x, sum.y, 0) / sum.z / pixelsPerMetre;
}

Vec3 shownDirection(const Vec3& direction) {
    return (glm::normalize(direction) + 1.0) * 127.5;
}

} // namespace

class ShadingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<OffscreenRenderer> m_renderer;

    QImage draw(const Scene& scene, DisplayOptions display, const Camera& camera = frontCamera(),
                const Moment& moment = {}) const {
        display.showsGrid = display.showsBones = display.showsMarkers = false;
        const Rig rig(scene);
        return m_renderer->draw({.scene = scene,
                                 .pose = rig.pose(moment),
                                 .camera = camera,
                                 .display = display,
                                 .lights = posedLights(rig, moment, display)});
    }
    Vec3 input(const Scene& scene, Shading shading, int set = 0) const {
        return colourAt(draw(scene, {.shading = shading, .attributeSet = set}));
    }
    QImage sunlitBall(double metallic, double roughness, const Vec3& towardsSun) const {
        Scene scene =
            sceneOf(ballMesh(), {.colour = {0.3, 0.3, 0.3, 1}, .metallic = metallic, .roughness = roughness});
        scene.lights.append({scene.nodes.add({}), LightKind::Directional, Vec3(0), -towardsSun});
        return draw(scene, {.shading = Shading::Material, .usesSceneLights = true});
    }

private Q_SLOTS:
    void initTestCase() {
        auto renderer = OffscreenRenderer::create({side, side});
        QVERIFY_OK(renderer);
        m_renderer = std::move(*renderer);
    }
    void cleanupTestCase() { m_renderer.reset(); }

    void theHighlightLiesHalfwayBetweenTheLightAndTheEye() {
        for (const Vec3& sun : {Vec3(0.6, 0, 0.8), Vec3(-0.48, 0.64, 0.6), Vec3(0, -0.96, 0.28)}) {
            const Vec3 halfway = glm::normalize(sun + Vec3(0, 0, 1));
            for (const double metallic : {0.0, 1.0})
                QCOMPARE_NEAR(highlightOf(sunlitBall(metallic, 0.25, sun)), Vec3(Vec2(halfway), 0), 0.04);
        }
        // The built-in key light is at (-0.3, 0.8, 0.52).
        const Scene ball = sceneOf(ballMesh(), {.metallic = 1, .roughness = 0.3});
        QCOMPARE_NEAR(highlightOf(draw(ball, {.shading = Shading::Material})), Vec3(-0.172, 0.459, 0), 0.04);
    }

    void roughnessDimsTheHighlightAndSpreadsIt() {
        const Vec3 sun(0, 0, 1);
        for (const double metallic : {0.0, 1.0}) {
            double last = 256;
            for (const double roughness : {0.3, 0.55, 0.75, 1.0}) {
                const double peak = colourAt(sunlitBall(metallic, roughness, sun)).g;
                QVERIFY2(peak < last, qPrintable(text(Vec3(metallic, roughness, peak))));
                last = peak;
            }
        }
        const auto flank = [&](double metallic, double roughness) {
            return colourAt(sunlitBall(metallic, roughness, sun), {0.6, 0, 0}).g;
        };
        QVERIFY(flank(1, 0.1) < flank(1, 0.4));
        QVERIFY(flank(1, 0.4) < flank(1, 0.7));
        QVERIFY(flank(1, 0.7) < flank(0, 0.1));
    }

    void aPointLightFallsOffAndFollowsItsKeys() {
        Scene scene = sceneOf(squareMesh(), {.colour = {0.5, 0.5, 0.5, 1}});
        const ObjectId id = objectId(ObjectKind::Light, 1);
        scene.lights.append(
            {.node = scene.nodes.add({.rest = {.location = {0.5, 0, 1}}}), .intensity = 5000, .id = id});
        scene.clips.append({.name = "Fade", .range = {0, 10}});
        scene.clips[0].setCurve({id, channelOf(*findProperty(ObjectKind::Light, u"intensity"), 0)},
                                Curve::linear({0, 10}, {5000, 500}));
        const DisplayOptions lit{.shading = Shading::Material, .usesSceneLights = true};
        const QImage full = draw(scene, lit, frontCamera(), {0, 0});
        QVERIFY(colourAt(full, {0.5, 0, 0}).g > colourAt(full, {-0.8, 0, 0}).g + 50);
        QVERIFY(colourAt(full).g > colourAt(draw(scene, lit, frontCamera(), {0, 10})).g + 50);
    }

    void eachInputReadsItsOwnChannel() {
        Scene scene = sceneOf(squareMesh(),
                              {.colour = Vec4(1),
                               .emission = {1, 0, 1},
                               .image = 0,
                               .emissionImage = 0,
                               .metallic = 0.5,
                               .metalRoughnessImage = 1,
                               .occlusionImage = 1},
                              {QColor(200, 100, 50), QColor(30, 90, 240)});
        QCOMPARE_NEAR(input(scene, Shading::BaseColour), Vec3(200, 100, 50), 2);
        QCOMPARE_NEAR(input(scene, Shading::Emission), Vec3(200, 0, 50), 2);
        QCOMPARE_NEAR(input(scene, Shading::Metallic), Vec3(120), 2);
        QCOMPARE_NEAR(input(scene, Shading::Roughness), Vec3(90), 2);
        QCOMPARE_NEAR(input(scene, Shading::Occlusion), Vec3(30), 2);
    }

    void eachSetCanBeShown() {
        Mesh mesh = squareMesh();
        mesh.colours.assign(4, {1, 0, 0, 1});
        mesh.attributes = {{"a", VertexAttribute::Role::Uv, 2, {0.2F, 0.8F, 0.2F, 0.8F, 0.2F, 0.8F, 0.2F, 0.8F}},
                           {"b", VertexAttribute::Role::Colour, 3, {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}}};
        const Scene scene = sceneOf(mesh, {});
        QCOMPARE(attributeSetCount(scene, Shading::UvSet), 2);
        QCOMPARE_NEAR(input(scene, Shading::UvSet).r, 127.5, 4);
        QCOMPARE_NEAR(input(scene, Shading::UvSet, 1) * Vec3(1, 1, 0), Vec3(51, 204, 0), 2);
        QCOMPARE_NEAR(input(scene, Shading::ColourSet), Vec3(255, 0, 0), 1);
        QCOMPARE_NEAR(input(scene, Shading::ColourSet, 1), Vec3(0, 0, 255), 1);
    }

    void aNormalMapFollowsTheUvsOrTheTangents() {
        // (0.48, 0.64, 0.6): red is along U, and green along V.
        const QList<QColor> map{QColor(189, 209, 204)};
        Scene scene = sceneOf(squareMesh(), {.normalImage = 0}, map);
        QCOMPARE_NEAR(input(scene, Shading::Normals), shownDirection({0.48, 0.64, 0.6}), 2);
        scene.materials[0].normalScale = 0.5;
        QCOMPARE_NEAR(input(scene, Shading::Normals), shownDirection({0.24, 0.32, 0.6}), 2);

        Mesh mesh = squareMesh();
        for (glm::vec2& uv : mesh.uvs)
            uv.x = 1 - uv.x;
        QCOMPARE_NEAR(input(sceneOf(mesh, {.normalImage = 0}, map), Shading::Normals),
                      shownDirection({-0.48, 0.64, 0.6}), 2);

        mesh.attributes = {
            {"t", VertexAttribute::Role::Tangent, 4, {0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1}}};
        scene = sceneOf(mesh, {.normalImage = 0}, map);
        QCOMPARE_NEAR(input(scene, Shading::Tangents), shownDirection({0, 1, 0}), 2);
        QCOMPARE_NEAR(input(scene, Shading::Normals), shownDirection({-0.64, 0.48, 0.6}), 2);
        scene.toWorld[0][0] = -1;
        QCOMPARE_NEAR(input(scene, Shading::Normals), shownDirection({0.64, 0.48, 0.6}), 2);

        // From behind, a bump is a dent.
        scene = sceneOf(squareMesh(), {.normalImage = 0}, map);
        scene.parts[0].state.isTwoSided = true;
        Camera behind = frontCamera();
        behind.yaw = pi;
        QCOMPARE_NEAR(colourAt(draw(scene, {.shading = Shading::Normals}, behind)),
                      shownDirection({-0.48, -0.64, -0.6}), 2);
    }

    void xPlanesBlueIsMetalAndItsAlphaGloss() {
        Scene scene = sceneOf(squareMesh(), {.normalImage = 0}, {QColor(204, 128, 51, 153)});
        setChannelLayout(scene.materials[0], {.normalPacking = NormalPacking::XyMetalGloss});
        scene.parts[0].state.gloss = 0.5;
        QCOMPARE_NEAR(input(scene, Shading::Normals), shownDirection({0.6, 0, 0.8}), 2);
        QCOMPARE_NEAR(input(scene, Shading::Metallic), Vec3(51), 2);
        QCOMPARE_NEAR(input(scene, Shading::Roughness), Vec3(0.7 * 255), 2);
    }

    void blendedLayersAreInOrderFromAnySide() {
        const DrawState blended{.alpha = AlphaMode::Blend, .isTwoSided = true};
        Scene scene;
        // The front one comes first, and seen from the right its centre is the further.
        addPart(scene, squareMesh(), {.colour = {1, 0, 0, 1}, .isUnlit = true}, {.location = {-0.5, 0, 0.001}},
                blended);
        addPart(scene, squareMesh(), {.colour = {0, 0, 1, 1}, .isUnlit = true}, {.location = {0.5, 0, 0}}, blended);
        for (const Shading shading : {Shading::Plain, Shading::Material}) {
            for (const double yaw : {0.0, 0.8, -0.8, 2.5, -2.5}) {
                Camera camera = frontCamera();
                camera.yaw = yaw;
                camera.isOrthographic = yaw <= 0;
                QCOMPARE(colourAt(draw(scene, {.shading = shading}, camera)),
                         std::abs(yaw) < 1 ? Vec3(255, 0, 0) : Vec3(0, 0, 255));
            }
        }
    }

    void theShadowFallsOnTheGroundAlongTheKeyLight() {
        Scene scene;
        addPart(scene, ballMesh(), {}, {.location = {-0.6, 1.6, 0.4}, .scale = Vec3(0.2)});
        const Vec3 spot(0, 0, -0.64);
        Camera above = frontCamera();
        above.pitch = pi / 2;
        const auto darkening = [&](const Vec3& point) {
            return colourAt(draw(scene, {.shading = Shading::Material}, above), point, above).g /
                   colourAt(draw(scene, {.shading = Shading::Material, .showsGroundShadow = false}, above), point,
                            above)
                       .g;
        };
        QCOMPARE_NEAR(darkening(spot), 0.5, 0.03);
        QCOMPARE(darkening(spot + Vec3(0.4, 0, 0)), 1.0);

        Mesh floor = transformed(squareMesh(), glm::rotate(Mat4(1), -pi / 2, Vec3(1, 0, 0)));
        addPart(scene, floor, {});
        QCOMPARE_NEAR(darkening(spot), 0.5, 0.03);
        QCOMPARE(darkening(spot + Vec3(0.4, 0, 0)), 1.0);

        scene.parts[1].mesh = transformed(floor, translation({0, -0.5, 0}));
        QCOMPARE(darkening(spot), 1.0);
    }
};

QTEST_GUILESS_MAIN(ShadingTest)
#include "shading_test.moc"
