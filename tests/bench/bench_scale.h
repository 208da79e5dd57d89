#pragma once

#include <QtGlobal>

#include <algorithm>

namespace keyloom::test {

/// KEYLOOM_BENCH_SCALE multiplies the keys and nodes of the generated scenes, to show how time and memory grow.
inline int benchScale() {
    return std::max(1, qEnvironmentVariableIntValue("KEYLOOM_BENCH_SCALE"));
}

} // namespace keyloom::test
