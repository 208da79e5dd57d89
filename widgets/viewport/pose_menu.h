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
    Result<EditState> keyed(const QList<TrackId>& tracks, const Posing& posing) const;
    /// The selected nodes or, with none, all.
    PoseValues presentPose(const Posing& posing) const;
    EditState posed(const PoseValues& pose, const Posing& posing) const;
    Result<EditState> pasted(const Posing& posing, bool isMirrored) const;

    QList<QAction*> m_barActions;
};

} // namespace keyloom
