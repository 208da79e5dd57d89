#pragma once

#include "core/formats/fbx/read/record.h"
#include "core/io/warnings.h"
#include "core/scene/math.h"

#include <deque>
#include <map>
#include <span>
#include <unordered_map>

/// A file's objects, with their properties and connections, alike for every version.
namespace keyloom::fbx {

struct FileProperty {
    std::string_view name;
    std::string_view type;
    std::string_view label;
    std::string_view flags;
    std::span<const Value> values;
    const Record* record; ///< A Blob's bytes are its child.

    bool hasFlag(char flag) const { return flags.find(flag) != std::string_view::npos; }
};

class PropertyList {
public:
    PropertyList() = default;
    /// Of the record that holds Properties70 or Properties60. `defaults` must outlive this.
    explicit PropertyList(const Record& owner, const PropertyList* defaults = nullptr);

    /// In the file's order, without the template's.
    const std::vector<FileProperty>& own() const { return m_own; }
    /// The owner's, or else its template's, or null.
    const FileProperty* find(std::string_view name) const;
    /// Past the end, a value of no type.
    const Value& value(std::string_view name, std::size_t index = 0) const;
    double number(std::string_view name, double otherwise = 0) const { return value(name).number(otherwise); }
    Vec3 vector(std::string_view name, const Vec3& otherwise) const;

private:
    std::vector<FileProperty> m_own;
    std::vector<std::uint32_t> m_byName;
    const PropertyList* m_defaults = nullptr;
};

struct Object;

struct Connection {
    const Object* object;
    std::string_view property; ///< Of the destination, if the source is connected to one.
};

struct Object {
    const Record* record = nullptr;
    std::string_view kind;
    std::string_view subtype;
    std::string_view nameBytes;
    QString name;
    PropertyList properties;
    std::vector<Connection> sources; ///< In the file's order.
    std::vector<Connection> destinations;

    /// Those that are connected to the object itself, and not to a property. With no subtype, of any.
    std::vector<const Object*> sourcesOf(std::string_view ofKind, std::string_view ofSubtype = {}) const;
};

class ObjectGraph {
public:
    /// `file` must outlive this.
    ObjectGraph(const ParsedFile& file, Warnings& warnings);
    ObjectGraph(const ObjectGraph&) = delete;
    ObjectGraph& operator=(const ObjectGraph&) = delete;

    /// Version 6 has names for ids, geometry and attributes inside Models, and its animation in Takes.
    bool isLegacy() const { return m_isLegacy; }
    const std::deque<Object>& objects() const { return m_objects; }
    const Object& root() const { return m_root; }
    /// Null if there is none with this id.
    const Object* find(const Value& id) const;

private:
    void addObject(const Record& record, Warnings& warnings);
    Object* lookUp(const Value& id) const;
    void connect(const Record& connections, Warnings& warnings);

    bool m_isLegacy;
    Object m_root;
    std::deque<Object> m_objects;
    std::map<std::string_view, std::pair<std::string_view, PropertyList>> m_templates; ///< By kind, with the class.
    std::map<std::int64_t, Object*> m_byId;
    std::unordered_map<std::string_view, Object*> m_byName;
};

} // namespace keyloom::fbx
