#include "core/formats/gltf/keeper.h"

#include <QRegularExpression>

namespace keyloom::gltf {
namespace {

constexpr int deepestJson = 200;

/// A mark holds the item's own JSON, so an item may only have marks of the lists after its own.
int nestingRank(const QString& list) {
    static const QStringList order{"textures", "samplers", "accessors", "bufferViews"};
    return int(order.indexOf(list));
}

} // namespace

QCborMap Keeper::kept(const Json& object, const QString& owner, Keys without) {
    return keptMembers(object, {owner}, 0, without);
}

bool Keeper::isTooDeep(const Json& value, int depth) {
    if (depth > deepestJson)
        m_asset.refuse(Tr::tr("the JSON is nested more than %1 deep").arg(deepestJson), value);
    return depth > deepestJson;
}

QCborMap Keeper::keptMembers(const Json& object, const Place& place, int depth, Keys without) {
    QCborMap map;
    for (const auto& [name, member] : object.members()) {
        const auto isLeftOut = [&](const Json& each) {
            return std::ranges::count(without, std::string_view(each.bytes())) > 0;
        };
        if (isLeftOut(name))
            continue;
        const QString key = name.string();
        if (key == "extras") {
            map.insert(key, verbatim(member, depth + 1));
        } else if (key == "extensions" && member.isObject()) {
            QCborMap extensions;
            for (const auto& [extension, content] : member.members()) {
                m_needsOrder = m_needsOrder || followsMaterialOrder(extension.string());
                if (!isLeftOut(extension))
                    extensions.insert(extension.string(),
                                      keptValue(content, {place.owner, extension.string()}, depth + 2));
            }
            putAny(map, key, extensions);
        } else {
            map.insert(key.startsWith('$') ? '$' + key : key,
                       keptValue(member, {place.owner, place.extension, place.key, key}, depth + 1));
        }
    }
    return map;
}

QCborValue Keeper::keptValue(const Json& value, const Place& place, int depth) {
    if (isTooDeep(value, depth))
        return {};
    if (value.isObject())
        return keptMembers(value, place, depth);
    if (value.isArray()) {
        QCborArray array;
        for (const Json& item : value.items())
            array.append(keptValue(item, {place.owner, place.extension, place.parent, place.key, true}, depth + 1));
        return array;
    }
    if (value.isString() && !place.extension.isEmpty())
        return keptString(value.string());
    return value.number(-1) >= 0 && value.number(0) == std::floor(value.number(0)) ? keptInteger(value, place)
                                                                                   : verbatim(value, depth);
}

QCborValue Keeper::keptInteger(const Json& value, const Place& place) {
    const bool isKnown = place.extension.isEmpty() || isVouchedFor(place.extension);
    if (!isKnown && !value.integer())
        return verbatim(value, 0);
    m_needsOrder = m_needsOrder || !isKnown;
    const QString list = listNamedAt(place);
    const bool isData = list == "accessors" || list == "bufferViews";
    if (list.isEmpty() || (nestingRank(list) >= 0 && nestingRank(list) <= nestingRank(place.owner)) ||
        (!place.extension.isEmpty() && !isData &&
         value.number(0) >= double(m_asset.list(list.toStdString()).size())))
        return verbatim(value, 0);
    const int index = m_asset.indexIn(list.toStdString(), value);
    return index < 0 ? QCborValue() : mark(list, index);
}

QCborValue Keeper::keptString(const QString& text) {
    static const QRegularExpression pointer(
        R"(\A((?:/extensions/KHR_lights_punctual)?/(nodes|materials|meshes|skins|cameras|lights|animations)/)(\d{1,9})(/.*)?\z)");
    const QRegularExpressionMatch match = text.startsWith('/') ? pointer.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch() || match.captured(3).toUInt() >= m_asset.list(match.captured(2).toStdString()).size())
        return text;
    return marked(marks::pointer, QCborArray{match.captured(1), mark(match.captured(2), match.captured(3).toInt()),
                                             match.captured(4)});
}

QCborValue Keeper::verbatim(const Json& value, int depth) {
    if (isTooDeep(value, depth))
        return {};
    if (const std::optional<double> number = value.number())
        return value.integer() ? QCborValue(*value.integer()) : QCborValue(*number);
    QCborArray array;
    for (const Json& item : value.items())
        array.append(verbatim(item, depth + 1));
    QCborMap map;
    for (const auto& [key, member] : value.members())
        map.insert(key.string(), verbatim(member, depth + 1));
    return value.isArray() ? array : (value.isObject() ? map : value.toCbor());
}

QCborMap Keeper::headerOf(const Json& reference, bool withType) {
    const Json accessor = m_asset.itemOf("accessors", reference);
    if (withType)
        return kept(accessor, "accessors", {"bufferView", "byteOffset", "sparse", "count", "min", "max"});
    return kept(
        accessor, "accessors",
        {"bufferView", "byteOffset", "sparse", "count", "min", "max", "type", "componentType", "normalized"});
}

int Keeper::holderOf(const QString& list, int index) {
    const auto [entry, isNew] = m_holders.try_emplace(list);
    const QStringList path = isNew ? nodeMemberFor(list).split('/') : QStringList();
    for (int node = isNew ? int(m_asset.list("nodes").size()) - 1 : -1; node >= 0; --node) {
        Json reference = m_asset.list("nodes")[node];
        for (const QString& key : path)
            reference = reference[key.toStdString()];
        entry->second.insert(m_asset.indexIn(list.toStdString(), reference), node);
    }
    return entry->second.value(index, -1);
}

QCborValue Keeper::mark(const QString& list, int index) {
    if (!isMarked(list, index)) {
        const QCborValue made = newMark(list, index);
        m_marks[{list, index}] = made;
    }
    const QCborValue& found = m_marks[{list, index}];
    // A project stores each use by itself.
    return !found.isMap() || m_asset.spend(double(found.toCbor().size()), {}) ? found : QCborValue();
}

QCborValue Keeper::newMark(const QString& list, int index) {
    const Json item = m_asset.list(list.toStdString())[index];
    if (list == "nodes" || list == "materials" || list == "animations")
        return objectReference(idOfItem(
            list == "nodes" ? ObjectKind::Node : (list == "materials" ? ObjectKind::Material : ObjectKind::Clip),
            index));
    if (list == "images")
        return marked(marks::image, imageKeys.value(index));
    if (list == "textures" || list == "samplers")
        return marked(list == "textures" ? marks::texture : marks::sampler, kept(item, list));
    if (list == "bufferViews") {
        QCborMap json =
            kept(item, list,
                 {"buffer", "byteOffset", "byteLength", "EXT_meshopt_compression", "KHR_meshopt_compression"});
        put(json, u"$data", m_asset.viewBytes(index).toByteArray());
        return marked(marks::view, json);
    }
    if (list == "accessors") {
        const std::vector<double> numbers = m_asset.storedNumbers(index);
        QCborMap json = kept(item, list, {"bufferView", "byteOffset", "sparse", "count"});
        put(json, u"$data",
            QByteArray(reinterpret_cast<const char*>(numbers.data()), qsizetype(numbers.size() * sizeof(double))));
        if (m_asset.itemOf("bufferViews", item["bufferView"])["byteStride"])
            put(json, u"$strided", true);
        return marked(marks::accessor, json);
    }
    if (nodeMemberFor(list).isEmpty())
        return index;
    const int node = holderOf(list, index);
    return marked(marks::held, node < 0 ? QCborMap{{"list", list}, {"index", index}}
                                        : QCborMap{{"list", list}, {"node", mark("nodes", node)}});
}

} // namespace keyloom::gltf
