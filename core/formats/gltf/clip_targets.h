#pragma once

#include "core/formats/gltf/writing.h"

namespace keyloom::gltf {

/// What one sampler of a clip drives: a property of one object.
struct Target {
    TrackId first;
    int width = 3;
    QString name; ///< The last step of its path.
    std::vector<const Curve*> curves;
    /// The `target` of each channel that uses the sampler.
    QList<QCborMap> places;
    QCborMap kept;     ///< Of its channel and sampler in the source.
    double factor = 1; ///< The channels' values over the file's.
    /// For a number of a camera that follows from its keyed ones.
    double (*derive)(const SceneCamera& posed) = nullptr;

    bool isOf(Property property) const { return propertyOf(first.channel) == property; }
};

/// Those of nodes come first.
std::vector<Target> findTargets(const Clip& clip, const Writing& writing);

} // namespace keyloom::gltf
