#include "core/formats/fbx/property_map.h"

namespace keyloom::fbx {

namespace {

bool isAmong(QAnyStringView type, std::initializer_list<const char*> types) {
    return std::ranges::any_of(types, [&](const char* each) { return type == QLatin1String(each); });
}

/// The types that cannot be animated unless their flags say so, with their labels.
const std::map<std::string_view, const char*>& plainTypes() {
    static const std::map<std::string_view, const char*> types{
        {"int", "Integer"}, {"double", "Number"}, {"Vector3D", "Vector"}, {"KTime", "Time"}, {"ColorRGB", "Color"},
        {"bool", ""},       {"enum", ""},         {"KString", ""},        {"Compound", ""},  {"object", ""}};
    return types;
}

} // namespace

const char* labelOf(std::string_view type) {
    const auto found = plainTypes().find(type);
    return found == plainTypes().end() ? "" : found->second;
}

char storageOf(QAnyStringView type) {
    if (isAmong(type,
                {"int", "enum", "bool", "Integer", "Enum", "Bool", "Visibility Inheritance", "UInteger", "Blob"}))
        return 'I';
    if (isAmong(type, {"KTime", "Time", "ULongLong", "LongLong"}))
        return 'L';
    if (isAmong(type, {"Short", "UShort"}))
        return 'Y';
    return isAmong(type, {"float", "Float", "Distance"}) ? 'F' : 'D';
}

int keyableWidth(QAnyStringView type) {
    if (isAmong(type, {"Vector", "Vector3D", "Color", "ColorRGB", "Translation", "Rotation", "Scaling"}))
        return 3;
    if (isAmong(type, {"Vector4D", "ColorAndAlpha"}))
        return 4;
    if (isAmong(type, {"Vector2D"}))
        return 2;
    return storageOf(type) == 'L' || isAmong(type, {"Blob", "matrix4x4"}) ? 0 : 1;
}

double PropertyMap::number(const QString& name, double otherwise) const {
    return m_entries.value(name).toArray().at(firstValue).toDouble(otherwise);
}

Vec3 PropertyMap::vector(const QString& name, const Vec3& otherwise) const {
    const QCborArray entry = m_entries.value(name).toArray();
    return {entry.at(firstValue).toDouble(otherwise.x), entry.at(firstValue + 1).toDouble(otherwise.y),
            entry.at(firstValue + 2).toDouble(otherwise.z)};
}

void PropertyMap::set(const QString& name, const char* type, const QCborArray& values) {
    QCborArray entry = m_entries.value(name).toArray();
    if (entry.size() < firstValue)
        entry = {type, labelOf(type), plainTypes().contains(type) ? "" : "A"};
    for (qsizetype index = 0; index < values.size(); ++index)
        entry[firstValue + index] = values.at(index);
    insert(name, entry);
}

void PropertyMap::markKeyed(const QString& name) {
    QCborArray entry = m_entries.value(name).toArray();
    if (entry.size() < firstValue)
        return;
    entry[2] = "A+" + entry.at(2).toString().remove('A').remove('+');
    insert(name, entry);
}

} // namespace keyloom::fbx
