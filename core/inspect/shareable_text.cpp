#include "core/inspect/shareable_text.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace keyloom {

PathHider::PathHider(const QStringList& paths) {
    std::optional<QStringList> shared;
    for (const QString& path : paths) {
        QStringList steps = QDir::cleanPath(QFileInfo(path).absoluteFilePath()).split('/');
        steps.removeLast();
        if (shared)
            steps.erase(std::mismatch(steps.begin(), steps.end(), shared->begin(), shared->end()).first,
                        steps.end());
        shared = steps;
    }
    const QString folder = shared.value_or(QStringList()).join('/') + '/';
    const QString home = QDir::homePath() + '/';
    m_prefixes = folder.startsWith(home) ? QStringList{folder, home} : QStringList{home, folder};
}

QString PathHider::operator()(QString text) const {
    // Where a path starts: not within a word, a relative path or a dataref.
    const QString start = R"((?<![\w.\-/<]))";
    for (const QString& prefix : m_prefixes) {
        if (text.contains(prefix))
            text.remove(QRegularExpression(start + QRegularExpression::escape(prefix) + "(?=[^\\s/])"));
    }
    return withoutQuotedFolders(text);
}

QString withoutQuotedFolders(QString text) {
    static const QRegularExpression quoted(R"((?<=')(?:[A-Za-z]:|file:)?[/\\][^']*[/\\](?=[^'/\\]+\.\w+'))");
    return text.remove(quoted);
}

} // namespace keyloom
