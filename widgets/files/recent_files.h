#pragma once

#include <QStringList>

namespace keyloom {

/// The newest first, without those that are gone.
QStringList recentFiles();
/// Samples and empty paths are left out.
void noteRecentFile(const QString& path);

} // namespace keyloom
