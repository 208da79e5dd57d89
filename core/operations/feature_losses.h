#pragma once

#include "core/io/format_info.h"
#include "core/io/format_plugin.h"

namespace keyloom {

/// What the scene uses that the format does not declare it holds. `writtenClips` are the time clips that were
/// written; leaving out the others is no loss of motion if the user chose the clip.
QList<Loss> featureLosses(const Scene& scene, const FormatInfo& format, const QList<int>& writtenClips,
                          bool clipWasChosen);

} // namespace keyloom
