#include "app/cli/commands.h"
#include "app/cli/console.h"

namespace keyloom::cli {

void declareCheck(Commands& /*commands*/) {}

} // namespace keyloom::cli
