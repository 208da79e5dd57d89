#include "core/formats/fbx/write/writing.h"

namespace keyloom::fbx {

namespace {

Datum datumOf(const QCborValue& value, char storage) {
    if (value.isString())
        return value.toString();
    const qint64 whole =
        value.isInteger() ? value.toInteger() : qint64(std::clamp(std::rint(value.toDouble()), -9e18, 9e18));
    switch (storage) {
    case 'Y': return std::int16_t(whole);
    case 'I': return std::int32_t(whole);
    case 'L': return std::int64_t(whole);
    case 'F': return float(value.toDouble());
    default: return value.toDouble();
    }
}

} // namespace

Entry& Writing::addObject(const char* kind, const QString& name, const char* ofClass, const QString& subtype) {
    constexpr FileId firstId = 1'000'000;
    return objects.emplace_back(Entry{
        kind, {firstId + FileId(objects.size()), ObjectName{QString(name).remove(QChar(0)), ofClass}, subtype}});
}

void Writing::connect(FileId source, FileId destination, const QString& property) {
    if (property.isEmpty())
        connections.add("C", QString("OO"), source, destination);
    else
        connections.add("C", QString("OP"), source, destination, property);
}

bool Writing::isKeyed(ObjectId object, const PropertyBinding& binding) const {
    const auto drivesIt = [&](const Track& track) { return binding.holds(track.id.channel); };
    return std::ranges::any_of(
        scene.clips, [&](const Clip& clip) { return std::ranges::any_of(clip.tracksOf(object), drivesIt); });
}

void Writing::bind(ObjectId object, FileId owner, PropertyMap& properties, const QString& name,
                   const PropertyBinding& binding) {
    if (!isKeyed(object, binding))
        return;
    properties.markKeyed(name);
    keyable[object].push_back({owner, name, binding});
}

void addProperties(Entry& owner, const PropertyMap& properties) {
    Entry& list = owner.add("Properties70");
    for (const auto& [name, kept] : properties.entries()) {
        const QCborArray entry = kept.toArray();
        const QString type = entry.at(0).toString();
        const char storage = storageOf(type);
        Entry& property = list.add("P", name.toString(), type, entry.at(1).toString(), entry.at(2).toString());
        for (qsizetype index = PropertyMap::firstValue; index < entry.size(); ++index) {
            if (entry.at(index).isByteArray())
                property.add("BinaryData", RawBytes{entry.at(index).toByteArray()});
            else
                property.values.push_back(datumOf(entry.at(index), storage));
        }
    }
}

} // namespace keyloom::fbx
