#include "app/desktop/main_window.h"
#include "core/base/product.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace keyloom;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Keyloom");
    QApplication::setApplicationVersion(productVersion());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("An animation workstation."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A project, or an animated file to import."), "[FILE]");
    parser.process(application);

    theme::apply();
    const FormatRegistry formats;
    MainWindow window(formats);
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.files().open(parser.positionalArguments().constFirst());
    return QApplication::exec();
}
