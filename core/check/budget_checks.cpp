#include "core/check/check_rules.h"
#include "core/image/image_codec.h"

namespace keyloom {
namespace {

/// Each bone's name, with that of the nearest bone above it.
QMap<QString, QString> boneParents(const NodeTree& nodes) {
    QMap<QString, QString> parents;
    for (const Node& node : nodes) {
        NodeId above = node.parent;
        while (node.isBone && above != NodeId::None && !nodes[above].isBone)
            above = nodes[above].parent;
        if (node.isBone)
            parents.insert(node.name, above == NodeId::None ? QString() : nodes[above].name);
    }
    return parents;
}

void checkSkeleton(const Scene& scene, const NodeTree& reference, QList<Problem>& problems) {
    const QMap<QString, QString> wanted = boneParents(reference);
    const QMap<QString, QString> found = boneParents(scene.nodes);
    // A delivery holds props too.
    if (found.isEmpty())
        return;
    QStringList missing;
    QStringList extra;
    QStringList moved;
    for (const auto& [name, parent] : wanted.asKeyValueRange()) {
        // Readers disagree on whether a node that no skin uses is a bone.
        const NodeId node = scene.nodes.find(name);
        if (node == NodeId::None)
            missing.append(name);
        else if (found.contains(name) && found[name] != parent &&
                 (scene.nodes[node].parent == NodeId::None || scene.nodes[scene.nodes[node].parent].name != parent))
            moved.append(name);
    }
    for (auto name = found.keyBegin(); name != found.keyEnd(); ++name) {
        if (reference.find(*name) == NodeId::None)
            extra.append(*name);
    }
    const auto report = [&](const char* id, Severity severity, const QStringList& names, const QString& message) {
        if (!names.isEmpty())
            problems.append(
                {id, severity, message.arg(quotedList(names)),
                 Tr::tr("Clips can be shared only between skeletons with the same bones in the same places."),
                 scene.nodes.find(names.front())});
    };
    report("skeleton.missing-bone", Severity::Error, missing,
           Tr::tr("bones of the reference skeleton are missing: %1"));
    report("skeleton.parent", Severity::Error, moved,
           Tr::tr("bones have other parents than in the reference skeleton: %1"));
    report("skeleton.extra-bone", Severity::Warning, extra, Tr::tr("bones are not in the reference skeleton: %1"));
}

} // namespace

QList<Problem> checkBudgets(const Scene& scene, const CheckRules& rules) {
    QList<Problem> problems;
    const SceneCounts counts = countContents(scene);
    const QString why = Tr::tr("The rules file sets this budget.");
    if (counts.bones > rules.mostBones.value_or(counts.bones))
        problems.append({"budget.bones", Severity::Error,
                         Tr::tr("there are %1 bones, and the budget is %2").arg(counts.bones).arg(*rules.mostBones),
                         why});
    if (counts.triangles > rules.mostTriangles.value_or(counts.triangles))
        problems.append(
            {"budget.triangles", Severity::Error,
             Tr::tr("there are %1 triangles, and the budget is %2").arg(counts.triangles).arg(*rules.mostTriangles),
             why});
    for (qsizetype index = 0; rules.largestTexture && index < scene.images.size(); ++index) {
        if (const QSize size = imageSize(scene.images[index].bytes);
            std::max(size.width(), size.height()) > *rules.largestTexture)
            problems.append({"budget.texture-size", Severity::Error,
                             Tr::tr("the texture '%4' is %1 by %2 pixels, and the budget is %3")
                                 .arg(size.width())
                                 .arg(size.height())
                                 .arg(*rules.largestTexture)
                                 .arg(scene.images[index].path),
                             why});
    }
    if (rules.skeleton)
        checkSkeleton(scene, *rules.skeleton, problems);
    return problems;
}

} // namespace keyloom
