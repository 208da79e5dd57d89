#pragma once

#include "core/scene/scene.h"

namespace keyloom {

/// A scene, from FormatRegistry::comparable(), as lines that change only where it does: no line numbers, no ids,
/// one key a line, and a digest for each mesh. It is never translated. A clip called `fileStem` is not named, since
/// git gives old versions other names.
QByteArray dumpText(const Scene& scene, const QString& fileStem = {});

/// What stands for a file that cannot be read: why, and a digest of its bytes.
QByteArray unreadableDump(const Diagnostic& error, const QByteArray& fileHash);

} // namespace keyloom
