#include "widgets/viewport/toolbox.h"

#include "widgets/style/panel.h"
#include "widgets/viewport/viewport.h"

#include <algorithm>

namespace keyloom {

Toolbox::Toolbox(Stage& stage, Viewport& viewport, QWidget* owner)
    : m_stage(stage), m_viewport(viewport), m_owner(owner), m_menu(new QMenu(tr("&Tool"), owner)) {
    setOrientation(Qt::Vertical);
    setIconSize({16, 16});
    // Tight, so that every tool shows on a small screen.
    setStyleSheet("QToolBar { spacing: 0px; } QToolButton { padding: 3px 4px; }");
    setAccessibleName(tr("Tools"));
    m_group.setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    QAction* select = addTool({"toolSelect", tr("&Select"), "tool-select", {Qt::Key_Q}}, m_select);
    addTool({"toolBox", tr("Bo&x Select"), "tool-box", {Qt::Key_B}}, m_box);
    m_moveAction = addTool({"toolMove", tr("&Move"), "tool-move", {Qt::Key_W}}, m_transforms[0]);
    addTool({"toolRotate", tr("&Rotate"), "tool-rotate", {Qt::Key_E}}, m_transforms[1]);
    addTool({"toolScale", tr("S&cale"), "tool-scale", {Qt::Key_T}}, m_transforms[2]);
    addTool({"toolIk", tr("Pose a Limb by I&K"), "tool-ik", {Qt::Key_K}}, m_ik);
    addTool({"toolPivot", tr("&Pivot and Hinge"), "tool-pivot", {Qt::Key_D}}, m_pivot);
    addTool({"toolBone", tr("Draw &Bones"), "tool-bone", {Qt::Key_J}}, m_bone);
    addTool({"toolRuler", tr("R&uler"), "tool-ruler", {Qt::Key_M}}, m_ruler);
    m_aimAction = addTool({"toolAim", tr("&Aim a Light"), "light", {Qt::Key_L}}, m_aim);
    select->trigger();

    m_menu->addSeparator();
    const std::array<ActionSpec, 3> grabs{{{"grabPose", tr("Move with the Pointer"), nullptr, {Qt::Key_G}},
                                           {"rotatePose", tr("Rotate with the Pointer"), nullptr, {Qt::Key_R}},
                                           {"scalePose", tr("Scale with the Pointer"), nullptr, {Qt::Key_S}}}};
    for (std::size_t motion = 0; motion < grabs.size(); ++motion)
        m_menu->addAction(
            keyloom::addAction(owner, grabs[motion], [this, motion] { m_viewport.grab(m_transforms[motion]); }));
    m_menu->addSeparator();
    addSwitch({"localAxes", tr("&Local Axes"), "local-axes", {Qt::Key_Comma}}, stage.usesLocalAxes);
    addSwitch({"snapPose", tr("S&nap to the Grid, 15 Degrees or Tenths"), "snap", {Qt::ShiftModifier | Qt::Key_Q}},
              stage.snaps);

    connect(&stage.document, &Document::changed, this, &Toolbox::follow);
    follow(Change::Appearance);
}

QAction* Toolbox::addTool(const ActionSpec& spec, ViewportTool& tool) {
    QAction* action = keyloom::addAction(m_owner, spec, [] {});
    connect(action, &QAction::triggered, this, [this, action, &tool] {
        m_chosen = action;
        action->setChecked(true);
        m_ruler.cancel();
        m_viewport.setTool(tool);
        if (std::exchange(m_hasGuest, false))
            Q_EMIT guestDropped();
    });
    action->setCheckable(true);
    m_group.addAction(action);
    m_menu->addAction(action);
    addAction(action);
    return action;
}

void Toolbox::addSwitch(const ActionSpec& spec, bool& option) {
    QAction* action = keyloom::addAction(m_owner, spec, [this, &option] {
        option = !option;
        m_viewport.update();
    });
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    m_menu->addAction(action);
    m_switches.append(action);
}

void Toolbox::setGuest(ViewportTool* guest) {
    m_hasGuest = guest != nullptr;
    if (!guest)
        return m_chosen->trigger();
    m_chosen->setChecked(false);
    m_viewport.setTool(*guest);
}

void Toolbox::offerMoving() {
    if (m_group.actions().constFirst()->isChecked())
        m_moveAction->trigger();
}

void Toolbox::follow(Changes changes) {
    if (changes & Change::File)
        m_ruler.cancel();
    if (!(changes & Change::Appearance))
        return;
    const QList<Light>& lights = m_stage.state().scene.lights;
    const bool canAim = std::any_of(lights.begin(), lights.end(),
                                    [](const Light& light) { return light.kind != LightKind::Point; });
    if (!canAim && m_chosen == m_aimAction) {
        m_chosen = m_group.actions().constFirst();
        if (!m_hasGuest)
            m_chosen->trigger();
    }
    m_aimAction->setVisible(canAim);
}

} // namespace keyloom
