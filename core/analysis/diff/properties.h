#pragma once

#include "core/scene/scene.h"

/// What differs between two things that were found in the same place, as a phrase; empty if nothing does.
namespace keyloom::diff {

/// What a plugin kept as text of its own. Anything else in its data is book-keeping.
QStringList directivesIn(const QCborValue& data);

/// Leaving aside where the lights are and aim. Some properties mean the same only within one format.
QString lightDifference(const Light& a, const Light& b, bool isSameFormat);
/// `showsAlpha` is whether either material could be translucent.
QString stateDifference(const Part& a, const Part& b, bool showsAlpha);
QString manipulatorDifference(const Manipulator& a, const Manipulator& b);
/// Leaving aside the images.
QString materialDifference(const Material& a, const Material& b);
/// By their pixels, or by their paths where either is missing. Null for no image.
QString imageDifference(const Image* a, const Image* b);
/// Of levels of detail, and of what a reader stored under "settings".
QString settingsDifference(const Scene& a, const Scene& b);

} // namespace keyloom::diff
