#include "app/desktop/main_window.h"
#include "core/base/language.h"
#include "core/base/product.h"
#include "core/pose/compiled/lanes.h"
#include "widgets/style/preferences.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QOpenGLWidget>

namespace {

Q_LOGGING_CATEGORY(startup, "keyloom.startup", QtInfoMsg)

/// For the benchmark of starting up.
void logFirstFrame(keyloom::MainWindow& window) {
    QObject::connect(&window.files(), &keyloom::FileCommands::opened, &window, [&window] {
        for (const QOpenGLWidget* view : window.findChildren<QOpenGLWidget*>())
            QObject::connect(
                view, &QOpenGLWidget::frameSwapped, view, [] { qCDebug(startup, "first frame"); },
                Qt::SingleShotConnection);
    });
}

} // namespace

int main(int argc, char** argv) {
    using namespace keyloom;
    const QApplication application(argc, argv);
    surviveFileSizeLimit();
    QApplication::setOrganizationName("Keyloom");
    QApplication::setApplicationName("Keyloom");
    QApplication::setApplicationVersion(productVersion());
    QApplication::setDesktopFileName("org.keyloom.Keyloom");
    const Preferences preferences = Preferences::stored();
    const QString language = forcedLanguage().isEmpty() ? preferences.language : forcedLanguage();
    useLanguage(language.isEmpty() ? systemLanguage() : language);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("An animation workstation."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A project, or animated files to import as one scene."),
                                 "[FILE...]");
    parser.addOption({"compare", Tr::tr("Compare the two files or folders that follow.")});
    parser.process(application);
    const QStringList paths = parser.positionalArguments();
    if (parser.isSet("compare") && paths.size() != 2)
        parser.showHelp(2);

    lanes::load();
    theme::apply(preferences.isLight);
    const FormatRegistry formats;
    MainWindow window(formats);
    if (paths.isEmpty())
        window.showStartPage();
    if (startup().isDebugEnabled())
        logFirstFrame(window);
    // A worker reads the files while the window makes its OpenGL ready.
    if (!parser.isSet("compare"))
        window.files().openAll(paths);
    window.show();
    if (parser.isSet("compare"))
        Q_EMIT window.comparisonRequested(paths[0], paths[1]);
    return QApplication::exec();
}
