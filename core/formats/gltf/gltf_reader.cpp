#include "core/formats/gltf/gltf_words.h"
#include "core/formats/gltf/reading.h"
#include "core/formats/imported/bones.h"
#include "core/formats/imported/space.h"
#include "core/io/source_facts.h"
#include "core/io/text.h"
#include "core/scene/subscenes.h"
#include "core/scene/variants.h"

namespace keyloom::gltf {
namespace {

QStringList stringsOf(const Json& array) {
    QStringList strings;
    for (const Json& item : array.items())
        strings.append(singleLine(item.string().left(80)));
    return strings;
}

Status checkVersion(const Json& root) {
    const QString version = singleLine(root["asset"]["version"].string().left(20));
    if (version.isEmpty())
        return fail(Tr::tr("this is JSON of another kind: glTF has an 'asset' with a 'version'"));
    if (!version.startsWith('2'))
        return fail(Tr::tr("this is glTF %1; Keyloom reads version 2").arg(version));

    QStringList required = stringsOf(root["extensionsRequired"]);
    required.removeIf(isVouchedFor);
    if (!required.isEmpty())
        return fail(Tr::tr("the file requires the extensions %1, which Keyloom lacks; export it without them")
                        .arg(quotedList(required)));

    return {};
}

void describeSource(const Json& root, Scene& scene) {
    Source& source = scene.source;
    source.description = "glTF";
    source.facts.insert("importer", ownImporter());
    source.facts.insert("version", singleLine(root["asset"]["version"].string().left(20)));
    if (const Json generator = root["asset"]["generator"]; generator.isString())
        source.facts.insert("exporter", singleLine(generator.string().left(300)));
    if (const QStringList used = stringsOf(root["extensionsUsed"]); !used.isEmpty())
        source.facts.insert("extensions", used.mid(0, 50).join(", "));
    if (const Json copyright = root["asset"]["copyright"])
        addMetadata(source, {{"copyright", copyright.toCbor()}});
    addMetadata(source, root["asset"]["extras"].toCbor().toMap());
    addMetadata(source, root["extras"].toCbor().toMap());
}

/// The root's JSON, but for its lists.
QCborMap keptRoot(Reading& reading) {
    const Json& root = reading.asset.root();
    QCborMap kept =
        reading.keeper.kept(root, {},
                            {"scene", "scenes", "nodes", "meshes", "skins", "cameras", "materials", "textures",
                             "images", "samplers", "animations", "accessors", "bufferViews", "buffers"});
    for (const QStringView path : {u"asset/version", u"asset/generator", u"extensions/KHR_lights_punctual/lights",
                                   u"extensions/KHR_materials_variants/variants"})
        take(kept, path);
    return kept;
}

void readVariants(Reading& reading) {
    for (const Json& variant : reading.asset.list("variants"))
        reading.scene.variants.append(
            {variant["name"].string(), keeping(reading.keeper.kept(variant, "variants", {"name"}))});
}

/// Which of `names` an option means, by name or else by number from 1.
Result<int> chosenAmong(const QStringList& names, const Options& options, const QString& option, int otherwise) {
    if (!options.has(option))
        return otherwise;
    const qsizetype byName = names.indexOf(options.text(option));
    const qsizetype index = byName >= 0 ? byName : options.text(option).toInt() - qsizetype(1);
    if (index >= 0 && index < names.size())
        return int(index);
    if (names.isEmpty())
        return fail(Tr::tr("--%1 is '%2', but the file has none to choose from").arg(option, options.text(option)));
    return fail(
        Tr::tr("--%1 is '%2', but the file has only %3").arg(option, options.text(option), quotedList(names)));
}

Status applyChoices(Scene& scene, const Options& options) {
    return chosenAmong(subsceneLabels(scene), options, "scene", scene.shownSubscene)
        .and_then([&](int subscene) {
            scene.shownSubscene = subscene;
            return chosenAmong(variantNames(scene), options, "variant", -1);
        })
        .map([&](int variant) { showVariant(scene, variant); });
}

/// Only those that something refers to need an id.
void identifyMarked(Reading& reading) {
    const auto identifyIn = [&]<typename Object>(QList<Object>& objects, const QString& list) {
        for (int index = 0; index < objects.size(); ++index) {
            if (reading.keeper.isMarked(list, index))
                objects[index].id = idOfItem(Object::objectKind, index);
        }
    };
    identifyIn(reading.scene.materials, "materials");
    identifyIn(reading.scene.clips, "animations");
}

Result<Scene> readAsset(Asset& asset, const ReadRequest& request, Warnings& warnings) {
    Reading reading{asset, request, warnings};
    describeSource(asset.root(), reading.scene);
    imported::setSpace(reading.scene, {}, request.options);
    for (const auto step : {readImages, readNodes, readInstances, readMaterials, readVariants, readMeshes}) {
        if (asset.status())
            step(reading);
    }
    request.progress.report(0.5);
    if (const Status status = asset.status().and_then([&] { return readClips(reading); }); !status)
        return failure(status);
    QCborMap root = keptRoot(reading);
    keepUnused(reading, root);
    reading.scene.formatData = keeping(root);
    identifyMarked(reading);
    if (const Status status = asset.status().and_then([&] { return applyChoices(reading.scene, request.options); });
        !status)
        return failure(status);
    imported::markBones(reading.scene);
    return std::move(reading.scene);
}

} // namespace

Result<Scene> readScene(const ReadRequest& request, Warnings& warnings) {
    const Result<QByteArray> file = readFile(request.path);
    const Result<Chunks> chunks = file.and_then(splitChunks);
    if (!chunks)
        return failure(chunks);
    const Result<JsonText> text = JsonText::parse(chunks->json);
    if (!text)
        return fail(text.error().message, {}, chunks->isBinary ? 0 : text.error().line);
    if (const Status known = checkVersion(text->root()); !known)
        return failure(known);
    Asset asset(text->root(), *chunks, request);
    return readAsset(asset, request, warnings);
}

} // namespace keyloom::gltf
