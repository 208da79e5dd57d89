#pragma once

#include "widgets/viewport/viewport.h"

#include <QMenu>
#include <QToolBar>

namespace keyloom {

struct ActionSpec;

/// The commands for the viewport's camera and overlays.
class ViewMenu final : public QObject {
    Q_OBJECT

public:
    /// Fills `menu`, and the end of `bar`. The actions belong to `owner`, where their shortcuts work.
    ViewMenu(Stage& stage, Viewport& viewport, QMenu* menu, QToolBar* bar, QWidget* owner);

    /// Hiding and isolating, which suit the outliner too.
    const QList<QAction*>& nodeActions() const { return m_nodeActions; }

private:
    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run);
    QAction* addSwitch(QMenu* menu, const ActionSpec& spec, const std::function<bool()>& get,
                       const std::function<void(bool)>& set);
    QAction* addSwitch(QMenu* menu, const ActionSpec& spec, bool DisplayOptions::*option);
    QAction* addSwitch(QMenu* menu, const ActionSpec& spec, bool OverlayOptions::*option);
    void addCamera(QMenu* menu, QToolBar* bar);
    void addDirections(QMenu* menu);
    void addShading(QMenu* menu, QToolBar* bar);
    void addColourings(QMenu* menu);
    void addHiding(QMenu* menu);
    void askForOnionSkins();

    Stage& m_stage;
    Viewport& m_viewport;
    QWidget* m_owner;
    QList<QAction*> m_nodeActions;
    QList<QAction*> m_only3d;
    /// A standard view turned perspective off, so orbiting turns it on again.
    std::optional<Vec2> m_borrowedDirection;
};

} // namespace keyloom
