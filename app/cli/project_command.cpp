#include "app/cli/commands.h"
#include "app/cli/console.h"

namespace keyloom::cli {

void declareProject(Commands& /*commands*/) {}

} // namespace keyloom::cli
