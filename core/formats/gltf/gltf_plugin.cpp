#include "core/base/number_text.h"
#include "core/formats/gltf/reading.h"
#include "core/formats/gltf/writing.h"

#include <QObject>

namespace keyloom::gltf {

class GltfPlugin final : public QObject, public FormatPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID KEYLOOM_FORMAT_PLUGIN_IID FILE "gltf.json")
    Q_INTERFACES(keyloom::FormatPlugin)

public:
    Result<Scene> read(const ReadRequest& request, Warnings& warnings) const override {
        return readScene(request, warnings);
    }

    Result<Export> write(const Scene& scene, const WriteRequest& request) const override {
        return exportScene(scene, request);
    }

    QList<Problem> check(const Scene& scene) const override {
        QList<Problem> problems;
        for (int index = 0; index < scene.clips.size(); ++index) {
            const Clip& clip = scene.clips[index];
            if (const double first = clip.keyRange().value_or(Range()).first; clip.isTimed() && first < 0)
                problems.append(
                    {.id = "gltf.negative-time",
                     .message =
                         Tr::tr("clip '%1' has keys before time 0, from frame %2").arg(clip.name, shortText(first)),
                     .why = Tr::tr(
                         "glTF allows no negative time, so an engine may refuse the file or skip those keys."),
                     .clip = index,
                     .input = first});
        }
        return problems;
    }
    Scene comparable(Scene scene) const override { return comparableScene(std::move(scene)); }
};

} // namespace keyloom::gltf

#include "gltf_plugin.moc"
