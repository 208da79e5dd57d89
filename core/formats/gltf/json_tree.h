#pragma once

#include <QCborArray>
#include <QCborMap>

/// JSON as CBOR, which keeps the order of members and tells 1 from 1.0. A path is keys with '/' between them.
namespace keyloom::gltf {

/// Undefined where there is nothing.
QCborValue memberAt(const QCborMap& object, QStringView path);
inline QCborMap objectAt(const QCborMap& object, QStringView path) {
    return memberAt(object, path).toMap();
}
inline QCborArray arrayAt(const QCborMap& object, QStringView path) {
    return memberAt(object, path).toArray();
}
inline bool has(const QCborMap& object, QStringView path) {
    return !memberAt(object, path).isUndefined();
}

/// Makes the objects on the way.
void put(QCborMap& object, QStringView path, const QCborValue& value);
/// The same, but an empty text, array or object is left out.
void putAny(QCborMap& object, QStringView path, const QCborValue& value);
/// Removes a member, and the objects on the way that this leaves empty.
QCborValue take(QCborMap& object, QStringView path);

QByteArray jsonText(const QCborValue& value, bool isIndented);

} // namespace keyloom::gltf
