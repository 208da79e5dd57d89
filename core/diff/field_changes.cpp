#include "core/diff/field_changes.h"

#include "core/base/number_text.h"
#include "core/scene/fields.h"
#include "core/xplane/directive_changes.h"

#include <QCborArray>
#include <QCryptographicHash>
#include <QVarLengthArray>

#include <algorithm>

namespace keyloom::diff {
namespace {

enum class Treatment : std::uint8_t { Data, Elsewhere, Note };

Treatment treatmentOf(const QByteArray& path) {
    static const QHash<QByteArray, Treatment> table = [] {
        QHash<QByteArray, Treatment> all;
        const auto add = [&](Treatment treatment, const QByteArray& owner, const QByteArray& names) {
            for (const QByteArray& name : names.split(' '))
                all.insert(owner + '.' + name, treatment);
        };
        using enum Treatment;
        // Measured, paired up and compared one by one, or worded by a rule of their own.
        add(Elsewhere, "scene",
            "to_world nodes parts lights materials images clips levels atlases cameras source "
            "format_data.settings");
        add(Elsewhere, "node",
            "rotation_form location rotation scale offset visibility weights pivots inherit_mode visible");
        add(Elsewhere, "node.sprite", "image atlas frame source_min source_max size pivot tint visible");
        // withPlainSprites() turns these into what they show.
        add(Elsewhere, "node.sprite",
            "swaps picture passes_tint passes_visibility ignores_sort_keys ignores_show_keys");
        add(Note, "part", "picture");
        add(Elsewhere, "part", "material level");
        add(Elsewhere, "part.skin", "joints influences first_influence dual_quaternion_shares node_at_binding");
        add(Elsewhere, "part.mesh", "primitive positions normals uvs colours indices");
        for (const char* owner : {"part.mesh.attributes", "part.mesh.morphs.attributes"}) {
            add(Elsewhere, owner, "role width values");
            add(Note, owner, "name");
        }
        add(Elsewhere, "part.mesh.morphs", "name positions normals");
        add(Elsewhere, "part.mesh.morphs.in_betweens", "weight positions normals");
        add(Note, "part.mesh.morphs.in_betweens", "name");
        add(Elsewhere, "part.state",
            "alpha alpha_cutoff two_sided drawn tests_depth polygon_offset casts_shadow blocks_camera gloss "
            "light_level");
        add(Elsewhere, "part.manipulator", "kind values tooltip extras");
        add(Elsewhere, "light", "kind position direction colour intensity cone_angle level");
        add(Elsewhere, "material", "colour emission image emission_image normal_image unlit");
        add(Elsewhere, "material", "metal_roughness_image occlusion_image");
        // It repeats what the file's own data says.
        add(Elsewhere, "material", "format_data.channel_layout");
        add(Elsewhere, "scene", "subscenes shown_subscene nodes_in_no_subscene");
        add(Elsewhere, "part.variants", "material");
        add(Elsewhere, "image", "bytes");
        add(Elsewhere, "clip", "control fps range tracks");
        add(Elsewhere, "atlas", "image");
        // What the editor shows is no part of the scene's content.
        add(Elsewhere, "scene", "view_flags");
        // Numbers that only tie a scene together, or to its file's lines.
        add(Elsewhere, "node", "id parent line");
        add(Elsewhere, "part", "node line manipulator_stamp");
        add(Elsewhere, "light", "node line id");
        add(Elsewhere, "camera", "node id");
        add(Elsewhere, "material", "id");
        add(Elsewhere, "clip", "id");
        // Names, where things came from, and aids to editing.
        add(Note, "scene", "flat draws_in_order imports exports library");
        add(Note, "node", "name guid bone_tail sprite.sort geometric_location geometric_rotation geometric_scale");
        add(Note, "part", "name is_sprite manipulator.follows_motion");
        add(Note, "material", "name");
        add(Note, "image", "path embedded size source_file");
        add(Note, "clip", "name preview_range");
        // The motion that they make is measured.
        add(Elsewhere, "scene.constraints", "id node pole middle");
        add(Note, "scene.constraints",
            "name kind influence offset_location offset_rotation aim_axis up_axis keeps_upright bones softness "
            "turns_end targets limits");
        add(Note, "node", "rig_control");
        add(Elsewhere, "clip.layers", "id");
        add(Note, "clip.layers", "name mode weight rotation_blend adds_scale muted");
        add(Note, "clip.layers", "solo locked masked mask");
        add(Note, "clip", "strips sound");
        add(Note, "clip.strips", "clip start first last speed repeats follows");
        add(Note, "clip.sound", "path offset");
        add(Note, "camera", "name lens_measure film_height keys_width");
        add(Note, "scene", "bone_maps");
        add(Note, "atlas", "name source_file");
        add(Note, "atlas.frames", "name pivot source_file");
        return all;
    }();
    return table.value(path, Treatment::Data);
}

template <typename T>
concept HasFields =
    requires(const T& value, void (*field)(const char*, const int&)) { fields::visit(field, value); };

bool isCloseNumber(double a, double b) {
    return std::abs(a - b) <= 1e-4 * std::max({1.0, std::abs(a), std::abs(b)});
}

QCborValue digestOf(const void* bytes, std::size_t size) {
    const QByteArrayView view(static_cast<const char*>(bytes), qsizetype(size));
    return size == 0 ? QCborValue()
                     : '#' + QString(QCryptographicHash::hash(view, QCryptographicHash::Sha1).toHex().left(12));
}

/// Any field as plain CBOR. Arrays of numbers and of bytes become digests.
template <typename T>
QCborValue plainValue(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return qint64(value);
    } else if constexpr (std::same_as<T, QByteArray>) {
        return digestOf(value.data(), value.size());
    } else if constexpr (std::same_as<T, QMap<QString, QString>>) {
        QCborMap map;
        for (const auto& [name, text] : value.asKeyValueRange())
            map.insert(name, text);
        return map;
    } else if constexpr (HasFields<T>) {
        QCborMap map;
        auto field = [&](const char* name, const auto& member) {
            map.insert(QLatin1String(name), plainValue(member));
        };
        fields::visit(field, value);
        return map;
    } else if constexpr (
        requires { typename T::col_type; } || requires { value.x; }) {
        QCborArray numbers;
        for (int index = 0; index < T::length(); ++index)
            numbers.append(plainValue(value[index]));
        return numbers;
    } else if constexpr (requires { value.has_value(); }) {
        return value ? plainValue(*value) : QCborValue();
    } else if constexpr (requires { value->toArrays(); }) {
        return QCborArray{plainValue(value->toArrays()), plainValue(value->rules())};
    } else if constexpr (requires { *value.get(); }) {
        return plainValue(*value);
    } else if constexpr (requires { value.get_allocator(); }) {
        return digestOf(value.data(), value.size() * sizeof(value[0]));
    } else if constexpr (std::is_constructible_v<QCborValue, T>) {
        return value;
    } else {
        QCborArray items;
        for (const auto& item : value)
            items.append(plainValue(item));
        return items;
    }
}

bool isAbsent(const QCborValue& value) {
    return value.isUndefined() || (value.isArray() && value.toArray().isEmpty()) ||
           (value.isMap() && value.toMap().isEmpty());
}

bool isSameValue(const QCborValue& a, const QCborValue& b) {
    const auto isNumber = [](const QCborValue& value) { return value.isDouble() || value.isInteger(); };
    if (a.isInteger() && b.isInteger())
        return a == b;
    if (isNumber(a) && isNumber(b))
        return isCloseNumber(a.toDouble(), b.toDouble());
    if (a.isString() && b.isString())
        return isSameText(a.toString(), b.toString());
    if (a.isArray() && b.isArray()) {
        const std::array lists{a.toArray(), b.toArray()};
        return std::equal(lists[0].begin(), lists[0].end(), lists[1].begin(), lists[1].end(), isSameValue);
    }
    if (a.isMap() && b.isMap()) {
        const std::array maps{a.toMap(), b.toMap()};
        return maps[0].size() == maps[1].size() &&
               std::all_of(maps[0].begin(), maps[0].end(), [&](const auto& entry) {
                   return isSameValue(entry.second, maps[1].value(entry.first));
               });
    }
    return a == b || (isAbsent(a) && isAbsent(b));
}

class FieldWalker {
public:
    template <typename T>
    void walkFields(const QByteArray& path, const T& a, const T& b) {
        QVarLengthArray<const void*, 32> theirs;
        auto gather = [&](const char*, const auto& member) { theirs.append(&member); };
        fields::visit(gather, b);
        qsizetype index = 0;
        auto compare = [&]<typename Member>(const char* name, const Member& ours) {
            const Member& other = *static_cast<const Member*>(theirs[index++]);
            if constexpr (std::same_as<Member, FormatData>)
                walkFormats(path + '.' + name, ours, other);
            else if (!(ours == other))
                this->walk(path + '.' + name, ours, other);
        };
        fields::visit(compare, a);
    }

    QList<FieldChange> changes;

private:
    template <typename T>
    void walk(const QByteArray& path, const T& a, const T& b) {
        const Treatment treatment = treatmentOf(path);
        if (treatment == Treatment::Elsewhere)
            return;
        if (treatment == Treatment::Data) {
            if constexpr (HasFields<T>) {
                return walkFields(path, a, b);
            } else if constexpr (requires { requires HasFields<std::remove_cvref_t<decltype(*a)>>; }) {
                if constexpr (requires { a.has_value(); }) {
                    if (a && b)
                        return walkFields(path, *a, *b);
                } else {
                    return walkFields(path, *a, *b);
                }
            } else if constexpr (requires { requires HasFields<std::remove_cvref_t<decltype(a.constFirst())>>; }) {
                for (qsizetype item = 0; item < a.size() && a.size() == b.size(); ++item)
                    walkFields(path, a[item], b[item]);
                // A rule of its own tells a morph target or an attribute that only one has.
                if (a.size() == b.size() || path.startsWith("part.mesh."))
                    return;
                if (path == "scene.constraints")
                    return add("constraints", a.size(), b.size(), true);
                if (path == "clip.layers")
                    return add("layers", a.size(), b.size(), true);
            }
        }
        add(QString(path).section('.', 1), plainValue(a), plainValue(b), treatment == Treatment::Note);
    }

    void walkFormats(const QByteArray& path, const FormatData& a, const FormatData& b) {
        for (const QCborValue& format : keysOf(a, b)) {
            const QString id = format.toString();
            const bool hasEntries = a.value(format).isMap() || b.value(format).isMap();
            if (treatmentOf(path + '.' + id.toUtf8()) == Treatment::Data)
                walkData(hasEntries ? QString() : id, a.value(format), b.value(format));
        }
    }

    void walkData(const QString& field, const QCborValue& a, const QCborValue& b) {
        if (!(a.isMap() || a.isUndefined()) || !(b.isMap() || b.isUndefined()))
            return add(field, a, b, false);
        const std::array maps{a.toMap(), b.toMap()};
        for (const QCborValue& key : keysOf(maps[0], maps[1]))
            walkData((field.isEmpty() ? field : field + '.') + valueText(key), maps[0].value(key),
                     maps[1].value(key));
    }

    static QList<QCborValue> keysOf(const QCborMap& a, const QCborMap& b) {
        QList<QCborValue> keys = a.keys();
        for (const auto& entry : b) {
            if (!a.contains(entry.first))
                keys.append(entry.first);
        }
        return keys;
    }

    void add(const QString& field, const QCborValue& a, const QCborValue& b, bool isNote) {
        if (referencedImage(a) >= 0 || !isSameValue(a, b))
            changes.append({field, isAbsent(a) ? QCborValue() : a, isAbsent(b) ? QCborValue() : b, isNote});
    }
};

template <typename Object>
constexpr const char* objectName = nullptr;
template <>
constexpr const char* objectName<Scene> = "scene";
template <>
constexpr const char* objectName<Node> = "node";
template <>
constexpr const char* objectName<Part> = "part";
template <>
constexpr const char* objectName<Light> = "light";
template <>
constexpr const char* objectName<Material> = "material";
template <>
constexpr const char* objectName<Image> = "image";
template <>
constexpr const char* objectName<Clip> = "clip";
template <>
constexpr const char* objectName<SceneCamera> = "camera";
template <>
constexpr const char* objectName<Atlas> = "atlas";

} // namespace

template <typename Object>
QList<FieldChange> fieldChanges(const Object& a, const Object& b) {
    FieldWalker walker;
    walker.walkFields(objectName<Object>, a, b);
    return walker.changes;
}

template QList<FieldChange> fieldChanges(const Scene&, const Scene&);
template QList<FieldChange> fieldChanges(const Node&, const Node&);
template QList<FieldChange> fieldChanges(const Part&, const Part&);
template QList<FieldChange> fieldChanges(const Light&, const Light&);
template QList<FieldChange> fieldChanges(const Material&, const Material&);
template QList<FieldChange> fieldChanges(const Image&, const Image&);
template QList<FieldChange> fieldChanges(const Clip&, const Clip&);
template QList<FieldChange> fieldChanges(const SceneCamera&, const SceneCamera&);
template QList<FieldChange> fieldChanges(const Atlas&, const Atlas&);

QString valueText(const QCborValue& value) {
    QStringList items;
    for (const auto& item : value.toArray())
        items.append(valueText(item));
    for (const auto& [key, item] : value.toMap())
        items.append(valueText(key) + ": " + valueText(item));
    if (value.isArray() || value.isMap())
        return '(' + items.join(", ") + ')';
    if (value.isDouble())
        return shortText(value.toDouble(), 6);
    if (value.isString() || value.isByteArray())
        return (value.isString() ? value.toString() : QString::fromUtf8(value.toByteArray())).simplified();
    return value.toDiagnosticNotation();
}

} // namespace keyloom::diff
