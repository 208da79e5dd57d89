#pragma once

#include "core/io/format_registry.h"

namespace keyloom {

/// What the scene uses that the format does not declare it holds. `writtenClips` are the time clips that were
/// written; leaving out the others is no loss of motion if the user chose the clip.
QList<Loss> featureLosses(const Scene& scene, const FormatInfo& format, const QList<int>& writtenClips,
                          bool clipWasChosen);

/// The scene without what featureLosses() reports, which the read-back then need not find missing a second time.
Scene withHeldFeaturesOnly(Scene scene, const FormatInfo& format);

/// The id of the format to propose for an export: the one that the scene came from, or else the one that loses
/// least. Of equals it is glTF, which is an open standard.
QString fittingFormat(const FormatRegistry& formats, const Scene& scene);

/// Without the tracks of cameras, lights, materials and custom properties, unless the format holds them.
Scene withHeldTracksOnly(Scene scene, const FormatInfo& format);

/// Those of featureLosses() that a skin or morph target suffers in a format that holds only the plain kind. They
/// stay in the scene that the export is held against, so that each is measured.
QList<Loss> deformerLosses(const Scene& scene, const FormatInfo& format);

} // namespace keyloom
