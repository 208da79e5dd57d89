#include "tests/support/cli_run.h"

#include <QCoreApplication>
#include <QProcess>

namespace keyloom::test {

QString cliPath() {
    return QCoreApplication::applicationDirPath() + "/keyloom-cli";
}

CliRun runCli(const QString& folder, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    environment.insert("LC_NUMERIC", "de_DE.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(cliPath(), arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace keyloom::test
