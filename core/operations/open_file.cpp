#include "core/operations/open_file.h"

#include "core/image/image_codec.h"

namespace keyloom {

Result<Import> openFile(const FormatRegistry& formats, const QString& path, const Options& options,
                        const Progress& progress) {
    Result<Import> import = formats.read(path, options, progress);
    if (!import)
        return import;
    for (const Image& image : std::as_const(import->scene.images)) {
        if (!image.bytes.isEmpty() && !imageSize(image.bytes).isValid())
            import->diagnostics.append(
                {Severity::Warning, path, 0,
                 Tr::tr("texture '%1' is damaged or of an unknown kind; it is kept, but not shown")
                     .arg(image.path)});
    }
    return import;
}

Result<int> chooseClip(const Scene& scene, const QString& name) {
    if (name.isEmpty())
        return scene.firstTimedClip();
    QStringList names;
    for (int index = 0; index < scene.clips.size(); ++index) {
        if (!scene.clips[index].isTimed())
            continue;
        if (scene.clips[index].name == name)
            return index;
        names.append(scene.clips[index].name);
    }
    return fail(names.isEmpty() ? Tr::tr("there is no clip '%1': the file has none").arg(name)
                                : Tr::tr("there is no clip '%1'; choose from '%2'").arg(name, names.join("', '")));
}

} // namespace keyloom
