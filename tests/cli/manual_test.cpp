#include "core/base/product.h"
#include "tests/support/cli_run.h"
#include "tests/support/support.h"

#include <QProcess>
#include <QRegularExpression>

using namespace keyloom;
using namespace keyloom::test;

/// The manual stays true to the product.
class ManualTest : public QObject {
    Q_OBJECT

    static QFileInfoList pages() {
        return QDir(dataPath("../../docs")).entryInfoList({"*.md"}) +
               QFileInfoList{QFileInfo(dataPath("../../README.md"))};
    }

private Q_SLOTS:
    /// Each page's examples run in order, in a copy of the samples. One that should exit 1 says so in a comment.
    void everyExampleRuns() {
        static const QRegularExpression block("```sh\\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        int count = 0;
        for (const QFileInfo& page : pages()) {
            const Folder folder;
            for (const QFileInfo& sample : QDir(sampleFolder()).entryInfoList(QDir::Files))
                folder.write(sample.fileName(), contents(sample.filePath()));
            for (const QRegularExpressionMatch& match : block.globalMatch(QString(contents(page.filePath())))) {
                for (const QString& line :
                     match.captured(1).split('\n').filter(QRegularExpression("^keyloom-cli "))) {
                    const CliRun run =
                        runCli(folder.path(), QProcess::splitCommand(line.section(" #", 0, 0)).mid(1));
                    QVERIFY2(run.status == (line.contains("exits 1") ? 1 : 0),
                             qPrintable(page.fileName() + ": " + line + '\n' + run.err));
                    ++count;
                }
            }
        }
        QVERIFY(count >= 10);
    }

    void everyLinkLeadsSomewhere() {
        static const QRegularExpression link(R"((?<!\[)\]\((?!https?:)([^)#]+))");
        for (const QFileInfo& page : pages()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(QString(contents(page.filePath()))))
                QVERIFY2(page.dir().exists(match.captured(1)),
                         qPrintable(page.fileName() + ": " + match.captured(1)));
        }
    }

    void everyCommandIsInTheCliPage() {
        static const QRegularExpression command("^  ([a-z]+) ", QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch& match : command.globalMatch(runCli({}, {"--help"}).out))
            QVERIFY_CONTAINS(contents(dataPath("../../docs/cli.md")), '`' + match.captured(1));
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
