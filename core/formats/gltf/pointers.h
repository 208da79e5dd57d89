#pragma once

#include "core/formats/gltf/gltf_words.h"
#include "core/scene/properties.h"

/// Where the numbers of materials, lights and cameras stand in their JSON, which is also how KHR_animation_pointer
/// names them.
namespace keyloom::gltf {

struct Pointer {
    QString path; ///< Within the object.
    Channel first{};
    int width = 1;
    double fallback = 0; ///< Where the JSON has none.
    Range limits{-infinity, infinity};
    double factor = 1; ///< The channel's value over the file's.

    Channel channel(int component) const { return Channel(int(first) + component); }
};

/// Also those that the object lacks, such as the transform of a texture that it does not have.
QList<Pointer> pointersOf(const Material& material);
QList<Pointer> pointersOf(const Light& light);
QList<Pointer> pointersOf(const SceneCamera& camera);

/// By mapSlots, where the material's JSON has each texture.
std::array<QString, mapSlots.size()> texturePathsOf(const QCborMap& material);

/// Makes any other number or vector of a material keyable, as custom properties.
Pointer addCustomPointer(Material& material, const QString& path, int width);

template <typename Object>
void readNumbers(const QCborMap& json, Object& object) {
    for (const Pointer& pointer : pointersOf(object)) {
        const QCborValue value = memberAt(json, pointer.path);
        const QCborArray numbers = value.isArray() ? value.toArray() : QCborArray{value};
        for (int part = 0; part < pointer.width && hasChannel(object, pointer.first); ++part)
            setRestValue(object, pointer.channel(part),
                         pointer.factor * (numbers.size() == pointer.width
                                               ? numbers[part].toDouble(pointer.fallback)
                                               : pointer.fallback));
    }
}

/// A default is written only where the JSON has that member already, or `isNeeded` says so.
template <typename Object, typename Test>
void writeNumbers(const Object& object, QCborMap& json, Test isNeeded) {
    for (const Pointer& pointer : pointersOf(object)) {
        QCborArray numbers;
        bool isWanted = has(json, pointer.path) || isNeeded(pointer);
        for (int part = 0; part < pointer.width; ++part) {
            const double value = restValue(object, pointer.channel(part)) / pointer.factor;
            isWanted = isWanted || value != pointer.fallback;
            numbers.append(std::clamp(value, pointer.limits.first, pointer.limits.last));
        }
        if (isWanted && hasChannel(object, pointer.first))
            put(json, pointer.path, pointer.width == 1 ? QCborValue(numbers.first()) : numbers);
    }
}

/// Takes out of the JSON what the object holds.
template <typename Object>
void takeNumbers(const Object& object, QCborMap& json) {
    for (const Pointer& pointer : pointersOf(object)) {
        if (hasChannel(object, pointer.first))
            take(json, pointer.path);
    }
}

} // namespace keyloom::gltf
