#pragma once

#include "core/scene/scene.h"

namespace keyloom {

/// A scene as lines that change only where it does: no line numbers, no ids, one key a line, and a digest for each
/// mesh. It is never translated. A clip called `fileStem` is not named, since git gives old versions other names.
QByteArray dumpText(const Scene& scene, const QString& fileStem = {});

} // namespace keyloom
