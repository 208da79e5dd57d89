#pragma once

#include <QFileInfo>
#include <QString>

namespace keyloom {

QString productVersion();

/// A writer puts this in each file that a later export may replace. The host turns the dashes into a checksum.
inline constexpr const char* ownFileMark = "Written by Keyloom ----------------";

/// Folders of the installation (or build tree) that the running program belongs to.
QString pluginFolder();
QString sampleFolder();
QString translationFolder();
/// One file for each sample: of files that share a name, the first, since the others are its companions.
QFileInfoList sampleFiles();

} // namespace keyloom
