#include "core/io/scene_bytes.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/io/cbor_integer.h"
#include "core/scene/fields.h"
#include "core/scene/sprites.h"

#include <QCborArray>

#include <bit>
#include <cstring>

namespace keyloom {
namespace {

static_assert(std::endian::native == std::endian::little, "Arrays are stored as they lie in memory");
static_assert(sizeof(Curve::Style) == 3 && sizeof(Curve::Handles) == 32 && sizeof(Influence) == 8 &&
                  sizeof(glm::vec3) == 12,
              "These sizes are part of the project format");

template <typename T>
concept Packed = std::same_as<T, Vec2> || std::same_as<T, Vec3> || std::same_as<T, Vec4> || std::same_as<T, Mat4>;

template <typename T>
concept Native = std::same_as<T, bool> || std::same_as<T, int> || std::same_as<T, double> ||
                 std::same_as<T, QString> || std::same_as<T, QByteArray> || std::same_as<T, QCborMap>;

class Writer {
public:
    QCborMap write(const Scene& scene) {
        QCborMap map = encode(scene).toMap();
        map.insert(QLatin1String("meshes"), m_meshes);
        return map;
    }

private:
    template <typename T>
    QCborValue encode(const T& value) {
        if constexpr (Native<T>) {
            return QCborValue(value);
        } else if constexpr (std::is_enum_v<T>) {
            return qint64(value);
        } else if constexpr (Packed<T>) {
            return QByteArray(reinterpret_cast<const char*>(&value), sizeof(T));
        } else {
            QCborMap map;
            auto field = [&](const char* name, const auto& member) {
                map.insert(QLatin1String(name), this->encode(member));
            };
            fields::visit(field, value);
            return map;
        }
    }

    template <typename T>
    QCborValue encode(const std::vector<T>& array) {
        return QByteArray(reinterpret_cast<const char*>(array.data()), qsizetype(array.size() * sizeof(T)));
    }

    template <typename T>
    QCborValue encode(const QList<T>& list) {
        QCborArray array;
        for (const T& item : list)
            array.append(encode(item));
        return array;
    }

    template <typename T>
    QCborValue encode(const std::optional<T>& optional) {
        return optional ? encode(*optional) : QCborValue(nullptr);
    }

    QCborValue encode(const NodeTree& nodes) { return encode(QList<Node>(nodes.begin(), nodes.end())); }
    QCborValue encode(const Shared<Skin>& skin) { return encode(*skin); }

    QCborValue encode(const Shared<Curve>& curve) {
        QCborMap map = encode(curve->toArrays()).toMap();
        map.insert(QLatin1String("rules"), encode(curve->rules()));
        return map;
    }

    /// A mesh that several parts share is stored once, and they hold its number.
    QCborValue encode(const Shared<Mesh>& mesh) {
        if (!m_meshNumbers.contains(mesh.get())) {
            m_meshNumbers.insert(mesh.get(), m_meshes.size());
            m_meshes.append(encode(*mesh));
        }
        return m_meshNumbers.value(mesh.get());
    }

    static QCborValue encode(const QMap<QString, QString>& texts) {
        QCborMap map;
        for (const auto& [name, text] : texts.asKeyValueRange())
            map.insert(name, text);
        return map;
    }

    QCborArray m_meshes;
    QHash<const Mesh*, qint64> m_meshNumbers;
};

class Reader {
public:
    Result<Scene> read(const QCborMap& map) {
        QList<Mesh> meshes;
        decode(map.value(QLatin1String("meshes")), meshes);
        for (Mesh& mesh : meshes)
            m_meshes.append(std::move(mesh));
        Scene scene;
        decode(map, scene);
        if (m_badField)
            return fail(Tr::tr("the stored scene is damaged, in the field '%1'").arg(m_badField));
        return scene;
    }

private:
    bool expect(bool holds) {
        if (!holds && !m_badField)
            m_badField = m_field;
        return holds;
    }

    template <typename T>
    void decode(const QCborValue& stored, T& value) {
        if constexpr (std::is_enum_v<T> || std::same_as<T, int>) {
            value = T(integerIn(stored));
            expect(stored.isInteger() && qint64(value) == integerIn(stored));
        } else if constexpr (Packed<T>) {
            const QByteArray bytes = stored.toByteArray();
            if (expect(bytes.size() == sizeof(T)))
                std::memcpy(static_cast<void*>(&value), bytes.constData(), sizeof(T));
        } else if constexpr (std::same_as<T, QCborMap>) {
            expect(stored.isMap());
            value = stored.toMap();
        } else if constexpr (Native<T>) {
            expect(std::same_as<T, bool> ? stored.isBool() : stored.type() == QCborValue(T()).type());
            value = stored.toVariant().value<T>();
        } else if (expect(stored.isMap())) {
            auto field = [&](const char* name, auto& member) {
                m_field = name;
                if (const QCborValue item = stored[QLatin1String(name)]; !item.isUndefined())
                    this->decode(item, member);
            };
            fields::visit(field, value);
        }
    }

    template <typename T>
    void decode(const QCborValue& stored, std::vector<T>& array) {
        const QByteArray bytes = stored.toByteArray();
        if (expect(stored.isByteArray() && bytes.size() % sizeof(T) == 0) && !bytes.isEmpty()) {
            array.resize(bytes.size() / sizeof(T));
            std::memcpy(static_cast<void*>(array.data()), bytes.constData(), bytes.size());
        }
    }

    template <typename T>
    void decode(const QCborValue& stored, QList<T>& list) {
        expect(stored.isArray());
        const QCborArray items = stored.toArray();
        for (const QCborValue& item : items)
            decode(item, list.emplace_back());
    }

    template <typename T>
    void decode(const QCborValue& stored, std::optional<T>& optional) {
        if (!stored.isNull())
            decode(stored, optional.emplace());
    }

    void decode(const QCborValue& stored, NodeTree& nodes) {
        QList<Node> list;
        decode(stored, list);
        for (const Node& node : std::as_const(list)) {
            const bool hasFreshId =
                node.id != NodeId::None && qint64(node.id) <= limits::nodes && !nodes.contains(node.id);
            if (expect(hasFreshId && (node.parent == NodeId::None || nodes.contains(node.parent))))
                nodes.add(node);
        }
    }

    void decode(const QCborValue& stored, Shared<Skin>& shared) {
        Skin skin;
        decode(stored, skin);
        if (!skin.isEmpty())
            shared = std::move(skin);
    }

    void decode(const QCborValue& stored, Shared<Curve>& curve) {
        Curve::Arrays arrays;
        CurveRules rules;
        decode(stored, arrays);
        decode(stored[QLatin1String("rules")], rules);
        curve = Curve(std::move(arrays), rules);
    }

    void decode(const QCborValue& stored, Shared<Mesh>& mesh) {
        const qint64 number = integerIn(stored, -1);
        if (expect(number >= 0 && number < m_meshes.size()))
            mesh = m_meshes.at(number);
    }

    void decode(const QCborValue& stored, QMap<QString, QString>& texts) {
        expect(stored.isMap());
        const QCborMap map = stored.toMap();
        for (const auto& [name, text] : map)
            texts.insert(name.toString(), text.toString());
    }

    QList<Shared<Mesh>> m_meshes;
    const char* m_field = "meshes";
    const char* m_badField = nullptr;
};

} // namespace

QCborMap sceneToCbor(const Scene& scene) {
    return Writer().write(scene);
}

Result<Scene> sceneFromCbor(const QCborMap& map) {
    Result<Scene> scene = Reader().read(map);
    if (scene && holdsPlainSprites(map) && validate(*scene))
        adoptHideOnlyKeys(*scene);
    return scene;
}

bool holdsPlainSprites(const QCborMap& map) {
    const QCborArray nodes = map.value(QLatin1String("nodes")).toArray();
    for (const QCborValue& node : nodes) {
        if (const QCborValue sprite = node[QLatin1String("sprite")]; sprite.isMap())
            return !sprite.toMap().contains(QLatin1String("swaps"));
    }
    return false;
}

} // namespace keyloom
