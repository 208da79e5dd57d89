#pragma once

#include <QString>

/// What Keyloom knows of each extension.
namespace keyloom::gltf {

/// The model holds what it adds, or it only packs the data. A file lists it only where it is used.
bool isImplemented(const QString& extension);
/// All its references are known, so a file may require it.
bool isVouchedFor(const QString& extension);
/// It has an entry for each material, in their order.
bool followsMaterialOrder(const QString& extension);

/// Where a whole number stands in an object's JSON.
struct Place {
    QString owner;     ///< The list of the object.
    QString extension; ///< The innermost; empty in the object's own members.
    QString parent;    ///< The key above `key`.
    QString key;
    bool isInArray = false;
};

/// The top-level list that the number is an index into; empty if none. In an unknown extension, the key's name
/// decides.
QString listNamedAt(const Place& place);

} // namespace keyloom::gltf
