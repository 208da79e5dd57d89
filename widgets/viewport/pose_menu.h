#pragma once

#include "widgets/viewport/node_menu.h"

namespace keyloom {

/// Keying, copying, mirroring and resetting poses.
class PoseMenu final : public NodeMenu {
    Q_OBJECT

public:
    PoseMenu(Stage& stage, QWidget* owner);

    const QList<QAction*>& barActions() const { return m_barActions; }

private:
    void addKeying();
    void addResets();
    void addPaste(const ActionSpec& spec, bool isMirrored);

    QList<QAction*> m_barActions;
};

} // namespace keyloom
