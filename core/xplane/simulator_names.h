#pragma once

#include "core/base/diagnostic.h"

namespace keyloom {

/// The datarefs and commands that the user's own simulator lists. Keyloom ships no such list.
struct SimulatorNames {
    QStringList datarefs;
    QStringList commands;
};

/// Reads DataRefs.txt and Commands.txt from a folder, or from `Resources/plugins` in it. One of them is enough.
Result<SimulatorNames> readSimulatorNames(const QString& folder);

} // namespace keyloom
