#pragma once

#include "core/base/diagnostic.h"
#include "core/scene/scene.h"

#include <functional>

namespace keyloom {

/// A likely mistake in a scene, as a check found it.
struct Problem {
    QString id;                            ///< Stable and untranslated, such as "curve.euler-flip".
    Severity severity = Severity::Warning; ///< A note is a hint.
    QString message;
    QString why; ///< One sentence on why it matters.

    // Where to jump to.
    NodeId node = NodeId::None;
    int clip = -1;
    std::optional<Channel> channel;
    std::optional<double> input;
    int line = 0;

    QString fixLabel;
    /// Empty where no fix is safe. The scene may have been edited since, so it must find its target again.
    std::function<void(Scene&)> fix;
};

} // namespace keyloom
