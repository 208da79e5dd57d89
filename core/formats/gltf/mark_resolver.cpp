// From the marks of gltf_words.h back to indices.
#include "core/formats/gltf/extensions.h"
#include "core/formats/gltf/writing.h"

namespace keyloom::gltf {
namespace {

QStringList sortedNames(const QSet<QString>& names) {
    QStringList list = names.values();
    list.sort();
    return list;
}

class MarkResolver {
public:
    explicit MarkResolver(Writing& writing) : m_writing(writing), m_output(writing.output) {}

    void run(QCborMap& root) {
        const bool keepsOrder = hasOwnOrder(objectAt(root, u"$order"));
        root = resolved(root, {}).value_or(root).toMap();
        // Resolving an item can add others, to any list.
        std::map<QString, std::size_t> done;
        for (bool isBusy = true; std::exchange(isBusy, false);) {
            for (auto& [list, items] : m_output.lists()) {
                for (std::size_t& next = done[list]; next < items.size(); ++next, isBusy = true) {
                    const QCborMap item = list == "textures" ? withPlainSource(items[next]) : items[next];
                    const QCborMap plain = resolved(item, {}).value_or(item).toMap();
                    items[next] = plain;
                }
            }
        }
        listExtensions(root);
        report(keepsOrder);
    }

private:
    /// Whether the source's nodes and materials all have the indices that they had.
    bool hasOwnOrder(const QCborMap& order) const {
        for (const QStringView list : {u"nodes", u"materials"}) {
            const QCborArray items = arrayAt(order, list);
            for (qsizetype index = 0; index < items.size(); ++index) {
                if (indexOf(referencedObject(items[index])) != index)
                    return false;
            }
        }
        return !order.isEmpty();
    }

    int indexOf(ObjectId id) const {
        const Scene& scene = m_writing.scene;
        if (isNode(id))
            return scene.nodes.contains(id) ? m_writing.indexOf(id) : -1;
        if (kindOf(id) == ObjectKind::Clip)
            return int(m_writing.report.clips.indexOf(
                int(std::ranges::find(scene.clips, id, &Clip::id) - scene.clips.begin())));
        const auto found = m_writing.indices.lower_bound(id);
        return found != m_writing.indices.end() && found->first == id ? found->second : -1;
    }

    /// A PNG or JPEG as the texture's source. With none, its extensions are all that it has.
    QCborMap withPlainSource(QCborMap texture) {
        const int image = m_writing.images.find(memberAt(texture, u"source/$image"));
        if (has(texture, u"source") && m_writing.images.isKtx2(image)) {
            const QCborValue source = take(texture, u"source");
            put(texture, u"extensions/KHR_texture_basisu/source", source);
        } else if (has(texture, u"source") && image >= 0) {
            const int index = m_writing.images.plain(image);
            put(texture, u"source", index < 0 ? m_writing.images.standIn() : index);
        }
        if (!has(texture, u"source") && has(texture, u"extensions/KHR_texture_basisu"))
            m_required.insert("KHR_texture_basisu");
        return texture;
    }

    /// What is gone gets a blank stand-in, since to leave a member out could shift indices within the extension.
    QCborValue resolvedObject(ObjectId id, const QString& list, const QString& extension) {
        if (const int index = indexOf(id); index >= 0)
            return index;
        m_dangling.insert(extension);
        return list == "animations" ? QCborValue() : m_output.share(list, {{"name", "Deleted"}});
    }

    QCborValue resolvedHeld(const QCborMap& held, const QString& extension) {
        const QString list = memberAt(held, u"list").toString();
        const auto unused = m_writing.unusedIndices.find({list, memberAt(held, u"index").toInteger(-1)});
        const int node = indexOf(referencedObject(memberAt(held, u"node")));
        const QCborValue index = unused != m_writing.unusedIndices.end() ? QCborValue(unused->second)
                                 : node >= 0 && node < int(m_writing.nodes.size())
                                     ? memberAt(m_writing.nodes[node].json, nodeMemberFor(list))
                                     : QCborValue();
        if (index.isUndefined())
            m_dangling.insert(extension);
        return index;
    }

    QCborValue resolvedImage(const QCborValue& key, const QString& extension) {
        const int image = m_writing.images.find(key);
        if (image < 0)
            m_dangling.insert(extension);
        const int index = image < 0 ? -1 : m_writing.images.asItIs(image);
        return index < 0 ? m_writing.images.standIn() : index;
    }

    /// Nothing for an object that is no mark.
    std::optional<QCborValue> resolvedMark(const QCborMap& object, const Place& place) {
        const QString key = object.size() == 1 ? object.cbegin().key().toString() : QString();
        if (!key.startsWith('$'))
            return std::nullopt;
        const QCborValue content = object.cbegin().value();
        if (key == marks::texture || key == marks::sampler)
            return m_output.share(key == marks::texture ? "textures" : "samplers", content.toMap());
        if (key == marks::image)
            return resolvedImage(content, place.extension);
        if (key == marks::held)
            return resolvedHeld(content.toMap(), place.extension);
        if (key == marks::accessor || key == marks::view) {
            const QByteArray whole = object.toCborValue().toCbor();
            if (!m_data.contains(whole))
                m_data.insert(
                    whole, key == marks::accessor
                               ? m_output.add("accessors", m_output.storeKept(content.toMap()))
                               : m_output.add("bufferViews",
                                              m_output.storeView(memberAt(content.toMap(), u"$data").toByteArray(),
                                                                 content.toMap())));
            return m_data.value(whole);
        }
        if (key != marks::pointer)
            return std::nullopt;
        const QString start = content[0].toString();
        const QCborValue index = resolved(content[1], {{}, place.extension, {}, start.section('/', -2, -2), true})
                                     .value_or(QCborValue());
        return index.isInteger() ? start + QString::number(index.toInteger()) + content[2].toString()
                                 : QCborValue();
    }

    std::optional<QCborValue> resolvedMembers(const QCborMap& object, const Place& place) {
        QCborMap plain;
        bool isChanged = false;
        for (const auto& [name, member] : object) {
            const QString key = name.toString();
            if (place.key == "extensions")
                m_used.insert(key);
            const bool isOwn = key.startsWith('$') && !key.startsWith("$$");
            const Place inner = place.key == "extensions" ? Place{place.owner, key}
                                                          : Place{place.owner, place.extension, place.key, key};
            const std::optional<QCborValue> now =
                isOwn ? QCborValue() : (key == "extras" ? std::nullopt : resolved(member, inner));
            isChanged = isChanged || now || key.startsWith('$');
            if (!now || !now->isUndefined())
                plain.insert(key.startsWith('$') ? key.sliced(1) : key, now.value_or(member));
        }
        return isChanged ? std::optional<QCborValue>(plain) : std::nullopt;
    }

    /// Nothing where the value stays as it is, and an undefined value where it must go.
    std::optional<QCborValue> resolved(const QCborValue& value, const Place& place) {
        const bool isIndex = value.isTag() || (value.isInteger() && value.toInteger() >= 0);
        if (isIndex && !place.extension.isEmpty() && !isVouchedFor(place.extension))
            m_doubted.insert(place.extension);
        if (value.isTag()) {
            const QString list = listNamedAt({"nodes", place.extension, place.parent, place.key, place.isInArray});
            return resolvedObject(referencedObject(value),
                                  list == "materials" || list == "animations" ? list : "nodes", place.extension);
        }
        if (value.isMap()) {
            std::optional<QCborValue> index = resolvedMark(value.toMap(), place);
            return index ? index : resolvedMembers(value.toMap(), place);
        }
        if (!value.isArray())
            return std::nullopt;
        QCborArray plain;
        bool isChanged = false;
        for (const QCborArray items = value.toArray(); const auto& item : items) {
            const std::optional<QCborValue> now =
                resolved(item, {place.owner, place.extension, place.parent, place.key, true});
            isChanged = isChanged || now;
            if (!now || !now->isUndefined())
                plain.append(now.value_or(item));
        }
        return isChanged ? std::optional<QCborValue>(plain) : std::nullopt;
    }

    /// An extension that the source only listed may still mean something to others.
    void listExtensions(QCborMap& root) {
        const bool mayBeQuantised = std::ranges::any_of(
            m_writing.unusedIndices, [](const auto& entry) { return entry.first.first == "meshes"; });
        for (const QCborArray listed = arrayAt(root, u"extensionsUsed"); const auto& name : listed) {
            if (name.isString() && (!isImplemented(name.toString()) ||
                                    (mayBeQuantised && name == QCborValue("KHR_mesh_quantization"))))
                m_used.insert(name.toString());
        }
        if (!m_output.lists()["lights"].empty())
            m_used.insert("KHR_lights_punctual");
        for (const QCborArray listed = arrayAt(root, u"extensionsRequired"); const auto& name : listed)
            m_required.insert(name.toString());
        m_required.insert("EXT_meshopt_compression");
        putAny(root, u"extensionsUsed", QCborArray::fromStringList(sortedNames(m_used)));
        putAny(root, u"extensionsRequired", QCborArray::fromStringList(sortedNames(m_required & m_used)));
    }

    void report(bool keepsOrder) {
        Export& report = m_writing.report;
        if (m_dangling.remove(QString()))
            m_dangling.insert("glTF");
        if (!m_dangling.isEmpty())
            report.losses.append(
                {false,
                 Tr::tr(
                     "the data of %1 names something that was deleted; it now names a blank stand-in, or nothing")
                     .arg(quotedList(sortedNames(m_dangling)))});
        for (const QString& name : keepsOrder ? QSet<QString>() : m_used) {
            if (followsMaterialOrder(name))
                m_doubted.insert(name);
        }
        if (m_doubted.isEmpty())
            return;
        const QString names = quotedList(sortedNames(m_doubted));
        if (keepsOrder)
            report.notes.append(
                Tr::tr("Keyloom does not know the extensions %1. Nodes, materials and textures keep their indices, "
                       "but it cannot vouch for an index of anything else in them")
                    .arg(names));
        else
            report.losses.append({false, Tr::tr("nodes or materials have other indices now, and Keyloom cannot "
                                                "vouch for those within the extensions %1")
                                             .arg(names)});
    }

    Writing& m_writing;
    Output& m_output;
    QHash<QByteArray, int> m_data; ///< Accessors and buffer views, by their marks.
    QSet<QString> m_used;
    QSet<QString> m_required;
    QSet<QString> m_dangling;
    QSet<QString> m_doubted;
};

/// A skin that lost a joint says nothing any more.
bool hasAllJoints(const QCborMap& skin, const Scene& scene) {
    const QCborArray joints = arrayAt(skin, u"joints");
    return std::all_of(joints.begin(), joints.end(), [&](const auto& joint) {
        return isNode(referencedObject(joint)) && scene.nodes.contains(referencedObject(joint));
    });
}

void offerImagesAndTextures(Writing& writing, const QCborMap& lists) {
    for (const QCborArray images = arrayAt(lists, u"images"); const auto& mark : images) {
        if (const int image = writing.images.find(memberAt(mark.toMap(), marks::image)); image >= 0)
            writing.images.asItIs(image);
    }
    for (const QCborArray textures = arrayAt(lists, u"textures"); const auto& mark : textures)
        writing.output.offer("textures", objectAt(mark.toMap(), marks::texture));
    for (const QCborArray samplers = arrayAt(lists, u"samplers"); const auto& mark : samplers)
        writing.output.offer("samplers", objectAt(mark.toMap(), marks::sampler));
}

} // namespace

void writeNumbered(Writing& writing) {
    const QCborMap root = keptIn(writing.scene.formatData);
    Output& output = writing.output;
    const auto indexIn = [](const QCborValue& key) { return std::clamp(key.toString().toInt(), 0, 10'000'000); };
    for (const QCborMap views = objectAt(root, u"$unused/bufferViews"); const auto& [key, mark] : views) {
        const QCborMap view = objectAt(mark.toMap(), marks::view);
        output.pin("bufferViews", indexIn(key), output.storeView(memberAt(view, u"$data").toByteArray(), view));
    }
    for (const QCborMap accessors = objectAt(root, u"$unused/accessors"); const auto& [key, mark] : accessors)
        output.pin("accessors", indexIn(key), output.storeKept(objectAt(mark.toMap(), marks::accessor)));
    offerImagesAndTextures(writing, objectAt(root, u"$order"));
    // Images with no names are known by their order.
    const Scene& scene = writing.scene;
    const QByteArray named = scene.images.isEmpty() ? QByteArray() : root.toCborValue().toCbor();
    for (int image = 0; image < scene.images.size(); ++image) {
        const QByteArray key = memberAt(keptIn(scene.images[image].formatData), imageKey).toString().toLatin1();
        const auto hasIt = [&](const Material& material) { return hasInSlot(material, image); };
        if (!key.isEmpty() && (named.contains(key) || std::ranges::any_of(scene.materials, hasIt)))
            writing.images.asItIs(image);
    }
}

void writeUnused(Writing& writing) {
    const QCborMap root = keptIn(writing.scene.formatData);
    QCborMap unused = objectAt(root, u"$unused");
    for (const QString list : {"meshes", "skins", "cameras", "lights"}) {
        for (const QCborMap items = objectAt(unused, list); const auto& [key, item] : items) {
            if (list != "skins" || hasAllJoints(item.toMap(), writing.scene))
                writing.unusedIndices[{list, key.toString().toInt()}] = writing.output.add(list, item.toMap());
        }
    }
    if (has(root, u"$order"))
        take(unused, u"textures");
    offerImagesAndTextures(writing, unused);
}

void resolveMarks(Writing& writing, QCborMap& root) {
    writing.output.settlePins();
    MarkResolver(writing).run(root);
}

} // namespace keyloom::gltf
