#pragma once

#include "core/base/progress.h"
#include "core/io/files.h"
#include "core/io/options.h"
#include "core/io/warnings.h"
#include "core/scene/problem.h"

#include <QtPlugin>

#include <functional>

namespace keyloom {

/// A scene as it was read, with all that the reader had to say.
struct Import {
    Scene scene;
    Diagnostics diagnostics;
    QString format; ///< The id of the plugin that read it.
};

struct ReadRequest {
    QString path;
    Options options; ///< Already checked against the plugin's declaration.
    Progress progress;
    /// Reads another file through whichever plugin knows it.
    std::function<Result<Import>(const QString& path)> readCompanion;
};

struct WriteRequest {
    QString path; ///< Of the main file; companions take its stem.
    Options options;
    int clip = -1;            ///< The time clip that the user chose, or -1 if none was chosen.
    double tolerance = 0.001; ///< Metres.
    Progress progress;
    bool isToleranceChosen = false; ///< By the user, who thereby allows exact keys to be thinned too.
};

/// Something of the scene that a written file does not have.
struct Loss {
    bool changesMotion = false;
    QString message;
    QList<NodeId> nodes; ///< If given, the host adds how far off these, and all below them, were measured to be.
};

/// A count that tells what an export costs in its format.
struct Figure {
    QString key; ///< For programs.
    QString label;
    qint64 count = 0;
};

/// What a writer made. It touches no file: the host verifies these bytes, and then saves them.
struct Export {
    QList<OutputFile> files; ///< The main file first.
    QList<Loss> losses;
    QStringList notes; ///< How it was written, where that is worth knowing but loses nothing.
    QList<Figure> figures;

    // How the host can find the scene again in what it reads back.
    QList<int> clips;                ///< The scene's time clips that were written, in the file's order.
    QMap<NodeId, QString> nodeNames; ///< Each node's unique name in the file, if the format has names.
    /// For a format with no time: the scene with its clips put under controls, which is then what the file is held
    /// against.
    std::optional<Scene> reference;
    int sceneFiles = 1; ///< How many of the files, from the first, make up the scene together.
    bool writesMeshes = true;
    Options readBackOptions;
};

/// A file format. Its description stands in the plugin's JSON metadata (docs/plugins.md). Each function may be
/// called from any thread, several times at once.
class FormatPlugin {
public:
    virtual ~FormatPlugin() = default;

    virtual Result<Scene> read(const ReadRequest& /*request*/, Warnings& /*warnings*/) const {
        return fail(Tr::tr("this format cannot be read"));
    }
    virtual Result<Export> write(const Scene& /*scene*/, const WriteRequest& /*request*/) const {
        return fail(Tr::tr("this format cannot be written"));
    }
    /// Mistakes that matter in this format, in a scene that was read from it or is meant for it.
    virtual QList<Problem> check(const Scene& /*scene*/) const { return {}; }
};

} // namespace keyloom

#define KEYLOOM_FORMAT_PLUGIN_IID "org.keyloom.FormatPlugin/1"
Q_DECLARE_INTERFACE(keyloom::FormatPlugin, KEYLOOM_FORMAT_PLUGIN_IID)
