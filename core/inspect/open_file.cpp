#include "core/inspect/open_file.h"

#include "core/base/number_text.h"
#include "core/image/image_codec.h"

#include <QRegularExpression>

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

Status addBinding(Scene& scene, const QString& text, int defaultClip) {
    // Only a comma before a known word separates, so that names may have commas.
    static const QRegularExpression separator(",(?=(node|clip|frames|ends)=)");
    QStringList fields = text.split(separator);
    const QString head = fields.takeFirst();
    const std::optional<double> from = parseNumber(head.section(':', -2, -2));
    const std::optional<double> to = parseNumber(head.section(':', -1));
    if (head.count(':') < 2 || !from || !to)
        return fail(Tr::tr("the binding '%1' must be CONTROL:FROM:TO, then any of node=, clip=, frames= and ends=")
                        .arg(text));
    if (defaultClip < 0)
        return fail(Tr::tr("there is no clip to bind '%1' to").arg(text));

    Binding binding{head.section(':', 0, -3), *from, *to, scene.clips.at(defaultClip).name};
    for (const QString& field : std::as_const(fields)) {
        const QString value = field.section('=', 1);
        const qsizetype ends = QStringList{"hold", "extend", "loop"}.indexOf(value);
        if (field.startsWith("clip=")) {
            if (const Result<int> clip = chooseClip(scene, binding.clip = value); !clip)
                return failure(clip);
        } else if (field.startsWith("node=")) {
            if ((binding.node = scene.nodes.find(value)) == NodeId::None)
                return fail(Tr::tr("the binding '%1' names a node that does not exist").arg(text));
        } else if (field.startsWith("frames=") && parseRange(value)) {
            binding.frames = parseRange(value);
        } else if (field.startsWith("ends=") && ends >= 0) {
            binding.ends = Ends(ends);
        } else {
            return fail(Tr::tr("'%1' must be frames=FIRST:LAST, or ends=hold, extend or loop").arg(field));
        }
    }
    return validate(binding, scene).map([&] {
        scene.bindings.removeIf([&](const Binding& old) {
            return old.control == binding.control && old.clip == binding.clip && old.node == binding.node;
        });
        scene.bindings.append(binding);
    });
}

} // namespace keyloom
