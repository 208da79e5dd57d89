#pragma once

#include "core/diff/comparison.h"
#include "core/io/format_registry.h"

namespace keyloom {

struct CompareSettings {
    /// As typed: in metres, or in pixels for a 2D scene. Absent for 1 mm, or a tenth of a pixel.
    std::optional<double> tolerance;
    QStringList bindings; ///< As addBinding() reads them; they apply to the side that has time.
    bool isMotionOnly = false;
    Options readOptions; ///< Each file takes those that its format knows.
};

/// One of the two things compared.
struct CompareSide {
    QString name;    ///< For people.
    Scene scene;     ///< As FormatRegistry::comparable() makes it.
    QString path;    ///< Of the file that the scene's line numbers refer to; empty if there is none.
    QByteArray text; ///< That file's bytes, where it is not on disk.
    Diagnostics diagnostics;
    FilesRead files;
};

/// Two scenes, ready to be compared again with other settings.
struct ComparePair {
    CompareSide a;
    CompareSide b;
    CompareOptions options; ///< What is known of how they answer to each other.
};

/// The null device, which git gives for a file that is added or deleted, is an empty scene.
Result<CompareSide> openSide(const FormatRegistry& formats, const QString& path, const Options& readOptions = {},
                             const Progress& progress = {});
Result<ComparePair> openPair(const FormatRegistry& formats, const QString& pathA, const QString& pathB,
                             const Options& readOptions = {}, const Progress& progress = {});
Result<Comparison> comparePair(const ComparePair& pair, const CompareSettings& settings,
                               const Progress& progress = {});

} // namespace keyloom
