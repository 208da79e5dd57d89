#pragma once

#include "widgets/viewport/node_menu.h"

namespace keyloom {

/// Adding, removing and rearranging nodes.
class RigMenu final : public NodeMenu {
    Q_OBJECT

public:
    /// `viewCentre` gives the place in the world where new things go.
    RigMenu(Stage& stage, QWidget* owner, std::function<Vec3()> viewCentre);

    QMenu* additions() const { return m_additions; }

Q_SIGNALS:
    /// A node was added, which the user will want to place.
    void added();

private:
    void addAdditions();
    void addParenting();
    void addPivots();
    void addSelecting();

    std::function<Vec3()> m_viewCentre;
    QMenu* m_additions;
};

} // namespace keyloom
