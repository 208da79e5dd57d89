#include "core/formats/fbx/read/object_graph.h"

#include "core/base/tr.h"
#include "core/formats/fbx/fbx_words.h"

#include <numeric>

namespace keyloom::fbx {

namespace {

/// "Model::Hips" in a text file; "Hips", the separator and "Model" in a binary one.
Value withoutClass(Value name) {
    if (const std::size_t end = name.bytes.rfind(classSeparator); end != std::string_view::npos)
        name.bytes = name.bytes.substr(0, end);
    else if (const std::size_t start = name.bytes.find("::"); start != std::string_view::npos)
        name.bytes.remove_prefix(start + 2);
    return name;
}

} // namespace

PropertyList::PropertyList(const Record& owner, const PropertyList* defaults) : m_defaults(defaults) {
    const Record& modern = owner["Properties70"];
    const std::size_t first = modern ? 4 : 3;
    for (const Record& each : (modern ? modern : owner["Properties60"]).children) {
        if (each.values.size() >= first)
            m_own.push_back({each.value(0).bytes, each.value(1).bytes, modern ? each.value(2).bytes : "",
                             each.value(first - 1).bytes, std::span(each.values).subspan(first), &each});
    }
    m_byName.resize(m_own.size());
    std::iota(m_byName.begin(), m_byName.end(), 0);
    std::ranges::sort(m_byName, {}, [&](std::uint32_t index) { return std::pair(m_own[index].name, index); });
}

const FileProperty* PropertyList::find(std::string_view name) const {
    const auto found =
        std::ranges::lower_bound(m_byName, name, {}, [&](std::uint32_t index) { return m_own[index].name; });
    if (found != m_byName.end() && m_own[*found].name == name)
        return &m_own[*found];
    return m_defaults ? m_defaults->find(name) : nullptr;
}

const Value& PropertyList::value(std::string_view name, std::size_t index) const {
    static const Value none;
    const FileProperty* property = find(name);
    return property && index < property->values.size() ? property->values[index] : none;
}

Vec3 PropertyList::vector(std::string_view name, const Vec3& otherwise) const {
    const FileProperty* property = find(name);
    Vec3 result = otherwise;
    for (int index = 0; property && index < 3 && index < std::ssize(property->values); ++index)
        result[index] = property->values[index].number(otherwise[index]);
    return result;
}

std::vector<const Object*> Object::sourcesOf(std::string_view ofKind, std::string_view ofSubtype) const {
    std::vector<const Object*> found;
    for (const auto& [source, property] : sources) {
        if (property.empty() && source->kind == ofKind && (ofSubtype.empty() || source->subtype == ofSubtype))
            found.push_back(source);
    }
    return found;
}

ObjectGraph::ObjectGraph(const ParsedFile& file, Warnings& warnings) : m_isLegacy(file.version < 7000) {
    for (const char* section : {"Objects", "Connections"}) {
        if (!file.top[section])
            file.top.place.reject(Tr::tr("the file is cut short, or damaged: it has no section '%1'").arg(section));
    }
    for (const Record& kind : file.top["Definitions"].children) {
        if (const Record& defaults = kind["PropertyTemplate"])
            m_templates.try_emplace(kind.value().bytes, defaults.value().bytes, PropertyList(defaults));
    }
    m_root.record = &file.top;
    m_byId.emplace(0, &m_root);
    for (const Record& record : file.top["Objects"].children)
        addObject(record, warnings);
    for (const std::string_view name : {std::string_view("Model::Scene"), std::string_view("Scene\0\1Model", 12)})
        m_byName.emplace(name, &m_root);
    connect(file.top["Connections"], warnings);
}

void ObjectGraph::addObject(const Record& record, Warnings& warnings) {
    const std::size_t first = record.value().isNumber() ? 1 : 0;
    const Value name = withoutClass(record.value(first));
    const std::string_view subtype = record.value(first + 1).bytes;
    // Cameras and lights are of one kind, whose template is for only one of them.
    const auto defaults = m_templates.find(record.name);
    const bool hasDefaults = defaults != m_templates.end() &&
                             (record.name != "NodeAttribute" || defaults->second.first.ends_with(subtype));
    Object& object =
        m_objects.emplace_back(Object{&record, record.name, subtype, name.bytes, name.text(),
                                      PropertyList(record, hasDefaults ? &defaults->second.second : nullptr)});
    const bool isNew = first == 1 ? m_byId.emplace(record.value().whole(), &object).second
                                  : m_byName.emplace(record.value().bytes, &object).second;
    if (!isNew && !record.values.empty())
        warnings.warn(Tr::tr("'%1' has the id of another object, so nothing is connected to it").arg(object.name),
                      record.place.line);
}

Object* ObjectGraph::lookUp(const Value& id) const {
    if (id.isString()) {
        const auto found = m_byName.find(id.bytes);
        return found == m_byName.end() ? nullptr : found->second;
    }
    const auto found = m_byId.find(id.whole());
    return found == m_byId.end() ? nullptr : found->second;
}

const Object* ObjectGraph::find(const Value& id) const {
    return lookUp(id);
}

void ObjectGraph::connect(const Record& connections, Warnings& warnings) {
    const auto matters = [](const Object* object) {
        return object &&
               (object->kind == "Model" || object->kind == "Deformer" || object->kind.starts_with("AnimationC"));
    };
    for (const Record& each : connections.children) {
        const std::string_view type = each.value().bytes;
        if (type != "OO" && type != "OP")
            continue;
        Object* source = lookUp(each.value(1));
        Object* destination = lookUp(each.value(2));
        if (source && destination) {
            source->destinations.push_back({destination, each.value(3).bytes});
            destination->sources.push_back({source, each.value(3).bytes});
        } else if (const Object* known = source ? source : destination; matters(known)) {
            warnings.warn(Tr::tr("the %1 '%2' is connected to an object that the file lacks")
                              .arg(decodeText(known->kind), known->name),
                          each.place.line);
        }
    }
}

} // namespace keyloom::fbx
