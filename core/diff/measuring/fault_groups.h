#pragma once

#include "core/diff/findings/findings.h"
#include "core/diff/measuring/causes.h"

namespace keyloom::diff {

/// The links that pass the tolerance for one cause.
struct Group {
    Cause cause;
    int link = 0; ///< The one furthest off.
    Peak peak;
    std::vector<int> links;
    bool isSecondary = false; ///< Its distance is on top of what it inherits.
};

/// The worst first.
std::vector<Group> groupFaults(const Evidence& evidence);

} // namespace keyloom::diff
