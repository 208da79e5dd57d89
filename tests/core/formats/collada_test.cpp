#include "core/curve/evaluate.h"
#include "core/pose/geometry.h"
#include "core/pose/rig.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

QString source(const QString& id, const QString& words, int stride = 1) {
    const bool isNames = words.front().isLetter();
    const qsizetype count = words.split(' ').size();
    const QString parameter =
        stride == 16  ? "<param name='M' type='float4x4'/>"
        : stride == 3 ? "<param name='X' type='float'/><param name='Y' type='float'/><param name='Z' type='float'/>"
                      : QString("<param name='V' type='%1'/>").arg(isNames ? "name" : "float");
    return QString("<source id='%1'><%2 id='%1-array' count='%3'>%4</%2><technique_common>"
                   "<accessor source='#%1-array' count='%5' stride='%6'>%7</accessor></technique_common></source>")
        .arg(id, isNames ? "Name_array" : "float_array", QString::number(count), words,
             QString::number(count / stride), QString::number(stride), parameter);
}

struct Keys {
    QString target;
    QString times;
    QString values;
    QString modes = "LINEAR LINEAR";
    QString tangentsIn;
    QString tangentsOut;
    QString attributes;
};

QString animation(const Keys& keys, const QString& id = "a") {
    QString sources;
    QString inputs;
    for (const auto& [semantic, words] :
         {std::pair("INPUT", keys.times), std::pair("OUTPUT", keys.values), std::pair("INTERPOLATION", keys.modes),
          std::pair("IN_TANGENT", keys.tangentsIn), std::pair("OUT_TANGENT", keys.tangentsOut)}) {
        if (words.isEmpty())
            continue;
        sources += source(id + semantic, words);
        inputs += QString("<input semantic='%1' source='#%2%1'/>").arg(semantic, id);
    }
    return QString("<animation id='%1'>%2<sampler id='%1s' %3>%4</sampler><channel source='#%1s' "
                   "target='%5'/></animation>")
        .arg(id, sources, keys.attributes, inputs, keys.target);
}

QString triangle(const QString& id, const QString& positions) {
    return QString("<geometry id='%1' name='%1'><mesh>%2<vertices id='%1v'><input semantic='POSITION' "
                   "source='#%1p'/></vertices>"
                   "<triangles count='1'><input semantic='VERTEX' source='#%1v' offset='0'/><p>0 1 "
                   "2</p></triangles></mesh></geometry>")
        .arg(id, source(id + 'p', positions, 3));
}

/// The animations are on line 3, and the nodes on line 4.
QByteArray document(const QString& nodes, const QString& animations, const QString& libraries = {}) {
    return QString("<?xml version=\"1.0\"?>\n<COLLADA "
                   "version=\"1.4.1\">%3\n<library_animations>%2</library_animations>\n"
                   "<library_visual_scenes><visual_scene id='scene'>%1</visual_scene></library_visual_scenes>"
                   "<scene><instance_visual_scene url='#scene'/></scene></COLLADA>")
        .arg(nodes, animations, libraries)
        .toUtf8();
}

/// Arm has these transforms, and carries Tip at (1, 0, 0).
QString arm(const QString& transforms) {
    return "<node id='n.1' name='Arm'>" + transforms +
           "<node id='n2' name='Tip'><translate>1 0 0</translate></node></node>";
}

const QString slide = "<translate sid='t'>0 0 0</translate>";
const QString identity = "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1";
const QString quarterTurn = "0 -1 0 0 1 0 0 0 0 0 1 0 0 0 0 1";
const QString wholeMatrix = "<matrix sid='m'>" + identity + "</matrix>";

Vec3 tipAt(const Scene& scene, double seconds, int clip = 0) {
    return originOf(
        Rig(scene).world(scene.nodes.indexOf(scene.nodes.find("Tip")), {clip, seconds * scene.clips[clip].fps}));
}

} // namespace

class ColladaTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Import read(const QByteArray& text) const { return import(m_folder.write("in.dae", text)); }
    Scene armScene(const QString& transforms, const Keys& keys) const {
        return read(document(arm(transforms), animation(keys))).scene;
    }

private Q_SLOTS:
    void eachSegmentHasItsOwnMode() {
        const Scene scene = armScene(slide, {"n.1/t.X", "0 1 2 3", "0 2 4 0", "STEP BEZIER LINEAR LINEAR",
                                             "0 0 1 2 1.666667 4 3 0", "0 0 1.333333 2 2 4 3 0"});
        QCOMPARE(countContents(scene).keys, 4);
        QVERIFY(scene.source.losses.isEmpty());
        QCOMPARE_NEAR(tipAt(scene, 0.9).x, 1.0, 1e-9);
        // Flat handles at the thirds give 3t^2 - 2t^3.
        QCOMPARE_NEAR(tipAt(scene, 1.25).x, 3 + 2 * 0.15625, 1e-5);
        QCOMPARE_NEAR(tipAt(scene, 2.25).x, 4.0, 1e-9);
    }

    void tangentsOfEveryLayoutAreRead() {
        // A handle that reaches 0.8 of the way: at the parameter 0.5 the time is 0.8 and the value 0.5.
        QCOMPARE_NEAR(
            tipAt(armScene(slide, {"n.1/t.Y", "0 1", "0 1", "BEZIER BEZIER", "0 0 1 1", "0.8 0 1 1"}), 0.8).y, 0.5,
            1e-6);
        QCOMPARE_NEAR(tipAt(armScene(slide, {"n.1/t(1)", "0 1", "0 1", "BEZIER BEZIER", "0 1", "0 1"}), 0.25).y,
                      0.15625, 1e-6);
        // The Hermite basis of the first tangent is t (1 - t)^2.
        QCOMPARE_NEAR(tipAt(armScene(slide, {"n.1/t.Y", "0 2", "0 0", "HERMITE HERMITE", "0 0", "8 0"}), 1).y, 1.0,
                      1e-6);
        const Scene vector = armScene(slide, {"n.1/t", "0 3", "0 0 0 0 1 2", "BEZIER BEZIER",
                                              "0 0 0 0 0 0 2 0 2 1 2 2", "1 0 1 0 1 0 3 0 3 1 3 2"});
        QCOMPARE_NEAR(tipAt(vector, 0.75), Vec3(1, 0.15625, 0.3125), 1e-6);

        const Scene unsaid = armScene(slide, {"n.1/t.Y", "0 1", "0 1", "BEZIER BEZIER"});
        QCOMPARE(unsaid.source.losses.value(0).topic, Topic::PossibleMotionLoss);
    }

    void anglesKeepTheirOrderAndWholeTurns() {
        const Scene scene = armScene("<rotate sid='rotateY'>0 1 0 90</rotate><rotate sid='rotateZ'>0 0 -1 "
                                     "0</rotate><rotate sid='rotateX'>1 0 0 0</rotate>",
                                     {"n.1/rotateZ.ANGLE", "0 1", "0 -900"});
        QCOMPARE(scene.nodes.at(0).rotationForm, RotationForm::EulerXZY);
        QCOMPARE(countContents(scene).keys, 2);
        QCOMPARE_NEAR(curveOf(scene, "Arm", Channel::RotationZ).values().back(), 5 * pi, 1e-9);
        QCOMPARE_NEAR(tipAt(scene, 0.1), Vec3(0, 1, 0), 1e-9);
        QCOMPARE_NEAR(tipAt(scene, 0.2), Vec3(0, 0, 1), 1e-9);
    }

    void mayasPivotsAndJointOrientStayApart() {
        const Scene scene = armScene(
            "<translate sid='translate'>0 0 5</translate><translate sid='rotatePivot'>3 0 0</translate>"
            "<rotate sid='jointOrientX'>1 0 0 90</rotate><rotate sid='rotateZ'>0 0 1 0</rotate>"
            "<translate sid='rotatePivotInverse'>-3 0 0</translate><translate sid='scalePivot'>2 0 0</translate>"
            "<scale sid='scale'>4 1 1</scale><translate sid='scalePivotInverse'>-2 0 0</translate>",
            {"n.1/rotateZ.ANGLE", "0 1", "0 90"});
        const Node& node = scene.nodes.at(0);
        QCOMPARE(node.rest.location, Vec3(0, 0, 5));
        QCOMPARE(node.pivots->rotationPivot, Vec3(3, 0, 0));
        QCOMPARE(node.pivots->scalingPivot, Vec3(2, 0, 0));
        QCOMPARE_NEAR(node.pivots->preRotation, Vec3(pi / 2, 0, 0), 1e-9);
        QCOMPARE(countContents(scene).keys, 2);
        // Scaling takes Tip to x = -2, which is 5 short of the hinge.
        QCOMPARE_NEAR(tipAt(scene, 0), Vec3(-2, 0, 5), 1e-9);
        QCOMPARE_NEAR(tipAt(scene, 1), Vec3(3, 0, 0), 1e-9);
    }

    void anyStackMovesAsItsProduct_data() {
        QTest::addColumn<QString>("transforms");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QList<double>>("halfway");
        const QString turn = "<rotate sid='r'>0 0 1 0</rotate>";
        const QString turned = "<rotate>0 0 1 90</rotate>";
        const auto row = [](const char* name, const QString& transforms, const QString& target,
                            const QString& values, const Vec3& tip) {
            QTest::newRow(name) << transforms << target << values << QList{tip.x, tip.y, tip.z};
        };
        row("a move after a turn", turned + slide, "n.1/t.X", "0 4", {0, 3, 0});
        row("a move between turns", turned + slide + turned, "n.1/t.X", "0 4", {-1, 2, 0});
        row("a turn after a scale", "<scale>2 2 2</scale>" + turn, "n.1/r.ANGLE", "0 180", {0, 2, 0});
        row("a turn before a matrix", turn + "<matrix>" + quarterTurn + "</matrix>", "n.1/r.ANGLE", "0 180",
            {-1, 0, 0});
        row("a slanted axis", "<rotate sid='r'>1 1 1 0</rotate>", "n.1/r(3)", "0 240", {0, 1, 0});
        row("a whole rotation", turn, "n.1/r", "0 0 1 0 0 0 1 180", {0, 1, 0});
        row("a turning axis", "<rotate sid='r'>0 0 1 180</rotate>", "n.1/r", "1 0 0 180 0 1 0 180", {0, 1, 0});
        row("two moves", "<translate>0 7 0</translate>" + slide, "n.1/t.Y", "0 4", {1, 9, 0});
        row("matrices", wholeMatrix, "n.1/m", identity + ' ' + quarterTurn, {std::sqrt(0.5), std::sqrt(0.5), 0});
        row("column and row", wholeMatrix, "n.1/m(3)(1)", "0 4", {1, 2, 0});
        row("row and column", wholeMatrix, "n.1/m(1)(3)", "0 4", {1, 2, 0});
        row("a skew", "<skew>45 1 0 0 0 1 0</skew>" + slide, "n.1/t.X", "0 4", {3, 3, 0});
        row("a look-at", "<lookat sid='l'>0 0 0 1 0 0 0 1 0</lookat>", "n.1/l(0)", "0 -4", {-2, 0, 1});
    }
    void anyStackMovesAsItsProduct() {
        QFETCH(QString, transforms);
        QFETCH(QString, target);
        QFETCH(QString, values);
        QFETCH(QList<double>, halfway);
        const Scene scene = armScene(transforms, {target, "0 1", values});
        QVERIFY(scene.source.losses.isEmpty());
        QCOMPARE_NEAR(tipAt(scene, 0.5), Vec3(halfway[0], halfway[1], halfway[2]), 1e-4);
    }

    void blendersOwnCurvesPlayAsInBlender() {
        const Import file = import(dataPath("collada/blender_curves.dae"));
        QVERIFY_CONTAINS(joined(file.diagnostics), "in the wrong order");
        QCOMPARE(curveOf(file.scene, "Cube", Channel::LocationY).size(), 3U);
        QCOMPARE_NEAR(worldPoint(file.scene, "Cube", 7), Vec3(0.46875, 0.3125, -0.015625), 1e-4);
        QCOMPARE_NEAR(worldPoint(file.scene, "Cube", 31), Vec3(1.944, 2, -2.678), 1e-4);
        QCOMPARE_NEAR(valueAt(curveOf(file.scene, "Cube", Channel::RotationZ), 7), 1.40625, 1e-4);
        // Its shape key makes the cube three times as tall.
        const Mesh& mesh = *file.scene.parts.front().mesh;
        QCOMPARE(mesh.morphs.value(0).name, "Tall");
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
            QCOMPARE(Vec3(mesh.morphs[0].positions[vertex]), Vec3(0, 0, 2 * mesh.positions[vertex].z));
    }

    void matricesStepToo() {
        const Scene scene = armScene(wholeMatrix, {"n.1/m", "0 1", identity + ' ' + quarterTurn, "STEP STEP"});
        QCOMPARE_NEAR(tipAt(scene, 0.9), Vec3(1, 0, 0), 1e-9);
        QCOMPARE_NEAR(tipAt(scene, 1), Vec3(0, 1, 0), 1e-9);
    }

    void curvesGoOnBeyondTheirKeys() {
        const auto at = [&](const QString& attributes, double seconds) {
            return tipAt(armScene(slide,
                                  {.target = "n.1/t.Y", .times = "1 2", .values = "0 4", .attributes = attributes}),
                         seconds)
                .y;
        };
        QCOMPARE_NEAR(at("post_behavior='CYCLE'", 2.25), 1.0, 1e-9);
        QCOMPARE_NEAR(at("post_behavior='CYCLE_RELATIVE'", 2.25), 5.0, 1e-9);
        QCOMPARE_NEAR(at("post_behavior='OSCILLATE'", 2.25), 3.0, 1e-9);
        QCOMPARE_NEAR(at("post_behavior='GRADIENT'", 4), 12.0, 1e-9);
        QCOMPARE_NEAR(at("post_behavior='GRADIENT'", -3), 0.0, 1e-9);
    }

    void rangesAreClips() {
        const Scene scene =
            read(document(arm(wholeMatrix), animation({"n.1/m", "0 3", identity + ' ' + quarterTurn}),
                          "<library_animation_clips><animation_clip id='c1' name='Open' "
                          "end='1'><instance_animation url='#a'/></animation_clip>"
                          "<animation_clip id='c2' start='1'><instance_animation "
                          "url='#a'/></animation_clip></library_animation_clips>"))
                .scene;
        QCOMPARE(scene.clips.size(), 2);
        QCOMPARE(scene.clips[0].name, "Open");
        QCOMPARE(scene.clips[0].fullRange(), (Range{0, 24}));
        QCOMPARE(scene.clips[1].name, "c2");
        QCOMPARE(scene.clips[1].fullRange(), (Range{24, 72}));
        QCOMPARE_NEAR(tipAt(scene, 1, 0), Vec3(std::sqrt(0.75), 0.5, 0), 1e-9);
        QCOMPARE_NEAR(tipAt(scene, 2, 1), Vec3(0.5, std::sqrt(0.75), 0), 1e-9);
    }

    void looseAnimationsPlayTogetherUnlessTheyClash() {
        const Scene scene = read(document(arm(slide), animation({"n.1/t.X", "0 1", "0 1"}, "a") +
                                                          animation({"n.1/t.Y", "0 2", "0 2"}, "b") +
                                                          animation({"n.1/t.X", "0 1", "0 -5"}, "c")))
                                .scene;
        QCOMPARE(scene.clips.size(), 2);
        QCOMPARE_NEAR(tipAt(scene, 1, 0), Vec3(2, 1, 0), 1e-9);
        QCOMPARE_NEAR(tipAt(scene, 1, 1), Vec3(-4, 0, 0), 1e-9);
    }

    void nodesHaveTheirNamesAndJointsAreBones() {
        const Scene scene =
            read(document("<node id='a' name='Twin' type='JOINT'/><node id='b' name='Twin'>" + slide +
                              "<instance_node url='#part'/></node><node id='only-id'/><node/>",
                          animation({"b/t.X", "0 1", "0 1"}),
                          "<library_nodes><node id='part' name='Tip'><translate>0 2 "
                          "0</translate></node></library_nodes>"))
                .scene;
        QStringList names;
        for (const Node& node : scene.nodes)
            names.append(node.name);
        QCOMPARE(names, (QStringList{"Twin", "Twin", "Tip", "only-id", "Node 4"}));
        QVERIFY(scene.nodes.at(0).isBone && !scene.nodes.at(1).isBone);
        QCOMPARE_NEAR(tipAt(scene, 1), Vec3(1, 2, 0), 1e-9);
        QVERIFY(scene.source.losses.isEmpty());
        QVERIFY(load(dataPath("rigs/limb.dae")).nodes.find("upper") != NodeId::None);
    }

    void weightsAndVisibilityAreKeyed() {
        const QString libraries =
            "<library_geometries>" + triangle("base", "0 0 0 1 0 0 0 1 0") + triangle("tall", "0 0 0 1 0 0 0 5 0") +
            "</library_geometries><library_controllers><controller id='morph'><morph source='#base' "
            "method='NORMALIZED'>" +
            source("targets", "tall").replace("Name_array", "IDREF_array") + source("weights", "1") +
            "<targets><input semantic='MORPH_TARGET' source='#targets'/><input semantic='MORPH_WEIGHT' "
            "source='#weights'/></targets>"
            "</morph></controller></library_controllers>";
        const Rig rig(read(document("<node id='n'><instance_controller url='#morph'/></node>",
                                    animation({"weights(0)", "0 1", "0.25 0.5", "STEP STEP"}, "a") +
                                        animation({"n/visibility", "0 2", "1 0"}, "b"),
                                    libraries))
                          .scene);
        const auto top = [&](const Moment& moment) {
            return summariseGeometry(rig.scene(), rig.pose(moment)).bounds.max.y;
        };
        QCOMPARE_NEAR(top({}), 5.0, 1e-6);
        QCOMPARE_NEAR(top({0, 23}), 2.0, 1e-6);
        QCOMPARE_NEAR(top({0, 24}), 3.0, 1e-6);
        QVERIFY(rig.pose({0, 47}).visible[0] && !rig.pose({0, 48}).visible[0]);
    }

    void twoCharactersKeepTheirOwnJoints() {
        QString controllers;
        QString nodes;
        for (const QString who : {"1", "2"}) {
            controllers +=
                QString("<controller id='skin%1'><skin source='#base'><bind_shape_matrix>%2</bind_shape_matrix>%3"
                        "<joints><input semantic='JOINT' source='#j%1'/><input semantic='INV_BIND_MATRIX' "
                        "source='#m%1'/></joints>"
                        "<vertex_weights count='3'><input semantic='JOINT' source='#j%1' offset='0'/><input "
                        "semantic='WEIGHT' source='#w%1' offset='1'/>"
                        "<vcount>1 1 1</vcount><v>0 0 0 0 0 0</v></vertex_weights></skin></controller>")
                    .arg(who, identity,
                         source('j' + who, "Bone") + source('m' + who, identity, 16) + source('w' + who, "1"));
            nodes +=
                QString("<node id='bone%1' sid='Bone' name='Bone' type='JOINT'><translate>0 %1 0</translate></node>"
                        "<node id='mesh%1'><instance_controller "
                        "url='#skin%1'><skeleton>#bone%1</skeleton></instance_controller></node>")
                    .arg(who);
        }
        const Scene scene = read(document(nodes, {},
                                          "<library_geometries>" + triangle("base", "0 0 0 1 0 0 0 1 0") +
                                              "</library_geometries><library_controllers>" + controllers +
                                              "</library_controllers>"))
                                .scene;
        const Box bounds = summariseGeometry(scene, Rig(scene).pose({})).bounds;
        QCOMPARE_NEAR(bounds.min.y, 1.0, 1e-6);
        QCOMPARE_NEAR(bounds.max.y, 3.0, 1e-6);
    }

    void whatIsNotReadIsALoss() {
        const Import file = read(document(
            arm(slide), animation({"gone/t.X", "0 1", "0 1"}, "a") + animation({"sun/colour.R", "0 1", "0 1"}, "b"),
            "<library_lights><light id='sun'><technique_common><point><color sid='colour'>1 1 "
            "1</color></point></technique_common></light></library_lights>"));
        QCOMPARE(std::ranges::count(file.scene.source.losses, Topic::MotionLoss, &ImportLoss::topic), 2);
        QVERIFY_CONTAINS(joined(file.diagnostics), "'gone/t.X'");
        QVERIFY_CONTAINS(joined(file.diagnostics), "'sun/colour.R'");
    }

    void theDeclaredEncodingIsTaken() {
        const Import file = read(document("<node id='a' name='NAME'/>", {})
                                     .replace("NAME", "\xd0\xf3\xea\xe0")
                                     .replace("?>", " encoding='windows-1251'?>"));
        QCOMPARE(file.scene.nodes.at(0).name, "Рука");
        QVERIFY2(file.diagnostics.isEmpty(), qPrintable(joined(file.diagnostics)));
    }

    void anArchiveHasItsMotionToo() {
        QCOMPARE_NEAR(tipAt(load(dataPath("collada/step.zae")), 0.25), Vec3(1, 0, 0), 1e-9);
        QCOMPARE_NEAR(tipAt(load(dataPath("collada/step.zae")), 0.75), Vec3(2, 0, 0), 1e-9);
    }

    void badInputNamesItsLine() {
        const auto error = [&](const QByteArray& text) {
            const Result<Import> file = formats().read(m_folder.write("bad.dae", text));
            return file ? QString() : file.error().toString();
        };
        const QByteArray good = document(arm(slide), animation({"n.1/t.X", "0 1", "0 1"}));
        QVERIFY_CONTAINS(error(good.chopped(30)), "bad.dae:4: error: the XML ends before");
        QVERIFY_CONTAINS(error(QByteArray(good).replace("</sampler>", "</simpler>")),
                         "bad.dae:3: error: the XML is damaged");
        QVERIFY_CONTAINS(error(document(arm(slide), animation({"n.1/t.X", "0 1", "0 1 2"}))),
                         "bad.dae:3: error: an animation has 2 times and 3 values");
        QVERIFY_CONTAINS(error(document(arm(slide), animation({"n.1/t.X", "0 1", "0 1.#INF"}))),
                         "bad.dae:3: error: a value of <float_array> is '1.#INF'");
        QVERIFY_CONTAINS(error("<html></html>"), "not a COLLADA document");
    }
};

QTEST_GUILESS_MAIN(ColladaTest)
#include "collada_test.moc"
