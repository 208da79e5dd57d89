#include "tests/support/scenes.h"
#include "tests/support/support.h"

using namespace keyloom;
using namespace keyloom::test;

namespace {

/// The angle that a node of this form has reached a quarter of the way through a linear 160 degree turn about Z.
double degreesAtAQuarter(RotationForm form) {
    Scene scene{.clips = {{.range = {0, 4}}}};
    const NodeId node = scene.nodes.add({.name = "turn", .rotationForm = form});
    const Vec4 end = channelsOf(glm::angleAxis(glm::radians(160.0), Vec3(0, 0, 1)));
    for (int component = 0; component < 4; ++component)
        scene.clips.front().setCurve({node, channelOf(Property::Rotation, component)},
                                     Curve::linear({0, 4}, {component == 3 ? 1.0 : 0.0, end[component]}));
    const Vec3 tip = worldPoint(scene, "turn", 1, {1, 0, 0});
    return glm::degrees(std::atan2(tip.y, tip.x));
}

} // namespace

class RotationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eulerOrdersMatchBlender() {
        const Vec4 angles(0.3, -1.1, 2.0, 0);
        QCOMPARE_NEAR(rotationMatrix(RotationForm::EulerXYZ, angles) * Vec3(1, 2, 3),
                      Vec3(0.162142, -2.815226, 2.459312), 2e-6);
        QCOMPARE_NEAR(rotationMatrix(RotationForm::EulerZYX, angles) * Vec3(1, 2, 3),
                      Vec3(-3.687292, 0.259987, -0.579899), 2e-6);
    }

    void degenerateRotationsMatchBlender() {
        QCOMPARE_NEAR(rotationMatrix(RotationForm::Quaternion, Vec4(0)) * Vec3(1, 2, 3), Vec3(1, -2, -3), 1e-12);
        QCOMPARE(rotationMatrix(RotationForm::AxisAngle, {0, 0, 0, 2}), Mat3(1));
        QCOMPARE_NEAR(rotationMatrix(RotationForm::AxisAngle, {0, 0, 5, pi / 2}) * Vec3(1, 0, 0), Vec3(0, 1, 0),
                      1e-12);
    }

    void quaternionFormsDifferBetweenKeys() {
        QCOMPARE_NEAR(degreesAtAQuarter(RotationForm::Quaternion), 34.48, 0.005);
        QCOMPARE_NEAR(degreesAtAQuarter(RotationForm::Spherical), 40.0, 1e-9);
    }

    void eulerAnglesFollowWholeTurnsThroughGimbalLock() {
        for (int order = 0; order < 6; ++order) {
            const auto form = RotationForm(order);
            Vec3 previous(0);
            // Steps of 1/400 put the middle angle exactly on a quarter turn several times.
            for (int step = 0; step <= 400; ++step) {
                Vec3 authored(step / 50.0);
                authored[eulerAxes(form)[1]] = step * pi / 100;
                const Mat3 matrix = rotationMatrix(form, Vec4(authored, 0));
                previous = eulerAngles(matrix, form, previous);
                QVERIFY(isNear(Mat4(rotationMatrix(form, Vec4(previous, 0))), Mat4(matrix), 1e-9));
                QCOMPARE_NEAR(previous, authored, 0.03);
            }
        }
    }

    void decomposingGivesTheMatrixBack() {
        const Mat4 turn(rotationAbout({1, 2, 3}, 1));
        for (const Vec3& scale :
             {Vec3(1, 2, 3), Vec3(1, -2, 3), Vec3(0, 2, 3), Vec3(1, 0, 3), Vec3(0, 0, 3), Vec3(0)}) {
            const Mat4 matrix = translation({4, 5, 6}) * glm::scale(turn, scale);
            const Decomposition parts = decompose(matrix);
            QCOMPARE_NEAR(glm::determinant(parts.rotation), 1.0, 1e-12);
            QVERIFY(isNear(glm::scale(parts.rigid(), parts.scale()), matrix, 1e-12));
        }
        QVERIFY(decompose(glm::scale(Mat4(1), Vec3(1, 2, 3)) * turn).shear() > 0.01);
    }
};

QTEST_GUILESS_MAIN(RotationTest)
#include "rotation_test.moc"
