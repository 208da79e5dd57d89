#pragma once

#include "core/pose/rig.h"
#include "core/render/camera.h"

namespace keyloom {

struct DisplayOptions {
    bool showsGrid = true;
    bool showsBones = true;
    bool showsMarkers = true; ///< Lights, and nodes that have nothing else to show.
    bool isTransparent = false;
    bool isNight = false; ///< Dims the light, and shows the textures that glow at night.
    int level = 0;        ///< Of detail. Levels that add to this one are drawn with it.
};

/// One picture: what to draw, and from where.
struct View {
    const Scene& scene;
    const Pose& pose;
    Camera camera;
    DisplayOptions display;
    QList<NodeId> selection;
    double pixelRatio = 1; ///< Device pixels to each of the camera's.

    bool shows(const Part& part) const { return part.state.isDrawn && shows(part.node, part.level); }
    bool shows(const Light& light) const { return display.showsMarkers && shows(light.node, light.level); }

private:
    bool shows(NodeId node, int level) const {
        const Range chosen = scene.levels.value(display.level);
        const Range own = scene.levels.value(level);
        return pose.visible[scene.nodes.indexOf(node)] &&
               (level == display.level || (own.first <= chosen.first && own.last >= chosen.last));
    }
};

} // namespace keyloom
