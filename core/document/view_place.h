#pragma once

#include "core/document/document.h"

namespace keyloom {

/// What the user was looking at, so that it can be found again, by names, in a fresh reading of the file.
struct ViewPlace {
    QString clip;
    Moment moment;
    NodeTree nodes;
    QList<NodeId> selection;
};

ViewPlace placeIn(const Document& document);
void returnTo(const ViewPlace& place, Document& document);

} // namespace keyloom
