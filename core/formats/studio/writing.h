#pragma once

#include "core/io/format_plugin.h"

#include <QCborArray>
#include <QHash>
#include <QSet>

namespace keyloom::studio {

/// What the steps of writing one project share.
struct Writing {
    const Scene& scene; ///< As flattened() makes it.
    Export& report;
    QHash<NodeId, QString> nodeGuids;
    QHash<NodeId, QString> spriteGuids; ///< The node's own, unless its sprite had to become a child of it.
    QSet<QString> usedGuids;
    int unnamed = 0;

    /// `own` unless it is empty or taken; else one made from `seed`, so that the next export gives the same.
    QString guid(const QString& own, const QString& seed);
    /// The start of a node or an asset.
    QCborMap entry(const QString& name, const QString& guid, const char* type);
};

QCborMap pairJson(const Vec2& pair, const char* first = "x", const char* second = "y");
/// Adds what the file had that Studio does not know.
QCborMap withUnknown(QCborMap object, const QCborMap& unknown);

/// For a clip as onWholeFrames() makes it.
QCborMap clipJson(const Clip& clip, bool writesTintObjects, Writing& writing);

} // namespace keyloom::studio
