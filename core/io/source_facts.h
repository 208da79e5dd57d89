#pragma once

#include "core/scene/scene.h"

/// What readers share in describing the file that a scene came from.
namespace keyloom {

/// The "importer" fact of a format that Keyloom reads itself.
QString ownImporter();

/// Adds the file's own metadata as facts named "metadata.KEY", each cut to one short line.
void addMetadata(Source& source, const QCborMap& metadata);

} // namespace keyloom
