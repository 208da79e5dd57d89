#pragma once

#include "core/io/format_plugin.h"

namespace keyloom {

/// Measures a scene with no time against the one that it was made from: each of `clips` must play on its controls,
/// or on `clock`, as it does in time. It shares no code with applyBindings(), whose work it checks.
QList<Loss> bindingLosses(const Scene& timed, const Scene& bound, const QList<int>& clips, const QString& clock,
                          double tolerance);

} // namespace keyloom
