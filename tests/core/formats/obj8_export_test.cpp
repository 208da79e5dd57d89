#include "core/image/image_codec.h"
#include "core/pose/skinning.h"
#include "tests/support/obj8_text.h"
#include "tests/support/scenes.h"

#include <QRegularExpression>

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// A clip of 24 frames, bound to the control "a" from 0 to 1.
Scene boundScene(Ends ends = Ends::Hold) {
    return {.clips = {{.name = "Move", .range = {0, 24}}},
            .bindings = {{.control = "a", .clip = "Move", .ends = ends}}};
}

NodeId addPart(Scene& scene, const Node& node) {
    const NodeId id = scene.nodes.add(node);
    scene.parts.append({.node = id, .mesh = transformed(triangleMesh(), translation({0.3, 0.2, 0.5}))});
    return id;
}

void ramp(Scene& scene, NodeId node, Channel channel, double to, int clip = 0) {
    scene.clips[clip].setCurve({node, channel}, Curve::linear({0, 24}, {0, to}));
}

std::vector<Vec3> vertices(const Scene& scene, const Moment& moment) {
    const Pose pose = Rig(scene).pose(moment);
    std::vector<Vec3> all;
    for (const Part& part : scene.parts)
        std::ranges::copy(PosedPart(scene, part, pose).positions(), std::back_inserter(all));
    return all;
}

/// How far the furthest of `wanted` is from the nearest of `found`.
double furthest(const std::vector<Vec3>& wanted, const std::vector<Vec3>& found) {
    double largest = 0;
    for (const Vec3& point : wanted) {
        double nearest = infinity;
        for (const Vec3& other : found)
            nearest = std::min(nearest, glm::distance(point, other));
        largest = std::max(largest, nearest);
    }
    return largest;
}

QByteArray plainPng(QColor colour) {
    QImage image(16, 16, QImage::Format_RGBA8888);
    image.fill(colour);
    return encodePng(image);
}

} // namespace

/// Each rule of the exporter.
class Obj8ExportTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    VerifiedExport m_result;
    Scene m_read;

    void write(const Scene& scene, const Options& options = {}) {
        m_result = exportTo(scene, {m_folder.filePath("out.obj"), {}, options});
        m_read = load(m_folder.filePath("out.obj"));
    }
    void optimise(const QByteArray& commands) {
        write(load(m_folder.write("in.obj", obj8Text(commands))), options({{"optimize", "true"}}));
    }
    QStringList lines(const QString& keyword) const { return obj8Lines(m_result.files.front().bytes, keyword); }
    qsizetype count(const QString& pattern) const {
        return lines("ANIM_").filter(QRegularExpression("^ANIM_(" + pattern + ")(_begin)? ")).size();
    }
    std::vector<Vec3> readAt(double input) const { return vertices(m_read, {.controls = {{"a", input}}}); }

    /// Measured here, apart from the export's own account, and between the frames too.
    double worstError(const Scene& scene) const {
        double worst = 0;
        for (int step = 0; step <= 97; ++step)
            worst = std::max(worst, furthest(vertices(scene, {0, 24.0 * step / 97}), readAt(step / 97.0)));
        return worst;
    }

private Q_SLOTS:
    void movingPartsKeepTheirNames() {
        const Folder folder;
        exportTo(load(samplePath("gear.glb")), {folder.filePath("gear.obj")});
        const Scene read = load(folder.filePath("gear.obj"));
        for (const char* name : {"door_port", "door_starboard", "leg", "piston", "wheel"})
            QVERIFY2(read.nodes.find(name) != NodeId::None, name);
    }

    void staticTransformsAreBakedWithScaleAndMirror() {
        Scene scene;
        const NodeId root = scene.nodes.add({.rest = {{1, 2, 3}, {0, pi / 2, 0, 1}, {-2, 2, 2}}});
        addPart(scene, {.parent = root, .rest = {{1, 0, 0}}});
        addPart(scene, {.parent = root});
        write(scene);
        QCOMPARE(lines("ANIM_"), QStringList());
        QCOMPARE(lines("TRIS"), QStringList{"TRIS 0 6"});
        QVERIFY(furthest(vertices(scene, {}), readAt(0)) < 1e-5);
        const Mesh& mesh = *m_read.parts.front().mesh;
        const auto corner = [&](int index) { return Vec3(mesh.positions[mesh.indices[index]]); };
        QCOMPARE_NEAR(Vec3(mesh.normals.front()), Vec3(1, 0, 0), 1e-6);
        QCOMPARE_NEAR(unitOrZero(glm::cross(corner(1) - corner(0), corner(2) - corner(0))), Vec3(1, 0, 0), 1e-6);
    }

    /// Tiny numbers are the longest in plain decimals. Some of these come again, and some do not.
    void numbersOfAnyLengthReadBackExactly() {
        Mesh mesh;
        for (int vertex = 0; vertex < 3000; ++vertex) {
            const float tiny = -1e-37F * float(1 + vertex % 7);
            mesh.positions.emplace_back(0.1F * float(vertex % 50), 1e-30F * float(vertex), tiny);
            mesh.normals.emplace_back(tiny, tiny, 1);
            mesh.uvs.emplace_back(tiny, 0.25);
            mesh.indices.push_back(std::uint32_t(vertex));
        }
        Scene scene;
        scene.parts.append({.node = scene.nodes.add({}), .mesh = mesh});
        write(scene);
        const Mesh& read = *m_read.parts.front().mesh;
        QCOMPARE(read.indices.size(), mesh.indices.size());
        for (std::size_t corner = 0; corner < read.indices.size(); ++corner) {
            QVERIFY(read.positions[read.indices[corner]] == mesh.positions[corner]);
            QVERIFY(read.uvs[read.indices[corner]] == mesh.uvs[corner]);
        }
    }

    void onlyWhatMovesGetsAContext() {
        Scene scene = boundScene();
        const NodeId armature = scene.nodes.add({.rest = {{0, 1, 0}, {0.4, 0, 0, 1}}});
        const NodeId still =
            addPart(scene, {.parent = armature, .rest = {{1, 0, 0}, {0, 0.3, 0, 1}}, .isBone = true});
        const NodeId bone = addPart(scene, {.parent = still, .rest = {{0, 2, 0}}, .isBone = true});
        addPart(scene, {.parent = bone, .rest = {{0, 0, 1}}});
        ramp(scene, armature, Channel::RotationZ, 1);
        ramp(scene, bone, Channel::RotationX, 1);
        write(scene);
        QCOMPARE(count("rotate"), 2);
        QCOMPARE(count("trans"), 2); // One to each pivot.
        QCOMPARE(lines("TRIS"), (QStringList{"TRIS 0 3", "TRIS 3 6"}));
        QVERIFY(worstError(scene) < 1e-5);
    }

    void aQuaternionAboutAFixedAxisIsOneTable() {
        Scene scene = boundScene();
        const NodeId node = addPart(scene, {.rotationForm = RotationForm::Spherical});
        for (int component = 0; component < 4; ++component) {
            std::vector<double> values;
            for (const double degrees : {0, 120, 240, 360, 480})
                values.push_back(
                    channelsOf(glm::angleAxis(glm::radians(degrees), glm::normalize(Vec3(1, 2, 3))))[component]);
            scene.clips[0].setCurve({node, channelOf(Property::Rotation, component)},
                                    Curve::linear({0, 6, 12, 18, 24}, values));
        }
        write(scene);
        QCOMPARE(count("rotate|trans"), 1);
        QCOMPARE_NEAR(std::abs(m_read.clips[0].tracks[0].curve->values().back()), glm::radians(480.0), 1e-6);
        QVERIFY(worstError(scene) < 1e-3);
    }

    void eulerCurvesFollowTheirOrderWithoutStillAxes() {
        for (int order = 0; order < 6; ++order) {
            for (int axes = 1; axes <= 3; ++axes) {
                Scene scene = boundScene();
                const NodeId node =
                    addPart(scene, {.rotationForm = RotationForm(order), .rest = {.rotation = {0.2, 0.3, 0.4, 1}}});
                for (int axis = 0; axis < axes; ++axis)
                    scene.clips[0].setCurve({node, channelOf(Property::Rotation, axis)},
                                            smoothCurve({{0, 0}, {8.0 + axis, 7.0 - 3 * axis}, {24, 1}}));
                write(scene);
                QCOMPARE(count("rotate"), axes);
                QVERIFY(worstError(scene) <= 1e-3);
            }
        }
    }

    void aLooserToleranceTakesFewerKeys() {
        Scene scene = boundScene();
        scene.clips[0].setCurve({addPart(scene, {}), Channel::LocationX}, smoothCurve({{0, 0}, {24, 1}}));
        write(scene);
        const qsizetype fine = lines("ANIM_trans_key").size();
        QVERIFY(worstError(scene) <= 1e-3);
        // Chords of 3t^2 - 2t^3 within e take the integral of sqrt(|f''| / 8e) pieces, which is 19: so 20 keys,
        // and two that hold. The margins that make the tolerance safe between samples may cost a tenth more.
        QCOMPARE_LE(fine, 24);
        m_result = exportTo(scene, {.path = m_folder.filePath("out.obj"), .tolerance = 0.016});
        QVERIFY(lines("ANIM_trans_key").size() <= 8);
    }

    void stepsStaySteps() {
        Scene scene = boundScene();
        const std::vector<Key> keys{
            {{0, 0}, Interpolation::Constant}, {{12, 5}, Interpolation::Constant}, {{24, 5}}};
        scene.clips[0].setCurve({addPart(scene, {}), Channel::LocationX}, Curve(keys));
        write(scene);
        QCOMPARE_NEAR(readAt(0.499).front().x, 0.3, 1e-5);
        QCOMPARE_NEAR(readAt(0.5).front().x, 5.3, 1e-5);
    }

    void bindingsHoldExtendOrLoop() {
        for (const auto& [ends, beyond] : {std::pair{Ends::Hold, 2.0}, {Ends::Extend, 4.5}, {Ends::Loop, 0.5}}) {
            Scene scene = boundScene(ends);
            ramp(scene, addPart(scene, {}), Channel::LocationX, 2);
            write(scene);
            QCOMPARE_NEAR(readAt(2.25).front().x, 0.3 + beyond, 1e-5);
            QCOMPARE(lines("ANIM_keyframe_loop").size(), ends == Ends::Loop ? 1 : 0);
        }
    }

    void cyclesBecomeALoop() {
        Scene scene{.clips = {{.name = "a", .control = "a", .range = {0, 2}}}};
        scene.clips[0].setCurve(
            {addPart(scene, {}), Channel::LocationX},
            Curve::linear(
                {0, 1, 2}, {0, 1, 0},
                {.input = InputKind::Control, .before = {CycleMode::Repeat}, .after = {CycleMode::Repeat}}));
        write(scene);
        QCOMPARE(lines("ANIM_keyframe_loop"), QStringList{"ANIM_keyframe_loop 2"});
        QCOMPARE_NEAR(readAt(8.5).front().x, 0.8, 1e-5);
    }

    void anUnboundClipLoopsOnTheClock() {
        Scene scene = boundScene();
        scene.bindings.clear();
        ramp(scene, addPart(scene, {}), Channel::LocationX, 2);
        write(scene);
        QCOMPARE_NEAR(vertices(m_read, {.controls = {{"sim/time/total_running_time_sec", 7.25}}}).front().x, 0.8,
                      1e-5);
    }

    void aPartFollowsSeveralDatarefsAndTheInnermostBindingWins() {
        Scene scene = boundScene();
        scene.clips.append({.name = "Lift", .range = {0, 24}});
        const NodeId outer = scene.nodes.add({.name = "Outer"});
        const NodeId inner = addPart(scene, {.parent = outer, .name = "Inner"});
        ramp(scene, outer, Channel::LocationX, 1);
        ramp(scene, inner, Channel::LocationZ, 1);
        ramp(scene, inner, Channel::LocationY, 4, 1);
        QVERIFY_OK(addBinding(scene, "b:0:10,node=Inner", 0));
        QVERIFY_OK(addBinding(scene, "c:1:0,clip=Lift,frames=0:12", 0));
        write(scene);
        QCOMPARE_NEAR(vertices(m_read, {.controls = {{"a", 1}, {"b", 5}, {"c", 0}}}).front(), Vec3(1.3, 2.2, 1),
                      1e-5);
    }

    void tablesKeepTheirKeysAndEndSlopes() {
        optimise("ANIM_begin\nANIM_trans 0 1 0 0 1 0\nANIM_trans_begin a\nANIM_trans_key 0 0 0 0\nANIM_trans_key 1 "
                 "1 0 0\n"
                 "ANIM_trans_key 2 2 0 0\nANIM_trans_key 3 2.0001 0 0\nANIM_trans_end\nTRIS 0 3\nANIM_end\n");
        QCOMPARE(count("trans"), 1);
        QCOMPARE(lines("ANIM_trans_key").size(), 4);
        QCOMPARE_NEAR(readAt(-5).front(), Vec3(-5, 1, 0), 1e-5);
    }

    void aNamedLightKeepsOneRotation() {
        optimise("ANIM_begin\nANIM_trans 1 0 0 1 0 0\nANIM_rotate 0 1 0 90 90\nANIM_rotate 1 0 0 90 90\n"
                 "LIGHT_NAMED beacon 0 0 1\nTRIS 0 3\nANIM_end\n");
        QCOMPARE(count("rotate"), 1);
        QCOMPARE(count("trans"), 0);
        const Light& light = m_read.lights.front();
        const Mat4 world = Rig(m_read).world(m_read.nodes.indexOf(light.node), {});
        QCOMPARE_NEAR(transformPoint(world, light.position), Vec3(1, -1, 0), 1e-6);
        QCOMPARE_NEAR(Mat3(world) * light.direction, Vec3(0, -1, 0), 1e-6);
    }

    void drawsMergeUnlessTheirOrderShows() {
        const QByteArray moving = "ANIM_begin\nANIM_trans 0 0 0 1 0 0 0 1 a\nTRIS 0 3\nANIM_end\n";
        optimise("ATTR_no_blend\n" + moving + "TRIS 0 3\n" + moving + "TRIS 0 3\n");
        QCOMPARE(lines("TRIS").size(), 2);
        QCOMPARE(count("trans"), 1);
        optimise("ATTR_poly_os 1\n" + moving + "TRIS 0 3\n" + moving + "TRIS 0 3\n");
        QCOMPARE(lines("TRIS").size(), 4);
        QVERIFY_CONTAINS(m_result.notes.join('\n'), "4 draws kept their order");
    }

    void oneTextureKeepsItsName() {
        Scene scene{.materials = {{.colour = Vec4(1), .image = 0}},
                    .images = {{"maps/paint.png", plainPng(Qt::red)}}};
        addPart(scene, {});
        scene.parts[0].material = 0;
        write(scene);
        QCOMPARE(lines("TEXTURE"), QStringList{"TEXTURE paint.png"});
        QCOMPARE(contents(m_folder.filePath("paint.png")), scene.images[0].bytes);
    }

    void severalLooksShareAnAtlasOrSplit() {
        Scene scene{.materials = {{.colour = Vec4(1), .image = 0}, {.colour = {0, 0, 1, 1}}},
                    .images = {{"red.png", plainPng(Qt::red)}}};
        for (const int material : {0, 1}) {
            addPart(scene, {.rest = {{material * 10, 0, 0}}});
            scene.parts.back().material = material;
        }
        write(scene);
        const QImage atlas = *decodeImage(m_read.images.front().bytes);
        const Mesh& mesh = *m_read.parts.front().mesh;
        for (const std::size_t first : {0, 3}) {
            const glm::vec2 uv = (mesh.uvs[first] + mesh.uvs[first + 1] + mesh.uvs[first + 2]) / 3.0F;
            QCOMPARE(atlas.pixelColor(int(uv.x * float(atlas.width())), int((1 - uv.y) * float(atlas.height()))),
                     mesh.positions[first].x < 5 ? QColor(Qt::red) : QColor(Qt::blue));
        }
        write(scene, options({{"textures", "split"}}));
        QCOMPARE(countContents(m_read).triangles, 1);
        QCOMPARE(countContents(load(m_folder.filePath("out_2.obj"))).triangles, 1);
    }

    void scaleShearAndSkinsAreNamedAndMeasured() {
        Scene scene = boundScene();
        scene.clips[0].setCurve({addPart(scene, {.name = "Balloon"}), Channel::ScaleX},
                                Curve::linear({0, 24}, {1, 2}));
        write(scene);
        QVERIFY_CONTAINS(joined(m_result.losses), "scale of 'Balloon' was fixed at its start (up to 1.3 m off)");
        QVERIFY(!m_result.keepsMotion());

        scene = boundScene();
        ramp(scene, addPart(scene, {.parent = scene.nodes.add({.rest = {.scale = {3, 1, 1}}}), .name = "Vane"}),
             Channel::RotationZ, 1);
        write(scene);
        QVERIFY_CONTAINS(joined(m_result.losses), "motion: 'Vane' shear");

        write(load(dataPath("rigs/limb.glb")));
        QVERIFY_CONTAINS(joined(m_result.losses), "strongest bone (up to ");
    }

    void randomHierarchiesMoveTheSame() {
        for (unsigned seed = 1; seed <= 25; ++seed) {
            Scene scene = randomHierarchy(seed, 7, false);
            scene.bindings = {{.control = "a", .clip = "Random"}};
            write(scene);
            QVERIFY2(worstError(scene) <= 1e-3,
                     qPrintable(QString("seed %1: %2").arg(seed).arg(worstError(scene))));
            QVERIFY(m_result.keepsMotion());
        }
    }
};

QTEST_GUILESS_MAIN(Obj8ExportTest)
#include "obj8_export_test.moc"
