#pragma once

#include "core/formats/gltf/asset.h"
#include "core/formats/gltf/extensions.h"
#include "core/formats/gltf/gltf_words.h"

namespace keyloom::gltf {

/// The file's nodes keep their order in their ids, as do its materials and animations.
inline ObjectId idOfItem(ObjectKind kind, int index) {
    return objectId(kind, std::uint32_t(index + 1));
}

/// Turns a file's JSON into format data, with the marks of gltf_words.h in place of its indices.
class Keeper {
public:
    explicit Keeper(Asset& asset) : m_asset(asset) {}

    using Keys = std::initializer_list<std::string_view>;
    /// An item of the list `owner`, without the members or extensions of these names.
    QCborMap kept(const Json& object, const QString& owner, Keys without = {});
    /// What stands for an item of a list.
    QCborValue mark(const QString& list, int index);
    /// What an accessor says besides where its data lies, and without `withType`, what that data is.
    QCborMap headerOf(const Json& reference, bool withType = false);

    /// Whether mark() was asked for it.
    bool isMarked(const QString& list, int index) const { return m_marks.contains({list, index}); }
    /// The first node that has this mesh, skin, camera or light, or -1.
    int holderOf(const QString& list, int index);
    /// Whether something that was kept may rely on the file's own numbering.
    bool needsOrder() const { return m_needsOrder; }

    QStringList imageKeys; ///< By the file's index.

private:
    QCborValue keptValue(const Json& value, const Place& place, int depth);
    QCborMap keptMembers(const Json& object, const Place& place, int depth, Keys without = {});
    QCborValue keptInteger(const Json& value, const Place& place);
    QCborValue keptString(const QString& text);
    QCborValue verbatim(const Json& value, int depth);
    QCborValue newMark(const QString& list, int index);
    bool isTooDeep(const Json& value, int depth);

    Asset& m_asset;
    std::map<std::pair<QString, int>, QCborValue> m_marks;
    std::map<QString, QHash<int, int>> m_holders;
    bool m_needsOrder = false;
};

} // namespace keyloom::gltf
