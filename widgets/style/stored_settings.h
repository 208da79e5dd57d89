#pragma once

#include <QVariant>

/// The user's settings, for the window's thread. A worker writes them, since QSettings waits for the disk.
namespace keyloom {

QVariant storedSetting(const QString& key, const QVariant& absent = {});
void storeSetting(const QString& key, const QVariant& value);
/// Returns once all that was stored is on the disk.
void finishStoringSettings();

} // namespace keyloom
