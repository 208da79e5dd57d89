#include "core/inspect/detail_values.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "core/io/text.h"

#include <QCborArray>

#include <algorithm>

namespace keyloom {

QString Detail::text() const {
    if (!wording.isEmpty())
        return wording;
    if (value.isBool())
        return value.toBool() ? Tr::tr("yes") : Tr::tr("no");
    if (value.isString() || value.isNull())
        return singleLine(value.toString());
    QStringList numbers;
    for (const auto& number : value.isArray() ? value.toArray() : QJsonArray{value})
        numbers.append(shortText(number.toDouble(), unit == "°" ? 2 : 4));
    return numbers.join(", ") + (unit.isEmpty() || unit == "°" ? unit : ' ' + unit);
}

namespace detail {
namespace {

constexpr int deepestMetadata = 8;
constexpr qsizetype mostEntries = 200;
constexpr qsizetype longestText = 2'000;

Detail entryOf(const QString& key, const QString& label, const QCborValue& value, int depth) {
    Detail detail{key, label};
    const qsizetype size = value.isMap() ? value.toMap().size() : value.toArray().size();
    if (size > mostEntries || (size > 0 && depth == deepestMetadata)) {
        detail.value = Tr::tr("%1 entries").arg(size);
    } else if (value.isMap()) {
        for (const auto& entry : value.toMap()) {
            const QString name = entry.first.toVariant().toString();
            detail.children.push_back(entryOf(name.isEmpty() ? "(no name)" : name, name, entry.second, depth + 1));
        }
    } else if (value.isArray()) {
        const QCborArray entries = value.toArray();
        if (size > 0 && std::all_of(entries.begin(), entries.end(),
                                    [](const auto& each) { return each.isDouble() || each.isInteger(); }))
            detail.value = entries.toJsonArray();
        for (qsizetype index = 0; index < size && detail.value.isNull(); ++index)
            detail.children.push_back(entryOf({}, QString::number(index), entries[index], depth + 1));
    } else if (const QByteArray bytes = value.toByteArray(); value.isByteArray()) {
        detail.value = bytes.size() > longestText || bytes.contains('\0') ? Tr::tr("%1 bytes").arg(bytes.size())
                                                                          : decodeName(bytes.toStdString());
    } else {
        detail.value = value.isString() ? value.toString().left(longestText) : value.toJsonValue();
    }
    return detail;
}

} // namespace

Detail group(const char* key, const QString& label, const Details& children) {
    return {.key = key, .label = label, .children = children};
}

Detail list(const char* key, const QString& label, const Details& children) {
    return {key, label, children.empty() ? QJsonValue() : qint64(children.size()), {}, children};
}

void dropEmpty(Details& details) {
    for (Detail& detail : details)
        dropEmpty(detail.children);
    std::erase_if(details, [](const Detail& detail) { return detail.value.isNull() && detail.children.empty(); });
}

QJsonValue jsonOf(const Detail& detail) {
    if (detail.link)
        return detail.link->index;
    if (detail.children.empty())
        return detail.value;
    QJsonArray entries;
    QJsonObject members;
    for (const Detail& child : detail.children) {
        if (child.key.isEmpty())
            entries.append(jsonOf(child));
        else
            members.insert(child.key, jsonOf(child));
    }
    return members.isEmpty() ? QJsonValue(entries) : QJsonValue(members);
}

Detail lineDetail(int line) {
    return when(line > 0, {"line", Tr::tr("Line"), line});
}

Detail matrixDetail(const char* key, const QString& label, const Mat4& matrix, const char* unit) {
    const Decomposition parts = decompose(matrix);
    Details columns;
    for (int column = 0; column < 4; ++column)
        columns.push_back({"", Tr::tr("Column %1").arg(column + 1), array(matrix[column])});
    return group(key, label,
                 {{"location", Tr::tr("Location"), array(parts.location), unit},
                  {"rotation_degrees", Tr::tr("Rotation, XYZ"),
                   array(glm::degrees(eulerAngles(parts.rotation, RotationForm::EulerXYZ))), "°"},
                  {"scale", Tr::tr("Scale"), array(parts.scale())},
                  when(parts.shear() > 1e-5, {"shear", Tr::tr("Shear"), parts.shear()}),
                  group("matrix", Tr::tr("Matrix"), columns)});
}

Detail boxDetail(const char* key, const QString& label, const Box& box, const char* unit) {
    return when(!box.isEmpty(), group(key, label,
                                      {{"size", Tr::tr("Size"), array(box.max - box.min), unit},
                                       {"min", Tr::tr("From"), array(box.min), unit},
                                       {"max", Tr::tr("To"), array(box.max), unit}}));
}

Detail lightDetail(const Light& light) {
    const std::array kinds{"point", "spot", "directional", "marker"};
    return group("", Tr::tr("Light"),
                 {{"kind", Tr::tr("Kind"), kinds.at(std::size_t(light.kind))},
                  {"position", Tr::tr("Position"), array(light.position)},
                  when(light.kind != LightKind::Point, {"direction", Tr::tr("Direction"), array(light.direction)}),
                  {"colour", Tr::tr("Colour"), array(light.colour)},
                  {"intensity", Tr::tr("Intensity"), light.intensity},
                  when(light.kind == LightKind::Spot,
                       {"cone_degrees", Tr::tr("Cone, from the axis"), glm::degrees(light.coneAngle), "°"}),
                  lineDetail(light.sourceLine),
                  metadata(light.formatData)});
}

Detail stateDetail(const DrawState& state) {
    const std::array modes{"opaque", "cutout", "blend"};
    return group(
        "state", Tr::tr("Drawing state"),
        {{"drawn", Tr::tr("Drawn"), state.isDrawn},
         {"alpha", Tr::tr("Alpha"), modes.at(std::size_t(state.alpha))},
         when(state.alpha == AlphaMode::Cutout, {"alpha_cutoff", Tr::tr("Cut out below"), state.alphaCutoff}),
         {"two_sided", Tr::tr("Two-sided"), state.isTwoSided},
         {"depth_test", Tr::tr("Depth test"), state.testsDepth},
         {"shadow", Tr::tr("Casts a shadow"), state.castsShadow},
         when(state.polygonOffset != 0, {"polygon_offset", Tr::tr("Polygon offset"), state.polygonOffset}),
         when(state.gloss != 0, {"gloss", Tr::tr("Gloss"), state.gloss}),
         when(!state.lightLevel.control.isEmpty(),
              {"light_level", Tr::tr("Glow follows"), state.lightLevel.control})});
}

Detail manipulatorDetail(const Manipulator& manipulator) {
    return when(!manipulator.kind.isEmpty(), group("manipulator", Tr::tr("Manipulator"),
                                                   {{"kind", Tr::tr("Kind"), manipulator.kind},
                                                    {"values", Tr::tr("Values"), manipulator.values.join(' ')},
                                                    {"tooltip", Tr::tr("Tooltip"), manipulator.tooltip}}));
}

Detail metadata(const FormatData& data) {
    return entryOf("metadata", Tr::tr("The file's own data"), data, 0);
}

} // namespace detail
} // namespace keyloom
