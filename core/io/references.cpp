#include "core/io/references.h"

#include "core/base/tr.h"
#include "core/io/read_scope.h"
#include "core/io/text.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace keyloom {
namespace {

constexpr qsizetype longestPath = 4096;
constexpr qsizetype mostLastSteps = 16;

QString findIgnoringCase(QString path, const QStringList& steps) {
    for (const QString& step : steps) {
        const QDir folder(path);
        path = folder.filePath(step);
        if (QFileInfo::exists(path))
            continue;
        const QStringList entries = folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        const auto match = std::find_if(entries.begin(), entries.end(), [&](const QString& entry) {
            return entry.compare(step, Qt::CaseInsensitive) == 0;
        });
        if (match == entries.end())
            return {};
        path = folder.filePath(*match);
    }
    if (!QFileInfo(path).isFile())
        return {};
    // Past a link to a folder, ".." does not undo the step before it.
    const QString real = QFileInfo(path).canonicalFilePath();
    return QFileInfo(QDir::cleanPath(path)).canonicalFilePath() == real ? QDir::cleanPath(path) : real;
}

bool liesBelow(const QString& path, const QString& folder) {
    return path.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

/// A folder that holds all of a user's files, or many users', is no one model's.
bool isSharedFolder(const QString& folder) {
    return std::ranges::any_of(std::array{QDir::home(), QDir::temp()},
                               [&](const QDir& shared) { return liesBelow(shared.canonicalPath() + '/', folder); });
}

/// By canonical paths, so that a symbolic link leads no further than a path does.
bool isWithinReach(const QString& file, const QString& folder) {
    const QString real = QFileInfo(file).canonicalFilePath();
    QDir tree(QDir(folder).canonicalPath());
    for (int level = 0; level == 0 || (tree.cdUp() && !isSharedFolder(tree.path())); ++level) {
        if (liesBelow(real, tree.path()) &&
            (level <= 1 || !tree.entryList({"*.acf", "*.keyloom"}, QDir::Files).isEmpty()))
            return true;
    }
    return false;
}

class ReferenceSearch {
public:
    explicit ReferenceSearch(const QString& folder) : m_folders{folder} {
        const ReadScope* scope = ReadScope::current();
        m_goesAnywhere = scope && scope->allowsOutsideFiles;
        if (scope && scope->secondFolder != scope->folder)
            m_folders.append(
                QDir::cleanPath(QDir(scope->secondFolder)
                                    .filePath(QDir(scope->folder).relativeFilePath(QDir(folder).absolutePath()))));
    }

    Reference run(const QStringList& spellings) {
        for (const QString& path : spellings) {
            // A share on another machine is never asked for; only its last steps are tried, nearby.
            const bool isLocal = QDir::isAbsolutePath(path) && !path.startsWith("//");
            if (isLocal ? QFileInfo(path).isFile() && take(path)
                        : !isAbsoluteReference(path) && follow(stepsOf(path)))
                return {m_found.path};
        }
        m_found.isOutside = m_hasRefused;
        for (const QString& path : spellings) {
            const QStringList steps = stepsOf(path);
            for (qsizetype first = std::max<qsizetype>(0, steps.size() - mostLastSteps); first < steps.size();
                 ++first) {
                if ((m_found.isStandIn = follow(steps.mid(first))))
                    return m_found;
            }
        }
        return m_found;
    }

private:
    static QStringList stepsOf(const QString& path) { return path.split('/', Qt::SkipEmptyParts); }

    bool follow(const QStringList& steps) {
        return std::ranges::any_of(m_folders,
                                   [&](const QString& folder) { return take(findIgnoringCase(folder, steps)); });
    }

    bool take(const QString& file) {
        const auto reaches = [&](const QString& folder) { return isWithinReach(file, folder); };
        if (file.isEmpty())
            return false;
        if (m_goesAnywhere || std::ranges::any_of(m_folders, reaches))
            m_found.path = file;
        m_hasRefused = m_hasRefused || m_found.path.isEmpty();
        return !m_found.path.isEmpty();
    }

    QStringList m_folders;
    bool m_goesAnywhere = false;
    bool m_hasRefused = false;
    Reference m_found;
};

} // namespace

Reference locateReference(const QString& folder, const QString& written, const QStringList& otherExtensions) {
    if (written.size() > longestPath)
        return {};
    const QString path = QString(written).replace('\\', '/');
    const QString suffix = QFileInfo(path).suffix();
    QStringList spellings{path};
    for (const QString& extension : otherExtensions)
        spellings.append((suffix.isEmpty() ? path + '.' : path.chopped(suffix.size())) + extension);
    return ReferenceSearch(folder).run(spellings);
}

bool reportReference(const Reference& found, const QString& folder, const QString& written, Warnings& warnings,
                     int line) {
    const QString name = singleLine(written.left(300));
    if (found.isOutside)
        warnings.add({Severity::Warning,
                      {},
                      line,
                      Tr::tr("'%1' lies outside this file's folder, and was not read; if you trust the file, give "
                             "--outside-files")
                          .arg(name),
                      Topic::OutsideFile});
    // A path on its author's machine is expected to lead nowhere here.
    if (found.isStandIn)
        warnings.add(
            {isAbsoluteReference(written) ? Severity::Note : Severity::Warning,
             {},
             line,
             Tr::tr("'%1' stands in for '%2'")
                 .arg(QDir(QDir(folder).absolutePath()).relativeFilePath(QFileInfo(found.path).absoluteFilePath()),
                      name),
             Topic::StandIn});
    return found.isOutside || found.isStandIn;
}

QString findReferencedFile(const QString& folder, const QString& reference) {
    const Reference found = locateReference(folder, reference);
    if (ReadScope* scope = ReadScope::current())
        reportReference(found, scope->folder, reference, scope->warnings);
    return found.path;
}

bool isAbsoluteReference(const QString& written) {
    static const QRegularExpression start(R"(\A([A-Za-z]:|file:)?[/\\])");
    return start.match(written).hasMatch();
}

QString fileNameIn(const QString& written) {
    return written.mid(std::max(written.lastIndexOf('/'), written.lastIndexOf('\\')) + 1);
}

} // namespace keyloom
