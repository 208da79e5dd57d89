#pragma once

#include <QCborMap>
#include <QCborValue>

namespace keyloom {

/// What a format has and the model lacks, under its plugin's id. It travels with the scene, to be written back.
using FormatData = QCborMap;

/// In the FormatData of a scene that is being compared, stands for one of its images, which then goes by its
/// pixels.
inline constexpr QCborTag imageReferenceTag{0x4b4c49};
inline QCborValue imageReference(int image) {
    return {imageReferenceTag, image};
}
/// -1 for any other value.
inline int referencedImage(const QCborValue& value) {
    return value.tag() == imageReferenceTag ? int(value.taggedValue().toInteger(-1)) : -1;
}

} // namespace keyloom
