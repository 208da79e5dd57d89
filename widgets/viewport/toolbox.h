#pragma once

#include "widgets/viewport/ik_tool.h"
#include "widgets/viewport/line_tools.h"
#include "widgets/viewport/transform_tools.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace keyloom {

class Viewport;
struct ActionSpec;

/// The viewport's tools, as a bar down its side.
class Toolbox final : public QToolBar {
    Q_OBJECT

public:
    /// The actions belong to `owner`, where their shortcuts work.
    Toolbox(Stage& stage, Viewport& viewport, QWidget* owner);

    QMenu* menu() const { return m_menu; }
    /// The switches for snapping and for local axes.
    const QList<QAction*>& switches() const { return m_switches; }
    /// Null goes back to the chosen tool.
    void setGuest(ViewportTool* guest);
    /// Puts Move in the place of Select, for something new that needs placing.
    void offerMoving();

Q_SIGNALS:
    void guestDropped();

private:
    QAction* addTool(const ActionSpec& spec, ViewportTool& tool);
    void addSwitch(const ActionSpec& spec, bool& option);
    void follow(Changes changes);

    Stage& m_stage;
    Viewport& m_viewport;
    QWidget* m_owner;
    SelectTool m_select{m_stage};
    BoxSelectTool m_box{m_stage};
    std::array<TransformTool, 3> m_transforms{
        {{m_stage, GripMotion::Move}, {m_stage, GripMotion::Rotate}, {m_stage, GripMotion::Scale}}};
    PivotTool m_pivot{m_stage};
    IkTool m_ik{m_stage};
    BoneTool m_bone{m_stage};
    AimTool m_aim{m_stage};
    RulerTool m_ruler{m_stage};

    QMenu* m_menu;
    QActionGroup m_group{this};
    QList<QAction*> m_switches;
    QAction* m_moveAction = nullptr;
    QAction* m_aimAction = nullptr;
    QAction* m_chosen = nullptr;
    bool m_hasGuest = false;
};

} // namespace keyloom
