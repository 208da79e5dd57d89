#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

namespace keyloom::test {

struct CliRun {
    int status = 0; ///< -1 for a crash.
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

QString cliPath();
/// Runs keyloom-cli in a folder, with no display and a locale that writes decimal commas.
CliRun runCli(const QString& folder, const QStringList& arguments);

} // namespace keyloom::test
