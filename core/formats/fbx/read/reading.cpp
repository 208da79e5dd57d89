#include "core/formats/fbx/read/reading.h"

namespace keyloom::fbx {

void Allowance::spend(double amount, const Place& place) {
    if (amount > m_most || double(m_spent += std::int64_t(amount)) > m_most)
        place.reject(
            Tr::tr("the file stands for more than Keyloom can hold: its objects are too large, or are used "
                   "too many times"));
}

QCborArray entryOf(const FileProperty& property) {
    // Older files have other names for two types.
    const QString type =
        property.type == "Real" ? "Number" : (property.type == "charptr" ? "KString" : decodeText(property.type));
    const QString label = property.label.empty() ? labelOf(property.type) : decodeText(property.label);
    const char storage = storageOf(type);
    // Version 6 marks an attribute's properties with N, and + only says that there are keys.
    QCborArray entry{type, label, decodeText(property.flags).remove('N').remove('+')};
    for (const Value& value : property.values) {
        if (value.isString())
            entry.append(value.text());
        else if (storage != 'D' && storage != 'F')
            entry.append(qint64(value.whole()));
        else
            entry.append(std::isfinite(value.number()) ? value.number() : 0);
    }
    if (const Record& blob = (*property.record)["BinaryData"])
        entry.append(blob.rawBytes());
    return entry;
}

void Reading::bind(const Object& owner, ObjectId object, const PropertyBindings& bindings) {
    for (const PropertyBinding& binding : bindings)
        targets.emplace(std::pair(&owner, std::string_view(binding.name)), Target{object, binding});
}

PropertyMap Reading::keptProperties(const Object& object, const std::function<bool(const FileProperty&)>& wants) {
    PropertyMap kept;
    const auto count = double(object.properties.own().size());
    allowance.spend(count * (100 + 10 * count), object.record->place);
    for (const FileProperty& property : object.properties.own()) {
        if (wants(property))
            kept.insert(decodeText(property.name), entryOf(property));
    }
    return kept;
}

PropertyMap Reading::keptProperties(const Object& object, std::span<const char* const> needed) {
    // A Model of version 6 lists its own properties, and then those of its camera, light or mesh.
    bool isOwn = object.kind != "Model";
    PropertyMap kept = keptProperties(object, [&](const FileProperty& property) {
        return std::exchange(isOwn, isOwn || property.name == "Visibility") &&
               !(object.kind == "Model" && property.hasFlag('U'));
    });
    for (const char* name : needed) {
        if (const FileProperty* property = object.properties.find(name); property && !kept.has(name))
            kept.insert(name, entryOf(*property));
    }
    return kept;
}

} // namespace keyloom::fbx
