#pragma once

#include "core/scene/object_id.h"

#include <QCborMap>
#include <QCborValue>

namespace keyloom {

/// What a format has and the model lacks, under its plugin's id. It travels with the scene, to be written back.
using FormatData = QCborMap;

/// In format data, these stand for one of the scene's images or objects, and stay right through every edit. A
/// reference to what was deleted becomes -1 or None. A comparison takes an image by its pixels.
inline constexpr QCborTag imageReferenceTag{0x4b4c49};
inline QCborValue imageReference(int image) {
    return {imageReferenceTag, image};
}
/// -1 for any other value.
inline int referencedImage(const QCborValue& value) {
    return value.tag() == imageReferenceTag ? int(value.taggedValue().toInteger(-1)) : -1;
}

inline constexpr QCborTag objectReferenceTag{0x4b4c4f};
inline QCborValue objectReference(ObjectId id) {
    return {objectReferenceTag, qint64(id)};
}
/// None for any other value.
inline ObjectId referencedObject(const QCborValue& value) {
    return ObjectId(value.tag() == objectReferenceTag ? value.taggedValue().toInteger() : 0);
}

} // namespace keyloom
