#include "core/base/number_text.h"
#include "core/base/product.h"
#include "core/formats/assimp/protocol.h"
#include "core/scene/structure.h"

#include <QElapsedTimer>
#include <QProcess>

namespace keyloom::assimp {
namespace {

/// Assimp can loop for ever on a damaged file, so it gets a time that grows with what it has opened.
double allowedSeconds(qint64 openedBytes) {
    return parseNumber(qEnvironmentVariable("KEYLOOM_IMPORT_SECONDS")).value_or(8 + 4 * double(openedBytes) / 1e6);
}

/// Leaves the answer, and nothing else, to be read.
Status watch(QProcess& reader, const Progress& progress) {
    QElapsedTimer clock;
    clock.start();
    qint64 openedBytes = 0;
    bool answers = false;
    for (bool runs = true; runs;) {
        runs = reader.state() != QProcess::NotRunning && !reader.waitForFinished(20);
        while (!answers && reader.canReadLine()) {
            const QByteArray line = reader.readLine().trimmed();
            answers = line == answerLine;
            if (line.startsWith(progressLine))
                progress.report(line.mid(progressLine.size()).toDouble());
            else if (line.startsWith(openedLine))
                openedBytes += qint64(line.mid(openedLine.size()).toDouble());
        }
        if (progress.isCancelled())
            return cancelled();
        if (runs && double(clock.elapsed()) / 1000 > allowedSeconds(openedBytes))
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
    Result<Scene> read(const ReadRequest& request, Warnings& /*warnings*/) const override {
        ReadScope& scope = *ReadScope::current();
        QStringList arguments{request.path, scope.secondFolder};
        for (const auto& [name, value] : request.options.values().asKeyValueRange())
            arguments.append(name + '=' + value);

        QProcess reader;
        reader.setStandardErrorFile(QProcess::nullDevice());
        reader.setStandardInputFile(QProcess::nullDevice());
        reader.start(pluginFolder() + "/keyloom-assimp-reader", arguments);
        const Status finished = watch(reader, request.progress);
        reader.kill();
        reader.waitForFinished();
        return finished.and_then([&] { return decodeAnswer(reader.readAllStandardOutput(), scope); });
    }

    /// Assimp adds a spare material of its own. A COLLADA node's id only tells it from others.
    Scene comparable(Scene scene) const override {
        if (scene.source.format == "assimp")
            dropUnusedMaterials(scene);
        for (int index = 0; index < scene.nodes.size(); ++index) {
            Node node = scene.nodes.at(index);
            if (const QCborMap data = node.formatData.take(QLatin1String("assimp")).toMap();
                data.size() == 1 && data.contains(QLatin1String("id")))
                scene.nodes.update(node);
        }
        return scene;
    }
};

} // namespace keyloom::assimp

#include "assimp_plugin.moc"
