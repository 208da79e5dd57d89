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
    Shift shift; ///< Measured from the poses afterwards, between frames too; never above the tolerance.
    /// The same distance, with those of the other reduced clips that can move a part at the same time added to it.
    double withControls = 0;
    int convertedNodes = 0; ///< Whose rotation changed its form, in every clip.
};

/// Replaces keys with fewer Bezier keys, so that at no moment is a joint or a vertex further than the tolerance
/// from where it was. A curve stays as it is if it is locked or muted, or if it can lose no key. Steps stay, and
/// curves that move nothing lose only the keys that repeat a value.
Result<Reduction> reduceKeys(const Scene& scene, const Scope& scope, const ReduceSettings& settings,
                             const Progress& progress = {});

/// The same for scopes in different clips. Each result has the same scene, with all of them reduced. Controls that
/// can move one part at once share the tolerance, with each other and with time.
Result<QList<Reduction>> reduceClips(const Scene& scene, const QList<Scope>& scopes, const ReduceSettings& settings,
                                     const Progress& progress = {});

/// What was saved and how far anything moved, for people.
QString reductionText(const Reduction& reduction, int clip);

} // namespace keyloom
