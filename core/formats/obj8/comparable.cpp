#include "core/formats/obj8/comparable.h"

#include "core/formats/obj8/lights_and_emitters.h"
#include "core/formats/obj8/own_textures.h"
#include "core/formats/obj8/source_text.h"
#include "core/io/imports.h"
#include "core/io/text.h"
#include "core/scene/structure.h"

#include <QCborArray>

namespace keyloom::obj8 {
namespace {

/// The attributes that say more than the part's own state and manipulator do.
QCborMap furtherAttributes(const Part& part) {
    static const QStringList modelled{"cull", "depth", "draw", "shadow", "solid_camera", "poly_os", "shiny_rat"};
    const QCborMap stored = part.formatData.value(formatId).toMap();
    QCborMap further;
    for (const auto& [key, value] : stored) {
        const QString slot = key.toString();
        const QByteArray line = value.toByteArray();
        if (!modelled.contains(slot) && !line.startsWith("no_blend") &&
            !(slot == "manip" && !part.manipulator.kind.isEmpty()) &&
            !(slot == "light_level" && line.count(' ') <= 3) &&
            (!line.startsWith("manip_") || line.startsWith("manip_none")))
            further.insert(slot, "ATTR_" + QString::fromUtf8(line));
    }
    return further;
}

void addEntry(FormatData& data, const char* key, const QCborValue& value) {
    QCborMap entries = data.value(formatId).toMap();
    entries.insert(QLatin1String(key), value);
    data.insert(formatId, entries);
}

/// Gives each part and light the conditions that it stands under. Returns the other lines that stand under any.
QCborArray spreadConditions(const SourceText& source, Scene& scene) {
    const bool fitsParts = std::ranges::count(source.steps, Step::Kind::Draw, &Step::kind) == scene.parts.size();
    QStringList open;
    QCborArray others;
    for (const Step& step : source.steps) {
        const QString line = QString::fromUtf8(step.text.split('#').front()).simplified();
        if (step.kind == Step::Kind::Condition && line.startsWith("IF"))
            open.append(line);
        else if (step.kind == Step::Kind::Condition && !open.isEmpty() && line.startsWith("ELSE"))
            open.back() += " ELSE";
        else if (step.kind == Step::Kind::Condition && !open.isEmpty())
            open.removeLast();
        else if (open.isEmpty() || step.kind == Step::Kind::Comment)
            continue;
        else if (step.kind == Step::Kind::Draw && fitsParts && step.target >= 0 && step.target < scene.parts.size())
            addEntry(scene.parts[step.target].formatData, "condition", open.join(", "));
        else
            others.append(open.join(", ") + ": " + line);
    }
    return others;
}

/// What an attached object says of itself as a whole is kept only in the record of its import.
void describeAttachments(Scene& scene) {
    for (const ImportRecord& record : std::as_const(scene.imports)) {
        const Result<Baseline> baseline = record.node == NodeId::None ? fail({}) : baselineOf(record);
        const std::optional<SourceText> source = baseline ? sourceTextOf(baseline->scene) : std::nullopt;
        if (!source)
            continue;
        QStringList settings =
            baseline->scene.formatData.value(QLatin1String("settings")).toVariant().toStringList();
        settings.sort();
        Scene partless;
        Node holder = scene.nodes[record.node];
        addEntry(holder.formatData, "settings", QCborArray::fromStringList(settings));
        addEntry(holder.formatData, "conditional", spreadConditions(*source, partless));
        scene.nodes.update(holder);
    }
}

} // namespace

Scene comparableScene(Scene scene) {
    describeAttachments(scene);
    for (Part& part : scene.parts) {
        if (part.formatData.contains(formatId))
            part.formatData.insert(formatId, furtherAttributes(part));
    }
    for (Light& light : scene.lights) {
        if (light.formatData.contains(formatId))
            light.formatData.insert(formatId, QCborMap{{QLatin1String("definition"), definitionOf(light)}});
    }
    if (const std::optional<SourceText> source = sourceTextOf(scene)) {
        scene.formatData.remove(formatId);
        addEntry(scene.formatData, "conditional", spreadConditions(*source, scene));
    }
    QCborMap maps;
    for (int index = 0; index < scene.images.size(); ++index) {
        if (const QCborValue use = scene.images[index].formatData.take(formatId); use.isString())
            maps.insert(scene.source.format == formatId ? use.toString()
                                                        : use.toString() + ' ' + scene.images[index].path,
                        imageReference(index));
    }
    addEntry(scene.formatData, "maps", maps);

    // Every object has both materials, whether or not it draws with them.
    for (int index = 0; index < scene.materials.size(); ++index) {
        const QString& name = scene.materials[index].name;
        if ((name == "Surface" || name == "Lines") && scene.materials[index].image < 0 &&
            std::ranges::count(std::as_const(scene.parts), index, &Part::material) == 0)
            scene.materials[index] = {};
    }
    // A block that draws nothing is no node of its own.
    const std::vector<bool> isEmpty = markEmptyBranches(scene);
    QList<NodeId> blocks;
    for (int index = 0; index < scene.nodes.size() && scene.source.format == formatId; ++index) {
        if (isEmpty[index] && scene.nodes.at(index).sourceLine > 0)
            blocks.append(scene.nodes.at(index).id);
    }
    if (!blocks.isEmpty())
        eraseNodes(scene, blocks);
    return scene;
}

} // namespace keyloom::obj8
