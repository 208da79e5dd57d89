#include "core/formats/bvh/bvh_export.h"
#include "core/formats/bvh/bvh_reader.h"
#include "core/io/text.h"

#include <QObject>

namespace keyloom::bvh {

class BvhPlugin final : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEYLOOM_FORMAT_PLUGIN_IID FILE "bvh.json")
    Q_INTERFACES(keyloom::FormatPlugin)

public:
    Result<Scene> read(const ReadRequest& request, Warnings& warnings) const override {
        return readFile(request.path)
            .and_then(
                [&](const QByteArray& bytes) { return parse(unifiedText(bytes), warnings, request.progress); })
            .map([&](const Capture& capture) { return sceneOf(capture, request.options, warnings); });
    }

    Result<Export> write(const Scene& scene, const WriteRequest& request) const override {
        return exportScene(scene, request);
    }
};

} // namespace keyloom::bvh

#include "bvh_plugin.moc"
