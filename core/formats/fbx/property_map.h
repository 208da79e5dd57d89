#pragma once

#include "core/formats/fbx/fbx_words.h"

#include <QCborArray>

namespace keyloom::fbx {

/// The letter of the binary type in which a property of this type holds its numbers.
char storageOf(QAnyStringView type);
/// The label that the SDK gives a property of this type, which Blender's importer insists on.
const char* labelOf(std::string_view type);
/// How many numbers of a property of this type can be keyed; 0 if it holds anything else.
int keyableWidth(QAnyStringView type);

/// An object's properties as format data keeps them: under each name its type, label and flags, and then its
/// values.
class PropertyMap {
public:
    static constexpr qsizetype firstValue = 3;

    PropertyMap() = default;
    explicit PropertyMap(const QCborValue& kept) : m_entries(kept.toMap()) {}
    static PropertyMap in(const FormatData& data) { return PropertyMap(keptIn(data, "properties")); }

    const QCborMap& entries() const { return m_entries; }
    bool has(const QString& name) const { return m_entries.contains(name); }
    double number(const QString& name, double otherwise = 0) const;
    Vec3 vector(const QString& name, const Vec3& otherwise) const;

    void insert(const QString& name, const QCborArray& entry) { m_entries.insert(name, entry); }
    void remove(const QString& name) { m_entries.remove(name); }
    /// Replaces the first values of a property, which is added with this type if it is not there.
    void set(const QString& name, const char* type, const QCborArray& values);
    void set(const QString& name, const char* type, double value) { set(name, type, QCborArray{value}); }
    void set(const QString& name, const char* type, const Vec3& value) {
        set(name, type, QCborArray{value.x, value.y, value.z});
    }
    /// Flags a property as animatable and animated.
    void markKeyed(const QString& name);

private:
    QCborMap m_entries;
};

} // namespace keyloom::fbx
