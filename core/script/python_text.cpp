#include "core/base/number_text.h"
#include "core/edit/keys/key_moves.h"
#include "core/script/plain_arguments.h"
#include "core/xplane/part_properties.h"

namespace keyloom {
namespace {

/// `brackets` are the two that go round it all.
template <typename Items, typename Text>
QString joinedText(const char* brackets, const Items& items, Text text) {
    QStringList parts;
    for (const auto& item : items)
        parts.append(text(item));
    return QChar(brackets[0]) + parts.join(", ") + (brackets[0] == '(' && parts.size() == 1 ? "," : "") +
           QChar(brackets[1]);
}

template <typename Map, typename KeyText, typename ValueText>
QString dictText(const Map& map, KeyText key, ValueText value) {
    return joinedText("{}", map.keys(),
                      [&](const auto& each) -> QString { return key(each) + ": " + value(map[each]); });
}

QString literal(const QString& text, bool isBytes = false) {
    QString spelt = isBytes ? "b\"" : "\"";
    for (const QChar each : text) {
        if (each == '"' || each == '\\')
            spelt += '\\' + QString(each);
        else if (each.unicode() < 0x20 || (each.unicode() >= 0x7f && (isBytes || each.unicode() < 0xa0)))
            spelt += QString("\\x%1").arg(int(each.unicode()), 2, 16, QChar('0'));
        else
            spelt += each;
    }
    return spelt + '"';
}

QString textLiteral(const QString& text) {
    return literal(text);
}

template <glm::length_t Size>
QString vectorText(const glm::vec<Size, double>& vector) {
    return joinedText("()", std::span(&vector.x, Size), exactText);
}

/// With long runs as ranges.
QString indicesText(const QList<int>& indices) {
    QStringList parts;
    for (qsizetype first = 0, end = 0; first < indices.size(); first = end) {
        end = first + 1;
        while (end < indices.size() && indices[end] == indices[end - 1] + 1)
            ++end;
        end = end - first > 3 ? end : first + 1;
        parts.append(end == first + 1 ? QString::number(indices[first])
                                      : QString("*range(%1, %2)").arg(indices[first]).arg(indices[end - 1] + 1));
    }
    return parts.size() == 1 && parts[0].startsWith('*') ? parts[0].mid(1) : '[' + parts.join(", ") + ']';
}

QString curveText(const Shared<Curve>& curve) {
    const Curve::Arrays arrays = curve->toArrays();
    const auto number = [](auto value) { return QString::number(int(value)); };
    const auto point = [](Point at) { return vectorText(Vec2(at.input, at.value)); };
    const auto handles = [&](const Key& key) -> QString {
        return '(' + point(key.left.at) + ", " + point(key.right.at) + ')';
    };
    const std::vector<Key> keys = curve->keys();
    return QString("keyloom.Curve(%1, %2, %3, handles=%4, handle_types=%5, breakdowns=%6, rules=%7)")
        .arg(joinedText("[]", arrays.inputs, exactText), joinedText("[]", arrays.values, exactText),
             joinedText("[]", keys, [&](const Key& key) { return number(key.toNext); }),
             joinedText("[]", keys, handles),
             joinedText("[]", keys,
                        [&](const Key& key) {
                            return joinedText("()", std::array{key.left.type, key.right.type}, number);
                        }),
             joinedText("[]", keys, [&](const Key& key) { return number(key.isBreakdown); }),
             PythonText::ofPlain(plainRules(curve->rules())));
}

QString transformText(const Transform& transform) {
    return QString(R"({"location": %1, "rotation": %2, "scale": %3})")
        .arg(vectorText(transform.location), vectorText(transform.rotation), vectorText(transform.scale));
}

QString fillText(const PartFill& fill) {
    return QString("(%1, %2, %3, %4)")
        .arg(indicesText(fill.parts), literal(fill.key), literal(fill.value),
             literal(fill.how == Fill::Copy ? "copy" : "countUp"));
}

QString sourceText(const SourceFile& file) {
    const QMap<QString, QString>& options = file.options.values();
    return options.isEmpty()
               ? literal(file.path)
               : QString("(%1, %2)").arg(literal(file.path), dictText(options, textLiteral, textLiteral));
}

} // namespace

PythonText::PythonText(const EditState& state, SceneText sceneText)
    : m_state(state), m_names(state.scene), m_sceneText(std::move(sceneText)) {}

QString PythonText::ofPlain(const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::UnknownType: return "None";
    case QMetaType::Bool: return value.toBool() ? "True" : "False";
    case QMetaType::QString: return literal(value.toString());
    case QMetaType::QVariantList: return joinedText("()", value.toList(), ofPlain);
    case QMetaType::QVariantMap: return dictText(value.toMap(), textLiteral, ofPlain);
    default: return exactText(value.toDouble());
    }
}

QString PythonText::ofTrack(TrackId id) const {
    return ofPlain(m_names.track(id, m_state.clip));
}

QString PythonText::ofValues(const ChannelValues& values) const {
    return dictText(
        values, [this](TrackId id) { return ofTrack(id); }, exactText);
}

QString PythonText::ofKeys(const KeySelection& keys) const {
    return dictText(
        keys, [this](TrackId id) { return ofTrack(id); },
        [](const KeyMask& mask) {
            QList<int> indices;
            for (std::size_t index = 0; index < mask.size(); ++index) {
                if (mask[index])
                    indices.append(int(index));
            }
            return indicesText(indices);
        });
}

std::optional<QString> PythonText::of(const Parameter& parameter, const Argument& argument) const {
    const auto node = [this](NodeId id) { return ofPlain(m_names.node(id)); };
    const auto text = [&]<typename T>(const T& value) -> std::optional<QString> {
        if constexpr (std::is_same_v<T, int>) {
            const QString name = parameter.choices.value(value);
            return parameter.choices.count(name) == 1 ? literal(name) : QString::number(value);
        } else if constexpr (std::is_same_v<T, Vec3>) {
            return vectorText(value);
        } else if constexpr (std::is_same_v<T, NodeId>) {
            return node(value);
        } else if constexpr (std::is_same_v<T, ClipIndex>) {
            return ofPlain(m_names.clip(value.index));
        } else if constexpr (std::is_same_v<T, QList<NodeId>>) {
            return joinedText("[]", value, node);
        } else if constexpr (std::is_same_v<T, QList<TrackId>>) {
            return joinedText("[]", value, [this](TrackId id) { return ofTrack(id); });
        } else if constexpr (std::is_same_v<T, ChannelValues>) {
            return ofValues(value);
        } else if constexpr (std::is_same_v<T, QList<int>>) {
            return indicesText(value);
        } else if constexpr (std::is_same_v<T, QStringList>) {
            return joinedText("[]", value, textLiteral);
        } else if constexpr (std::is_same_v<T, Clipboard>) {
            return literal(QString::fromLatin1(value.bytes.constData(), value.bytes.size()), true);
        } else if constexpr (std::is_same_v<T, Opaque>) {
            return ofOpaque(value.value);
        } else {
            return ofPlain(value);
        }
    };
    return std::visit(text, argument);
}

std::optional<QString> PythonText::ofOpaque(const std::any& value) const {
    const auto node = [this](NodeId id) { return ofPlain(m_names.node(id)); };
    const auto number = [](NodeId id) { return QString::number(int(id)); };
    if (const auto* scene = std::any_cast<Scene>(&value))
        return m_sceneText(*scene);
    if (const auto* pose = std::any_cast<PoseValues>(&value))
        return dictText(*pose, node, transformText);
    if (const auto* curves = std::any_cast<QMap<TrackId, Shared<Curve>>>(&value))
        return dictText(
            *curves, [this](TrackId id) { return ofTrack(id); }, curveText);
    if (const auto* handles = std::any_cast<QList<HandleRef>>(&value))
        return joinedText("[]", *handles, [this](const HandleRef& handle) {
            return QString("(%1, %2, %3)")
                .arg(ofTrack(handle.key.track), QString::number(handle.key.index),
                     literal(handle.side == Side::Left ? "left" : "right"));
        });
    if (const auto* fills = std::any_cast<QList<PartFill>>(&value))
        return joinedText("[]", *fills, fillText);
    if (const auto* files = std::any_cast<QList<SourceFile>>(&value))
        return joinedText("[]", *files, sourceText);
    if (const auto* ids = std::any_cast<NodeMap>(&value))
        return dictText(*ids, number, number);
    if (const auto* target = std::any_cast<ExportTarget>(&value))
        return QString(R"({"path": %1, "format": %2, "options": %3, "node": %4, "clip": %5, "tolerance": %6})")
            .arg(literal(target->path), literal(target->format),
                 dictText(target->options, textLiteral, textLiteral), node(target->node), literal(target->clip),
                 exactText(target->tolerance));
    // Messages may repeat, so it must be the same problem that is found.
    if (const auto* problem = std::any_cast<Problem>(&value)) {
        const std::optional<Problem> found = findProblemAgain(m_state.scene, problem->id, problem->message);
        if (found && std::tie(found->node, found->clip, found->channel) ==
                         std::tie(problem->node, problem->clip, problem->channel))
            return ofPlain(QVariantList{problem->id, problem->message});
    }
    return std::nullopt;
}

} // namespace keyloom
