#pragma once

#include "core/pose/rig.h"
#include "core/render/camera.h"

namespace keyloom {

struct DisplayOptions {
    bool showsGrid = true;
    bool showsBones = true;
    bool showsMarkers = true; ///< Lights, and nodes that have nothing else to show.
    bool isTransparent = false;
};

/// One picture: what to draw, and from where.
struct View {
    const Scene& scene;
    const Pose& pose;
    Camera camera;
    DisplayOptions display;
    QList<NodeId> selection;
    double pixelRatio = 1; ///< Device pixels to each of the camera's.
};

} // namespace keyloom
