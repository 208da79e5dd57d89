#include "core/script/plain_reader.h"

#include "core/base/tr.h"
#include "core/scene/fields.h"
#include "core/scene/objects.h"
#include "core/scene/properties.h"

#include <QRegularExpression>

namespace keyloom {
namespace {

bool isWholeNumber(const QVariant& value) {
    return value.typeId() == QMetaType::LongLong || value.typeId() == QMetaType::Int;
}

bool isText(const QVariant& value) {
    return value.typeId() == QMetaType::QString;
}

QString shown(const QVariant& value) {
    if (value.typeId() == QMetaType::QVariantList)
        return Tr::tr("a list of %1").arg(value.toList().size());
    if (!value.isValid())
        return "None";
    return value.typeId() == QMetaType::QByteArray || value.toString().isEmpty() ? Tr::tr("this value")
                                                                                 : '\'' + value.toString() + '\'';
}

/// A curve's rules go by their stored names and numbers.
template <typename T>
QVariant plainFields(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return int(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        return value;
    } else {
        QVariantMap map;
        auto field = [&](const char* name, const auto& member) { map.insert(name, plainFields(member)); };
        fields::visit(field, value);
        return map;
    }
}

template <typename T>
void readFields(PlainReader& reader, const QVariant& given, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        value = reader.flag(given);
    } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
        value = T(reader.whole(given));
    } else if constexpr (std::is_arithmetic_v<T>) {
        value = reader.number(given);
    } else {
        QVariantMap map = given.toMap();
        QStringList known;
        auto field = [&](const char* name, auto& member) {
            known.append(name);
            if (map.contains(name))
                readFields(reader, map.take(name), member);
        };
        fields::visit(field, value);
        if (!map.isEmpty())
            reader.oneOf(map.firstKey(), known);
    }
}

QList<Channel> channelsToName(const Scene& scene, ObjectId object, const Clip& clip) {
    QList<Channel> channels = keyableChannels(scene, object);
    if (isNode(object))
        channels += editableChannels(scene, object);
    for (const Track& track : clip.tracksOf(object))
        channels.append(track.id.channel);
    return channels;
}

} // namespace

void PlainReader::refuse(const QString& message) {
    if (m_status)
        m_status = fail(message);
}

bool PlainReader::expect(bool holds, const QVariant& value, const QString& wanted) {
    if (!holds)
        refuse(Tr::tr("%1 is not %2").arg(shown(value), wanted));
    return holds;
}

bool PlainReader::flag(const QVariant& value) {
    return expect(value.typeId() == QMetaType::Bool, value, Tr::tr("True or False")) && value.toBool();
}

double PlainReader::number(const QVariant& value) {
    const bool isNumber =
        (isWholeNumber(value) || value.typeId() == QMetaType::Double) && std::isfinite(value.toDouble());
    return expect(isNumber, value, Tr::tr("a finite number")) ? value.toDouble() : 0;
}

int PlainReader::whole(const QVariant& value) {
    return expect(isWholeNumber(value) && value.toLongLong() == value.toInt(), value, Tr::tr("a whole number"))
               ? value.toInt()
               : 0;
}

QString PlainReader::text(const QVariant& value) {
    return expect(isText(value), value, Tr::tr("text")) ? value.toString() : QString();
}

QVariantList PlainReader::list(const QVariant& value, qsizetype size) {
    const bool suits = value.typeId() == QMetaType::QVariantList && (size < 0 || value.toList().size() == size);
    return expect(suits, value, size < 0 ? Tr::tr("a list") : Tr::tr("a list of %1").arg(size))
               ? value.toList()
               : QVariantList(std::max<qsizetype>(size, 0));
}

QList<std::pair<QVariant, QVariant>> PlainReader::pairs(const QVariant& value) {
    QList<std::pair<QVariant, QVariant>> all;
    const QVariantMap map = value.toMap();
    for (const auto& [key, item] : map.asKeyValueRange())
        all.append({key, item});
    for (const QVariant& item :
         value.typeId() == QMetaType::QVariantMap || !value.isValid() ? QVariantList() : list(value)) {
        const QVariantList pair = list(item, 2);
        all.append({pair[0], pair[1]});
    }
    return all;
}

int PlainReader::oneOf(const QVariant& value, const QStringList& names) {
    const QString name = text(value);
    if (names.contains(name))
        return int(names.indexOf(name));
    const auto found = std::ranges::find_if(names, [&](const QString& each) { return isSameName(each, name); });
    if (found == names.end())
        refuse(Tr::tr("'%1' is unknown here; use %2").arg(name, names.join(", ")));
    return found == names.end() ? 0 : int(found - names.begin());
}

Vec3 PlainReader::vector(const QVariant& value) {
    const QVariantList numbers = value.toList().size() == 2 ? value.toList() << 0 : list(value, 3);
    return {number(numbers[0]), number(numbers[1]), number(numbers[2])};
}

Transform PlainReader::transform(const QVariant& value, Transform start) {
    for (const auto& [name, given] : pairs(value)) {
        const int which = oneOf(name, {"location", "rotation", "scale"});
        if (which != 1) {
            (which == 0 ? start.location : start.scale) = vector(given);
            continue;
        }
        const QVariantList numbers = given.toList().size() == 3 ? given.toList() : list(given, 4);
        for (int index = 0; index < numbers.size(); ++index)
            start.rotation[index] = number(numbers[index]);
    }
    return start;
}

NodeId PlainReader::node(const QVariant& value) {
    const NodeTree& all = m_state.scene.nodes;
    if (!value.isValid())
        return NodeId::None;
    if (isText(value)) {
        for (int index = m_nodesByName.isEmpty() ? 0 : all.size(); index < all.size(); ++index)
            m_nodesByName.insert(all.at(index).name, all.at(index).id);
        const QList<NodeId> named = m_nodesByName.values(value.toString());
        if (named.size() != 1)
            refuse(named.isEmpty() ? Tr::tr("there is no node '%1'").arg(value.toString())
                                   : Tr::tr("%2 nodes are named '%1'; give the node itself, or its index")
                                         .arg(value.toString(), QString::number(named.size())));
        return named.value(0);
    }
    const int index = isWholeNumber(value) ? whole(value) : all.indexOf(NodeId(value.toMap().value("id").toUInt()));
    return expect(index >= 0 && index < all.size(), value, Tr::tr("a node of this scene")) ? all.at(index).id
                                                                                           : NodeId::None;
}

QList<NodeId> PlainReader::nodes(const QVariant& value) {
    QList<NodeId> ids;
    for (const QVariant& each : value.typeId() == QMetaType::QVariantList ? value.toList() : QVariantList{value})
        ids.append(node(each));
    ids.removeAll(NodeId::None);
    return ids;
}

int PlainReader::clip(const QVariant& value) {
    const QList<Clip>& clips = m_state.scene.clips;
    if (!value.isValid())
        return m_state.clip;
    const int index = isText(value) ? m_state.scene.findClip(value.toString()) : whole(value);
    if (index >= 0 && index < clips.size())
        return index;
    QStringList names;
    for (const Clip& each : clips)
        names.append(each.name);
    refuse(names.isEmpty()
               ? Tr::tr("there is no clip '%1': the file has none").arg(value.toString())
               : Tr::tr("there is no clip '%1'; choose from '%2'").arg(value.toString(), names.join("', '")));
    return m_state.clip;
}

ObjectId PlainReader::layer(const QVariant& value, int inClip) {
    const QList<Layer> layers = m_state.scene.clips.value(inClip).layers;
    const qsizetype index =
        isText(value) ? std::ranges::find(layers, value.toString(), &Layer::name) - layers.begin() : value.toInt();
    const bool isThere =
        value.isValid() && expect(index >= 0 && index < layers.size(), value, Tr::tr("a layer of this clip"));
    return isThere ? layers[index].id : ObjectId::None;
}

/// The channel of anything but a node starts with its object's kind.
ObjectId PlainReader::object(const QVariant& name, const QString& channel, int inClip) {
    const auto isOf = [&](ObjectKind kind) { return channel.startsWith(kindName(kind) + '.'); };
    if (isOf(ObjectKind::Layer))
        return layer(name, inClip);
    Scene& scene = m_state.scene;
    std::optional<ObjectId> found;
    forEachObjectList(scene, [&]<typename Object>(QList<Object>& objects) {
        if (!isOf(Object::objectKind))
            return;
        found = found.value_or(ObjectId::None);
        for (qsizetype index = 0; index < objects.size() && found == ObjectId::None; ++index) {
            const ObjectId before = objects.at(index).id;
            const ObjectId id = identify(scene, objects[index]);
            if (isText(name) ? nameOf(scene, id) == name.toString() : isWholeNumber(name) && index == name.toInt())
                found = id;
            else
                objects[index].id = before;
        }
    });
    return found ? *found : node(name);
}

TrackId PlainReader::track(const QVariant& value, int inClip) {
    if (const QVariantList numbers = value.toList(); numbers.size() == 3) {
        const TrackId id{ObjectId(whole(numbers[0])), Channel(whole(numbers[1])), ObjectId(whole(numbers[2]))};
        return expect(isKnown(id.channel) && contains(m_state.scene, id.object), value,
                      Tr::tr("a channel of this scene"))
                   ? id
                   : TrackId();
    }
    const QVariantList pair = list(value, 2);
    const QString name = text(pair[1]);
    const ObjectId owner = object(pair[0], name, inClip);
    if (!expect(owner != ObjectId::None, pair[0], Tr::tr("an object of this scene")))
        return {};
    const Scene& scene = m_state.scene;
    QStringList known;
    for (const Channel channel : channelsToName(scene, owner, scene.clips.value(inClip))) {
        const QString& own = known.emplace_back(channelName(scene, {owner, channel}));
        if (name == own || name.startsWith(own + '@'))
            return {owner, channel, name == own ? ObjectId::None : layer(name.mid(own.size() + 1), inClip)};
    }
    known.removeDuplicates();
    refuse(Tr::tr("'%1' has no channel '%2'; it has %3").arg(nameOf(scene, owner), name, known.join(", ")));
    return {};
}

ChannelValues PlainReader::values(const QVariant& value) {
    ChannelValues all;
    for (const auto& [channel, given] : pairs(value))
        all.insert(track(channel, m_state.clip), number(given));
    return all;
}

Curve PlainReader::curve(const QVariant& value) {
    const QVariantMap map = value.toMap();
    if (!expect(map.contains("frames"), value, "keyloom.Curve"))
        return {};
    CurveRules rules;
    readFields(*this, map["rules"], rules);
    Curve made({array<double>(map["frames"]), array<double>(map["values"]), array<Curve::Style>(map["styles"]),
                array<Curve::Handles>(map["handles"]), array<std::uint8_t>(map["breakdowns"])},
               rules);
    if (made.isWellFormed())
        return made;
    refuse(Tr::tr("a curve needs frames in rising order, finite numbers, and known kinds of interpolation"));
    return {};
}

PlainNames::PlainNames(const Scene& scene) : m_scene(scene) {
    for (const Node& each : scene.nodes)
        ++m_namesakes[each.name];
}

QVariant PlainNames::node(NodeId id) const {
    if (!m_scene.nodes.contains(id))
        return {};
    const QString& name = m_scene.nodes[id].name;
    return m_namesakes[name] == 1 ? QVariant(name) : QVariant(m_scene.nodes.indexOf(id));
}

QVariant PlainNames::clip(int index) const {
    const QString name = m_scene.clips.value(index).name;
    return index < 0 ? QVariant() : (m_scene.findClip(name) == index ? QVariant(name) : QVariant(index));
}

QVariant PlainNames::layer(ObjectId id, int inClip) const {
    const QList<Layer> layers = m_scene.clips.value(inClip).layers;
    const auto found = std::ranges::find(layers, id, &Layer::id);
    if (found == layers.end())
        return {};
    return std::ranges::count(layers, found->name, &Layer::name) == 1 ? QVariant(found->name)
                                                                      : QVariant(int(found - layers.begin()));
}

QVariantList PlainNames::track(TrackId id, int inClip) const {
    QVariantList numbers{int(id.object), int(id.channel), int(id.layer)};
    if (!isKnown(id.channel) || !contains(m_scene, id.object))
        return numbers;
    QVariantList named{isNode(id.object) ? node(id.object) : QVariant(nameOf(m_scene, id.object)),
                       channelName(m_scene, id)};
    if (isNode(id.object) && id.layer == ObjectId::None && isTransform(id.channel) && !m_scene.isFlat)
        return named;
    EditState state{m_scene, inClip};
    const QVariantList probe{isNode(id.object) ? QVariant(m_scene.nodes.indexOf(id.object)) : named[0], named[1]};
    return PlainReader(state).track(probe, inClip) == id ? named : numbers;
}

QVariantMap plainCurve(const Curve& curve) {
    const Curve::Arrays arrays = curve.toArrays();
    return {{"frames", plainArray(arrays.inputs)},         {"values", plainArray(arrays.values)},
            {"styles", plainArray(arrays.styles)},         {"handles", plainArray(arrays.handles)},
            {"breakdowns", plainArray(arrays.breakdowns)}, {"rules", plainRules(curve.rules())}};
}

QVariantMap plainRules(const CurveRules& rules) {
    QVariantMap all = plainFields(rules).toMap();
    const QVariantMap usual = plainFields(CurveRules()).toMap();
    all.removeIf([&](QVariantMap::iterator each) { return usual[each.key()] == each.value(); });
    return all;
}

QString pythonName(const QString& name) {
    static const QRegularExpression capital("(?<=[a-z0-9])([A-Z])");
    static const QStringList reserved =
        QString("and as assert async await break class continue def del elif else except finally for "
                "from global if import in is lambda nonlocal not or pass raise return self try while with yield")
            .split(' ');
    const QString spelt = QString(name).replace(capital, "_\\1").replace('-', '_').toLower();
    return reserved.contains(spelt) ? spelt + '_' : spelt;
}

bool isSameName(const QString& a, const QString& b) {
    return QString(a).remove('_').remove('-').compare(QString(b).remove('_').remove('-'), Qt::CaseInsensitive) == 0;
}

} // namespace keyloom
