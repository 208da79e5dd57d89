#include "core/formats/obj8/comparable.h"
#include "core/formats/obj8/obj8_checks.h"
#include "core/formats/obj8/obj8_export.h"
#include "core/formats/obj8/obj8_reader.h"
#include "core/formats/obj8/source_text.h"
#include "core/io/text.h"

#include <QFileInfo>
#include <QObject>
#include <QStringEncoder>

namespace keyloom::obj8 {

namespace {

/// Text whose encoding was only assumed goes back out as the bytes that it was, which is right whatever they meant.
Export inAssumedEncoding(Export written, const Scene& scene) {
    const QByteArray encoding = scene.source.facts.value("assumed_encoding").toUtf8();
    if (encoding.isEmpty() || !sourceTextOf(scene) || written.files.size() > 1)
        return written;
    QStringEncoder encoder(encoding.constData());
    const QByteArray bytes = encoder.encode(QString::fromUtf8(written.files.front().bytes));
    if (encoder.isValid() && !encoder.hasError())
        written.files.front().bytes = bytes;
    return written;
}

} // namespace

class Obj8Plugin final : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEYLOOM_FORMAT_PLUGIN_IID FILE "obj8.json")
    Q_INTERFACES(keyloom::FormatPlugin)

public:
    Result<Scene> read(const ReadRequest& request, Warnings& warnings) const override {
        return readFile(request.path).and_then([&](const QByteArray& bytes) {
            return parse(unifiedText(bytes), QFileInfo(request.path).path(), warnings, request.progress);
        });
    }

    Result<Export> write(const Scene& scene, const WriteRequest& request) const override {
        return exportScene(scene, request).map([&](Export written) {
            return inAssumedEncoding(std::move(written), scene);
        });
    }

    QList<Problem> check(const Scene& scene) const override { return checkScene(scene); }

    Scene comparable(Scene scene) const override { return comparableScene(std::move(scene)); }
};

} // namespace keyloom::obj8

#include "obj8_plugin.moc"
