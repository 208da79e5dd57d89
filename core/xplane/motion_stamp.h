#pragma once

#include "core/pose/rig.h"

/// Telling whether a part's motion has changed since its manipulator was made.
namespace keyloom {

/// Changes whenever anything does that moves the node. Projects store it, so the bytes that go into it are fixed:
/// a new kind of motion may add some only where a scene uses it.
QByteArray motionStamp(const Rig& rig, int node);

/// The nodes of parts whose stamp is no longer their motion's.
QList<NodeId> staleManipulators(const Rig& rig);

} // namespace keyloom
