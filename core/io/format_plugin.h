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
    FilesRead files;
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
    bool marksMainFile = false;     ///< It is a saved export, so its main file needs `ownFileMark` too.
};

/// Something of the scene that a written file does not have.
struct Loss {
    bool changesMotion = false;
    QString message;
    QList<NodeId> nodes;    ///< If given, the host adds how far off these, and all below them, were measured to be.
    bool isCaution = false; ///< It drops nothing, so the file may still replace the one that it came from.
    bool isOfImport = false; ///< The reader dropped it, before any writer saw the scene.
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
    /// For a format whose inputs are not the scene's: the scene with its clips put under controls, or the other way
    /// round. Its nodes, clips, parts and lights are what the file is held against; all else comes from
    /// the scene.
    std::optional<Scene> reference;
    /// For a format with no time: the control that unbound clips play on. The host then measures the reference too.
    QString clock;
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

    /// The scene as it is compared. All of `formatData` counts as content, so this takes out of the format's own
    /// what is book-keeping, a default, or in the model too. imageReference() lets it name an image.
    virtual Scene comparable(Scene scene) const { return scene; }
};

} // namespace keyloom

#define KEYLOOM_FORMAT_PLUGIN_IID "org.keyloom.FormatPlugin/2"
Q_DECLARE_INTERFACE(keyloom::FormatPlugin, KEYLOOM_FORMAT_PLUGIN_IID)
