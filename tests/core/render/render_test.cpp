#include "core/image/image_codec.h"
#include "core/render/offscreen.h"
#include "core/render/picking.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"
#include "core/scene/sprites.h"
#include "core/sprites/sprite_edits.h"
#include "tests/support/art.h"
#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

constexpr int side = 100;

/// Ten pixels to the metre, with the origin in the middle.
View viewOf(const Scene& scene, const Pose& pose) {
    Camera camera = Camera{.size = {side, side}}.flattened();
    camera.setPixelSize(scene.isFlat ? scene.metresPerUnit() : 0.1);
    return {scene,
            pose,
            camera,
            {.showsGrid = false, .showsBones = false, .showsMarkers = false, .isTransparent = true}};
}

/// A triangle that covers the pixel (55, 45).
Scene triangleScene() {
    Scene scene;
    scene.parts.append({scene.nodes.add({.name = "triangle"}), triangleMesh(2)});
    return scene;
}

Scene spriteScene(const QByteArray& png) {
    Scene scene = newFlatScene();
    scene.images.append({.path = "a.png", .bytes = png, .size = {4, 4}});
    const EditState added = addSprites({scene}, {Picture{0}}, Vec3(0), {});
    Sprite sprite = *added.scene.nodes.at(0).sprite;
    sprite.size = {80, 80};
    return setSprite(added, added.nodes.front(), sprite).scene;
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<OffscreenRenderer> m_renderer;

    QImage draw(const View& view) const { return m_renderer->draw(view).convertToFormat(QImage::Format_ARGB32); }
    QImage draw(const Scene& scene, const Moment& moment = {}) const {
        return draw(viewOf(scene, Rig(scene).pose(moment)));
    }

private Q_SLOTS:
    void initTestCase() {
        auto renderer = OffscreenRenderer::create({side, side});
        QVERIFY_OK(renderer);
        m_renderer = std::move(*renderer);
    }
    void cleanupTestCase() { m_renderer.reset(); }

    void aSkinBlendsAnyNumberOfJoints() {
        Scene scene = triangleScene();
        Skin skin{.firstInfluence = {0, 6, 12, 18}};
        // Six joints at X = -5 to 0, with weights that do not add up to 1, move it by their mean.
        for (int joint = 0; joint < 6; ++joint)
            skin.joints.append({scene.nodes.add({.rest = {.location = {-joint, 0, 0}}})});
        for (std::uint32_t entry = 0; entry < 18; ++entry)
            skin.influences.push_back({entry % 6, 0.5F});
        scene.parts[0].skin = skin;
        const QImage picture = draw(scene);
        QCOMPARE(qAlpha(picture.pixel(26, 45)), 255);
        QCOMPARE(qAlpha(picture.pixel(23, 45)), 0);
        QCOMPARE(qAlpha(picture.pixel(55, 45)), 0);
    }

    void aDualQuaternionSkinKeepsItsSize() {
        Scene scene = triangleScene();
        // Halfway between 0 and 120 degrees, both turn by 60, and a linear blend also shrinks to half.
        Skin skin{.firstInfluence = {0, 2, 4, 6}};
        for (const double angle : {0.0, 2 * pi / 3})
            skin.joints.append({scene.nodes.add({.rest = {.rotation = {0, 0, angle, 1}}})});
        for (std::uint32_t entry = 0; entry < 6; ++entry)
            skin.influences.push_back({entry % 2, 0.5F});
        scene.parts[0].skin = skin;
        QCOMPARE(qAlpha(draw(scene).pixel(47, 39)), 0);
        skin.dualQuaternionShares = {1, 1, 1};
        scene.parts[0].skin = skin;
        QCOMPARE(qAlpha(draw(scene).pixel(47, 39)), 255);
        QCOMPARE(qAlpha(draw(scene).pixel(60, 47)), 0);
    }

    void aMapFollowsItsUvSetAndItsKeyedTransform() {
        QImage halves(64, 1, QImage::Format_RGB32);
        for (int x = 0; x < 64; ++x)
            halves.setPixel(x, 0, x < 32 ? qRgb(255, 0, 0) : qRgb(0, 0, 255));
        Scene scene = triangleScene();
        Mesh mesh = *scene.parts[0].mesh;
        mesh.uvs.assign(3, {0.25, 0.5});
        mesh.attributes = {{"Second", VertexAttribute::Role::Uv, 2, {0.75, 0.5, 0.75, 0.5, 0.75, 0.5}}};
        scene.parts[0].mesh = mesh;
        scene.parts[0].material = 0;
        scene.images = {{"halves.png", encodePng(halves)}};
        scene.materials = {{.colour = Vec4(1), .image = 0, .isUnlit = true}};
        QCOMPARE(draw(scene).pixel(55, 45), qRgb(255, 0, 0));
        scene.materials[0].colourMapping.uvSet = 1;
        QCOMPARE(draw(scene).pixel(55, 45), qRgb(0, 0, 255));

        const Channel offset = channelOf(*findProperty(ObjectKind::Material, u"colour_map_offset"), 0);
        scene.clips = {{.name = "Scroll", .range = {0, 10}}};
        scene.clips[0].setCurve({identify(scene, scene.materials[0]), offset}, Curve::linear({0, 10}, {0, -0.5}));
        QCOMPARE(draw(scene, {0, 10}).pixel(55, 45), qRgb(255, 0, 0));

        // The placeholder is magenta.
        scene.images[0].bytes = "\xABKTX 20\xBB\r\n\x1A\n";
        const QRgb standIn = draw(scene).pixel(55, 45);
        QVERIFY(qAlpha(standIn) == 255 && qRed(standIn) > qGreen(standIn) + 20 &&
                qBlue(standIn) > qGreen(standIn) + 20);
    }

    void morphTargetsFollowTheirWeights() {
        Scene scene = triangleScene();
        Mesh mesh = *scene.parts[0].mesh;
        mesh.morphs = {{"up", std::vector(3, glm::vec3(0, 2, 0))}, {"left", std::vector(3, glm::vec3(-8, 0, 0))}};
        scene.parts[0].mesh = mesh;
        Node node = scene.nodes.at(0);
        node.weights = {1, 0};
        scene.nodes.update(node);
        scene.clips.append(Clip{.range = {0, 10}});
        scene.clips[0].setCurve({node.id, channelOf(Property::Weight, 1)}, Curve::linear({0, 10}, {0, 1}));
        QCOMPARE(qAlpha(draw(scene, {0, 0}).pixel(52, 27)), 255);
        const QImage later = draw(scene, {0, 5});
        QCOMPARE(qAlpha(later.pixel(52, 27)), 0);
        QCOMPARE(qAlpha(later.pixel(12, 27)), 255);
    }

    void meshesThatShareBuffersKeepTheirOwnMorphsAndColours() {
        Scene scene{
            .materials = {{.colour = {1, 0, 0, 1}, .isUnlit = true}, {.colour = {0, 0, 1, 1}, .isUnlit = true}}};
        for (int index = 0; index < 4; ++index) {
            Mesh mesh = triangleMesh(2);
            mesh.morphs = {{"up", std::vector(3, glm::vec3(0, index - 2, 0))}};
            const NodeId node = scene.nodes.add({.rest = {.location = {2 * index - 4, 0, 0}}, .weights = {1}});
            scene.parts.append({.node = node, .mesh = mesh, .material = index / 2});
        }
        // With fewer and fewer of them, until the last must move to buffers of its own.
        for (int first = 0; first < 4; ++first) {
            const QImage picture = draw(scene);
            for (int index = 0; index < 4; ++index) {
                const QColor own = index < 2 ? Qt::red : Qt::blue;
                QCOMPARE(picture.pixelColor(12 + 20 * index, 67 - 10 * index),
                         index < first ? QColor(0, 0, 0, 0) : own);
            }
            scene.parts.removeFirst();
        }
    }

    void aSpriteIsTintedAndItsEdgeHasNoDarkFringe() {
        const Scene scene = spriteScene(blockPng(4, 4, Qt::white, 2));
        const QImage picture = draw(scene, {.unkeyed = {{{scene.nodes.at(0).id, Channel::TintGreen}, 0.2}}});
        QCOMPARE(picture.pixelColor(12, 12), QColor(255, 51, 255));
        const QColor edge = picture.pixelColor(50, 50);
        QVERIFY(edge.alpha() > 100 && edge.alpha() < 150 && edge.red() >= 253);
        QCOMPARE(qAlpha(picture.pixel(88, 50)), 0);
    }

    void aDamagedImageIsAPlaceholderThatCanBePicked() {
        const Scene scene = spriteScene("not a picture");
        const Pose pose = Rig(scene).pose({});
        QCOMPARE(qAlpha(draw(scene).pixel(85, 85)), 255);
        QCOMPARE(pickNode(viewOf(scene, pose), {85, 85}), scene.nodes.at(0).id);
    }

    void anUndrawnPartShowsOnlyAsAHighlight() {
        Scene scene = triangleScene();
        scene.parts[0].state.isDrawn = false;
        const Pose pose = Rig(scene).pose({});
        View view = viewOf(scene, pose);
        QCOMPARE(qAlpha(draw(view).pixel(55, 45)), 0);
        QVERIFY(!pickPart(view, {55, 45}));
        QCOMPARE_NEAR(pickPart(view, {55, 45}, [](const Part&) { return true; }).value_or(PartHit()).point,
                      Vec3(0.5, 0.5, 0), 1e-9);
        view.highlights = {{0, {0, 1, 0, 0.4}}};
        QCOMPARE(draw(view).pixelColor(55, 45), QColor(0, 255, 0, 102));
    }

    void heatRunsFromBlueToRedAndAGhostIsSeeThrough() {
        const Scene scene = triangleScene();
        const Pose pose = Rig(scene).pose({});
        Pose moved = pose;
        moved.world[0] = translation({-3, 0, 0});
        View view = viewOf(scene, pose);
        view.heat.insert(0, std::vector{0.0F, 1.0F, 0.0F});
        view.ghosts.push_back({scene, moved, {1, 0, 1, 0.4}});
        const QImage picture = draw(view);
        QVERIFY(qBlue(picture.pixel(50, 48)) > 2 * qRed(picture.pixel(50, 48)));
        QVERIFY(qRed(picture.pixel(67, 49)) > 2 * qBlue(picture.pixel(67, 49)));
        QCOMPARE(qAlpha(picture.pixel(25, 45)), 102);
    }

    void backFacesAreRedAndAMirrorKeepsTheFront() {
        Scene scene = triangleScene();
        Pose pose = Rig(scene).pose({});
        View view = viewOf(scene, pose);
        view.display.surface = Surface::Facing;
        pose.world[0] = glm::scale(Mat4(1), Vec3(-1, 1, 1));
        QVERIFY(qBlue(draw(view).pixel(45, 45)) > qRed(draw(view).pixel(45, 45)));
        pose.world[0] = glm::scale(Mat4(1), Vec3(-1, 1, -1));
        QVERIFY(qBlue(draw(view).pixel(45, 45)) < qRed(draw(view).pixel(45, 45)));
    }

    void aLoneSelectedPivotShowsAmongThousands() {
        Scene scene{.clips = {{}}};
        const auto addHinge = [&](const Vec3& place) {
            const NodeId node = scene.nodes.add({.rest = {place}});
            scene.clips[0].setCurve({node, Channel::RotationZ}, Curve::linear({0, 1}, {0, 1}));
            return node;
        };
        const NodeId chosen = addHinge({-2, 0, 0});
        for (int index = 0; index < 6000; ++index)
            addHinge({-2, 0, 0});
        addHinge({3, 0, 0});
        const Pose pose = Rig(scene).pose({});
        View view = viewOf(scene, pose);
        view.display.showsPivots = true;
        view.selection = {chosen};
        const QImage picture = draw(view);
        // The selection is orange, and other pivots are pink.
        QVERIFY(qRed(picture.pixel(30, 50)) > 200 && qBlue(picture.pixel(30, 50)) < 100);
        QVERIFY(qRed(picture.pixel(80, 50)) > 200 && qBlue(picture.pixel(80, 50)) > 180);
    }
};

QTEST_GUILESS_MAIN(RenderTest)
#include "render_test.moc"
