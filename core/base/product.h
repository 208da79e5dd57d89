#pragma once

#include <QFileInfo>
#include <QString>

namespace keyloom {

QString productVersion();

/// Stands near the top of every companion file that Keyloom writes, so that a later export may replace it unasked.
inline constexpr const char* ownFileMark = "Written by Keyloom";

/// Folders of the installation (or build tree) that the running program belongs to.
QString pluginFolder();
QString sampleFolder();
QString translationFolder();
/// One file for each sample: of files that share a name, the first, since the others are its companions.
QFileInfoList sampleFiles();

} // namespace keyloom
