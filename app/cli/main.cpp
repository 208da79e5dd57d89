#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/base/language.h"

int main(int argc, char** argv) {
    using namespace keyloom;
    // From 6.5 on, Qt warns of a locale that is not UTF-8, and would put that before our own messages.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    surviveFileSizeLimit();
    useLanguage(forcedLanguage());
    const FormatRegistry formats;
    cli::reportProblems(formats.warnings());
    Result<cli::Exit> result = cli::Commands(formats).run(QCoreApplication::arguments());
    if (!cli::finishOutput())
        result = fail(Tr::tr("cannot write to standard output"));
    if (!result)
        cli::report(result.error());
    return int(result.value_or(cli::Exit::Failed));
}
