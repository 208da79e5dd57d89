#include "core/diff/git_versions.h"

#include "core/base/tr.h"
#include "core/io/files.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

namespace keyloom {
namespace {

/// Companions may name others, as a mesh does its materials, and those their textures.
constexpr int companionRounds = 3;

/// What it prints; empty if it fails.
QByteArray runGit(const QString& folder, const QStringList& arguments) {
    QProcess git;
    git.setWorkingDirectory(folder);
    git.setStandardInputFile(QProcess::nullDevice());
    git.start("git", QStringList{"--literal-pathspecs"} + arguments);
    return git.waitForFinished(-1) && git.exitCode() == 0 ? git.readAllStandardOutput() : QByteArray();
}

QStringList fieldsOf(const QByteArray& output) {
    return QString::fromUtf8(output).split(QChar(0), Qt::SkipEmptyParts);
}

} // namespace

bool isRunByGit() {
    return qEnvironmentVariableIsSet("GIT_EXEC_PATH") && qEnvironmentVariableIsSet("GIT_PREFIX");
}

std::optional<GitVersion> GitVersion::restore(const QString& copy) {
    static const QRegularExpression temporary(R"(/git-(blob-\w+|difftool\.\w+/(left|right))/)");
    if (!isRunByGit() || !temporary.match(QFileInfo(copy).absoluteFilePath()).hasMatch() ||
        QFileInfo(copy).isSymLink())
        return std::nullopt;
    GitVersion version;
    version.m_top = QString::fromUtf8(runGit({}, {"rev-parse", "--show-toplevel"})).trimmed();
    version.m_path = QFileInfo(copy).fileName();
    const QString blob =
        runGit(version.m_top, {"hash-object", "--path", version.m_path, "--", QFileInfo(copy).absoluteFilePath()})
            .trimmed();
    const Result<QByteArray> bytes = readFile(copy);
    if (blob.isEmpty() || !bytes || !version.m_folder->isValid() || !version.findIn(blob) ||
        !version.fetchCompanions(*bytes))
        return std::nullopt;
    return version;
}

QString GitVersion::description() const {
    return m_revision.isEmpty()
               ? Tr::tr("the files beside it were taken from git's index")
               : Tr::tr("the files beside it were taken from commit %1, the last that has this version")
                     .arg(m_revision.left(10));
}

bool GitVersion::findIn(const QString& blob) {
    const auto isItsName = [name = m_path](const QString& path) { return QFileInfo(path).fileName() == name; };
    for (const QString& entry : fieldsOf(runGit(m_top, {"ls-files", "--stage", "-z"}))) {
        if (entry.section(' ', 1, 1) == blob && isItsName(entry.section('\t', 1))) {
            m_path = entry.section('\t', 1);
            return true;
        }
    }
    // Newest first: a commit's hash, then for each change ":MODE MODE OLD NEW STATUS" and the path.
    const QStringList fields = fieldsOf(runGit(m_top, {"log", "--all", "--raw", "-z", "--no-abbrev", "--no-renames",
                                                       "--format=%H %P", "--find-object=" + blob}));
    QStringList commit;
    for (qsizetype index = 0; index + 1 < fields.size(); ++index) {
        const QStringList words = fields[index].trimmed().split(' ');
        if (!words.front().startsWith(':')) {
            commit = words;
        } else if (isItsName(fields[++index]) && words.contains(blob)) {
            m_revision = commit.value(words.value(3) == blob ? 0 : 1);
            m_path = fields[index];
            if (const QString head = runGit(m_top, {"rev-parse", "HEAD", "HEAD:" + m_path}); head.contains(blob))
                m_revision = head.section('\n', 0, 0);
            return !m_revision.isEmpty();
        }
    }
    return false;
}

/// Whatever the format, a companion either shares the file's stem, or has its name spelt out in it.
bool GitVersion::fetchCompanions(const QByteArray& bytes) const {
    QStringList left = fieldsOf(runGit(m_top, m_revision.isEmpty()
                                                  ? QStringList{"ls-files", "-z"}
                                                  : QStringList{"ls-tree", "-r", "-z", "--name-only", m_revision}));
    const QString nearby = QDir::cleanPath(m_path + "/../..");
    left.removeIf([&](const QString& other) {
        return other == m_path || (!nearby.startsWith('.') && !other.startsWith(nearby + '/'));
    });
    QList<OutputFile> files{{path(), bytes}};
    for (qsizetype round = 0, searched = 0; round < companionRounds; ++round) {
        QByteArray text;
        for (; searched < files.size(); ++searched)
            text += files.at(searched).bytes.toLower();
        left.removeIf([&](const QString& other) {
            const QString name = QFileInfo(other).fileName();
            if (stemOf(other) != stemOf(m_path) && !text.contains(name.toUtf8().toLower()) &&
                !text.contains(QUrl::toPercentEncoding(name).toLower()))
                return false;
            files.append(
                {m_folder->filePath(other), runGit(m_top, {"cat-file", "--filters", m_revision + ':' + other})});
            return true;
        });
    }
    for (const OutputFile& file : std::as_const(files))
        QDir().mkpath(QFileInfo(file.path).path());
    return files.size() > 1 && saveFiles(files);
}

} // namespace keyloom
