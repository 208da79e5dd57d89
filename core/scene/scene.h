#pragma once

#include "core/base/diagnostic.h"
#include "core/scene/clip.h"
#include "core/scene/node_tree.h"
#include "core/scene/part.h"

#include <QMap>

namespace keyloom {

/// Where a scene was first imported from.
struct Source {
    QString format;               ///< The plugin's id.
    QString description;          ///< The kind of file, for people.
    QMap<QString, QString> facts; ///< Such as "units", "up_axis" and "exporter".
    bool operator==(const Source&) const = default;
};

/// Everything in a document. A copy shares all that it holds, so it is cheap and can be handed to another thread.
struct Scene {
    /// From the file's own axes and units, which the channels keep, to the world: right-handed, Y up, in metres.
    Mat4 toWorld{1};
    NodeTree nodes;
    QList<Part> parts; ///< In drawing order.
    QList<Light> lights;
    QList<Material> materials;
    QList<Image> images;
    QList<Clip> clips;
    Source source;
    FormatData formatData;

    /// Indices into `clips`, or -1.
    int findClip(const QString& name) const;
    int firstTimedClip() const;
    /// The part's material, or a plain one.
    Material materialOf(const Part& part) const { return materials.value(part.material); }

    bool operator==(const Scene&) const = default;
};

struct SceneCounts {
    qint64 nodes = 0;
    qint64 bones = 0;
    qint64 vertices = 0;
    qint64 triangles = 0;
    qint64 skinnedParts = 0;
    qint64 tracks = 0;
    qint64 keys = 0;
};

SceneCounts countContents(const Scene& scene);
qint64 countKeys(const Clip& clip);

/// Checks all that the rest of Keyloom relies on without checking again: references, array sizes, order and finite
/// numbers.
Status validate(const Scene& scene);

} // namespace keyloom
