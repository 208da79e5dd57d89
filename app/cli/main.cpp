#include "app/cli/commands.h"
#include "app/cli/console.h"

#include <new>

namespace keyloom::cli {
namespace {

Result<Exit> run() {
    const FormatRegistry formats;
    reportProblems(formats.warnings());
    const auto parsed = parseArguments(QCoreApplication::arguments(), formats);
    const auto* arguments = std::get_if<Arguments>(&parsed);
    if (!arguments)
        return *std::get_if<Exit>(&parsed);
    try {
        const Result<Exit> result = runCommand(*arguments, formats);
        return finishOutput() ? result : fail(Tr::tr("cannot write to standard output"));
    } catch (const std::bad_alloc&) {
        return fail(Tr::tr("there is not enough memory for this file"), arguments->input);
    }
}

} // namespace
} // namespace keyloom::cli

int main(int argc, char** argv) {
    using namespace keyloom;
    const QCoreApplication application(argc, argv);
    const Result<cli::Exit> result = cli::run();
    if (!result)
        cli::report(result.error());
    return int(result.value_or(cli::Exit::Failed));
}
