#include "widgets/viewport/rig_menu.h"

#include "core/edit/posing/pivot_commands.h"
#include "core/edit/posing/rig_commands.h"
#include "core/pose/geometry.h"
#include "core/scene/structure.h"
#include "core/sprites/sprite_commands.h"
#include "widgets/style/panel.h"
#include "widgets/style/theme.h"

namespace keyloom {
namespace {

Vec3 placeOfActiveNode(const EditState& state, const Posing& posing) {
    return originOf(posing.rigOf(state.scene).world(state.scene.nodes.indexOf(state.nodes.back()), posing.moment));
}

} // namespace

RigMenu::RigMenu(Stage& stage, QWidget* owner, std::function<Vec3()> viewCentre)
    : NodeMenu(tr("&Rig"), stage, owner),
      m_viewCentre(std::move(viewCentre)),
      m_additions(addMenu(theme::icon("add"), tr("&Add"))) {
    addAdditions();
    addSeparator();
    add(this, {"duplicateNodes", tr("D&uplicate"), nullptr, {Qt::ShiftModifier | Qt::Key_D}}, Selection, [this] {
        if (runEdit(tr("D&uplicate").remove('&'), [](NodeEdit& edit) { return duplicateNodes(edit.state); }))
            Q_EMIT added();
    });
    addEdit(this, {"mirrorNodes", tr("&Mirror Left to Right"), nullptr, {Qt::ControlModifier | Qt::Key_M}},
            Selection, [](NodeEdit& edit) { return mirrorNodes(edit.state); });
    addEdit(this, {"deleteNodes", tr("&Delete"), nullptr, {Qt::Key_Delete, Qt::Key_X}}, Selection,
            [](NodeEdit& edit) {
                const EditState after = deleteNodes(edit.state);
                edit.notice = tr("Deleted %1, with all below. Nodes removed: %2.")
                                  .arg(quotedList(edit.state.scene.nodes.namesOf(edit.state.nodes)))
                                  .arg(edit.state.scene.nodes.size() - after.scene.nodes.size());
                return after;
            });
    addSeparator();
    addParenting();
    addSeparator();
    addPivots();
    addSeparator();
    addSelecting();
}

void RigMenu::addAdditions() {
    const auto addNew = [this](const ActionSpec& spec, int needs,
                               const std::function<EditState(const Vec3&, const NodeEdit&)>& make) {
        add(m_additions, spec, needs, [this, make, name = QString(spec.text).remove('&')] {
            const bool isAdded = runEdit(tr("Add %1").arg(name), [make,
                                                                  centre = m_viewCentre()](const NodeEdit& edit) {
                return make(edit.state.nodes.isEmpty() ? centre : placeOfActiveNode(edit.state, edit.posing), edit);
            });
            if (isAdded)
                Q_EMIT added();
        });
    };
    const std::array<ActionSpec, 4> shapes{{{"addCube", tr("&Cube"), "mesh"},
                                            {"addSphere", tr("&Sphere"), "mesh"},
                                            {"addCylinder", tr("C&ylinder"), "mesh"},
                                            {"addPlane", tr("&Plane"), "mesh"}}};
    for (std::size_t shape = 0; shape < shapes.size(); ++shape)
        addNew(shapes[shape], Deep, [shape](const Vec3& place, const NodeEdit& edit) {
            return addShape(edit.state, Shape(shape), place);
        });
    m_additions->addSeparator();
    for (const auto& [spec, needs] : {std::pair(ActionSpec{"addEmpty", tr("&Empty"), "empty"}, Deep),
                                      std::pair(ActionSpec{"addJoint", tr("&Joint"), "empty"}, Flat)})
        addNew(spec, needs, [](const Vec3& place, const NodeEdit& edit) { return addEmpty(edit.state, place); });
    addNew({"addBone", tr("&Bone"), "bone"}, Nothing, [](const Vec3& place, const NodeEdit& edit) {
        // On the end of the selected bone, and like it.
        const Scene& scene = edit.state.scene;
        const int parent = scene.nodes.indexOf(edit.activeNode());
        const Vec3 span = parent < 0 ? Vec3(0)
                                     : Mat3(edit.posing.rigOf(scene).world(parent, edit.posing.moment)) *
                                           scene.nodes.at(parent).boneTail;
        const Vec3 own = span == Vec3(0) ? Vec3(0, scene.isFlat ? 50 * scene.metresPerUnit() : 0.5, 0) : span;
        return addBone(edit.state, edit.activeNode(), place + span, place + span + own, edit.posing);
    });
    m_additions->addSeparator();
    const std::array<ActionSpec, 3> lights{{{"addPointLight", tr("Point &Light"), "light"},
                                            {"addSpotLight", tr("Sp&ot Light"), "light"},
                                            {"addSun", tr("S&un"), "light"}}};
    for (std::size_t kind = 0; kind < lights.size(); ++kind)
        addNew(lights[kind], Deep, [kind](const Vec3& place, const NodeEdit& edit) {
            return addLight(edit.state, LightKind(kind), edit.activeNode(), place, edit.posing);
        });
}

void RigMenu::addParenting() {
    addEdit(this, {"parentNodes", tr("&Parent to the Last Selected"), nullptr, {Qt::ControlModifier | Qt::Key_P}},
            Selection, [](NodeEdit& edit) -> Result<EditState> {
                if (edit.state.nodes.size() < 2)
                    return fail(tr("select the children, and then with Shift their new parent"));
                return reparentNodes(edit.state, edit.state.nodes.first(edit.state.nodes.size() - 1),
                                     edit.activeNode(), edit.posing);
            });
    addEdit(this, {"unparentNodes", tr("&Clear Parent"), nullptr, {Qt::AltModifier | Qt::Key_P}}, Selection,
            [](NodeEdit& edit) { return reparentNodes(edit.state, edit.state.nodes, NodeId::None, edit.posing); });
    addEdit(this, {"groupNodes", tr("&Group under a New Parent"), nullptr, {Qt::ControlModifier | Qt::Key_G}},
            Selection, [](NodeEdit& edit) {
                const QList<NodeId> members = topmostNodes(edit.state.scene.nodes, edit.state.nodes);
                const EditState grown = addEmpty(edit.state, placeOfActiveNode(edit.state, edit.posing));
                return reparentNodes(grown, grown.nodes, edit.state.scene.nodes[members.back()].parent, edit.posing,
                                     members.back())
                    .and_then([&](const EditState& placed) {
                        return reparentNodes(placed, members, placed.nodes.front(), edit.posing);
                    });
            });
    addEdit(this, {"moveNodesUp", tr("Move Up in the Outliner"), nullptr, {Qt::AltModifier | Qt::Key_PageUp}},
            Selection, [](NodeEdit& edit) { return reorderNodes(edit.state, Side::Left); });
    addEdit(this, {"moveNodesDown", tr("Move Down in the Outliner"), nullptr, {Qt::AltModifier | Qt::Key_PageDown}},
            Selection, [](NodeEdit& edit) { return reorderNodes(edit.state, Side::Right); });
    addEdit(this, {"bringForward", tr("Bring &Forward"), nullptr, {Qt::Key_BracketRight}}, Selection | Flat,
            [](NodeEdit& edit) { return restackSprites(edit.state, Side::Right); });
    addEdit(this, {"sendBackward", tr("Send &Backward"), nullptr, {Qt::Key_BracketLeft}}, Selection | Flat,
            [](NodeEdit& edit) { return restackSprites(edit.state, Side::Left); });
}

void RigMenu::addPivots() {
    const auto addPivot = [this](const ActionSpec& spec, bool isAtBase) {
        addEdit(this, spec, Selection, [isAtBase](NodeEdit& edit) {
            const Pose pose = edit.posing.rigOf(edit.state.scene).pose(edit.posing.moment);
            const Box box = worldBounds(edit.state.scene, pose, {edit.activeNode()});
            const Vec3 centre = box.centre();
            return movePivot(edit.state, edit.activeNode(), {centre.x, isAtBase ? box.min.y : centre.y, centre.z},
                             edit.posing);
        });
    };
    addPivot({"pivotToCentre", tr("Pivot to the C&entre")}, false);
    addPivot({"pivotToBase", tr("Pivot to the Ba&se")}, true);
}

void RigMenu::addSelecting() {
    const auto selectMarked = [this](const std::vector<bool>& marked) {
        QList<NodeId> nodes;
        for (int node = 0; node < int(marked.size()); ++node) {
            if (marked[node])
                nodes.append(state().scene.nodes.at(node).id);
        }
        stage().document.selectNodes(nodes);
    };
    add(this, {"selectAllNodes", tr("Select A&ll"), nullptr, {Qt::Key_A}}, Nothing,
        [this, selectMarked] { selectMarked(std::vector(state().scene.nodes.size(), true)); });
    add(this, {"selectNoNodes", tr("Select &None"), nullptr, {Qt::AltModifier | Qt::Key_A}}, Selection,
        [this] { stage().document.selectNodes({}); });
    add(this, {"selectParent", tr("Select Pa&rent"), nullptr, {Qt::Key_U}}, Selection, [this] {
        if (const NodeId parent = state().scene.nodes[stage().activeNode()].parent; parent != NodeId::None)
            stage().document.selectNodes({parent});
    });
    add(this, {"selectBelow", tr("Select All Belo&w"), nullptr, {Qt::ShiftModifier | Qt::Key_U}}, Selection,
        [this, selectMarked] { selectMarked(markSubtrees(state().scene.nodes, state().nodes)); });
}

} // namespace keyloom
