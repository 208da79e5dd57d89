#include "core/formats/fbx/read/reading.h"
#include "core/formats/fbx/write/writing.h"

#include <QObject>

namespace keyloom::fbx {

class FbxPlugin final : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEYLOOM_FORMAT_PLUGIN_IID FILE "fbx.json")
    Q_INTERFACES(keyloom::FormatPlugin)

public:
    Result<Scene> read(const ReadRequest& request, Warnings& warnings) const override {
        return readScene(request, warnings);
    }
    Result<Export> write(const Scene& scene, const WriteRequest& request) const override {
        return exportScene(scene, request);
    }
    Scene comparable(Scene scene) const override { return comparableScene(std::move(scene)); }
};

} // namespace keyloom::fbx

#include "fbx_plugin.moc"
