#include "core/base/number_text.h"
#include "core/base/product.h"
#include "core/formats/assimp/protocol.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

namespace keyloom::assimp {
namespace {

/// Assimp can loop for ever on a damaged file, so it gets a time that grows with what it has opened.
double allowedSeconds(qint64 openedBytes) {
    return parseNumber(qEnvironmentVariable("KEYLOOM_IMPORT_SECONDS")).value_or(8 + 4 * double(openedBytes) / 1e6);
}

Status watch(QProcess& reader, const Progress& progress) {
    QElapsedTimer clock;
    clock.start();
    qint64 openedBytes = 0;
    while (reader.state() != QProcess::NotRunning && !reader.waitForFinished(20)) {
        while (reader.canReadLine()) {
            const QByteArray line = reader.readLine().trimmed();
            if (line.startsWith(progressLine))
                progress.report(line.mid(progressLine.size()).toDouble());
            else if (line.startsWith(openedLine))
                openedBytes += qint64(line.mid(openedLine.size()).toDouble());
        }
        if (progress.isCancelled())
            return cancelled();
        if (double(clock.elapsed()) / 1000 > allowedSeconds(openedBytes))
            return fail(Tr::tr("Assimp did not finish within %1 s, so the file is probably damaged; set "
                               "KEYLOOM_IMPORT_SECONDS to allow it longer")
                            .arg(shortText(allowedSeconds(openedBytes), 0)));
    }
    if (reader.error() == QProcess::FailedToStart)
        return fail(Tr::tr("cannot start %1; install Keyloom again").arg(reader.program()));
    if (reader.exitStatus() != QProcess::NormalExit || reader.exitCode() != 0)
        return fail(Tr::tr("Assimp crashed on this file, so it is probably damaged; export it again"));
    return {};
}

} // namespace

class AssimpPlugin final : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEYLOOM_FORMAT_PLUGIN_IID FILE "assimp.json")
    Q_INTERFACES(keyloom::FormatPlugin)

public:
    Result<Scene> read(const ReadRequest& request, Warnings& warnings) const override {
        const QTemporaryDir folder;
        if (!folder.isValid())
            return fail(Tr::tr("cannot make a temporary folder: %1").arg(folder.errorString()));
        const QString answerPath = folder.filePath("answer");
        QStringList arguments{request.path, answerPath};
        for (const auto& [name, value] : request.options.values().asKeyValueRange())
            arguments.append(name + '=' + value);

        QProcess reader;
        reader.setStandardErrorFile(QProcess::nullDevice());
        reader.setStandardInputFile(QProcess::nullDevice());
        reader.start(pluginFolder() + "/keyloom-assimp-reader", arguments);
        const Status finished = watch(reader, request.progress);
        reader.kill();
        reader.waitForFinished();
        return finished.and_then(
            [&] { return decodeAnswer(readFile(answerPath).value_or(QByteArray()), warnings); });
    }
};

} // namespace keyloom::assimp

#include "assimp_plugin.moc"
