#include "core/formats/obj8/obj8_checks.h"
#include "core/formats/obj8/obj8_export.h"
#include "core/formats/obj8/obj8_reader.h"
#include "core/io/text.h"

#include <QFileInfo>
#include <QObject>

namespace keyloom::obj8 {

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
        return exportScene(scene, request);
    }

    QList<Problem> check(const Scene& scene) const override { return checkScene(scene); }
};

} // namespace keyloom::obj8

#include "obj8_plugin.moc"
