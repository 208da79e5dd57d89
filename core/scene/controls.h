#pragma once

#include "core/scene/scene.h"

#include <QSet>

namespace keyloom {

/// A named input, such as an X-Plane dataref.
struct Control {
    QString name;
    Range range; ///< Holds its keys, its hide and show ranges, and its bindings; never empty.
    bool operator==(const Control&) const = default;
};

/// Every control that a clip, a visibility rule or a binding names, in order of name.
QList<Control> controlsOf(const Scene& scene);

/// Whether there is any, without listing them.
bool hasControls(const Scene& scene);

/// The controls that move, hide or show a node, by acting on it or on a node above it; the nearest first.
QStringList controlsAffecting(const Scene& scene, NodeId node);
/// Those of any of these nodes, in one pass over the scene.
QSet<QString> controlsAffectingAny(const Scene& scene, const QList<NodeId>& nodes);

} // namespace keyloom
