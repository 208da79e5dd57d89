#include "widgets/viewport/transform_tools.h"

#include "core/pose/skeleton.h"
#include "core/render/picking.h"
#include "widgets/style/theme.h"
#include "widgets/viewport/painting.h"

#include <algorithm>

namespace keyloom {

NodeId posedNodeFor(const Scene& scene, NodeId node) {
    const Node& own = scene.nodes[node];
    const bool hangsOnJoint = own.sprite && own.parent != NodeId::None && !scene.nodes[own.parent].sprite;
    return hangsOnJoint && !isAnimated(scene, node, Property::Rotation) ? own.parent : node;
}

bool TransformTool::press(const Pointer& pointer) {
    if (GizmoTool::press(pointer))
        return true;
    const Scene& scene = pointer.view.scene;
    const NodeId node = scene.isFlat && !(pointer.modifiers & Qt::ShiftModifier)
                            ? pickNode(pointer.view, pointer.pixel)
                            : NodeId::None;
    if (node == NodeId::None)
        return false;
    const NodeId joint = posedNodeFor(scene, node);
    if (!subjects().contains(node) && !subjects().contains(joint)) {
        if (pointer.modifiers & Qt::ControlModifier)
            return false;
        stage().document.selectNodes({m_motion == GripMotion::Rotate ? joint : node});
    }
    return arm(pointer, {m_motion});
}

QString TransformTool::label(GripMotion motion) const {
    return std::array{Tr::tr("Move"), Tr::tr("Rotate"), Tr::tr("Scale")}.at(std::size_t(motion));
}

void TransformTool::preview(const PoseChange& change, const Gizmo& gizmo) const {
    stage().document.preview("transformNodes", {{"offset", change.offset},
                                                {"axis", change.axis},
                                                {"angle", glm::degrees(change.angle)},
                                                {"factors", change.factors},
                                                {"centre", gizmo.origin}});
}

QString TransformTool::hint() const {
    return hintOr(
        stage().state().scene.isFlat
            ? Tr::tr("Drag a picture, a joint or a handle; Ctrl snaps. Click selects. Drag elsewhere pans.")
            : Tr::tr("Drag a handle; Ctrl snaps. Click selects. Drag elsewhere orbits."));
}

QList<GripMotion> PivotTool::motions(const Scene& scene) const {
    return scene.isFlat ? QList{GripMotion::Move} : QList{GripMotion::Move, GripMotion::Rotate};
}

QString PivotTool::label(GripMotion motion) const {
    return motion == GripMotion::Move ? Tr::tr("Move Pivot") : Tr::tr("Turn Pivot");
}

void PivotTool::preview(const PoseChange& change, const Gizmo& gizmo) const {
    if (change.angle != 0)
        stage().document.preview("turnPivot", {{"axis", change.axis}, {"angle", glm::degrees(change.angle)}});
    else
        stage().document.preview("movePivot", {{"place", gizmo.origin + change.offset}});
}

void PivotTool::click(const Pointer& pointer) {
    const View& view = pointer.view;
    const NodeId active = stage().activeNode();
    if (active == NodeId::None || pointer.modifiers)
        return GizmoTool::click(pointer);
    // A corner that was narrowly missed counts as on the node's art.
    const Vec3 place = pointOnScene(pointer, view.camera.target);
    const std::optional<PartHit> hit = pickPart(view, view.camera.pixelOf(place).value_or(pointer.pixel));
    const NodeId node = hit ? view.scene.parts[hit->part].node : NodeId::None;
    if (node == NodeId::None || (node != active && view.scene.nodes[node].parent != active))
        return GizmoTool::click(pointer);
    stage().document.run("movePivot", {{"place", place}}, stage().beginPosing());
}

void PivotTool::paint(QPainter& painter, const View& view) const {
    const int index = view.scene.nodes.indexOf(stage().activeNode());
    if (index < 0)
        return;
    const Vec3 origin = pivotInWorld(view.scene, view.pose, index);
    const std::optional<Vec2> centre = view.camera.pixelOf(origin);
    if (!centre)
        return;
    if (!view.scene.isFlat) {
        // The hinge's axis or, for a node with none, the one that stood upright.
        const Node& node = view.scene.nodes.at(index);
        const int parent = view.scene.nodes.parentIndex(index);
        const Mat3 space((parent < 0 ? view.scene.toWorld : view.pose.world[parent]) * node.offset);
        const Vec3 up = glm::transpose(Mat3(view.scene.toWorld))[1];
        const Vec3 arm =
            unitOrZero(space * hingeAxis(view.scene, node).value_or(up)) * view.camera.pixelSizeAt(origin) * 140.0;
        painter.setPen(QPen(QColor(255, 115, 217), 1.5, Qt::DashLine));
        painter.drawLine(pointOf(view.camera.pixelOf(origin - arm).value_or(*centre)),
                         pointOf(view.camera.pixelOf(origin + arm).value_or(*centre)));
    }
    GizmoTool::paint(painter, view);
    paintDot(painter, pointOf(*centre), 3.5, QColor(255, 115, 217));
}

QString PivotTool::hint() const {
    return hintOr(
        stage().state().scene.isFlat
            ? Tr::tr(
                  "Click the selected picture to put its pivot there, or drag the handles. The art stays in place.")
            : Tr::tr("Click a corner of the selected mesh to put its pivot there. Arrows move it; rings turn its "
                     "axis."));
}

} // namespace keyloom
