#pragma once

#include "core/motion/landmarks.h"

namespace keyloom {

struct ReduceSettings {
    double tolerance = 0.001; ///< Metres.
    /// Quaternion tracks become Euler curves. Otherwise a spherical one becomes four curves with keys of their own.
    bool makesEuler = true;
};

struct Reduction {
    Scene scene;
    qint64 keysBefore = 0; ///< In the whole clip.
    qint64 keysAfter = 0;
    Shift shift; ///< Measured from the poses afterwards; never above the tolerance.
    /// The same distance halfway between frames. It can pass the tolerance, where fast motion ran straight from key
    /// to key.
    double betweenFrames = 0;
    int convertedNodes = 0; ///< Whose rotation changed its form, in every clip.
};

/// Replaces keys with fewer Bezier keys, so that on no frame and no key is a joint or a vertex further than the
/// tolerance from where it was. A curve stays as it is if it is locked or muted, or if the fit would not be
/// smaller. Curves that step, or that move nothing, lose only the keys that repeat a value.
Result<Reduction> reduceKeys(const Scene& scene, const Scope& scope, const ReduceSettings& settings,
                             const Progress& progress = {});

/// What was saved and how far anything moved, for people.
QString reductionText(const Reduction& reduction, int clip);

} // namespace keyloom
