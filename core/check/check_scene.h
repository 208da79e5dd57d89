#pragma once

#include "core/check/check_rules.h"

namespace keyloom {

/// Every check that applies to a scene: the common ones, its own format's, and those of the rules. With a target in
/// the rules, also that format's checks and all that an export to it would lose, measured on a trial that is not
/// saved. The worst come first. `path` is where the scene lies, or empty.
Result<QList<Problem>> checkScene(const FormatRegistry& formats, const Scene& scene, const QString& path,
                                  const CheckRules& rules = {}, const Progress& progress = {});

/// The answer to "Will this survive as FORMAT?", from the problems that checkScene() found with it as the target.
QString survivalText(const QList<Problem>& problems, const FormatInfo& target);

} // namespace keyloom
