#pragma once

#include "core/document/document.h"

namespace keyloom {

/// What the user was looking at, by names, so that it can be found again in a fresh reading of the file.
struct ViewPlace {
    QString clip;
    Moment moment;
    QList<QStringList> nodePaths;
};

ViewPlace placeIn(const Document& document);
void returnTo(const ViewPlace& place, Document& document);

} // namespace keyloom
