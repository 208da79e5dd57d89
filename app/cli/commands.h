#pragma once

#include "app/cli/arguments.h"

namespace keyloom::cli {

/// Does what the arguments ask, and prints the result. An error is left for the caller to print.
Result<Exit> runCommand(const Arguments& arguments, const FormatRegistry& formats);

} // namespace keyloom::cli
