#pragma once

#include "core/io/options.h"
#include "core/scene/renumber.h"

/// How a scene remembers the files that it was put together from.
namespace keyloom {

/// A scene as it was just read.
struct SourceFile {
    Scene scene;
    QString path;
    Options options;
    QByteArray hash = hashOf(path);

    /// Of the file's bytes; empty if it cannot be read.
    static QByteArray hashOf(const QString& path);
};

/// For people, with the file that it is of.
QString importLossText(const ImportLoss& loss);

/// What an ImportRecord's baseline holds.
struct Baseline {
    Scene scene; ///< With the file's own ids, and no image bytes.
    NodeMap ids; ///< From those to the project's, also for nodes that the user has since deleted.
};

ImportRecord recordOf(const SourceFile& file, NodeId holder, const NodeMap& ids);
Result<Baseline> baselineOf(const ImportRecord& record);

/// For a scene that began as `file`. A file that only puts others together needs none: they have their own.
bool lacksRecordOf(const Scene& scene, const SourceFile& file);
/// The scene with that record, if it lacks it.
Scene rememberingSource(Scene scene, const SourceFile& file);
/// Adds a file below a new node of its name, in the scene's units and axes, and records it. Returns that node.
/// `placement` is in the world.
NodeId attach(Scene& scene, const SourceFile& file, const Mat4& placement = Mat4(1));
/// What was attached, with the edits since, as a scene of its own again: in its file's space, with its file's ids
/// and format data.
Result<Scene> detached(const Scene& scene, const ImportRecord& record);
/// From the project's ids to those that detached() gives.
NodeMap idsWhenDetached(const Scene& scene, const ImportRecord& record, const Baseline& baseline);

} // namespace keyloom
