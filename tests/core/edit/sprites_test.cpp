#include "core/commands/registry.h"
#include "core/diff/comparison.h"
#include "core/inspect/pictures.h"
#include "core/pose/skinning.h"
#include "core/scene/sprites.h"
#include "core/sprites/art_files.h"
#include "core/sprites/atlas_edits.h"
#include "core/sprites/draw_order.h"
#include "core/sprites/sprite_edits.h"
#include "tests/support/art.h"
#include "tests/support/pictures.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

constexpr QRgb red = 0xffff0000;
constexpr QRgb green = 0xff00ff00;
constexpr QRgb blue = 0xff0000ff;
constexpr QRect middle(-12, -12, 24, 24);

Posing keyingAt(double frame) {
    return {{0, frame}, frame, Posing::Mode::AutoKey};
}

EditResult command(const char* id, const EditState& state, const Arguments& arguments = {},
                   const Posing& posing = {}) {
    const Result<EditResult> result = findCommand(id)->run({state, posing}, arguments);
    if (!result)
        qFatal("%s: %s", id, qPrintable(result.error().message));
    return *result;
}

/// A joint "root" with a red sprite "body", on which a green "arm" hangs in front. A blue image is not in use.
EditState figure() {
    Scene scene = newFlatScene();
    for (const QRgb colour : {red, green, blue})
        scene.images.append({QString::number(colour) + ".png", blockPng(16, 16, colour), true, Vec2(16)});
    NodeId parent = scene.nodes.add(newFlatNode("root"));
    for (int image = 0; const char* name : {"body", "arm"}) {
        Node node = newFlatNode(name, parent);
        node.sprite = spriteOf(scene, {image});
        node.sprite->sort = image++;
        parent = scene.nodes.add(node);
    }
    scene.clips = {{.name = "walk", .fps = 30, .range = {0, 11}}, {.name = "idle", .fps = 30, .range = {0, 3}}};
    refreshSprites(scene);
    return {scene, 0, {parent}};
}

QRgb centreOf(const QImage& picture) {
    return picture.pixelColor(picture.rect().center()).rgba();
}

/// The largest error between the scene and its export to Studio, over every frame of every clip.
int errorInStudio(const Scene& scene, const QRect& area) {
    const Folder folder;
    const VerifiedExport written = exportTo(scene, {folder.filePath("out.json")});
    const Scene back = load(folder.filePath("out.json"));
    const FlatPainter paint(area);
    int error = written.keepsMotion() && written.losses.isEmpty() ? 0 : 255;
    for (int clip = 0; clip < scene.clips.size(); ++clip) {
        for (int frame = 0; frame <= scene.clips[clip].range.last; ++frame)
            error = std::max(error, errorBetween(paint(scene, clip, frame), paint(back, clip, frame)).largest);
    }
    return error;
}

} // namespace

class SpritesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sortKeysChangeThePictureHereAndInStudio() {
        EditState state = command("sendBackward", figure(), {}, keyingAt(4)).state;
        state = command("bringForward", state, {}, keyingAt(8)).state;
        const auto seen = [paint = FlatPainter(middle)](const Scene& scene, int clip, double frame) {
            return centreOf(paint(scene, clip, frame));
        };
        for (const int frame : {0, 3, 4, 7, 8})
            QCOMPARE(seen(state.scene, 0, frame), frame >= 4 && frame < 8 ? red : green);
        QCOMPARE(seen(state.scene, 1, 2), green);
        // With no Auto Key, an order that is not keyed changes at rest.
        const Scene still = command("sendBackward", figure()).state.scene;
        QVERIFY(still.clips[0].tracks.isEmpty());
        QCOMPARE(seen(still, 1, 2), red);
    }

    void onlyTheSpriteThatMovesGetsSortKeys() {
        const Scene guy = load(dataPath("projects/swaps-1.keyloom"));
        const NodeId arm = guy.nodes.find("forearm");
        const auto orderAt = [](const Scene& scene, double frame) {
            return spritesInOrder(scene, Rig(scene).pose({0, frame}));
        };
        EditState state{guy, 0, {arm}};
        for (int place = 5; place >= 0; --place) {
            state = *restackSprites(state, Side::Left, keyingAt(6));
            QCOMPARE(orderAt(state.scene, 6).indexOf(arm), place);
        }
        QCOMPARE(state.scene.clips[0].tracks.size(), guy.clips[0].tracks.size() + 1);
        state.scene.clips[0].setCurve({arm, Channel::Sort}, Curve());
        for (const double frame : {0, 6, 21})
            QCOMPARE(orderAt(state.scene, frame), orderAt(guy, frame));
    }

    void twinsGiveStudioTheSamePicture() {
        EditState state = command("sendBackward", figure(), {}, keyingAt(4)).state;
        state = *swapPicture(state, {2}, keyingAt(2));
        state = *swapPicture(command("bringForward", state, {}, keyingAt(8)).state, {1}, keyingAt(10));
        state.scene.clips[0].setTiming({0, 11}, true);
        QCOMPARE(errorInStudio(state.scene, middle), 0);
        const Folder folder;
        exportTo(state.scene, {folder.filePath("out.json")});
        QVERIFY(!contents(folder.filePath("out.json")).contains("TRACK_INT"));

        QVERIFY(!compareScenes(state.scene, swapPicture(state, {0}, keyingAt(11))->scene)->isSame());
        QVERIFY(exportTo(state.scene, {folder.filePath("out.glb")}).keepsMotion());
    }

    void aStudioFilePlaysItsSortKeysOnlyWhenAsked() {
        const QString path = dataPath("studio/all_tracks.json");
        const Import plain = import(path);
        QVERIFY_CONTAINS(joined(plain.diagnostics), "Play Sort Keys");
        const auto resorts = [](const Scene& scene) {
            const Rig rig(scene);
            bool differs = false;
            for (int frame = 0; frame <= scene.clips[0].range.last; ++frame)
                differs = differs || !rig.pose({0, double(frame)}).sorts.empty();
            return differs;
        };
        QVERIFY(!resorts(plain.scene));
        QVERIFY(resorts(load(path, options({{"sort-keys", "true"}}))));
        QVERIFY(resorts(command("playSortKeys", {plain.scene, 0}).state.scene));
    }

    void aSwapIsOneTrackWithADefault() {
        EditState state = *swapPicture(figure(), {2}, keyingAt(5));
        QCOMPARE(state.scene.nodes.size(), 3);
        QCOMPARE(state.scene.clips[0].tracks.size(), 1);
        const FlatPainter paint(middle);
        QCOMPARE(centreOf(paint(state.scene, 0, 4)), green);
        QCOMPARE(centreOf(paint(state.scene, 0, 5)), blue);
        QCOMPARE(centreOf(paint(state.scene, 1, 0)), green);
        state = *setRestPicture(state, {2});
        QCOMPARE(centreOf(paint(state.scene, 1, 0)), blue);

        // Edits of the art reach every picture.
        QVERIFY_CONTAINS(unlessOk(removePictures(state.scene, {{2}})), "'arm'");
        Scene packed = state.scene;
        QVERIFY_OK(packImages(packed));
        QCOMPARE(centreOf(paint(packed, 0, 4)), green);
        QCOMPARE(centreOf(paint(packed, 0, 5)), blue);
        state.scene.clips[0].tracks.clear();
        QVERIFY_OK(removePictures(state.scene, {{1}}));
        QVERIFY_OK(validate(state.scene));
        QCOMPARE(centreOf(paint(state.scene, 0, 0)), blue);
    }

    void aPictureThatNoFrameShowsIsComparedAndItsLossIsTold() {
        const auto withSpare = [](int image, const char* name) {
            Scene scene = figure().scene;
            Node arm = scene.nodes[scene.nodes.find("arm")];
            arm.name = name;
            setSpritePicture(*arm.sprite, 1, spriteOf(scene, {image}));
            scene.nodes.update(arm);
            refreshSprites(scene);
            return scene;
        };
        const Scene scene = withSpare(2, "arm");
        QVERIFY(compareScenes(scene, withSpare(2, "hand"))->isSame());
        for (const Scene& other : {withSpare(0, "arm"), figure().scene}) {
            for (const Comparison& result : {*compareScenes(scene, other), *compareScenes(other, scene)}) {
                QCOMPARE(result.findings.size(), 1);
                QCOMPARE(result.findings[0].message, "the pictures of 'arm' that no frame shows differ");
            }
            QCOMPARE(compareScenes(scene, other)->findings[0].affectedA, QList{scene.nodes.find("arm")});
            QVERIFY(compareScenes(scene, other, {.isMotionOnly = true})->isSame());
        }

        const Folder folder;
        for (const char* name : {"out.json", "out.glb"}) {
            const VerifiedExport written = exportTo(scene, {folder.filePath(name)});
            QVERIFY(written.keepsMotion());
            QCOMPARE(written.firstLoss(), "the pictures of 'arm' that no frame shows were left out");
        }
        QVERIFY(exportTo(scene, {folder.filePath("out.keyloom")}).losses.isEmpty());
    }

    void storedSwapsLookAsTheyDid() {
        const Folder folder;
        for (const char* name : {"projects/swaps-1.keyloom", "projects/swaps-2.keyloom"}) {
            const Scene scene = load(dataPath(name));
            QVERIFY_OK(renderPictures(scene, {.path = folder.filePath("now.png"),
                                              .moments = {{0, 7}, {0, 8}, {0, 10}, {0, 11}},
                                              .columns = 4,
                                              .display = {false, false, false, true},
                                              .scale = 1}));
            // Another driver filters a little differently. A missing eye would be off by over 200.
            const PixelError error =
                errorBetween(QImage(dataPath("projects/swaps.png")), QImage(folder.filePath("now.png")));
            QVERIFY(error.largest < 100 && error.mean() < 1);
            QCOMPARE(scene.nodes.find("eyes_shut"), NodeId::None);
            const Curve& blink = curveOf(scene, "eyes_open", Channel::Picture);
            QVERIFY(std::ranges::equal(blink.inputs(), std::array{0, 8, 11}) &&
                    std::ranges::equal(blink.values(), std::array{0, 1, 0}));
            exportTo(scene, {folder.filePath("again.keyloom")});
            QVERIFY(load(folder.filePath("again.keyloom")).nodes == scene.nodes);
        }
    }

    void spritesThatTakeTurnsInStudioShowOneInANewClipAndJoinOnASwap() {
        Scene pip = load(samplePath("pip.json"));
        const NodeId open = pip.nodes.find("eyes_open");
        const NodeId shut = pip.nodes.find("eyes_shut");
        pip.clips.append({.name = "new", .range = {0, 1}});
        const Pose fresh = Rig(pip).pose({2, 0});
        QVERIFY(fresh.visible[pip.nodes.indexOf(open)] && !fresh.visible[pip.nodes.indexOf(shut)]);

        const Scene joined = swapPicture({pip, 2, {open}}, pictureOf(*pip.nodes[shut].sprite), {{2, 1}, 1})->scene;
        QVERIFY(!joined.nodes.contains(shut));
        QCOMPARE(Rig(joined).pose({2, 1}).pictureOf(joined.nodes.indexOf(open)), 1);
        const FlatPainter paint({-150, -400, 300, 420});
        for (int frame = 0; frame < 48; frame += 2)
            QCOMPARE(errorBetween(paint(pip, 1, frame), paint(joined, 1, frame)).largest, 0);
    }

    void tintAndVisibilityPassToChildren() {
        for (const char* name : {"root", "body"}) {
            EditState state = figure();
            const NodeId id = state.scene.nodes.find(name);
            state = command("passToChildren", state, {{"node", id}}).state;
            state.scene.clips[0].setCurve({id, Channel::TintGreen}, Curve::linear({0, 10}, {1, 0}));
            state = setChannels(state, {{{id, Channel::Visible}, 0}}, keyingAt(8));
            QCOMPARE_NEAR(double(qGreen(centreOf(FlatPainter(middle)(state.scene, 0, 6)))), 0.4 * 255, 1.0);
            QCOMPARE(centreOf(FlatPainter(middle)(state.scene, 0, 8)), 0U);
            QVERIFY(errorInStudio(state.scene, middle) <= 1);
        }
        const EditState own = figure();
        const Scene hidden = setChannels(own, {{{own.scene.nodes.find("body"), Channel::Visible}, 0}}, {}).scene;
        QCOMPARE(centreOf(FlatPainter(middle)(hidden, 0, 0)), green);
    }

    void pixelArtHasOnlyItsOwnColours() {
        EditState state = figure();
        state.scene.images[1].bytes = blockPng(16, 16, green, 7);
        setRestValue(state.scene, {state.nodes[0], flatRotation}, 0.4);
        const auto colours = [paint = FlatPainter(middle, 3)](const Scene& scene) {
            const QImage picture = paint(scene, 0, 0).convertToFormat(QImage::Format_ARGB32);
            const auto* first = reinterpret_cast<const QRgb*>(picture.constBits());
            return QSet<QRgb>(first, first + picture.sizeInBytes() / 4);
        };
        QVERIFY(colours(state.scene).size() > 10);
        const Scene sharp = command("setPixelArt", state).state.scene;
        QCOMPARE(colours(sharp), (QSet<QRgb>{0, red, green}));
        const Folder folder;
        exportTo(sharp, {folder.filePath("a.gltf")});
        QVERIFY_CONTAINS(contents(folder.filePath("a.gltf")), "9728");
        QVERIFY_CONTAINS(joined(exportTo(sharp, {folder.filePath("a.json")}).losses), "pixel-art");
    }

    void aMirroredLimbHasNoNegativeScale() {
        const Scene pip = load(samplePath("pip.json"));
        const Scene mirrored = command("mirrorNodes", {pip, 0, {pip.nodes.at(0).id}}).state.scene;
        for (int node = 0; node < pip.nodes.size(); ++node)
            QVERIFY(mirrored.nodes.at(node).rest.scale.x > 0 || pip.nodes.at(node).rest.scale.x < 0);
        for (const double frame : {0, 7, 13}) {
            const Pose before = Rig(pip).pose({0, frame});
            const Pose after = Rig(mirrored).pose({0, frame});
            for (int part = 0; part < pip.parts.size() * 4; ++part)
                QCOMPARE_NEAR(PosedPart(mirrored, mirrored.parts[part / 4], after).position(part % 4),
                              PosedPart(pip, pip.parts[part / 4], before).position(part % 4) * Vec3(-1, 1, 1),
                              1e-6);
        }
    }

    void aLimbGoesToAnotherFileWithItsArtAndKeys() {
        const Scene guy = load(dataPath("projects/swaps-1.keyloom"));
        const Clipboard copied =
            command("copyLimb", {guy, 0, {guy.nodes.find("Bone.002"), guy.nodes.find("Bone.001")}}).report.copied;
        EditState other = figure();
        other.nodes = {other.scene.nodes.find("root")};
        const EditState once = command("pasteLimb", other, {{"copied", copied}}).state;
        const Scene& scene = once.scene;
        QVERIFY_OK(validate(scene));
        QCOMPARE(scene.images.size(), 3 + 5);
        QCOMPARE(scene.nodes[scene.nodes.find("Bone.002")].parent, other.nodes[0]);
        QCOMPARE(scene.nodes.at(spriteOrder(scene)[1]).name, "arm");
        const int clip = scene.findClip("Animation");
        const auto place = [](const Scene& whole, int played, double frame) {
            return originOf(Rig(whole).world(whole.nodes.indexOf(whole.nodes.find("forearm")), {played, frame}));
        };
        // The limb's old parent stood 28 pixels down.
        QCOMPARE_NEAR(place(scene, clip, 17), place(guy, 0, 17) + Vec3(0, 0.28, 0), 1e-9);
        const Node& eyes = scene.nodes[scene.nodes.find("eyes_open")];
        QCOMPARE(scene.images[eyes.sprite->swaps[0].image].path, "eyes_shut.png");

        const Scene twice = command("pasteLimb", once, {{"copied", copied}}).state.scene;
        QCOMPARE(twice.images.size(), scene.images.size());
        QCOMPARE(twice.clips[clip].tracks.size(), 2 * scene.clips[clip].tracks.size());
        QVERIFY_CONTAINS(
            unlessOk(findCommand("pasteLimb")->run({other}, {{"copied", Clipboard{copied.mimeType, "x"}}})),
            "no limb");
    }
};

QTEST_GUILESS_MAIN(SpritesTest)
#include "sprites_test.moc"
